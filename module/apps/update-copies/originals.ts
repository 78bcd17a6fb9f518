import { identifierOf, nameKey } from "../../data/item-names.ts";
import { isUnidentified } from "../../data/magic.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** Our compendiums' documents, and which of them something in the world was copied from. */

export interface Originals {
  monsters: Actor.Implementation[];
  items: Item.Implementation[];
}

export async function loadOriginals(): Promise<Originals> {
  const packs = ["monsters", "spells", "weapons", "gear"].flatMap(
    (name) => game.packs.get(`${SYSTEM_ID}.${name}`) ?? [],
  );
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

/** A monster's attacks keep their ids through any copying or renaming of the monster. */
const sharesAttacks = (copy: Copy, original: Copy) =>
  copy instanceof Actor && original instanceof Actor && original.items.some(({ id }) => copy.items.has(id ?? ""));

const isSourceOf = (copy: Copy) => (original: Copy) =>
  original.id === copy.id || original.uuid === copy._stats.compendiumSource || sharesAttacks(copy, original);

export function originalOf<Kind extends Copy>(copy: Kind, originals: Kind[]): Match<Kind> | null {
  const alike = originals.filter(({ type }) => type === copy.type);
  const source = alike.find(isSourceOf(copy));
  // An unidentified item only goes by an ordinary one's name.
  const isDisguised = copy instanceof Item && isUnidentified(copy);
  const original = source ?? alike.find((each) => !isDisguised && plainName(each) === plainName(copy));
  return original ? { original, isGuess: !source && original.img !== copy.img } : null;
}
