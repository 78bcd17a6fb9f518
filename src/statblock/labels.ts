/** How the games spell each label, and how its value begins. In a spelling, a space stands for any white space. */
interface Vocabulary {
  spellings: string;
  /** Spellings that are also words or initials, so that they count only where a field can start. */
  doubtful?: string;
  /** What must follow a label that has no colon. */
  value: RegExp;
}

const NUMBER = /^\d/;
const NO_OF = "(?:no\\.?|number|num\\.?|#) ?(?:of )?";

const VOCABULARY = {
  ac: {
    spellings: "armou?r ?class|d?ac|a\\.c\\.|descending (?:ac|armou?r class)",
    doubtful: "armou?r|defen[cs]e",
    value: /^(?:[-+[] ?)?\d|^as (?:unarm|leather|chain|plate)/i,
  },
  ascendingAc: { spellings: "aac|ascending (?:ac|armou?r class)", value: NUMBER },
  hitDice: { spellings: "hit ?di(?:ce|e)|hd|h\\.d\\.", value: /^(?:[<.] ?)?\d/ },
  hitPoints: { spellings: "hit ?points|hps?|h\\.p\\.", doubtful: "hits", value: NUMBER },
  attacks: {
    spellings: `${NO_OF}(?:attacks?|atks?|att?s?)|(?:melee |missile |ranged )?attack(?:s|\\(s\\))?|atks?|atts?`,
    doubtful: "at|weapons?",
    value: /^(?:\[?\d|none\b|nil\b|[a-z' -]{1,30}\(\d)/i,
  },
  damage: {
    spellings: "damage ?(?:/|per) ?attacks?|damage|dmg|dam",
    doubtful: "d|dg|dm",
    value: /^(?:\d+(?!\d|\s?[WR]\s?\d)|d\d|(?:by|as|per)\sweapon|weapon|special|none|nil|see\b)/i,
  },
  move: {
    spellings: "move in inches|move(?:ment)? rate|movement|move|mv|mov",
    doubtful: "speed|spd",
    value: /^(?:\(?\d|fly|swim|burrow|none|nil|special|see\b)/i,
  },
  morale: { spellings: "morale|ml", doubtful: "mor|mrl", value: /^(?:\d|n\/a|none|nil|special|see\b|varies)/i },
  save: {
    spellings: "saving throws?|saves? as|saves?|sav|sv",
    doubtful: "st",
    value:
      /^(?:\d|[a-z]{1,3}[ :]?\d|n[mh]\b|as\s|normal|fighter|cleric|magic|thief|dwarf|elf|halfling|see\b|by h(?:d|it)|varies)/i,
  },
  alignment: {
    spellings: "alignment|align|al",
    value: /^(?:[lnc][gne]?\b|law|neut|chao|good|evil|any|none|unal|var|usually)/i,
  },
  numberAppearing: {
    spellings: `${NO_OF}(?:appearing|app|encountered|enc)`,
    doubtful: "na|number|no|appearing",
    value: /^(?:\d|d\d|var)/i,
  },
  treasure: {
    spellings: "(?:type or amount of )?treasure(?: types?| class)?|treas|hoard class|tt",
    doubtful: "hc|loot|tc|trs",
    value: /^(?:\d|[A-Z]\b|[IVX]+\b|[Nn](?:one|il)\b|Type\b|Special|See\b)/,
  },
  xp: { spellings: "(?:xp|x\\.p\\.|experience)(?: value| points)?|exp|xpv", value: NUMBER },
  levelAndXp: { spellings: "(?:challenge level|challenge|level|cl|hde) ?/ ?(?:xp|x\\.p\\.)(?: value)?", value: /^\S/ },
  toHit: { spellings: "thac[0o]|attack bonus|to[- ]hit|bhb|thb", doubtful: "ab", value: /^[-+]?\d/ },
  lair: { spellings: "% in lair|lair ?%|lair (?:probability|chance|nearby)|in lair", value: /^(?:\d|nil)/i },
  special: {
    spellings: "special (?:attacks?|defen[cs]es?|abilit(?:y|ies)|qualities)|magic resistance",
    doubtful: "special|sp|sa|sd|mr",
    value: /^(?:none|nil|standard|\d+%)/i,
  },
  frequency: { spellings: "frequency|rarity", value: /^(?:very|rare|(?:un)?common|unique)/i },
  other: {
    spellings: "(?:number|no\\.) in lair|challenge level|hde|psionic ability|climate ?/ ?terrain|activity cycle",
    doubtful: "size|sz|intelligence|int|senses|cl|organi[sz]ation|diet",
    value: /^(?:\d|[SML]\b|tiny|small|medium|man\b|large|huge|non|animal|semi|low|average|very|high|standard|infra)/i,
  },
} satisfies Record<string, Vocabulary>;

export type FieldName = keyof typeof VOCABULARY;

const spaced = (spellings: string) => spellings.replaceAll(" ?", "\\s{0,3}").replace(/ (?!\])/g, "\\s{1,3}");
const whole = (spellings: string) => new RegExp(`^(?:${spaced(spellings)})$`, "i");

const isFieldName = (name: string): name is FieldName => name in VOCABULARY;
const LABELS = Object.keys(VOCABULARY)
  .filter(isFieldName)
  .flatMap((field) => {
    const { spellings, doubtful }: Vocabulary = VOCABULARY[field];
    return [
      { field, spellings, doubtful: false },
      ...(doubtful ? [{ field, spellings: doubtful, doubtful: true }] : []),
    ];
  })
  // The first spelling to match wins, so "Special Attacks" and "Attack Bonus" must come before their parts.
  .sort((a, b) => rank(a) - rank(b))
  .map((label) => ({ ...label, pattern: whole(label.spellings) }));

function rank({ field, doubtful }: { field: FieldName; doubtful: boolean }): number {
  return doubtful ? 2 : field === "levelAndXp" || field === "toHit" ? 0 : 1;
}

/** The source of a pattern that matches any label. */
export const ANY_LABEL = `(?:${LABELS.map(({ spellings }) => spaced(spellings)).join("|")})(?![a-z])`;

export function labelNamed(spelling: string): { field: FieldName; doubtful: boolean } | undefined {
  return LABELS.find(({ pattern }) => pattern.test(spelling));
}

/** The field that a table's header cell stands for, if any. */
export function columnNamed(cell: string): FieldName | undefined {
  if (cell.length > 40) return undefined;
  const spelling = cell
    .replaceAll("_", " ")
    .replace(/\**:?$| ?[([].*[)\]]:?$/, "")
    .trim();
  return (labelNamed(spelling) ?? labelNamed(spelling.replace(/\.$/, "")))?.field;
}

export const fitsField = (field: FieldName, value: string): boolean => VOCABULARY[field].value.test(value);
