# An entry is its pages in order. Each line is a paragraph, unless it starts with a tag.

How to play:
  Before the first game: |
    The Actors sidebar has the buttons that you need.
    <ul>
    <li><strong>Roll a character</strong> makes one from 3d6 in order, with a class, gold and a starting kit.</li>
    <li><strong>Odds Lab</strong> shows the exact odds of a blow or a fight.</li>
    <li><strong>Paste monsters</strong>, for the GM, turns stat blocks into actors.</li>
    <li><strong>GM panel</strong> shows the party, keeps dungeon time and shares XP.</li>
    <li><strong>Rules</strong>, for the GM, picks a preset or mixes a ruleset. The same actors serve under all of them.</li>
    </ul>
    To start at once, import the four Ready Characters. Drag weapon cards, armor, gear and spells from the compendiums onto a sheet.

  Attacking: |
    <ol>
    <li>Target a token.</li>
    <li>Click a weapon card on your sheet. Shift-click to add a modifier.</li>
    <li>Read the dice and the verdict on the card in chat.</li>
    </ol>
    Drag a weapon card to the hotbar to keep it a key away.
    Under the weapon-card and three-dice rules, some dice hit and one does damage. The best choice is already made; click a die to reassign them.

  Shields and wounds: |
    Where the rules let shields splinter, a hit on a shield-bearer waits for its owner, who sees the damage and may press <strong>Splinter shield</strong>. The shield breaks and the blow does nothing.
    Otherwise the GM presses <strong>Apply</strong>, for full, half, double or a typed amount. <strong>Undo</strong> takes it back.
    A shield counts only while it is equipped and whole, and not beside an equipped two-handed weapon.

  Running monsters: |
    Drag a monster from the compendium to the scene. Each token rolls its own hit points.
    Its sheet rolls morale, reaction, number appearing and saves with a click each.
    With several monsters selected, one click attacks with all of them.
    For a fall, a trap or a dragon's breath, roll the dice in chat, select the victims' tokens and apply the roll from its right-click menu.
    The Tables compendium has reaction, wandering monsters for six dungeon levels, and treasure. A monster's treasure is Pouch, Cache or Hoard, and names the table to roll on.

  In the dungeon: |
    In the GM panel, <strong>Next turn</strong> passes ten minutes, burns the lights down and checks for wandering monsters. <strong>Take back</strong> undoes a slip.
    The flame beside a character, or <strong>Light Torch</strong> on their Gear tab, lights a torch or a lantern. It lights their tokens, and chat says when it dies.
    Doors, listening and searching are on the <strong>Explore</strong> page of a character's sheet.

  Going home: |
    <strong>Share XP</strong>, in the GM panel, counts gold and defeated monsters, and shows each share before it is awarded.
    A character with enough XP finds <strong>Level up</strong> on their sheet. <strong>Rest</strong> heals slowly and brings back spells, and <strong>Shop</strong>, on the Gear page, spends the gold.
