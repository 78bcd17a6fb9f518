/** The words by which a bestiary tells of a monster's powers and defenses. `traits.ts` and `inflicts.ts` apply them. */

const HARM = "(?:harm|hit|damag|hurt|injur|str[iu][ck][ke]|affect|wound)";
const PLAIN_ARMS =
  "(?:non-? ?magic(?:al)?|normal|mundane|ordinary|unenchanted|non-silver(?:ed)?) (?:or \\S+ )?(?:weapon|attack|damage)";
const any = (...patterns: string[]) => new RegExp(patterns.join("|"), "i");

export const AFFLICTIONS = ["poison", "paralysis", "petrification", "drain"] as const;
export type Affliction = (typeof AFFLICTIONS)[number];

/** `usually` names the attack that carries it when the book does not say which. */
export const AFFLICTION_WORDS: Record<Affliction, { words: RegExp; usually: RegExp }> = {
  poison: { words: /poison|venom|toxi[nc]/i, usually: /sting|bite|fang|spine/i },
  paralysis: { words: /paraly[stz]/i, usually: /touch|tentacle|sting/i },
  petrification: { words: /petrif|\bturn\w* (?:\w+ ){0,3}(?:in)?to stone|^stone$/i, usually: /gaze|touch/i },
  drain: {
    words: any(
      "(?:energy|level|life)[- ]drain",
      "drain\\w* (?:\\w+ ){0,4}(?:levels?|life energy)\\b",
      "los\\w+ (?:a|one|two|\\d) (?:experience )?level",
      "^drains?$",
    ),
    usually: /touch/i,
  },
};

/** A tag is told by a monster's name or by what is said of it, unless a sentence denies it. */
export const TAG_WORDS: Record<string, { name: RegExp; said?: RegExp; denied?: RegExp }> = {
  undead: {
    name: /\b(?:(?<!of the )undead|skeleton|zombie|ghoul|ghast|wight|wraith|mummy|spect(?:re|er)|vampire|lich|ghost|banshee|revenant|draugr?)(?:e?s)?\b(?!-| (?:plant|bat|ant|crab|fish|moth|rose|spider|squid|tree|vine))/i,
    said: any(
      "\\btype: undead",
      "^(?:(?:tiny|small|medium|large|huge) )?undead(?:$|[:.,;-]| \\(| -| immunit| traits)",
      "\\b(?:is|are|being|treated as|like (?:all|most|other)|as (?:with )?(?:all|other)|th(?:is|ese)) (?:(?:an?|the) )?(?:(?:form|type|kind|sort) of )?(?:(?!of |by |to |for |with |as |like |from |and )[\\w-]+,? ){0,2}undead",
      "^(?:an? |as )(?:\\w+,? ){0,2}undead",
      "(?:\\b(?:be|are|is) turned (?:by (?:a )?clerics? )?\\(?|^turn(?:ed|s)? |, turn(?:ed|s)? )(?:as|like) ",
      "\\b(?:its|their) undead nature",
    ),
    denied: /(?:\bnot|n't|\bnon)[- ](?:\w+ ){0,2}undead|never (?:\w+ ){0,4}undead|mistaken for undead/i,
  },
  dragon: { name: /(?<!komodo )\bdragons?\b(?! ?(?:fly|fish|horse))/i },
  troll: { name: /\btrolls?\b/i },
};

/** A sentence which says that only some things harm it. */
export const ONLY_HARMED = any(
  `only (?:(?!half|\\d)\\w+ ){0,3}${HARM}\\w* (?:or \\w+ )?(?:by|with)`,
  `(?:${HARM}\\w*|vulnerable),? (?:but )?only (?:by|with|to)|${HARM}\\w* by (?:\\S+ ){1,4}only`,
  `only (?:\\S+ ){1,8}(?:can|will|may) ${HARM}|only (?:\\S+ ){1,4}weapons ${HARM}`,
  `(?:immune to|unharmed by) all(?: (?:\\w+ )?(?:attacks|damage|weapons))?,? (?:except|but|save|other than)`,
);

/** A sentence which says that plain weapons are of no use, and so that magic is. */
export const PROOF_AGAINST_PLAIN_ARMS = any(
  `(?:immun\\w+|impervious|invulnerable|unharmed|unaffected|(?:not|n't) (?:be )?${HARM}\\w*|no damage) (?:to|by|from|with) (?:(?!half|resist)\\S+ ){0,5}${PLAIN_ARMS}`,
  `${PLAIN_ARMS}s? (?:cannot|can't|do(?:es)? not?|will not|have no) (?:${HARM}|effect)`,
  `(?:(?:magic\\w*|better|silver|\\+\\d) weapons?|magic|silver) (?:is |are )?(?:(?:required|needed) )?to[- ](?:be )?(?:hit|harm)\\b(?! (?:bonus|roll))`,
  "immune to (?:all )?weapons (?:of )?(?:\\+\\d|less than|below)",
  `immunit\\w+:? \\((?:[^()]*, )?${PLAIN_ARMS}`,
  "mundane (?:damage|weapon) immunity",
);

export const HARM_WORDS = {
  silver: /silver/i,
  magic: /magic|spell|enchanted|\+\d/i,
  fire: /\bfire|flame/i,
  cold: /\bcold(?![- ](?:\w+ )?iron)/i,
  lightning: /lightning|electric/i,
  acid: /\bacid/i,
};

export const REGENERATION = {
  words: /regenerat/i,
  /** `3 hp per round`, `two hit points each round`, `regenerates 3/round` or `Regeneration (2)`. */
  rate: any(
    "(?<![\\dd-])\\b(\\d\\d?|one|two|three|four|five|six) ?(?:(?:hps?|hit points?|points?)\\b[^.;]{0,40}?)?(?:\\/ ?|\\b(?:per|each|every|a) (?:\\w+ )?)r(?:ou)?n?d",
    "regenerat\\w*:? \\(?(\\d\\d?)(?: ?hp)?(?:\\)|[,.;]|$)",
  ),
  except: /(?:not|n't|except|only)\b.*regenerat|regenerat.*\b(?:not|except|unless)\b|prevent\w* .*regenerat/i,
};
