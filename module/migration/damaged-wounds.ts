import { type Ledger, readLedger } from "../../src/vitality/ledger.ts";
import { everyActor, ownLedgerOf } from "../data/actors.ts";
import { warn } from "../foundry/notify.ts";

/** Tells each GM of entries in a ledger that cannot be read, once for each entry until the page is reloaded. */

const told = new Set<string>();

const damagedIn = ({ unreadable }: Ledger) =>
  Object.entries(unreadable).flatMap(([part, keys]) => keys.map((key) => `${part}.${key}`));

function report({ stats, uuid, token, name }: Actor.Implementation): void {
  if (!stats || !game.user.isGM) return;
  const [first, ...others] = damagedIn(stats.ledger).filter((entry) => !told.has(`${uuid} ${entry}`));
  if (!first) return;
  for (const entry of [first, ...others]) told.add(`${uuid} ${entry}`);
  const data = { name: token?.name ?? name, count: others.length + 1, path: `system.${stats.ledgerField}.${first}` };
  warn({ key: "SHIELDS.Migration.DamagedWounds", data });
}

export function watchForDamagedWounds(): void {
  if (game.user.isGM) everyActor((token) => damagedIn(readLedger(ownLedgerOf(token))).length > 0).forEach(report);
  Hooks.on("createActor", report);
  Hooks.on("updateActor", report);
}
