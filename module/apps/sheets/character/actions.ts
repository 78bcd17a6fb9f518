import { ABILITIES } from "../../../../src/figure/abilities.ts";
import { DUNGEON_FEATS, THIEF_SKILLS } from "../../../../src/character/checks.ts";
import { chosen } from "../../../data/fields.ts";
import { inTurn } from "../../../foundry/queue.ts";
import { type Click, sheetActions } from "../figure-actions.ts";
import { chooseClass, levelUp } from "../../../actions/character/career.ts";
import type { Character } from "../../../actions/character/character.ts";
import { rollCheck, rollFeat } from "../../../actions/character/checks.ts";
import { askToRest } from "../../../actions/character/rest.ts";
import { chooseRetainer } from "../../../actions/character/retainers.ts";
import { cast, forget, learnSpells, memorize } from "../../../actions/character/spells.ts";
import { turnUndead } from "../../../actions/character/turning.ts";

const ofCharacter = (handler: (actor: Character, click: Click) => unknown) => (click: Click) =>
  click.actor.is("character") && handler(click.actor, click);

const ofSpell = (handler: (actor: Character, spell: Item.OfType<"spell">) => Promise<void>) =>
  ofCharacter((actor, { item }) => item?.is("spell") && inTurn(actor, () => handler(actor, item)));

const retainerAt = (target: HTMLElement) =>
  game.actors.get(target.closest<HTMLElement>("[data-retainer]")?.dataset.retainer ?? "");

export const CHARACTER_ACTIONS = sheetActions({
  rollCheck: ofCharacter((actor, { event, target }) => {
    const ability = chosen(ABILITIES, target.dataset.ability ?? "");
    return ability && rollCheck(actor, ability, event);
  }),
  rollFeat: ofCharacter((actor, { event, target }) => {
    const feat = chosen([...DUNGEON_FEATS, ...THIEF_SKILLS], target.dataset.feat ?? "");
    return feat && rollFeat(actor, feat, event);
  }),
  turnUndead: ofCharacter((actor, { event }) => turnUndead(actor, event)),

  rollCharacter: ofCharacter(async (actor) => (await import("../../roller/roller.ts")).openRoller(actor)),
  chooseClass: ofCharacter(chooseClass),
  levelUp: ofCharacter((actor) => inTurn(actor, () => levelUp(actor))),
  rest: ofCharacter(askToRest),
  shop: ofCharacter(async (actor) => (await import("../../shop/shop.ts")).openShop(actor)),

  learnSpells: ofCharacter(learnSpells),
  memorize: ofSpell(memorize),
  forget: ofSpell((_actor, spell) => forget(spell)),
  cast: ofSpell(cast),

  hire: ofCharacter(chooseRetainer),
  openRetainer: ({ target }) => retainerAt(target)?.sheet?.render(true),
  dismiss: ({ target }) => retainerAt(target)?.change({ system: { retainer: { employer: "" } } }),
});
