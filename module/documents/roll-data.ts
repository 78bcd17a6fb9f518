/** The names that docs/api.md gives for inline rolls, laid over the actor's own fields as in any system. */
export function rollDataOf(actor: Actor.Implementation): Record<string, unknown> {
  const fields = Object.fromEntries(Object.entries(actor.system));
  if (!actor.stats) return fields;
  const { level, hitDice, ac, saves } = actor.stats.figureAs();
  const scores = actor.is("character") || actor.is("monster") ? actor.system.abilities : {};
  return { ...fields, ...scores, level, hd: hitDice.count, ac, saves: { ...saves } };
}
