import type { Audience } from "../foundry/compat.ts";

export const audienceOf = ({ whisper, blind }: ChatMessage.Implementation): Audience => ({
  whisper: whisper.map(String),
  blind,
});

/** The users who may see what a message holds. */
export function viewersOf({ whisper, blind }: Audience, author: User.Implementation | null): User.Stored[] {
  return game.users.filter((user) => whisper.length === 0 || whisper.includes(user.id) || (user === author && !blind));
}
