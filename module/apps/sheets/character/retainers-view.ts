import { inCoins } from "../../../../src/character/coin.ts";
import { charismaEffects } from "../../../../src/character/retainers.ts";
import { MAX_LOYALTY } from "../../../../src/dungeon/loyalty.ts";
import { signed } from "../../../../src/util/numbers.ts";
import { SECONDS_IN } from "../../../../src/util/time.ts";
import { isSlain } from "../../../data/alive.ts";
import { employerOf, type Retainer, retainersOf } from "../../../data/retainers.ts";
import { livingRetainersOf } from "../../../actions/character/retainers.ts";
import { t } from "../../../foundry/notify.ts";
import { type Character, classAndKindred, coinsOf } from "../../../actions/character/character.ts";
import { owedTo } from "../../../actions/character/wages.ts";
import { dungeon } from "../../../actions/dungeon/dungeon.ts";
import { counted } from "../../../world/words.ts";

const percentOf = ({ system }: Character) => Math.round(100 * system.retainer.share);

function careerOf(actor: Actor.Implementation): string {
  if (isSlain(actor)) return t("SHIELDS.Sheet.Dead");
  if (!actor.testUserPermission(game.user, "OBSERVER")) return "";
  if (actor.is("monster")) return t("SHIELDS.Retainers.HitDice", { hitDice: actor.system.hitDice });
  if (!actor.is("character")) return "";
  return t("SHIELDS.Retainers.Career", { class: classAndKindred(actor.system), level: actor.system.level });
}

function payView(retainer: Retainer) {
  const { coppers, periods, paidUntil } = owedTo(retainer);
  if (retainer.system.retainer.wage === 0 || isSlain(retainer)) return {};
  const days = Math.ceil((paidUntil - game.time.worldTime) / SECONDS_IN.days);
  if (coppers === 0) return { paid: counted("SHIELDS.Retainers.PaidFor", days) };
  return { owed: t("SHIELDS.Retainers.Pay", { amount: coinsOf(inCoins(coppers)) }), overdue: periods > 1 };
}

function retainerView(retainer: Retainer) {
  const actor: Actor.Implementation = retainer;
  const { id, name, img, isOwner } = actor;
  const { wage, loyalty } = retainer.system.retainer;
  const share = actor.is("character") ? { percent: percentOf(actor) } : null;
  return { id, name, img, isOwner, note: careerOf(actor), share, wage, loyalty, ...payView(retainer) };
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
    period: counted("SHIELDS.Retainers.Period", dungeon().wageDays),
    isGM: game.user.isGM,
    maxLoyalty: MAX_LOYALTY,
  };
}
