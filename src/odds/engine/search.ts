import type { Graph } from "./graph.ts";
import { Unknown } from "./unknown.ts";

/** Finding which parts of a formula to work out next. */

/** The largest parts that `isWanted`, among those for which `mayHold` says that there is any point in looking. */
export function partsWhere(
  graph: Graph,
  wholes: readonly Unknown[],
  mayHold: (unknown: Unknown) => boolean,
  isWanted: (unknown: Unknown) => boolean,
): Unknown[] {
  const pass = graph.newPass();
  const found: Unknown[] = [];
  function visit(unknown: Unknown): void {
    if (unknown.pass === pass || !mayHold(unknown)) return;
    unknown.pass = pass;
    graph.work.steps++;
    if (isWanted(unknown)) found.push(unknown);
    else for (const part of unknown.parts) if (part instanceof Unknown) visit(part);
  }
  wholes.forEach(visit);
  return found;
}

const isPool = ({ operation }: Unknown) => operation.kind === "pool";
const spansPools = ({ first, last }: Unknown) => first < last;

/** The largest parts that depend on the formula's first pool and on no other. They are all that matters about that pool. */
export const partsOfFirstPool = (graph: Graph, whole: Unknown): Unknown[] =>
  partsWhere(
    graph,
    [whole],
    ({ first }) => first === whole.first,
    ({ last }) => last === whole.first,
  );

/** The largest parts that read the dice only through a neck. */
export function partsBeyond(graph: Graph, whole: Unknown, neck: Unknown[]): Unknown[] {
  const within = neck.reduce((all, { pools }) => all | pools, 0);
  const touches = ({ pools }: Unknown) => (pools & within) !== 0;
  return partsWhere(graph, [whole], touches, ({ pools }) => (pools & ~within) === 0);
}

/** Each test can double the cases of a neck. */
const MOST_TESTS = 4;

/** The candidate and any tests of single pools, if the whole reads the candidate's pools through nothing else. */
function neckAt(graph: Graph, whole: Unknown, candidate: Unknown): Unknown[] | undefined {
  const pass = graph.newPass();
  const tests: Unknown[] = [];
  let uses = 0;
  function keepsToNeck(unknown: Unknown): boolean {
    if (unknown === candidate) uses++;
    if (unknown === candidate || unknown.pass === pass || (unknown.pools & candidate.pools) === 0) return true;
    unknown.pass = pass;
    graph.work.steps++;
    if (!spansPools(unknown)) return unknown.isTest && !unknown.mayFail && tests.push(unknown) <= MOST_TESTS;
    if (isPool(unknown) && ((1 << unknown.last) & candidate.pools) !== 0) return false;
    for (const part of unknown.parts) if (part instanceof Unknown && !keepsToNeck(part)) return false;
    return true;
  }
  if (!keepsToNeck(whole)) return undefined;
  // Beside tests, a part that is used once saves no work, and only a whole number can be listed with them.
  const suitsTests = uses > 1 && candidate.isWhole && !candidate.mayFail;
  return tests.length === 0 || suitsTests ? [...tests, candidate] : undefined;
}

/**
 * A few parts through which alone the formula reads several pools, so that their odds can be found on their own. One is
 * made from those pools, such as a long sum. Any others are tests of one pool, such as for a fumble.
 */
export function neckOf(graph: Graph, whole: Unknown): Unknown[] | undefined {
  const candidates = [whole];
  for (const { parts } of candidates) {
    for (const part of parts) {
      if (!(part instanceof Unknown) || !spansPools(part) || candidates.includes(part)) continue;
      const neck = isPool(part) ? undefined : neckAt(graph, whole, part);
      if (neck) return neck;
      candidates.push(part);
      graph.work.steps += candidates.length / 16;
    }
  }
  return undefined;
}

function isPlainReading({ operation, parts }: Unknown): boolean {
  const isReading = operation.kind === "apply" && operation.nature.gives === "reading";
  return isReading && parts[0] instanceof Unknown && isPool(parts[0]) && !(parts[1] instanceof Unknown);
}

/** What formulas of one pool need to know of it: some readings or, where each face may matter, the pool itself. */
export function diceIn(graph: Graph, wholes: readonly Unknown[]): Unknown[] {
  const read = partsWhere(graph, wholes, always, isDice);
  const pool = read.find(isPool);
  return pool ? [pool] : read.sort((one, other) => one.id - other.id);
}

const always = () => true;
const isDice = (unknown: Unknown) => isPool(unknown) || isPlainReading(unknown);
