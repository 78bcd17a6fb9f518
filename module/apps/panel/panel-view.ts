import { progressOf } from "../../../src/character/experience.ts";
import { charismaEffects } from "../../../src/character/retainers.ts";
import { elapsed, isDark, mustRest } from "../../../src/dungeon/expedition.ts";
import { DUNGEON_NUMBERS, NUMBER_NAMES } from "../../../src/dungeon/numbers.ts";
import { signed } from "../../../src/util/numbers.ts";
import {
  type Character,
  characters,
  classAndKindred,
  employerOf,
  formatNumber,
} from "../../actions/character/character.ts";
import { isDown } from "../../data/alive.ts";
import { t } from "../../foundry/notify.ts";
import { currentRuleset } from "../../world/ruleset.ts";
import { figureView } from "../sheets/figure-view.ts";
import { clock } from "../../actions/dungeon/clock.ts";
import { dungeon, party, spokesmen } from "../../actions/dungeon/dungeon.ts";
import { latest, tableInUse } from "../../actions/dungeon/wandering.ts";

function memberView(actor: Character) {
  const { id, name, img, system } = actor;
  const { level, xp, load, classItem } = system;
  const { vitality, defenses } = figureView(actor, system, currentRuleset());
  const progress = progressOf(system.table, level, xp);
  const employer = employerOf(actor);
  const [armor, ...readout] = defenses;
  const fuels = actor.itemsOf("gear").filter((gear) => gear.system.burnTurns > 0 && gear.system.quantity > 0);
  return {
    id,
    name,
    img,
    career: [classItem && classAndKindred(actor.system), employer && t("SHIELDS.Panel.Serves", { name: employer.name })]
      .filter(Boolean)
      .join(", "),
    vitality,
    armor: armor?.value,
    shield: system.figure.shield !== null,
    readout: readout.map(({ label, value }) => `${label} ${value}`),
    move: load.move,
    level,
    xp: [xp, ...(progress ? [progress.next] : [])].map(formatNumber).join(" / "),
    earned: progress?.earned,
    fuels: (isDown(actor) ? [] : fuels).map((gear) => ({
      uuid: gear.uuid,
      name: gear.name,
      quantity: gear.system.quantity,
      label: t("SHIELDS.Panel.Kindle", { name: gear.name, bearer: name, left: gear.system.quantity }),
    })),
  };
}

function timeView() {
  const { now, steps } = clock();
  return {
    turn: t("SHIELDS.Panel.Turn", { turn: now.turn }),
    elapsed: t("SHIELDS.Panel.Elapsed", elapsed(now)),
    mustRest: mustRest(now, dungeon()),
    mayTakeBack: steps.length > 0,
    dark: isDark(now),
    lights: now.lights.map((light) => ({
      ...light,
      percent: Math.round((100 * light.left) / light.turns),
      remaining: t(light.left === 1 ? "SHIELDS.Panel.LastTurn" : "SHIELDS.Panel.TurnsLeft", { left: light.left }),
    })),
  };
}

function tableGroups() {
  const inUse = tableInUse();
  const packs = game.packs.filter(({ documentName }) => documentName === "RollTable");
  const groups: { label: string; tables: { name?: string | null; uuid: string }[] }[] = [
    { label: t("SHIELDS.Victim.InWorld"), tables: game.tables.contents },
    ...packs.map(({ title, index }) => ({ label: title, tables: index.contents })),
  ];
  return groups
    .filter(({ tables }) => tables.length > 0)
    .map(({ label, tables }) => ({
      label,
      tables: tables
        .map(({ name, uuid }) => ({ name: name ?? "", uuid, selected: uuid === inUse }))
        .sort((a, b) => a.name.localeCompare(b.name)),
    }));
}

export function panelView(spokesman: string) {
  const numbers = dungeon();
  const members = party();
  return {
    members: members.map(memberView),
    roster: characters().map((actor) => ({ id: actor.id, name: actor.name, present: members.includes(actor) })),
    time: timeView(),
    groups: tableGroups(),
    news: latest.news,
    met: latest.monster?.name,
    spokesmen: spokesmen().map(({ id, name, system }) => ({
      id,
      label: `${name} (${signed(charismaEffects(system.abilities.cha).reaction)})`,
      selected: id === spokesman,
    })),
    numbers: NUMBER_NAMES.map((name) => ({
      ...DUNGEON_NUMBERS[name],
      name,
      label: t(`SHIELDS.Panel.Number.${name}`),
      value: numbers[name],
      kind: "number",
      step: 1,
      required: true,
    })),
  };
}
