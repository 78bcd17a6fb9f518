# AC is descending and move is in inches. Hit points are the mean of the hit dice unless an entry gives hp.
# Attacks are named from attacks.yaml; one that is not equipped is an alternative to the routine.
# An attack's powers are what a hit inflicts. A monster's own powers are items, such as a breath or a gaze.

Acolyte:
  icon: monk-face
  ac: 3
  hitDice: 1
  morale: 8
  move: 6
  numberAppearing: 1d8
  alignment: Neutral
  treasure: Pouch
  attacks:
    Mace: { damage: 1d6 }
  tags: [person]
  text: A junior priest in borrowed plate, on an errand that nobody explained.

Bandit:
  icon: cloak-dagger
  ac: 7
  hitDice: 1
  morale: 7
  move: 12
  numberAppearing: 2d6
  alignment: Chaotic
  treasure: Cache
  attacks:
    Sword: { damage: 1d6 }
    Bow: { damage: 1d6, equipped: false }
  tags: [person]
  text: Would rather take a toll than a wound.

Basilisk:
  icon: gecko
  ac: 4
  hitDice: 6+1
  morale: 9
  move: 6
  numberAppearing: 1d3
  alignment: Neutral
  treasure: Hoard
  attacks:
    Bite: { damage: 1d10, powers: [&petrify { save: stone, condition: petrified }] }
  powers:
    Gaze:
      icon: evil-eyes
      powers: [*petrify]
      text: For whoever meets its eye. A mirror turns the gaze back.
  text: A sluggish lizard among very lifelike statues. Whoever meets its eye saves against stone; a mirror turns the gaze back.

Bear:
  icon: bear-head
  ac: 6
  hitDice: 5
  morale: 8
  move: 12
  numberAppearing: 1d2
  alignment: Neutral
  attacks:
    Claw: { damage: 1d4, attacks: 2 }
    Bite: { damage: 1d6 }
  tags: [animal]
  powers:
    Hug:
      powers: [{ effect: damage, formula: 2d6 }]
      text: When both claws hit one victim.
  text: Wants your rations. If both claws hit one victim, it hugs for 2d6 more.

Berserker:
  icon: barbarian
  ac: 7
  hitDice: 1+1
  morale: 12
  move: 12
  numberAppearing: 1d8
  alignment: Neutral
  treasure: Pouch
  attacks:
    Axe: { damage: 1d6+1 }
  tags: [person]
  defenses: { conditions: [fleeing] }
  text: Chews the rim of a shield long since thrown away. Neither flees nor takes prisoners.

Black dragon:
  icon: sea-dragon
  ac: 2
  hitDice: 7
  morale: 8
  move: 9, fly 24
  numberAppearing: 1
  alignment: Chaotic
  treasure: Hoard
  attacks:
    Claw: { damage: 1d4, attacks: 2 }
    Bite: { damage: 2d8 }
  tags: [dragon]
  defenses: { immune: [acid] }
  powers:
    Breath:
      icon: goo-spurt
      uses: { per: day, max: 3 }
      powers: [{ effect: damage, amount: hitPoints, kinds: [acid], save: breath, onSave: halves }]
      text: A 60 ft line of acid.
  text: Sulks in drowned ruins. Three times a day it spits a 60 ft line of acid for its present hit points; save against breath for half.

Black pudding:
  icon: dripping-goo
  ac: 6
  hitDice: 10
  morale: 12
  move: 6
  numberAppearing: 1
  alignment: Neutral
  attacks:
    Engulf: { damage: 3d6, effect: Eats wood and metal. }
  defenses: { harmedOnlyBy: [fire] }
  text: Blades and lightning only split it into smaller puddings. Fire kills it.

Boar:
  icon: boar
  ac: 7
  hitDice: 3
  morale: 9
  move: 15
  numberAppearing: 1d4
  alignment: Neutral
  attacks:
    Gore: { damage: 2d4 }
  tags: [animal]
  text: Too angry to notice a mortal wound until the round after.

Bugbear:
  icon: bully-minion
  ac: 5
  hitDice: 3+1
  morale: 9
  move: 9
  numberAppearing: 1d6
  alignment: Chaotic
  treasure: Cache
  attacks:
    Club: { damage: 2d4 }
  tags: [person]
  text: A huge, shaggy goblin that walks like a cat. Surprises on 4-6.

Centaur:
  icon: centaur
  ac: 5
  hitDice: 4
  morale: 8
  move: 18
  numberAppearing: 1d6
  alignment: Neutral
  treasure: Cache
  attacks:
    Spear: { damage: 1d6 }
    Hoof: { damage: 1d6 }
    Bow: { damage: 1d6, equipped: false }
  text: Proud, hospitable and touchy about offers of oats.

Chimera:
  icon: double-dragon
  ac: 4
  hitDice: 9
  morale: 9
  move: 12, fly 18
  numberAppearing: 1
  alignment: Chaotic
  treasure: Hoard
  attacks:
    Claw: { damage: 1d3, attacks: 2 }
    Gore: { damage: 1d4 }
    Bite: { damage: 1d8, attacks: 2 }
  powers:
    Breath:
      icon: fire-wave
      uses: { per: day, max: 3 }
      powers: [{ effect: damage, formula: 3d6, kinds: [fire], save: breath, onSave: halves }]
      text: A 50 ft cone of fire.
  text: Goat, lion and dragon, in poor agreement. Three times a day it breathes fire 50 ft for 3d6; save against breath for half.

Cockatrice:
  icon: rooster
  ac: 6
  hitDice: 5
  morale: 7
  move: 9, fly 18
  numberAppearing: 1d4
  alignment: Neutral
  treasure: Cache
  attacks:
    Beak: { damage: 1d4, powers: [*petrify] }
  text: A scaly barnyard fowl that lives on the gravel it makes.

Crocodile:
  icon: croc-jaws
  ac: 5
  hitDice: 3
  morale: 7
  move: 9, swim 12
  numberAppearing: 1d6
  alignment: Neutral
  attacks:
    Bite: { damage: 1d8 }
  tags: [animal]
  text: The log that was not there yesterday. Surprises on 3-6 in water.

Cyclops:
  icon: cyclops
  ac: 5
  hitDice: 13
  morale: 9
  move: 9
  numberAppearing: 1
  alignment: Chaotic
  treasure: Hoard
  attacks:
    Club: { damage: 3d8 }
    Boulder: { damage: 3d6, equipped: false }
  tags: [giant]
  text: Keeps sheep, grudges and a very large cheese. Judges distance badly.

Dire wolf:
  icon: direwolf
  ac: 6
  hitDice: 4+1
  morale: 8
  move: 15
  numberAppearing: 1d4
  alignment: Neutral
  attacks:
    Bite: { damage: 2d4 }
  tags: [animal]
  text: As big as a pony. Goblins ride it when it lets them.

Djinni:
  icon: djinn
  ac: 5
  hitDice: 7+1
  morale: 10
  move: 9, fly 24
  numberAppearing: 1
  alignment: Neutral
  attacks:
    Fist: { damage: 2d6 }
  tags: [enchanted]
  powers:
    Whirlwind:
      powers: [{ maxHitDice: 1+9, condition: prone }]
      text: It scatters anything under 2 hit dice.
  text: A courteous spirit of the air. It makes feasts and illusions, and becomes a whirlwind that scatters anything under 2 hit dice.

Dwarf:
  icon: dwarf-face
  ac: 4
  hitDice: 1
  morale: 9
  move: 6
  numberAppearing: 1d8
  alignment: Lawful
  treasure: Cache
  attacks:
    Axe: { damage: 1d6 }
    Crossbow: { damage: 1d6, equipped: false }
  tags: [person, dwarf]
  text: Has opinions on the stonework, and a prior claim to the treasure.

Earth elemental:
  icon: rock-golem
  ac: 2
  hitDice: 12
  morale: 12
  move: 6
  numberAppearing: 1
  alignment: Neutral
  attacks:
    Fist: { damage: 3d6 }
  tags: [enchanted]
  defenses: { harmedOnlyBy: [magic] }
  text: A hillside, summoned and resentful. Only magic harms it, and it cannot cross water.

Efreeti:
  icon: ifrit
  ac: 3
  hitDice: 10
  morale: 11
  move: 9, fly 24
  numberAppearing: 1
  alignment: Chaotic
  attacks:
    Fist: { damage: 2d8 }
  tags: [enchanted]
  defenses: { immune: [fire] }
  powers:
    Wall of flame:
      icon: fire-wave
      powers: [{ effect: damage, formula: 1d6, kinds: [fire, magic] }]
      text: It burns whoever crosses it.
  text: A lord of fire who grants the letter of a wish. It raises walls of flame at will.

Elf:
  icon: woman-elf-face
  ac: 5
  hitDice: 1+1
  morale: 8
  move: 12
  numberAppearing: 1d6
  alignment: Neutral
  treasure: Cache
  attacks:
    Sword: { damage: 1d6 }
    Bow: { damage: 1d6, equipped: false }
  tags: [person, elf]
  text: Knows one first-level spell, and knew your grandmother. Ghouls cannot paralyze it.

Frost giant:
  icon: viking-head
  ac: 4
  hitDice: 10+1
  morale: 9
  move: 12
  numberAppearing: 1d2
  alignment: Chaotic
  treasure: Hoard
  attacks:
    Axe: { damage: 3d6 }
    Boulder: { damage: 2d6, equipped: false }
  tags: [giant]
  defenses: { immune: [cold] }
  text: A raider with icicles in the beard. Cold does it no harm.

Gargoyle:
  icon: gargoyle
  ac: 5
  hitDice: 4
  morale: 11
  move: 9, fly 15
  numberAppearing: 1d6
  alignment: Chaotic
  treasure: Cache
  attacks:
    Claw: { damage: 1d3, attacks: 2 }
    Bite: { damage: 1d6 }
  tags: [enchanted]
  defenses: { harmedOnlyBy: [magic] }
  text: Count the carvings again on the way out. Only magic harms it.

Gelatinous cube:
  icon: melting-ice-cube
  ac: 8
  hitDice: 4
  morale: 12
  move: 6
  numberAppearing: 1
  alignment: Neutral
  treasure: Pouch
  attacks:
    Engulf: { damage: 2d4, powers: [{ save: stone, condition: paralyzed, duration: 2d4, unit: turns }] }
  defenses: { immune: [cold, lightning] }
  text: The reason that this corridor is so clean. Surprises on 3-6, and ignores cold and lightning.

Ghoul:
  icon: half-dead
  ac: 6
  hitDice: 2
  morale: 9
  move: 9
  numberAppearing: 1d6
  alignment: Chaotic
  treasure: Cache
  undead: true
  attacks:
    Claw:
      damage: 1d3
      attacks: 2
      powers: [&ghoul { save: stone, condition: paralyzed, duration: 2d4, unit: turns, never: [elf] }]
    Bite: { damage: 1d3, powers: [*ghoul] }
  text: Prefers its food long dead, and is willing to wait. Its paralysis lasts 2d4 turns and spares elves.

Giant ant:
  icon: ant
  ac: 3
  hitDice: 2
  morale: 9
  move: 18
  numberAppearing: 2d4
  alignment: Neutral
  treasure: Pouch
  attacks:
    Bite: { damage: 1d6 }
  tags: [animal]
  text: Dog-sized and on business. The nest sometimes turns up gold.

Giant bat:
  icon: evil-bat
  ac: 6
  hitDice: 2
  morale: 7
  move: 3, fly 18
  numberAppearing: 1d8
  alignment: Neutral
  attacks:
    Bite: { damage: 1d4 }
  tags: [animal]
  text: Hunts by ear, so darkness is no help and silence blinds it.

Giant beetle:
  icon: scarab-beetle
  ac: 4
  hitDice: 1+2
  morale: 7
  move: 12
  numberAppearing: 1d6
  alignment: Neutral
  attacks:
    Bite: { damage: 1d8 }
  tags: [animal]
  light: 10
  text: Two glands behind its eyes glow red, and light 10 ft for 1d6 days after its death.

Giant centipede:
  icon: centipede
  ac: 9
  hitDice: 1/2
  morale: 7
  move: 6
  numberAppearing: 2d4
  alignment: Neutral
  attacks:
    Bite: { damage: 1, powers: [{ save: death, kinds: [poison], condition: poisoned, duration: "1", unit: days }] }
  tags: [animal]
  text: As long as an arm, and partial to boots and bedrolls.

Giant crab:
  icon: crab
  ac: 2
  hitDice: 3
  morale: 7
  move: 6
  numberAppearing: 1d4
  alignment: Neutral
  attacks:
    Pincer: { damage: 1d6, attacks: 2 }
  tags: [animal]
  text: Sidles out of the shallows after anything shiny or soft.

Giant rat:
  icon: rat
  ac: 7
  hitDice: 1/2
  morale: 6
  move: 12, swim 6
  numberAppearing: 3d6
  alignment: Neutral
  treasure: Pouch
  attacks:
    Bite: { damage: 1d3 }
  tags: [animal]
  text: Afraid of fire and of little else, in numbers.

Giant scorpion:
  icon: scorpion
  ac: 3
  hitDice: 4
  morale: 11
  move: 15
  numberAppearing: 1d4
  alignment: Neutral
  attacks:
    Pincer: { damage: 1d6, attacks: 2 }
    Sting: { damage: 1d4, powers: [&venom { save: death, kinds: [poison], slays: true }] }
  tags: [animal]
  text: Holds you still with one end to make things easier for the other.

Giant snake:
  icon: rattlesnake
  ac: 6
  hitDice: 2
  morale: 7
  move: 9
  numberAppearing: 1d4
  alignment: Neutral
  attacks:
    Bite: { damage: 1d4, powers: [*venom] }
  tags: [animal]
  text: Gives one warning, which is more than most things here.

Giant spider:
  icon: hanging-spider
  ac: 6
  hitDice: 3
  morale: 8
  move: 6, web 12
  numberAppearing: 1d3
  alignment: Neutral
  treasure: Pouch
  attacks:
    Bite: { damage: 1d6, powers: [*venom] }
  tags: [animal]
  powers:
    Web:
      icon: spider-web
      powers: [{ condition: webbed, duration: 2d4 }]
      text: For whoever blunders into it.
  text: Nobody ever looks up. Its web holds a person for 2d4 rounds, and burns in one.

Giant toad:
  icon: frog
  ac: 7
  hitDice: 2+2
  morale: 6
  move: 6, hop 9
  numberAppearing: 1d4
  alignment: Neutral
  attacks:
    Bite: { damage: 1d6 }
  tags: [animal]
  text: Its tongue reaches 15 ft, and anything smaller than a dwarf goes down whole.

Gnoll:
  icon: hyena-head
  ac: 5
  hitDice: 2
  morale: 8
  move: 9
  numberAppearing: 1d6
  alignment: Chaotic
  treasure: Cache
  attacks:
    Axe: { damage: 1d8 }
  tags: [person]
  text: Laughs all through the fight, and eats the losers of either side.

Goblin:
  icon: goblin-head
  ac: 6
  hitDice: 1-1
  morale: 7
  move: 6
  numberAppearing: 2d4
  alignment: Chaotic
  treasure: Pouch
  attacks:
    Spear: { damage: 1d6 }
    Sling: { damage: 1d4, equipped: false }
  tags: [person]
  powers: &daylight
    Daylight:
      icon: sunbeams
      powers: [{ whom: user, bonuses: { toHit: -1 } }]
      text: Until it is out of the sun.
  text: Small, spiteful and brave in a crowd. It attacks at −1 in daylight.

Gorgon:
  icon: charging-bull
  ac: 2
  hitDice: 8
  morale: 8
  move: 12
  numberAppearing: 1d2
  alignment: Chaotic
  treasure: Hoard
  attacks:
    Gore: { damage: 2d6 }
  powers:
    Breath:
      icon: poison-cloud
      powers: [*petrify]
      text: A 60 ft cone of vapor.
  text: A bull in iron scales. Whoever is in its 60 ft cone of breath saves against stone or is petrified.

Gray ooze:
  icon: slime
  ac: 8
  hitDice: 3
  morale: 12
  move: 1
  numberAppearing: 1
  alignment: Neutral
  attacks:
    Engulf: { damage: 2d6, effect: Ruins metal armor in a turn. }
  defenses: { immune: [fire, cold] }
  text: Looks like wet stone until you lean on it. Fire and cold do it no harm.

Green dragon:
  icon: sea-serpent
  ac: 2
  hitDice: 8
  morale: 9
  move: 9, fly 24
  numberAppearing: 1
  alignment: Chaotic
  treasure: Hoard
  attacks:
    Claw: { damage: 1d4, attacks: 2 }
    Bite: { damage: 2d10 }
  tags: [dragon]
  defenses: { immune: [poison] }
  powers:
    Breath:
      icon: poison-cloud
      uses: { per: day, max: 3 }
      powers: [{ effect: damage, amount: hitPoints, kinds: [poison], save: breath, onSave: halves }]
      text: A 50 ft cloud of poison.
  text: A flatterer and a liar. Three times a day it breathes a 50 ft cloud of poison for its present hit points; save against breath for half.

Griffon:
  icon: griffin-symbol
  ac: 5
  hitDice: 7
  morale: 8
  move: 12, fly 30
  numberAppearing: 1d4
  alignment: Neutral
  treasure: Cache
  attacks:
    Claw: { damage: 1d4, attacks: 2 }
    Beak: { damage: 2d6 }
  text: Cannot pass a horse. An egg is worth a small farm.

Harpy:
  icon: harpy
  ac: 7
  hitDice: 3
  morale: 7
  move: 6, fly 15
  numberAppearing: 1d6
  alignment: Chaotic
  treasure: Cache
  attacks:
    Claw: { damage: 1d4, attacks: 2 }
    Club: { damage: 1d6 }
  powers:
    Song:
      icon: charm
      powers: [{ save: spells, condition: charmed, kinds: [magic] }]
      text: Whoever is charmed walks toward it.
  text: Whoever hears the song saves against spells or walks toward it, whatever lies between.

Hell hound:
  icon: hound
  ac: 4
  hitDice: 4
  morale: 9
  move: 12
  numberAppearing: 1d4
  alignment: Chaotic
  treasure: Cache
  attacks:
    Bite: { damage: 1d6 }
  defenses: { immune: [fire] }
  powers:
    Breath:
      icon: fire-wave
      powers: [{ effect: damage, formula: 1d6, amount: perLevel, kinds: [fire], save: breath, onSave: halves }]
      text: At one foe, on 5-6 on a d6, instead of biting.
  text: Smells the invisible. On 5-6 it breathes fire on one foe for 4d6 instead of biting; save against breath for half.

Hill giant:
  icon: giant
  ac: 4
  hitDice: 8
  morale: 8
  move: 12
  numberAppearing: 1d4
  alignment: Chaotic
  treasure: Hoard
  attacks:
    Club: { damage: 2d6 }
    Boulder: { damage: 2d6, equipped: false }
  tags: [giant]
  text: Twelve feet of appetite, with everything that it owns in one sack.

Hobgoblin:
  icon: brutal-helm
  ac: 5
  hitDice: 1+1
  morale: 9
  move: 9
  numberAppearing: 1d6
  alignment: Chaotic
  treasure: Cache
  attacks:
    Sword: { damage: 1d8 }
    Crossbow: { damage: 1d6, equipped: false }
  tags: [person]
  text: A goblin with a sergeant. It posts sentries and keeps ranks.

Hydra:
  icon: hydra
  ac: 5
  hitDice: 6
  morale: 10
  move: 12
  numberAppearing: 1
  alignment: Neutral
  treasure: Hoard
  attacks:
    Bite: { damage: 1d6, attacks: 6 }
  text: Six heads and a hit die for each. It loses a bite with every sixth of its vitality.

Kobold:
  icon: horned-reptile
  ac: 7
  hitDice: 1/2
  morale: 6
  move: 6
  numberAppearing: 4d4
  alignment: Chaotic
  treasure: Pouch
  attacks:
    Spear: { damage: 1d4 }
    Sling: { damage: 1d4, equipped: false }
  tags: [person]
  text: If you can see one, you are standing where it wants you to.

Lizard folk:
  icon: lizardman
  ac: 5
  hitDice: 2+1
  morale: 10
  move: 6, swim 12
  numberAppearing: 2d4
  alignment: Neutral
  treasure: Cache
  attacks:
    Spear: { damage: 1d6+1 }
  tags: [person]
  text: Patient hunters of the marsh, who think burial a waste of food.

Man-at-arms:
  icon: pikeman
  ac: 6
  hitDice: 1
  morale: 8
  move: 9
  numberAppearing: 2d4
  alignment: Neutral
  treasure: Pouch
  retainer: { wage: 2 }
  attacks:
    Spear: { damage: 1d6 }
    Sword: { damage: 1d6, equipped: false }
  tags: [person]
  text: Leather, a shield and a spear, for hire by the month. Nobody mentioned stairs.

Manticore:
  icon: lion
  ac: 4
  hitDice: 6+1
  morale: 9
  move: 12, fly 18
  numberAppearing: 1d2
  alignment: Chaotic
  treasure: Hoard
  attacks:
    Claw: { damage: 1d4, attacks: 2 }
    Bite: { damage: 1d8 }
    Tail spike: { damage: 1d6, attacks: 6, equipped: false }
  text: A lion with a man's face and a man's excuses. Its tail holds four volleys.

Medusa:
  icon: medusa-head
  ac: 8
  hitDice: 4
  morale: 8
  move: 9
  numberAppearing: 1d2
  alignment: Chaotic
  treasure: Hoard
  attacks:
    Bite: { damage: 1d4, powers: [*venom] }
    Bow: { damage: 1d6, equipped: false }
  powers:
    Gaze:
      icon: evil-eyes
      powers: [*petrify]
      text: For whoever sees her face.
  text: Veiled and charming. Whoever sees her face saves against stone, and so does she, in a mirror.

Minotaur:
  icon: minotaur
  ac: 6
  hitDice: 6
  morale: 12
  move: 12
  numberAppearing: 1d4
  alignment: Chaotic
  treasure: Cache
  attacks:
    Gore: { damage: 1d6 }
    Axe: { damage: 1d8 }
  text: Never lost, and never gives up a chase.

Mummy:
  icon: mummy-head
  ac: 3
  hitDice: 5+1
  morale: 12
  move: 6
  numberAppearing: 1d4
  alignment: Chaotic
  treasure: Hoard
  undead: true
  attacks:
    Fist: { damage: 1d10, effect: Its wounds heal only by magic. }
  defenses: { harmedOnlyBy: [fire, magic] }
  text: A king who took it with him. Only fire and magic harm it.

Ochre jelly:
  icon: gooey-molecule
  ac: 8
  hitDice: 5
  morale: 12
  move: 3
  numberAppearing: 1
  alignment: Neutral
  attacks:
    Engulf: { damage: 2d6 }
  defenses: { harmedOnlyBy: [fire, cold] }
  text: Seeps under doors. Blades and lightning divide it; fire and cold kill it.

Ogre:
  icon: ogre
  ac: 5
  hitDice: 4+1
  morale: 10
  move: 9
  numberAppearing: 1d4
  alignment: Chaotic
  treasure: Cache
  attacks:
    Club: { damage: 1d6+2 }
  tags: [giant]
  text: Nine feet tall and always hungry. It can be bribed, but it cannot count.

Orc:
  icon: orc-head
  ac: 6
  hitDice: 1
  morale: 8
  move: 9
  numberAppearing: 2d4
  alignment: Chaotic
  treasure: Cache
  attacks:
    Axe: { damage: 1d6 }
    Bow: { damage: 1d6, equipped: false }
  tags: [person]
  powers: *daylight
  text: Hates the next tribe even more than it hates you. It attacks at −1 in daylight.

Purple worm:
  icon: leeching-worm
  ac: 6
  hitDice: 15
  morale: 10
  move: 6
  numberAppearing: 1
  alignment: Neutral
  treasure: Hoard
  attacks:
    Bite: { damage: 2d8, effect: Whoever it holds is swallowed., powers: [{ save: death, condition: held }] }
    Sting: { damage: 1d8, powers: [*venom] }
  text: It dug the round tunnels. The treasure is inside it.

Red dragon:
  icon: spiked-dragon-head
  ac: 2
  hitDice: 10
  morale: 10
  move: 9, fly 24
  numberAppearing: 1
  alignment: Chaotic
  treasure: Hoard
  attacks:
    Claw: { damage: 1d6, attacks: 2 }
    Bite: { damage: 3d8 }
  tags: [dragon]
  defenses: { immune: [fire] }
  powers:
    Breath:
      icon: fire-wave
      uses: { per: day, max: 3 }
      powers: [{ effect: damage, amount: hitPoints, kinds: [fire], save: breath, onSave: halves }]
      text: A 90 ft cone of fire.
  text: Knows its bed to the last copper. Three times a day it breathes a 90 ft cone of fire for its present hit points; save against breath for half.

Skeleton:
  icon: skeleton
  ac: 7
  hitDice: 1/2
  morale: 12
  move: 6
  numberAppearing: 3d4
  alignment: Chaotic
  undead: true
  attacks:
    Sword: { damage: 1d6 }
  text: Still carrying out the last order that it was given.

Spectre:
  icon: spectre
  ac: 2
  hitDice: 6
  morale: 11
  move: 15, fly 30
  numberAppearing: 1d4
  alignment: Chaotic
  treasure: Hoard
  undead: true
  attacks:
    Touch: { damage: 1d8, powers: [{ drain: 2 }] }
  defenses: { harmedOnlyBy: [magic] }
  text: Comes through the wall. Only magic harms it, and those it kills rise to serve it.

Stirge:
  icon: hummingbird
  ac: 7
  hitDice: 1
  morale: 9
  move: 3, fly 18
  numberAppearing: 1d10
  alignment: Neutral
  treasure: Pouch
  attacks:
    Beak: { damage: 1d3, effect: Clings and drinks 1d3 a round. }
  tags: [animal]
  powers:
    Drink:
      powers: [{ effect: damage, formula: 1d3 }]
      text: Each round that it clings.
  text: A feathered mosquito the size of a hen.

Stone golem:
  icon: golem-head
  ac: 4
  hitDice: 12
  morale: 12
  move: 6
  numberAppearing: 1
  alignment: Neutral
  attacks:
    Fist: { damage: 3d6 }
  tags: [enchanted]
  defenses: { harmedOnlyBy: [magic], immune: [poison], conditions: [asleep, charmed, held] }
  text: Guards a door for a wizard four centuries dead. Only magic weapons chip it.

Troll:
  icon: troll
  ac: 4
  hitDice: 6+3
  morale: 10
  move: 12
  numberAppearing: 1d4
  alignment: Chaotic
  treasure: Cache
  attacks:
    Claw: { damage: 1d4, attacks: 2 }
    Bite: { damage: 1d8 }
  tags: [troll]
  regeneration: { amount: 3, except: [fire, acid] }
  text: It regains 3 hit points a round, and even its pieces will try. Burns and acid do not heal.

Unicorn:
  icon: unicorn
  ac: 2
  hitDice: 4
  morale: 7
  move: 24
  numberAppearing: 1d2
  alignment: Lawful
  attacks:
    Hoof: { damage: 1d6, attacks: 2 }
    Gore: { damage: 1d8 }
  tags: [enchanted]
  powers:
    Elsewhere:
      icon: magic-portal
      uses: { per: day, max: 1 }
      text: It is somewhere else within 360 ft.
  text: Judges you at a glance, correctly. Once a day it can be somewhere else within 360 ft.

Vampire:
  icon: vampire-dracula
  ac: 2
  hitDice: 8
  morale: 11
  move: 12, fly 18
  numberAppearing: 1
  alignment: Chaotic
  treasure: Hoard
  undead: true
  attacks:
    Touch: { damage: 1d10, powers: [{ drain: 2 }] }
  defenses: { harmedOnlyBy: [magic] }
  regeneration: { amount: 3 }
  powers:
    Gaze:
      icon: charm
      powers: [{ only: [person], save: spells, saveModifier: -2, condition: charmed, kinds: [magic] }]
      text: For one who meets its eye.
  text: Only magic harms it, and it regains 3 hit points a round. Its gaze charms. At zero it flees as mist; a stake, sunlight or running water ends it.

War dog:
  icon: sitting-dog
  ac: 7
  hitDice: 1+1
  morale: 9
  move: 15
  numberAppearing: 1d4
  alignment: Neutral
  retainer: { wage: 1 }
  attacks:
    Bite: { damage: 1d6 }
  tags: [animal]
  text: A mastiff in a studded collar. It takes its wages in meat.

Werewolf:
  icon: werewolf
  ac: 5
  hitDice: 4
  morale: 8
  move: 15
  numberAppearing: 1d6
  alignment: Chaotic
  treasure: Cache
  attacks:
    Bite: { damage: 2d4 }
  tags: [lycanthrope]
  defenses: { harmedOnlyBy: [silver, magic] }
  text: Only silver and magic harm it. Whoever loses half their vitality to it should keep an eye on the moon.

White dragon:
  icon: drakkar-dragon
  ac: 2
  hitDice: 6
  morale: 8
  move: 9, fly 24
  numberAppearing: 1
  alignment: Chaotic
  treasure: Hoard
  attacks:
    Claw: { damage: 1d4, attacks: 2 }
    Bite: { damage: 2d6 }
  tags: [dragon]
  defenses: { immune: [cold] }
  powers:
    Breath:
      uses: { per: day, max: 3 }
      powers: [{ effect: damage, amount: hitPoints, kinds: [cold], save: breath, onSave: halves }]
      text: An 80 ft cone of frost.
  text: Dim, hungry and fond of frozen leftovers. Three times a day it breathes an 80 ft cone of frost for its present hit points; save against breath for half.

Wight:
  icon: crowned-skull
  ac: 5
  hitDice: 3
  morale: 12
  move: 9
  numberAppearing: 1d6
  alignment: Chaotic
  treasure: Cache
  undead: true
  attacks:
    Touch: { damage: 1d4, powers: [{ drain: 1 }] }
  defenses: { harmedOnlyBy: [silver, magic] }
  text: A barrow's tenant, jealous of the warm. Only silver and magic harm it.

Wolf:
  icon: wolf-head
  ac: 7
  hitDice: 2
  morale: 7
  move: 18
  numberAppearing: 2d4
  alignment: Neutral
  attacks:
    Bite: { damage: 1d6 }
  tags: [animal]
  text: The one that you can see is keeping your attention.

Wraith:
  icon: haunting
  ac: 3
  hitDice: 4
  morale: 12
  move: 12, fly 24
  numberAppearing: 1d4
  alignment: Chaotic
  treasure: Cache
  undead: true
  attacks:
    Touch: { damage: 1d6, powers: [{ drain: 1 }] }
  defenses: { harmedOnlyBy: [silver, magic], half: [silver] }
  text: A cloak with a grudge in it. Magic harms it, and silver by half.

Wyvern:
  icon: wyvern
  ac: 3
  hitDice: 7
  morale: 9
  move: 9, fly 24
  numberAppearing: 1d2
  alignment: Neutral
  treasure: Cache
  attacks:
    Bite: { damage: 2d6 }
    Sting: { damage: 1d6, powers: [*venom] }
  tags: [dragon]
  text: A dragon's poor relation, with two legs and no conversation.

Zombie:
  icon: shambling-zombie
  ac: 8
  hitDice: 1
  morale: 12
  move: 6
  numberAppearing: 2d4
  alignment: Chaotic
  undead: true
  attacks:
    Fist: { damage: 1d6 }
  text: Slow, silent and in no doubt. It strikes last in every round.
