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

function isPlainReading({ operation, parts }: Unknown): boolean {
  const isReading = operation.kind === "apply" && operation.reading !== undefined;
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
