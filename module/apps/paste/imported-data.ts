import type { ImportedActor, ImportedItem } from "../../../src/importing/imported.ts";
import { likenessesOf, likenessOf } from "../../../src/importing/item-likeness.ts";
import { copyOf, everyItem, inCompendiums } from "../../actions/character/catalog.ts";
import { findNamed, identifierOf } from "../../data/item-names.ts";
import { isUnidentified, trueNameOf } from "../../data/magic.ts";
import { cleanHtml } from "./notes.ts";

/** The world's items and those of its compendiums. */
export type Catalog = Item.Implementation[];

const TYPES = ["class", "weapon", "armor", "shield", "gear", "spell"] as const;

/** The compendiums keep magic items unidentified, which leaves them out of `everyItem`. */
export const loadCatalog = async (): Promise<Catalog> => [
  ...(await everyItem(TYPES)),
  ...(await inCompendiums(TYPES)).filter(isUnidentified),
];

/** An unidentified item is found only by its true name. */
function findAlike(items: Catalog, name: string): Item.Implementation | undefined {
  const namesOf = (item: Item.Implementation) =>
    isUnidentified(item) && identifierOf(item) === item.name
      ? [trueNameOf(item)]
      : [trueNameOf(item), identifierOf(item)];
  const alike = (likeness: string) => items.find((item) => namesOf(item).some((each) => likenessOf(each) === likeness));
  const known = items.filter((item) => !isUnidentified(item));
  return likenessesOf(name).reduce((found, likeness) => found ?? alike(likeness), findNamed(known, name));
}

export function picturesOf(imported: ImportedActor | undefined) {
  const src = imported?.tokenImg || imported?.img;
  return { ...(imported?.img && { img: imported.img }), ...(src && { prototypeToken: { texture: { src } } }) };
}

/** An item that we have too starts as a copy of ours, so that a sword has its card, a torch burns and a spell works. */
export function itemData({ id, name, type, img, description, system }: ImportedItem, catalog: Catalog) {
  const ours = findAlike(
    catalog.filter((item) => item.type === type),
    name,
  );
  const fields = {
    ...system,
    ...(description && { description: cleanHtml(description) }),
    ...(ours && isUnidentified(ours) && { identified: true }),
  };
  return {
    ...(ours ? copyOf(ours, fields) : { system: fields }),
    name,
    type,
    ...(img && { img }),
    ...(id && { _id: id }),
  };
}
