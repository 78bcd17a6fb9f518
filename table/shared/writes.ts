import { applyChanges, asData, asList, deepClone, type Data } from "./objects.ts";
import { COLLECTIONS, type World, type Write } from "./world.ts";

export const byId = (list: unknown, id: unknown) =>
  Array.isArray(list) ? (list as Data[]).findLast((entry) => entry._id === id) : undefined;

/** An unlinked token's actor: the base actor under the token's delta. An item in the delta replaces the base's whole. */
export function syntheticSource(base: Data, delta: Data): Data {
  const { items, effects, _id, ...rest } = delta;
  const overlay = (inherited: unknown, own: unknown) =>
    [...new Map([...asList(inherited), ...asList(own)].map((entry) => [entry._id, entry])).values()].filter(
      (entry) => !entry._tombstone,
    );
  const embedded = { items: overlay(base.items, items), effects: overlay(base.effects, effects) };
  return applyChanges(deepClone(base), { ...rest, ...embedded });
}

interface Place {
  holder: Data;
  /** Set when the holder is a token's delta. */
  base?: Data;
}

function listOf(holder: Data, type: string): Data[] {
  const name = COLLECTIONS[type];
  if (!name) throw new Error(`There is no document type ${type}.`);
  return (holder[name] ??= []) as Data[];
}

function enter(world: World, { holder, base }: Place, type: string, id: unknown): Place {
  if (type === "Actor" && holder !== world) {
    const actor = byId(world.actors, holder.actorId);
    if (!actor || holder.actorLink) throw new Error("That token has no actor of its own.");
    return { holder: (holder.delta = asData(holder.delta)), base: actor };
  }
  const list = listOf(holder, type);
  const inherited = base && !byId(list, id) && byId(listOf(base, type), id);
  if (inherited) list.push(deepClone(inherited));
  const found = byId(list, id);
  if (!found || found._tombstone) throw new Error(`${type} "${String(id)}" does not exist.`);
  return { holder: found };
}

function writeAt(world: World, place: Place, { action, type, data, options }: Write): void {
  if (action === "create") {
    const list = listOf(place.holder, type);
    const taken = data.find(({ _id }) => byId(list, _id) && !byId(list, _id)?._tombstone);
    if (taken) throw new Error(`The id "${String(taken._id)}" already exists among the ${type} documents.`);
    list.push(...deepClone(data));
    return;
  }
  // Every document is found before any is changed, so a refused write leaves nothing half done.
  const found = data.map((entry) => ({ entry, target: enter(world, place, type, entry._id).holder }));
  for (const { entry, target } of found) {
    const { _id, ...changes } = entry;
    if (action === "update") {
      if (options.recursive === false) Object.assign(target, deepClone(changes));
      else applyChanges(target, changes);
      continue;
    }
    const list = listOf(place.holder, type);
    const inherited = place.base && byId(listOf(place.base, type), _id);
    list.splice(list.indexOf(target), 1, ...(inherited ? [{ _id, _tombstone: true }] : []));
  }
}

/** The server and every client run this on their own copy, so that all copies agree. */
export function applyWrite(world: World, write: Write): void {
  const steps = write.parent?.split(".") ?? [];
  let place: Place = { holder: world };
  for (let i = 0; i < steps.length; i += 2) place = enter(world, place, steps[i] ?? "", steps[i + 1]);
  writeAt(world, place, write);
  const { combatTurn } = write.options;
  if (write.type === "Combatant" && typeof combatTurn === "number") place.holder.turn = combatTurn;
}
