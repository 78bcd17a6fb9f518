import type { Figure } from "../figure/figure.ts";
import { isNormalFigure } from "../figure/hit-dice.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";

/** A round's blows, a weapon for each. Against normal foes, an option lets a fighter go round them once per hit die. */
export function routineOf<W extends { attacks: number }>(
  attacker: Figure,
  weapons: W[],
  foes: Figure[],
  ruleset: Ruleset,
): W[] {
  const blows = weapons.flatMap((weapon) => Array.from({ length: weapon.attacks }, () => weapon));
  const overmatches = attacker.fighter && foes.length > 0 && foes.every(({ hitDice }) => isNormalFigure(hitDice));
  if (!ruleset.options.attacksPerHitDie || !overmatches) return blows;
  return repeatTo(blows, Math.floor(attacker.hitDice.count));
}

/** Goes round a list until it is at least `length` long. */
export function repeatTo<Entry>(entries: Entry[], length: number): Entry[] {
  if (entries.length === 0 || entries.length >= length) return entries;
  return Array.from({ length: Math.ceil(length / entries.length) }, () => entries)
    .flat()
    .slice(0, length);
}

/** Deals blows in turn round the targets. */
export function dealRound<B, T>(blows: B[], targets: T[]): { blow: B; target: T | undefined }[] {
  return blows.map((blow, turn) => ({ blow, target: targets[turn % targets.length] }));
}
