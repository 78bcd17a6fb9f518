/** The items that a world has to offer. */

export const nameKey = (name: string): string => name.normalize("NFKC").replaceAll("’", "'").trim().toLowerCase();

async function inCompendiums(types: readonly string[]): Promise<Item.Implementation[]> {
  const packs = game.packs.contents.filter(({ documentName, visible }) => documentName === "Item" && visible);
  const stocked = packs.filter(({ index }) =>
    index.some((entry) => "type" in entry && types.includes(String(entry.type))),
  );
  const documents = await Promise.all(stocked.map((pack) => pack.getDocuments()));
  return documents.flat().filter((document) => document instanceof Item);
}

/** By name, with the last of any that share one. */
function catalogOf<Type extends Item.SubType>(items: Item.Implementation[], types: readonly Type[]) {
  const wanted = items.filter((item): item is Item.OfType<Type> => types.some((type) => item.is(type)));
  const byName = new Map(wanted.map((item) => [`${item.type} ${nameKey(item.name)}`, item]));
  return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

/** From the compendiums that this user may see. */
export async function packedItems<Type extends Item.SubType>(types: readonly Type[]): Promise<Item.OfType<Type>[]> {
  return catalogOf(await inCompendiums(types), types);
}

/** With those of the world's own that this user may read, which stand in for the compendiums' of the same name. */
export async function everyItem<Type extends Item.SubType>(types: readonly Type[]): Promise<Item.OfType<Type>[]> {
  const readable = game.items.contents.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
  return catalogOf([...(await inCompendiums(types)), ...readable], types);
}

/** What makes a new copy of an item, with some of its fields changed. */
export function copyOf(item: Item.Implementation, system: object = {}): Item.CreateData {
  const copy = game.items.fromCompendium(item, { clearFolder: true });
  foundry.utils.mergeObject(copy, { system });
  return copy;
}
