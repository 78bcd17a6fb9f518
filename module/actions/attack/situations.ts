import { NO_SITUATION, RANGE_BANDS, Situation, TOGGLES, inSteps } from "../../../src/attack/situation.ts";
import { stepOf } from "../../../src/methods/registry.ts";
import { signed } from "../../../src/util/numbers.ts";
import { chosen } from "../../data/fields.ts";
import { type Participant, participantsOf, targetedTokens } from "../../data/participants.ts";
import { confirm } from "../../foundry/dialog.ts";
import { t } from "../../foundry/notify.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { readModifier } from "../modifier.ts";
import { measureRange } from "./distance.ts";
import * as v from "valibot";
import { Refusal } from "../../../src/util/phrase.ts";
import { seriesOf } from "../../world/words.ts";

type Weapon = Item.OfType<"weapon">;

/** What a Shift-click can say of an attack. A measured range is worked out for each blow. */
export interface Circumstances extends Partial<Omit<Situation, "range">> {
  range?: Situation["range"] | "measured";
  /** A melee weapon that can be thrown is. */
  thrown?: boolean;
}

const flies = ({ system }: Weapon, thrown = false) => system.range !== "melee" || (thrown && system.throwable);

const rangesTo = (item: Weapon, targets: Participant[]) =>
  targets.flatMap(({ actor, name }) => {
    const range = item.actor && measureRange(item, item.actor, actor);
    return range ? [{ ...range, name }] : [];
  });

/** One blow's situation. One who insists on a shot from beyond long range takes it at long range. */
export function situationOf(
  { range = "", thrown, ...toggles }: Circumstances,
  item: Weapon,
  attacker: Actor.Implementation,
  target: Actor.Implementation | undefined,
): Situation {
  const band = range === "measured" ? ((target && measureRange(item, attacker, target))?.band ?? "") : range;
  const given = { ...NO_SITUATION, ...toggles, range: !flies(item, thrown) ? "" : band === "beyond" ? "long" : band };
  // A macro can hand us anything.
  const { success, output, issues } = v.safeParse(Situation, given);
  if (!success) throw new Refusal("SHIELDS.Situation.Unknown", { part: v.getDotPath(issues[0]) ?? "" });
  return output;
}

/** The toggles of the Shift-click dialog, each with what it is worth under the method in play. */
export function situationsView(item: Weapon) {
  const ruleset = currentRuleset();
  const { rulings } = ruleset;
  const worth = (onD20: number) => signed(inSteps(onD20, stepOf(ruleset)));
  const bonusAt = { short: rulings.shortRange, medium: 0, long: rulings.longRange };
  const measured = rangesTo(item, participantsOf(targetedTokens())).filter(({ band }) => band);
  const distances = measured.map(({ distance, band }) => `${distance}, ${t(`SHIELDS.Situation.Band.${band}`)}`);
  return {
    toggles: [
      ...TOGGLES.map((name) => ({
        name,
        label: t(`SHIELDS.Situation.${name}`, { bonus: worth(rulings[name]), times: rulings.backstabMultiplier }),
      })),
      ...(item.system.throwable && !flies(item) ? [{ name: "thrown", label: t("SHIELDS.Situation.thrown") }] : []),
    ],
    ranges: flies(item, true) && [
      measured.length > 0
        ? { value: "measured", label: t("SHIELDS.Situation.Measured", { ranges: seriesOf([...new Set(distances)]) }) }
        : { value: "", label: t("SHIELDS.Sheet.None") },
      ...RANGE_BANDS.map((band) => ({
        value: band,
        label: `${t(`SHIELDS.Situation.Band.${band}`)} (${worth(bonusAt[band])})`,
      })),
    ],
  };
}

export function readCircumstances(fields: Record<string, string>): Circumstances {
  const isOn = (name: string) => fields[name] === "true";
  return {
    backstab: isOn("backstab"),
    charge: isOn("charge"),
    cover: isOn("cover"),
    thrown: isOn("thrown"),
    range: chosen([...RANGE_BANDS, "measured"], fields.range ?? "") ?? "",
    damage: readModifier(fields.damage ?? ""),
  };
}

/** Asks first if a target stands beyond the weapon's long range. */
export async function confirmRange(item: Weapon, { thrown, range }: Circumstances = {}): Promise<boolean> {
  if (!flies(item, thrown) || (range && range !== "measured")) return true;
  const far = rangesTo(item, participantsOf(targetedTokens())).filter(({ band }) => band === "beyond");
  if (far.length === 0) return true;
  const lines = far.map(({ name, distance }) => ({ key: "SHIELDS.Situation.Beyond", data: { name, distance } }));
  const question = { key: "SHIELDS.Situation.RollAnyway", data: { weapon: item.name } };
  return confirm({ key: "SHIELDS.Situation.OutOfRange" }, ...lines, question);
}
