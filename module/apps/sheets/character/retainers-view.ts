import { charismaEffects } from "../../../../src/character/retainers.ts";
import { signed } from "../../../../src/util/numbers.ts";
import { isSlain } from "../../../data/alive.ts";
import { livingRetainersOf } from "../../../actions/character/retainers.ts";
import { t } from "../../../foundry/notify.ts";
import { type Character, classAndKindred, employerOf, retainersOf } from "../../../actions/character/character.ts";

const percentOf = ({ system }: Character) => Math.round(100 * system.retainer.share);

function retainerView(retainer: Character) {
  const { id, name, img, isOwner, system } = retainer;
  const known = retainer.testUserPermission(game.user, "OBSERVER");
  const career = known ? t("SHIELDS.Retainers.Career", { class: classAndKindred(system), level: system.level }) : "";
  const note = isSlain(retainer) ? t("SHIELDS.Sheet.Dead") : career;
  return { id, name, img, isOwner, note, share: percentOf(retainer) };
}

export function retainersView(actor: Character) {
  const { limit, loyalty, reaction } = charismaEffects(actor.system.abilities.cha);
  const retainers = retainersOf(actor).map(retainerView);
  const serving = livingRetainersOf(actor).length;
  const employer = employerOf(actor);
  return {
    retainers,
    limit,
    serving,
    over: serving > limit,
    loyalty: signed(loyalty),
    reaction: signed(reaction),
    serves: employer && t("SHIELDS.Retainers.Serves", { name: employer.name, share: percentOf(actor) }),
  };
}
