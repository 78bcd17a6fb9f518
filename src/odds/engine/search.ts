import { type Graph, Unknown } from "./graph.ts";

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

/** A part made from several pools that nothing else reads, such as a long sum. Its odds can be found on their own. */
export function independentPart(graph: Graph, whole: Unknown): Unknown | undefined {
  const candidates = new Set([whole]);
  for (const candidate of candidates) {
    for (const part of candidate.parts) if (part instanceof Unknown && spansPools(part)) candidates.add(part);
    if (candidate === whole || isPool(candidate)) continue;
    const isElsewhere = (other: Unknown) => other !== candidate && (other.pools & candidate.pools) !== 0;
    const isShared = (other: Unknown) => isPool(other) && ((1 << other.last) & candidate.pools) !== 0;
    if (partsWhere(graph, [whole], isElsewhere, isShared).length === 0) return candidate;
  }
  return undefined;
}

/** Where formulas of one pool meet its dice: at a reading, or at the pool itself where each face may matter. */
export const diceIn = (graph: Graph, wholes: readonly Unknown[]): Unknown[] =>
  partsWhere(
    graph,
    wholes,
    () => true,
    (unknown) => {
      const [subject, argument] = unknown.parts;
      const isReading = unknown.operation.kind === "apply" && unknown.operation.reading !== undefined;
      return (
        isPool(unknown) ||
        (isReading && subject instanceof Unknown && isPool(subject) && !(argument instanceof Unknown))
      );
    },
  );
