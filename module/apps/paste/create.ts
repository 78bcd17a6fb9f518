import { carryWounds, characterData } from "./character-data.ts";
import type { Draft } from "./draft.ts";
import type { Catalog } from "./imported-data.ts";
import { monsterData } from "./monster-data.ts";

/** `stray` is text that belongs to no monster, and goes to the notes of the first that was pasted. */
export async function createActors(
  drafts: Draft[],
  catalog: Catalog,
  { stray, alwaysRoll }: { stray: string; alwaysRoll: boolean },
) {
  const keeper = drafts.find(({ imported }) => !imported);
  const data = drafts.map((draft) => {
    const character = draft.imported?.character;
    const options = { alwaysRoll, stray: draft === keeper ? stray : "" };
    return character ? characterData(draft, character, catalog) : monsterData(draft, catalog, options);
  });
  // The compiler cannot match an item's fields to a type that is known only as it runs. Foundry checks them.
  const created = await Actor.createDocuments(data as Actor.CreateData[]);
  // Foundry may hand them back in another order, or leave out one that a module refused.
  const byName = Map.groupBy(
    created.filter((actor) => actor.is("character")),
    ({ name }) => name,
  );
  for (const draft of drafts) {
    const character = draft.imported?.character;
    const actor = character && byName.get(draft.text("name").trim())?.shift();
    if (character && actor) await carryWounds(actor, character);
  }
  return created;
}
