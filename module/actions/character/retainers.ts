import { charismaEffects } from "../../../src/character/retainers.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { isSlain, requireStanding } from "../../data/alive.ts";
import { type Character, characters, employerOf, retainersOf } from "./character.ts";
import { choose } from "./choose.ts";

/** The character, their employer, that one's employer, and so on up. */
function chainOfCommand(actor: Character): Set<Character> {
  const chain = new Set([actor]);
  for (const link of chain) chain.add(employerOf(link) ?? link);
  return chain;
}

/** The dead stay on the list until they are dismissed, but take no place in it. */
export const livingRetainersOf = (employer: Character): Character[] =>
  retainersOf(employer).filter((retainer) => !isSlain(retainer));

function requireAbleToHire(employer: Character): void {
  requireStanding(employer);
  const { limit } = charismaEffects(employer.system.abilities.cha);
  if (livingRetainersOf(employer).length >= limit)
    throw new Refusal("SHIELDS.Retainers.Full", { name: employer.name, limit });
}

export async function hire(employer: Character, actor: Actor.Implementation): Promise<void> {
  const { name } = actor;
  const retainer = characters().find((each) => each === actor);
  if (!retainer) throw new Refusal("SHIELDS.Retainers.NotACharacter", { name });
  if (retainer.system.retainer.employer === employer.id) return;
  if ([...chainOfCommand(employer)].some(({ id }) => id === retainer.id))
    throw new Refusal("SHIELDS.Retainers.Circle", { name });
  if (!retainer.isOwner) throw new Refusal("SHIELDS.Retainers.NotYours", { name });
  requireStanding(retainer);
  requireAbleToHire(employer);
  await retainer.update({ system: { retainer: { employer: employer.id ?? "" } } });
}

function isForHire(actor: Character): boolean {
  const employer = employerOf(actor);
  return actor.isOwner && !isSlain(actor) && (!employer || isSlain(employer));
}

export async function chooseRetainer(employer: Character): Promise<void> {
  requireAbleToHire(employer);
  const above = chainOfCommand(employer);
  const free = characters().filter((each) => isForHire(each) && !above.has(each));
  if (free.length === 0) throw new Refusal("SHIELDS.Retainers.Nobody");
  const retainer = await choose("SHIELDS.Retainers.Hire", "TYPES.Actor.character", free);
  if (retainer) await hire(employer, retainer);
}
