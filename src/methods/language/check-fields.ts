import { type Figure, OVERRIDES } from "../../figure/figure.ts";
import { ARMOR_TYPES } from "../../ruleset/armor-types.ts";
import { literal } from "../../util/phrase.ts";
import { MAX_BONUS } from "../../util/schemas.ts";
import type { Blow } from "../method.ts";
import type { Stat, Step } from "./definition.ts";
import { call, constant, type Expression, factsFrom, type Value } from "./expression.ts";
import { needing } from "./formula.ts";
import { Mistake, type Place } from "./mistake.ts";
import { NAMES, SIDES } from "./names.ts";
import type { Question, StatField } from "./program.ts";
import { type Names, spelledOut } from "./vocabulary.ts";

/** The parts of a rule that people fill in: the GM's numbers, the stats on sheets, and the attacker's answers. */

const given = (read: (blow: Blow) => Value, place: Place): Expression => ({
  ...factsFrom([], place),
  kind: "given",
  read,
});

/** What was filled in, if it is of the right kind, and otherwise the default. */
function filledIn(
  read: (blow: Blow) => unknown,
  usual: Expression,
  options: readonly string[] | undefined,
  place: Place,
): Expression {
  const fits = (value: unknown): value is Value =>
    options ? options.some((option) => option === value) : typeof value === "number";
  const isSet = given((blow) => Number(fits(read(blow))), place);
  const value = given((blow) => [read(blow)].find(fits) ?? 0, place);
  const facts = { type: usual.type, options: options && [...new Set([...options, ...(usual.options ?? [])])] };
  return { ...call("if", [isSet, { ...value, ...facts }, usual], place), ...facts };
}

export function defineNumbers(names: Names): void {
  for (const [name, usual] of Object.entries(names.definition.numbers ?? {})) {
    const place = ["numbers", name];
    names.claim(name, place);
    const read = ({ numbers, defender }: Blow) => {
      const number = numbers[name] ?? usual;
      return typeof number === "number" ? number : number[defender.armor.type];
    };
    const secret = typeof usual !== "number";
    const label = names.labelOf(name) ?? (secret ? "SHIELDS.Term.Armor" : spelledOut(name));
    names.values.set(name, { ...given(read, place), secret, label });
    if (typeof usual === "number") continue;
    for (const type of ARMOR_TYPES) {
      const column = ({ numbers, defender, ...blow }: Blow) =>
        read({ ...blow, numbers, defender: { ...defender, armor: { ...defender.armor, type } } });
      names.values.set(`${name}.${type}`, { ...given(column, place), label });
    }
  }
}

/** Actors had fields for the Defense Rating and four skills from 5 to 95 before methods could declare their own stats. */
const overrideFor = (name: string, { min, max, options }: Stat) =>
  OVERRIDES.slice(2).find((own) => own === name && (own === "defenseRating" ? !options : min === 5 && max === 95));

const choicesOf = (options: readonly string[] | undefined, names: Names) =>
  options?.map((value) => ({ value, label: names.labelOf(value) ?? literal(value) }));

function checkStat(name: string, stat: Stat, of: StatField["of"], names: Names): StatField {
  const place = [of === "actor" ? "stats" : "weaponStats", name];
  const { min, max, options } = stat;
  // A stat is a field in stored documents.
  if (!/^\w+$/.test(name)) throw new Mistake(place, "BadName", { text: name });
  const override = of === "actor" ? overrideFor(name, stat) : undefined;
  const label = names.labelOf(name) ?? (override ? `SHIELDS.Field.overrides.${override}` : spelledOut(name));
  const statOf = (figure: Figure) => (override ? figure.overrides[override] : figure.methodStats?.[name]);
  const [usual = constant(0)] = (of === "actor" ? SIDES : (["weapon"] as const)).map((owner) => {
    names.claim(name, place, `${owner}.`);
    if (NAMES.has(`${owner}.${name}`)) throw new Mistake(place, "Taken", { text: name });
    names.self = owner;
    const at = [...place, "default"];
    const formula = options?.includes(String(stat.default))
      ? constant(String(stat.default))
      : names.formula(stat.default, at);
    names.self = null;
    needing(options ? "text" : "number", formula, at);
    const value = filledIn(
      (blow) => (owner === "weapon" ? blow.weapon.methodStats?.[name] : statOf(blow[owner])),
      formula,
      options,
      place,
    );
    names.define(`${owner}.${name}`, { ...value, secret: value.secret || owner === "defender" }, label);
    return formula;
  });
  return { name, label, options: choicesOf(options, names), of, override, min, max, default: usual };
}

export function checkStats(names: Names): StatField[] {
  const { stats = {}, weaponStats = {} } = names.definition;
  return [
    ...Object.entries(stats).map(([name, stat]) => checkStat(name, stat, "actor", names)),
    ...Object.entries(weaponStats).map(([name, stat]) => checkStat(name, stat, "weapon", names)),
  ];
}

/** Unanswered, a question takes its first option or the number nearest to 0. */
export function checkQuestion(step: Extract<Step, { ask: string }>, names: Names, place: Place): Question {
  const { ask: name, options } = step;
  names.claim(name, [...place, "ask"]);
  const min = names.number(step.min ?? 0, [...place, "min"]);
  const max = names.number(step.max ?? MAX_BONUS, [...place, "max"]);
  if ([min, max].some(({ pools }) => pools.length > 0)) throw new Mistake(place, "AskFirst");
  const answer = filledIn(({ weapon }) => weapon.answers?.[name], constant(options?.[0] ?? 0), options, place);
  const label = names.labelOf(name) ?? spelledOut(name);
  names.define(name, options ? answer : call("clamp", [answer, min, max], place), label);
  return { name, label, options: choicesOf(options, names), min, max };
}
