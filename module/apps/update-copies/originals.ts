import { identifierOf, nameKey } from "../../data/item-names.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** Our compendiums' documents, and which of them something in the world was copied from. */

export interface Originals {
  monsters: Actor.Implementation[];
  items: Item.Implementation[];
}

export async function loadOriginals(): Promise<Originals> {
  const packs = ["monsters", "spells", "weapons"].flatMap((name) => game.packs.get(`${SYSTEM_ID}.${name}`) ?? []);
  const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
  return {
    monsters: documents.filter((document) => document instanceof Actor),
    items: documents.filter((document) => document instanceof Item),
  };
}

type Copy = Actor.Implementation | Item.Implementation;

export interface Match<Original> {
  original: Original;
  /** It shares only a name, as a pasted monster might. */
  isGuess: boolean;
}

const plainName = (document: Copy) => nameKey(document instanceof Item ? identifierOf(document) : document.name);

export function originalOf<Kind extends Copy>(copy: Kind, originals: Kind[]): Match<Kind> | null {
  const alike = originals.filter(({ type }) => type === copy.type);
  const source = alike.find(({ id, uuid }) => id === copy.id || uuid === copy._stats.compendiumSource);
  const original = source ?? alike.find((each) => plainName(each) === plainName(copy));
  return original ? { original, isGuess: !source && original.img !== copy.img } : null;
}
