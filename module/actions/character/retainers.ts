import { followingOf } from "../../../src/character/retainers.ts";
import { Refusal } from "../../../src/util/phrase.ts";
import { type Character, characters, employerOf, retainersOf } from "./character.ts";
import { choose } from "./choose.ts";

/** The character, their employer, that one's employer, and so on up. */
function chainOf(actor: Character): Set<Character> {
  const chain = new Set([actor]);
  for (const link of chain) chain.add(employerOf(link) ?? link);
  return chain;
}

function requireRoom(employer: Character): void {
  const { limit } = followingOf(employer.system.abilities.cha);
  if (retainersOf(employer).length >= limit)
    throw new Refusal("SHIELDS.Retainers.Full", { name: employer.name, limit });
}

export async function hire(employer: Character, actor: Actor.Implementation): Promise<void> {
  const { name } = actor;
  const retainer = characters().find((each) => each === actor);
  if (!retainer) throw new Refusal("SHIELDS.Retainers.NotACharacter", { name });
  if (retainer.system.retainer.employer === employer.id) return;
  if ([...chainOf(employer)].some(({ id }) => id === retainer.id))
    throw new Refusal("SHIELDS.Retainers.Circle", { name });
  if (!retainer.isOwner) throw new Refusal("SHIELDS.Retainers.NotYours", { name });
  requireRoom(employer);
  await retainer.update({ system: { retainer: { employer: employer.id ?? "" } } });
}

export async function chooseRetainer(employer: Character): Promise<void> {
  requireRoom(employer);
  const above = chainOf(employer);
  const free = characters().filter((each) => each.isOwner && !above.has(each) && !employerOf(each));
  if (free.length === 0) throw new Refusal("SHIELDS.Retainers.Nobody");
  const retainer = await choose("SHIELDS.Retainers.Hire", "TYPES.Actor.character", free);
  if (retainer) await hire(employer, retainer);
}
