/** Old-School Essentials spells and counts things its own way: "Warhammer", "Torches (6)", "Rations (iron, 7 days)". */

/** A name without its case, spacing, punctuation or plural. A bonus keeps its sign. */
export const likenessOf = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Pd}−](?=\d)/gu, "minus")
    .replace(/[^\p{L}\p{N}+]/gu, "")
    .replace(/(?<=ch)es$|s$/, "");

/** Their word, and the identifier of our item. */
const SYNONYMS = new Map(
  Object.entries({
    "Crossbow bolts": "Bolts",
    Quarrels: "Bolts",
    Oil: "Oil flask",
    "Flask of oil": "Oil flask",
    "Leather armor": "Leather",
    "Leather armour": "Leather",
    "Plate mail": "Full plate",
  }).map(([theirs, ours]) => [likenessOf(theirs), likenessOf(ours)]),
);

const LONGEST_NAME = 200;

/** The likenesses that an item of ours might have, if it is the same thing. The closest comes first. */
export function likenessesOf(name: string): string[] {
  const [, head = "", aside = ""] = /^([^(]*)(?:\((\p{L}*))?/u.exec(name.slice(0, LONGEST_NAME)) ?? [];
  const unenchanted = head.replace(/[-+−] ?\d.*/, "");
  return [name, `${aside} ${head}`, head, unenchanted]
    .map(likenessOf)
    .flatMap((likeness) => [likeness, SYNONYMS.get(likeness) ?? ""])
    .filter(Boolean);
}
