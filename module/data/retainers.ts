import { MAX_LOYALTY } from "../../src/dungeon/loyalty.ts";
import { amount, blank, text } from "./fields.ts";

const { fields } = foundry.data;

/** A character or a monster, either of which can be hired. */
export type Retainer = Actor.OfType<"character"> | Actor.OfType<"monster">;

/** The terms on which someone serves. */
export const retainerFields = () => ({
  /** An actor's id; blank for someone who serves nobody. */
  employer: text(),
  /** Gold pieces for each pay period. */
  wage: amount(),
  /** On the world clock. */
  paidUntil: new fields.NumberField({ required: true, nullable: true, initial: null }),
  loyalty: blank(1, MAX_LOYALTY),
});

export const canServe = (actor: Actor.Implementation | null | undefined): actor is Retainer =>
  actor?.type === "character" || actor?.type === "monster";

/** Undefined for someone who serves nobody, or whose employer has been deleted. */
export function employerOf(actor: Actor.Implementation | null): Actor.OfType<"character"> | undefined {
  const employer: Actor.Implementation | undefined = canServe(actor)
    ? game.actors.get(actor.system.retainer.employer)
    : undefined;
  return employer?.is("character") ? employer : undefined;
}

/** Everyone in the Actors sidebar who could be hired, by name. */
export function figures(): Retainer[] {
  const actors: Actor.Implementation[] = game.actors.contents;
  return actors.filter(canServe).sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

export function retainersOf({ id }: Actor.Implementation): Retainer[] {
  const actors: Actor.Implementation[] = game.actors.contents;
  return actors
    .filter(canServe)
    .filter(({ system }) => system.retainer.employer === id)
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

export const isHiredMonster = (actor: Actor.Implementation | null): boolean =>
  actor?.type === "monster" && employerOf(actor) !== undefined;
