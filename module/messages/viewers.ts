import type { Participant } from "../data/participants.ts";
import type { Audience } from "../foundry/compat.ts";

export const audienceOf = ({ whisper, blind }: ChatMessage.Implementation): Audience => ({
  whisper: whisper.map(String),
  blind,
});

/** The users who may see what a message holds. */
export function viewersOf({ whisper, blind }: Audience, author: User.Implementation | null): User.Stored[] {
  return game.users.filter((user) => whisper.length === 0 || whisper.includes(user.id) || (user === author && !blind));
}

export const reachesGm = (message: ChatMessage.Implementation): boolean =>
  viewersOf(audienceOf(message), message.author).some(({ isGM }) => isGM);

/** Narrows an audience so that a message which names a hidden token reaches only GMs and that token's owners. */
export function keepingHidden(
  asked: Audience,
  named: Pick<Participant, "actor" | "hidden">[],
  author: User.Implementation | null = game.user,
): Audience {
  const secret = named.filter(({ hidden }) => hidden);
  if (secret.length === 0) return asked;
  const mayKnow = (user: User.Implementation) => secret.every(({ actor }) => actor.testUserPermission(user, "OWNER"));
  const knowers = viewersOf(asked, author).filter(mayKnow);
  // An empty list would mean everyone.
  const whisper = (knowers.length > 0 ? knowers : game.users.filter(({ isGM }) => isGM)).map(({ id }) => id);
  return { whisper, blind: asked.blind || (author !== null && !mayKnow(author)) };
}
