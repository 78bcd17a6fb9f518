import { harmOf, worthOf } from "../../attack/resolve.ts";
import { armorDieSides, armorStops } from "../../figure/armor.ts";
import { type Expression, within } from "../../methods/language/expression.ts";
import { LIMITS, Mistake } from "../../methods/language/mistake.ts";
import type { Assign, Branch, Program, Roll } from "../../methods/language/program.ts";
import { assignmentsOf } from "../../methods/language/throws.ts";
import type { Blow } from "../../methods/method.ts";
import { uses } from "../../methods/registry.ts";
import { remembering } from "../../util/remember.ts";
import { MAX_VITALITY } from "../../util/schemas.ts";
import type { Graph } from "./graph.ts";
import {
  always,
  applying,
  type Dice,
  either,
  operation,
  readingOperation,
  translate,
  translateWhole,
  type Translation,
} from "./translator.ts";
import { turnsOf } from "./turns.ts";
import { CHECK, IF, type Operation, type Part } from "./unknown.ts";

/** A whole blow as one formula, whose value is what `worthOf` gives for its result. */

const BEST = operation<number>("best", (worths) => Math.max(...worths));
const SUM = readingOperation("sum");
const ARMOR_STOPS = operation<number>("stops", ([die = 0, face = 1]) => armorStops(die, face));

const poolOperation = (
  turn: number,
  { reroll, explode, place }: Pick<Roll, "reroll" | "explode" | "place">,
): Operation => ({
  key: `pool ${turn}`,
  kind: "pool",
  turn,
  rerolls: reroll?.times ?? 0,
  explosions: explode?.times ?? 0,
  asDice: explode?.asDice ?? false,
  place,
});

function translateRoll(roll: Roll, turn: number) {
  const { name, when, count, sides, reroll, explode } = roll;
  const parts = [count, sides, reroll?.face, explode?.face].map((part) => (part ? translateWhole(part) : always(0)));
  return { name, isThrown: translate(when), pool: applying(poolOperation(turn, roll), parts) };
}

/** What the armor die stops. Its pool takes the last turn. */
function translateArmorDie(turn: number): Translation {
  const pool = poolOperation(turn, { reroll: null, explode: null, place: ["outcomes"] });
  return ({ graph }) => {
    const { die } = graph.blow.defender.armor;
    return die === 0
      ? 0
      : graph.make(ARMOR_STOPS, [die, graph.make(SUM, [graph.make(pool, [1, armorDieSides(die), 0, 0])])]);
  };
}

const mayFail = (formula: Expression) =>
  within([formula]).some((part) => part.kind === "call" && ["*", "/", "mod"].includes(part.name));

/** Play also works out formulas that the result does not need, such as those that a card shows. They too can fail. */
const checking = (formulas: (Expression | null)[], worth: Translation): Translation =>
  formulas.reduceRight(
    (rest, formula) => (formula && mayFail(formula) ? applying(CHECK, [translate(formula), rest]) : rest),
    worth,
  );

function translateVerdict(branch: Branch, position: number, shown: Expression[], armorDie: Translation): Translation {
  const { verdict, damage, soak, multiplier, ignoresArmor } = branch;
  const [hit, graze] = [verdict === "hit", verdict === "graze"];
  const worthAt = (blow: Blow, total: number, stopped: number, times: number) => {
    const nearMiss = verdict === "nearMiss" && blow.ruleset.options.nearMiss;
    return worthOf(hit, harmOf(blow, { hit, graze, nearMiss, multiplier: times }, total, stopped));
  };
  if (!hit && !graze) return ({ graph }) => worthAt(graph.blow, 0, 0, 1);

  const harm = operation<number>(`harm ${position}`, (values, blow) => {
    const total = values[0] ?? 0;
    if (total > MAX_VITALITY) throw new Mistake(damage.place, "Overflow", { limit: MAX_VITALITY });
    return worthAt(blow, total, values[1] ?? 0, values[2] ?? 1);
  });
  const soaked = soak ? translateWhole(soak) : always(0);
  const armored: Translation = (context) =>
    (hit && uses(context.graph.blow.ruleset, "armorDie") ? armorDie : soaked)(context);
  // What one point is worth tells apart the blows for which this operation differs, such as a harmless weapon's.
  const onePoint: Translation = ({ graph }) => worthAt(graph.blow, 1, 0, 1);
  const parts = [
    translateWhole(damage),
    ignoresArmor ? always(0) : armored,
    multiplier ? translate(multiplier) : always(1),
    onePoint,
  ];
  return checking([soak, ...shown], applying(harm, parts));
}

function translateOutcomes({ outcomes, shown, rolls }: Program): Translation {
  const armorDie = translateArmorDie(rolls.length);
  return outcomes.reduceRight((rest, branch, position) => {
    const verdict = translateVerdict(branch, position, shown, armorDie);
    return either(translate(branch.when), checking(Object.values(branch.label?.values ?? {}), verdict), rest);
  }, always(0));
}

/** The best of the outcomes over every way to assign the first roll's dice. */
function translateAssigning(assign: Assign, roll: Roll, outcomes: Translation): Translation {
  const counted = either(translate(roll.when), translateWhole(roll.count), always(0));
  return (context) => {
    const { graph, pools } = context;
    // The first roll depends on no other, so its size is known.
    const count = counted(context);
    if (typeof count !== "number") return count;
    if (count > LIMITS.assignedDice)
      return new Mistake(roll.place, "TooManyDice", { count, limit: LIMITS.assignedDice });
    const diceAt = (positions: number[]) => {
      const pick = operation<readonly number[]>(`pick ${positions.join()}`, (values) =>
        positions.map((at) => values[0]?.[at] ?? 0),
      );
      return { isThrown: Number(count > 0), pool: graph.make(pick, [pools.get(assign.pool)?.pool ?? []]) };
    };
    const choices = assignmentsOf(assign, Math.max(0, count)).map(({ hit, damage }) => {
      const chosen = new Map(pools).set(assign.picked, diceAt(hit)).set(assign.rest, diceAt(damage));
      return outcomes({ graph, pools: chosen, values: new Map() });
    });
    return graph.make(BEST, choices);
  };
}

/** Gives the formula for the graph's present blow. */
export const translateProgram = remembering((program: Program): ((graph: Graph) => Part) => {
  const [turns, outcomes, first] = [turnsOf(program), translateOutcomes(program), program.rolls[0]];
  const rolls = program.rolls.map((roll) => translateRoll(roll, turns.indexOf(roll)));
  const best = program.assign && first ? translateAssigning(program.assign, first, outcomes) : outcomes;
  return (graph) => {
    const pools = new Map<string, Dice>();
    const context = { graph, pools, values: new Map<unknown, Part>() };
    for (const { name, isThrown, pool } of rolls) pools.set(name, { isThrown: isThrown(context), pool: pool(context) });
    let worth = best(context);
    // Dice that nothing reads are still thrown in play, and may be too many.
    for (const { isThrown, pool } of pools.values())
      worth = graph.make(CHECK, [graph.make(IF, [isThrown, graph.make(CHECK, [pool, 0]), 0]), worth]);
    return worth;
  };
});
