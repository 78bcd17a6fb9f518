/** What an attack's name says of it. */

const SPECIAL = /\b(?:breath\w*|spells?|magic(?:al)?(?! \w)|special(?! \w)|psionics?)\b/i;
const AT_A_DISTANCE = /\b(?:gaze|glance|song|wail|shriek|howl|roar|spit|spray|aura|web|cloud|bolt)s?\b/i;
const WIELDED =
  /weapon|sword|bow\b|\b(?:spear|dagger|knife|axe|mace|club|staff|hammer|flail|lance|sling|javelin|trident|scimitar|arrow|dart)s?\b/i;

/** A breath or a spell, which needs no roll to hit. */
export const isSpecial = (name: string): boolean => SPECIAL.test(name) && !/bite|claw/i.test(name);

/** Anything but a blow, so that a blow's damage says nothing of it. */
export const isAtADistance = (name: string): boolean => isSpecial(name) || AT_A_DISTANCE.test(name);

export const isWielded = (words: string): boolean => WIELDED.test(words);
