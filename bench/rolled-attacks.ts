import { DiceRoll } from "@dice-roller/rpg-dice-roller";

/** One attack under each rule, as one would script it with a dice library. `armor` runs from 0 to 3, and a miss deals 0. */

const roll = (notation: string) => new DiceRoll(notation).total;

function dice(notation: string): number[] {
  const [thrown] = new DiceRoll(notation).rolls;
  return thrown.rolls.map(({ value }) => value).sort((a, b) => a - b);
}

const less = (damage: number, soak: number) => Math.max(0, damage - soak);
const grade = (die: number, skill: number) => (die <= skill ? 2 + Number(die % 5 === 0) : 1 - Number(die % 5 === 0));
const level = (die: number, skill: number) =>
  [skill / 20, skill / 5, skill].filter((most) => die <= Math.round(most)).length;

function exploded(): number {
  let total = roll("d6");
  for (let time = 1; time <= 3 && total === 6 * time; time++) total += roll("d6");
  return total;
}

export const ROLLED_ATTACKS: Record<string, (armor: number) => number> = {
  doubles(armor) {
    const [low, high] = dice("2d6");
    return low + high > 7 - armor ? 0 : low === high ? low + high : high;
  },
  "always-hits": (armor) => less(roll("d6"), armor),
  exploding: (armor) => (roll("d20") <= 11 - 2 * armor ? exploded() : 0),
  "natural-twenty"(armor) {
    const die = roll("d20");
    return die >= 10 + 2 * armor ? roll("d6") + (die === 20 ? 6 : 0) : 0;
  },
  successes: (armor) => roll(`4d6>=${[4, 5, 5, 6][armor]}`),
  clash: (armor) => less(roll("2d6+3-2d6"), armor),
  "two-of-four"(armor) {
    const [[a, b, c, d], target] = [dice("4d6"), 8 + armor];
    return a + b >= target ? c : a + d >= target ? b : c + d >= target ? a : 0;
  },
  blackjack(armor) {
    const die = roll("d20");
    return die <= 14 && die > [0, 3, 5, 7][armor] ? Math.ceil(die / 3) : 0;
  },
  "one-roll"(armor) {
    const [low, high] = dice("2d6");
    return low + high <= 7 - armor ? high : 0;
  },
  "three-dice"(armor) {
    const [[a, b, c], target] = [dice("3d6"), 8 + armor];
    return a + b >= target ? c : a + c >= target ? b : b + c >= target ? a : 0;
  },
  "weapon-card"(armor) {
    const [low, high] = dice("2d6");
    return low >= 3 + armor ? high : high >= 3 + armor ? low : 0;
  },
  "low-die"(armor) {
    const [low, high] = dice("2d6");
    return low + high >= 7 ? less(low, armor) : 0;
  },
  "over-armor": (armor) => less(roll("d20"), 10 + 2 * armor),
  "flat-2d6": (armor) => Number(roll("2d6") <= 8 - armor),
  graded(armor) {
    const total = roll("2d6");
    return total > 8 - armor ? 0 : total === 8 - armor ? 3 : total <= 3 ? 1 : 2;
  },
  "armor-die": (armor) => (roll("d20+1") > 10 ? less(roll(`d6+1-d${[1, 3, 6, 9][armor]}`), 0) : 0),
  opposed(armor) {
    const [attack, defense] = [grade(roll("d100"), 50), grade(roll("d100"), 40)];
    return attack >= 2 && attack > defense ? less(roll(`${attack - defense}d6`), armor) : 0;
  },
  classic: (armor) => (roll("d20") >= 10 + 2 * armor ? roll("d6") : 0),
  "man-to-man": (armor) => (roll("2d6") >= [7, 8, 8, 10][armor] ? roll("d6") : 0),
  "dice-pool"(armor) {
    const total = roll("2d6");
    return total >= 7 + armor ? Math.max(...Array.from({ length: total === 12 ? 4 : 3 }, exploded)) : 0;
  },
  "skill-parry"(armor) {
    const lead = level(roll("d100"), 50) - level(roll("d100"), 40);
    return lead === 3 ? 6 : lead > 0 ? less(roll(`${lead}d6`), armor) : 0;
  },
  "active-defense"(armor) {
    const total = roll("3d6");
    if (total > 12 || (total > 4 && roll("3d6") <= 8)) return 0;
    return less(total === 3 ? 6 : roll("d6"), armor);
  },
  "critical-table"(armor) {
    const [hits, critical, die] = [61 - 5 * armor, 81 + 10 * armor, roll("d100")];
    const total = Math.min(150, die >= 96 ? die + roll("d100") : die);
    if (total < hits) return 0;
    const points = 1 + Math.floor((total - hits) / [10, 15, 25, 35][armor]);
    if (total < critical) return points;
    const wound = roll("d100") + 10 * Math.min(4, Math.floor((total - critical) / 15));
    return points + (wound <= 50 ? 1 : wound <= 80 ? 2 : wound <= 100 ? 4 : 8);
  },
};
