"""The tables of bench/attack-odds.ts, as one would write them with icepool. Prints their odds and times as JSON.

Each rule gives a die of damage against one armor, with MISS for a miss. The attacker has 3 hit dice and a d6 weapon.
"""

import json
import sys
import time
from fractions import Fraction

sys.path.insert(0, sys.argv[1])
import icepool
from icepool import d

MISS = -1
HIT_DICE = 3


def less(die, soak):
    return die.map(lambda damage: max(0, damage - soak))


def doubles(armor):
    target = (7, 6, 5, 4)[armor]
    return icepool.map(lambda a, b: MISS if a + b > target else a + b if a == b else max(a, b), d(6), d(6))


def always_hits(armor):
    return less(d(6), armor)


def exploding(armor):
    return (d(20) <= (11, 9, 7, 5)[armor]).if_else(d(6).explode(depth=3), MISS)


def natural_twenty(armor):
    target = (10, 12, 14, 16)[armor]
    return d(20).map(lambda roll: d(6) + 6 if roll == 20 else d(6) if roll >= target else MISS)


def successes(armor):
    return ((HIT_DICE + 1) @ (d(6) >= (4, 5, 5, 6)[armor])).map({0: MISS})


def clash(armor):
    return (2 @ d(6) + HIT_DICE - 2 @ d(6)).map(lambda margin: max(0, margin - armor) if margin > 0 else MISS)


def two_of_four(armor):
    target = (8, 9, 10, 11)[armor]

    def best(a, b, c, e):
        splits = ((a + b, c), (a + c, b), (a + e, b), (b + c, a), (b + e, a), (c + e, a))
        return max(damage if pair >= target else MISS for pair, damage in splits)

    return d(6).pool(4).expand().map(best, star=True)


def blackjack(armor):
    cover = (0, 3, 5, 7)[armor]
    return d(20).map(lambda roll: (roll + 2) // 3 if cover < roll <= 14 else MISS)


def one_roll(armor):
    target = (7, 6, 5, 4)[armor]
    return icepool.map(lambda a, b: max(a, b) if a + b <= target else MISS, d(6), d(6))


def three_dice(armor):
    target = (8, 9, 10, 11)[armor]

    def best(a, b, c):
        return c if a + b >= target else b if a + c >= target else a if b + c >= target else MISS

    return d(6).pool(3).expand().map(best, star=True)


def weapon_card(armor):
    needs = (3, 4, 5, 6)[armor]
    return icepool.map(lambda a, b: max(b if a >= needs else MISS, a if b >= needs else MISS), d(6), d(6))


def low_die(armor):
    return icepool.map(lambda a, b: max(0, min(a, b) - armor) if a + b >= 7 else MISS, d(6), d(6))


def over_armor(armor):
    target = (10, 12, 14, 16)[armor]
    return d(20).map(lambda roll: roll - target if roll > target else MISS)


def flat_2d6(armor):
    return (2 @ d(6) <= (8, 7, 6, 5)[armor]).if_else(1, MISS)


def graded(armor):
    target = (8, 7, 6, 5)[armor]
    return (2 @ d(6)).map(lambda roll: MISS if roll > target else 3 if roll == target else 1 if roll <= 3 else 2)


def armor_die(armor):
    stopped = icepool.z((0, 2, 5, 8)[armor] + 1)
    return (d(20) + 1 > 10).if_else(less(d(6) - stopped, 0), MISS)


def opposed(armor):
    def grade(skill):
        return d(100).map(lambda roll: 2 + (roll % 5 == 0) if roll <= skill else 1 - (roll % 5 == 0))

    def damage(attack, defense):
        return less((attack - defense) @ d(6), armor) if attack >= 2 and attack > defense else MISS

    return icepool.map(damage, grade(50), grade(40))


def classic(armor):
    return (d(20) >= 19 - (9, 7, 5, 3)[armor]).if_else(d(6), MISS)


def man_to_man(armor):
    return (2 @ d(6) >= (7, 8, 8, 10)[armor]).if_else(d(6), MISS)


def dice_pool(armor):
    die = d(6).explode(depth=3)
    usual, lucky = die.highest(HIT_DICE), die.highest(HIT_DICE + 1)
    return (2 @ d(6)).map(lambda roll: lucky if roll == 12 else usual if roll >= (7, 8, 9, 10)[armor] else MISS)


def skill_parry(armor):
    def level(skill):
        critical, special = (skill + 10) // 20, (2 * skill + 5) // 10
        return d(100).map(lambda roll: 3 if roll <= critical else 2 if roll <= special else int(roll <= skill))

    return (level(50) - level(40)).map(lambda lead: 6 if lead == 3 else less(lead @ d(6), armor) if lead > 0 else MISS)


def active_defense(armor):
    damage = less(d(6), armor)
    defended = (3 @ d(6) <= 8).if_else(MISS, damage)
    return (3 @ d(6)).map(lambda roll: 6 - armor if roll == 3 else damage if roll == 4 else defended if roll <= 12 else MISS)


def critical_table(armor):
    hits, per_point, critical = (61, 56, 51, 46)[armor], (10, 15, 25, 35)[armor], (81, 91, 101, 111)[armor]

    def extra(roll):
        return 1 if roll <= 50 else 2 if roll <= 80 else 4 if roll <= 100 else 8

    extras = [d(100).map(lambda roll: extra(roll + 10 * severity)) for severity in range(5)]

    def damage(total):
        if total < hits:
            return MISS
        points = 1 + (total - hits) // per_point
        return points + extras[min(4, (total - critical) // 15)] if total >= critical else points

    return d(100).map(lambda roll: roll + d(100) if roll >= 96 else roll).clip(None, 150).map(damage)


def table(rule):
    rows = []
    for armor in range(4):
        die = rule(armor)
        hits, throws = die.quantity(">=", 0), die.denominator()
        damage = sum(outcome * ways for outcome, ways in die.items() if outcome > 0)
        rows.append([Fraction(hits, throws), Fraction(damage, throws), Fraction(damage, hits)])
    return rows


def least_time(rule):
    """In milliseconds. Dice remember their sums, so each run gets new ones. Whatever else icepool caches, it keeps."""
    times = []
    for _ in range(20):
        d.cache_clear()
        start = time.process_time()
        table(rule)
        times.append(1000 * (time.process_time() - start))
    return min(times)


rules = {name: globals()[name.replace("-", "_")] for name in sys.argv[2:]}
results = {name: {"ms": least_time(rule), "rows": table(rule)} for name, rule in rules.items()}
print(json.dumps({"version": icepool.__version__, "tables": results}, default=str))
