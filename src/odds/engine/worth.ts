import { harmOf, worthOf } from "../../attack/resolve.ts";
import { armorDieSides, armorStops } from "../../figure/armor.ts";
import { type Expression, within } from "../../methods/language/expression.ts";
import { LIMITS, Mistake } from "../../methods/language/mistake.ts";
import type { Branch, Program, Roll } from "../../methods/language/program.ts";
import { assignmentsOf } from "../../methods/language/throws.ts";
import type { Blow } from "../../methods/method.ts";
import { uses } from "../../methods/registry.ts";
import { remembering } from "../../util/remember.ts";
import { MAX_VITALITY } from "../../util/schemas.ts";
import type { Graph } from "./graph.ts";
import { type Dice, operation, readingOperation, Translator } from "./translator.ts";
import { turnsOf } from "./turns.ts";
import { CHECK, IF, type Operation, type Part } from "./unknown.ts";

/** A whole blow as one formula, whose value is what `worthOf` gives for its result. */

const BEST = operation<number>("best", (worths) => Math.max(...worths));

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

function diceOf(roll: Roll, turn: number, graph: Graph, translator: Translator): Dice {
  const { when, count, sides, reroll, explode } = roll;
  const parts = [count, sides, reroll?.face, explode?.face].map((formula) => (formula ? translator.whole(formula) : 0));
  return { isThrown: translator.part(when), pool: graph.make(poolOperation(turn, roll), parts) };
}

/** What the armor die stops, or null where the rules have none. */
function armorDieOf({ ruleset, defender }: Blow, turn: number, graph: Graph): Part | null {
  if (!uses(ruleset, "armorDie")) return null;
  const { die } = defender.armor;
  if (die === 0) return 0;
  const pool = graph.make(poolOperation(turn, { reroll: null, explode: null, place: ["outcomes"] }), [
    1,
    armorDieSides(die),
    0,
    0,
  ]);
  const stops = operation<number>(`stops ${die}`, ([face = 1]) => armorStops(die, face));
  return graph.make(stops, [graph.make(readingOperation("sum"), [pool])]);
}

const mayFail = remembering((formula: Expression) =>
  within([formula]).some((part) => part.kind === "call" && ["*", "/", "mod"].includes(part.name)),
);

/** Play also works out what a card shows, so a mistake there is the rule's too. */
const checking = (graph: Graph, shown: Part[], worth: Part): Part =>
  shown.reduceRight((rest, part) => graph.make(CHECK, [part, rest]), worth);

function outcomesOf(program: Program, blow: Blow, graph: Graph, translator: Translator, armorDie: Part | null): Part {
  const all = (formulas: Expression[]) => formulas.filter(mayFail).map(translator.part);

  function branchOf({ verdict, damage, soak, multiplier, ignoresArmor }: Branch, position: number): Part {
    const [hit, graze] = [verdict === "hit", verdict === "graze"];
    const nearMiss = verdict === "nearMiss" && blow.ruleset.options.nearMiss;
    const worthAt = (total: number, stopped: number, times: number) => {
      const harm = harmOf(blow, { hit, graze, nearMiss, multiplier: times }, total, stopped);
      return worthOf(hit, harm);
    };
    if (!hit && !graze) return worthAt(0, 0, 1);
    const harm = operation<number>(
      `harm ${worthAt(1, 0, 1)} ${position}`,
      ([total = 0, stopped = 0, times = 1]) =>
        total > MAX_VITALITY
          ? new Mistake(damage.place, "Overflow", { limit: MAX_VITALITY })
          : worthAt(total, stopped, times),
    );
    const soaked = soak ? translator.whole(soak) : 0;
    const stopped = ignoresArmor ? 0 : ((hit ? armorDie : null) ?? soaked);
    const worth = graph.make(harm, [translator.whole(damage), stopped, multiplier ? translator.part(multiplier) : 1]);
    return checking(graph, [soaked, ...all(program.shown)], worth);
  }

  function from(position: number): Part {
    const branch = program.outcomes[position];
    if (!branch) return 0;
    const settle = () => checking(graph, branch.label ? all(Object.values(branch.label.values)) : [], branchOf(branch, position));
    return translator.either(translator.part(branch.when), settle, () => from(position + 1));
  }

  return checking(graph, all(program.test ? [program.test] : []), from(0));
}

export function worthOfBlow(program: Program, blow: Blow, graph: Graph): Part {
  const turns = turnsOf(program);
  const pools = new Map<string, Dice>();
  const translator = new Translator(graph, blow, pools);
  for (const roll of program.rolls) pools.set(roll.name, diceOf(roll, turns.indexOf(roll), graph, translator));
  const armorDie = armorDieOf(blow, turns.length, graph);
  // Dice that nothing reads are still thrown in play, and may be too many.
  const throws = [...pools.values()].map(({ isThrown, pool }) =>
    graph.make(IF, [isThrown, graph.make(CHECK, [pool, 0]), 0]),
  );
  const {
    assign,
    rolls: [first],
  } = program;
  if (!assign || !first) return checking(graph, throws, outcomesOf(program, blow, graph, translator, armorDie));

  // The first roll depends on no other, so its size is known.
  const count = translator.either(
    translator.part(first.when),
    () => translator.whole(first.count),
    () => 0,
  );
  if (typeof count !== "number") return count;
  if (count > LIMITS.assignedDice)
    return new Mistake(first.place, "TooManyDice", { count, limit: LIMITS.assignedDice });
  const diceAt = (positions: number[]) => {
    const pick = operation<readonly number[]>(`pick ${positions.join()}`, ([dice = []]) =>
      positions.map((at) => dice[at] ?? 0),
    );
    return { isThrown: Number(count > 0), pool: graph.make(pick, [pools.get(assign.pool)?.pool ?? []]) };
  };
  const choices = assignmentsOf(assign, Math.max(0, count)).map(({ hit, damage }) => {
    const chosen = new Map(pools).set(assign.picked, diceAt(hit)).set(assign.rest, diceAt(damage));
    return outcomesOf(program, blow, graph, new Translator(graph, blow, chosen), armorDie);
  });
  return checking(graph, throws, graph.make(BEST, choices));
}
