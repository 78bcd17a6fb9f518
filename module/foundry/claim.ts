import { SYSTEM_ID } from "./system.ts";

/**
 * The active GM may have two tabs open, and some jobs, such as throwing dice or creating a document, must be done by one.
 * Each writes its claim to the job on a document. All hear the claims in the order that the server took them, so they
 * agree that the first one wins.
 */

const winners = new Map<string, string>();

function claimIn(data: object): string[] {
  const claim = foundry.utils.getProperty(data, `flags.${SYSTEM_ID}.claim`);
  return typeof claim === "string" ? claim.split(" ") : [];
}

export const lastTicketOn = (document: object): string => claimIn(document)[1] ?? "";

function noteClaim({ uuid }: { uuid: string }, changes: object): void {
  const [job, ticket] = claimIn(changes);
  if (job && ticket && !winners.has(`${uuid} ${job}`)) winners.set(`${uuid} ${job}`, ticket);
}

export function listenForClaims(): void {
  for (const hook of ["updateActor", "updateChatMessage", "updateCombat", "updateUser"] as const)
    Hooks.on(hook, noteClaim);
}

/** True at most once for a job, whose name holds no space. */
export async function winsClaim(
  document: { uuid: string; update(changes: object): Promise<unknown> },
  job: string,
): Promise<boolean> {
  const [key, ticket] = [`${document.uuid} ${job}`, foundry.utils.randomID()];
  if (!winners.has(key)) await document.update({ flags: { [SYSTEM_ID]: { claim: `${job} ${ticket}` } } });
  return winners.get(key) === ticket;
}
