import type { ImportedActor, ImportedItem } from "../../../src/importing/imported.ts";
import { copyOf, everyItem } from "../../actions/character/catalog.ts";
import { findNamed } from "../../data/item-names.ts";
import { cleanHtml } from "./notes.ts";

/** The world's items and those of its compendiums. */
export type Catalog = Item.Implementation[];

export const loadCatalog = (): Promise<Catalog> => everyItem(["class", "weapon", "armor", "shield", "gear", "spell"]);

export function picturesOf(imported: ImportedActor | undefined) {
  const src = imported?.tokenImg || imported?.img;
  return { ...(imported?.img && { img: imported.img }), ...(src && { prototypeToken: { texture: { src } } }) };
}

/** An item that we have too starts as a copy of ours, so that a sword has its card, a torch burns and a spell works. */
export function itemData({ id, name, type, img, description, system }: ImportedItem, catalog: Catalog) {
  const ours = findNamed(
    catalog.filter((item) => item.type === type),
    name,
  );
  const fields = { ...system, ...(description && { description: cleanHtml(description) }) };
  return {
    ...(ours ? copyOf(ours, fields) : { system: fields }),
    name,
    type,
    ...(img && { img }),
    ...(id && { _id: id }),
  };
}
