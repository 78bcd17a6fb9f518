import { asText, type Data } from "../../shared/objects.ts";
import { CONFIG } from "../config.ts";
import { session } from "../session.ts";
import { Violation } from "../strict.ts";

export interface Status extends Data {
  id: string;
  name: string;
  img: string;
  _id?: string;
  order?: number;
  hud?: boolean | { actorTypes?: string[] };
  statuses?: string[];
}

const CORE_STATUSES = "dead unconscious sleep stun prone restrain paralysis blind fear poison invisible".split(" ");

const isId = (key: string | symbol): key is string => typeof key === "string" && !(key in []) && !/^\d+$/.test(key);

/** 14's statuses are keyed by id, and still serve as an array. */
function keyedById(list: Status[]): Status[] {
  const indexOf = (id: string) => list.findIndex((status) => status.id === id);
  return new Proxy(list, {
    get: (_, key) => (isId(key) ? list[indexOf(key)] : Reflect.get(list, key)),
    has: (_, key) => (isId(key) ? indexOf(key) >= 0 : key in list),
    set(_, key, value) {
      if (!isId(key)) return Reflect.set(list, key, value);
      return Reflect.set(list, indexOf(key) < 0 ? list.length : indexOf(key), value);
    },
    deleteProperty(_, key) {
      if (!isId(key)) return Reflect.deleteProperty(list, key);
      if (indexOf(key) >= 0) list.splice(indexOf(key), 1);
      return true;
    },
    ownKeys: () => [...new Set(list.map(({ id }) => id)), "length"],
    getOwnPropertyDescriptor: (_, key) =>
      Reflect.getOwnPropertyDescriptor(list, isId(key) ? String(indexOf(key)) : key),
  });
}

export function configureStatuses(): void {
  let statuses: Status[];
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => statuses,
    set(given: Status[]) {
      if (!Array.isArray(given)) throw new Violation("Only an array can be assigned to CONFIG.statusEffects.");
      statuses = session.generation === 13 ? given : keyedById([...given]);
    },
  });
  CONFIG.statusEffects = CORE_STATUSES.map((id) => ({
    id,
    name: id.charAt(0).toUpperCase() + id.slice(1),
    img: `icons/svg/${id}.svg`,
  }));
}

export function statusEffect(id: string): Status {
  const status = CONFIG.statusEffects.find((entry) => entry.id === id);
  if (!status) throw new Violation(`There is no status effect "${id}".`);
  return status;
}

/** The statuses that a token's HUD offers for this type of actor. */
export const offeredStatuses = (actorType?: string) =>
  CONFIG.statusEffects
    .filter(({ hud = true }) => (typeof hud === "object" ? (hud.actorTypes?.includes(asText(actorType)) ?? true) : hud))
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
