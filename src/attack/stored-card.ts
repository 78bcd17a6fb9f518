import type { Ruleset } from "../ruleset/ruleset.ts";
import { type Data, differences, isData, isSame, layOver } from "../util/differences.ts";
import { type Card, readCard, type Row, rowIdAt } from "./card.ts";
import { PARTICIPANT_DEFAULTS, ROW_DEFAULTS, RULESET_DEFAULTS, WEAPON_DEFAULTS } from "./card-defaults.ts";
import { NO_POWER } from "../figure/power.ts";

/**
 * A card as its chat message stores it. Every client loads the whole log, so it holds only what differs from the
 * defaults, and each participant and weapon once, in a list. A row holds a position in that list or, as on the oldest
 * cards and for a target named later, the thing itself.
 */
export interface StoredCard {
  ruleset: Data;
  participants: Data[];
  weapons: Data[];
  rows: Record<string, Data>;
}

const LIST_DEFAULTS = { participants: PARTICIPANT_DEFAULTS, weapons: WEAPON_DEFAULTS };

/** The fields of a row that are kept in a list. */
const LIST_OF = new Map<string, keyof typeof LIST_DEFAULTS>([
  ["attacker", "participants"],
  ["target", "participants"],
  ["weapon", "weapons"],
]);

/** How many earlier entries are tried as the base of a new one. */
const LOOK_BACK = 6;

const mapValues = <From, To>(data: Record<string, From>, change: (value: From, key: string) => To) =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, change(value, key)]));

const sizeOf = (data: Data) => JSON.stringify(data).length;

/** An entry may be `like` an earlier one, so that a second goblin costs little more than its name and hit points. */
function shorten(list: Data[], defaults: Data): Data[] {
  return list.map((whole, position) => {
    let shortest = differences(whole, defaults);
    for (const [like, base] of [...list.entries()].slice(Math.max(0, position - LOOK_BACK), position)) {
      const changes = differences(whole, base);
      const entry = { like, ...changes };
      // Differences cannot say that a key of the base is missing.
      if (sizeOf(entry) < sizeOf(shortest) && isSame(layOver(base, changes), whole)) shortest = entry;
    }
    return shortest;
  });
}

function lengthen(entries: Data[], defaults: Data): (Data | undefined)[] {
  const list: (Data | undefined)[] = [];
  for (const { like, ...changes } of entries) {
    const base = typeof like === "number" ? list[like] : defaults;
    list.push(base && layOver(base, changes));
  }
  return list;
}

/** Reading a power fills in the parts that it leaves out. */
function withShortPowers(holder: Data): Data {
  const { powers } = holder;
  return Array.isArray(powers) ? { ...holder, powers: powers.map((it: Data) => differences(it, NO_POWER)) } : holder;
}

export function storeCard({ methods: _methods, ...ruleset }: Ruleset, rows: Row[]): StoredCard {
  const lists: Record<keyof typeof LIST_DEFAULTS, Data[]> = { participants: [], weapons: [] };
  function storeField(value: unknown, field: string): unknown {
    const name = LIST_OF.get(field);
    if (!name || !isData(value)) return value;
    const whole = layOver(LIST_DEFAULTS[name], withShortPowers(value));
    const known = lists[name].findIndex((each) => isSame(each, whole));
    return known < 0 ? lists[name].push(whole) - 1 : known;
  }
  const stored = rows.map((row) => mapValues(withShortPowers(differences(row, ROW_DEFAULTS)), storeField));
  return {
    ruleset: differences(ruleset, RULESET_DEFAULTS),
    participants: shorten(lists.participants, PARTICIPANT_DEFAULTS),
    weapons: shorten(lists.weapons, WEAPON_DEFAULTS),
    rows: Object.fromEntries(stored.map((row, position) => [rowIdAt(position), row])),
  };
}

/** The whole card, checked. Throws a refusal that names the part at fault. */
export function loadCard(id: string | null, stored: StoredCard): Card {
  const lists = {
    participants: lengthen(stored.participants, PARTICIPANT_DEFAULTS),
    weapons: lengthen(stored.weapons, WEAPON_DEFAULTS),
  };
  function loadField(value: unknown, field: string): unknown {
    const name = LIST_OF.get(field);
    if (name && typeof value === "number") return lists[name][value];
    return name && isData(value) ? layOver(LIST_DEFAULTS[name], value) : value;
  }
  const rows = mapValues(stored.rows, (row) => mapValues(layOver(ROW_DEFAULTS, row), loadField));
  return readCard({ id, ruleset: layOver(RULESET_DEFAULTS, stored.ruleset), rows });
}
