import type { Light } from "../../../src/dungeon/lights.ts";
import { fuelFor, lightableBy, lightsOf } from "../../actions/dungeon/bearers.ts";
import { handOverLight, orderLight } from "../../actions/dungeon/lights.ts";
import { isDown } from "../../data/alive.ts";
import { t } from "../../foundry/notify.ts";
import { sheetActions } from "./figure-actions.ts";

/** A figure's torches and lanterns, on its sheet and in the GM panel. */

export const flameView = (light: Light) => ({
  ...light,
  percent: Math.round((100 * light.left) / light.turns),
  remaining: t(light.left === 1 ? "SHIELDS.Panel.LastTurn" : "SHIELDS.Panel.TurnsLeft", { count: light.left }),
});

export const fuelsView = (actor: Actor.Implementation) =>
  (isDown(actor) ? [] : lightableBy(actor)).map((gear) => {
    const { id, uuid, name } = gear;
    const quantity = fuelFor(gear)?.system.quantity ?? 0;
    return { id, uuid, name, quantity, label: t("SHIELDS.Panel.Kindle", { name, bearer: actor.name, left: quantity }) };
  });

export const lightsView = (actor: Actor.Implementation) => ({
  flames: lightsOf(actor).map(flameView),
  fuels: fuelsView(actor),
});

export const LIGHT_ACTIONS = sheetActions({
  light: ({ actor, target }) => orderLight(actor, { act: "light", item: target.dataset.id ?? "" }),
  putOut: ({ actor, target }) => orderLight(actor, { act: "putOut", light: target.dataset.id ?? "" }),
  relight: ({ actor, target }) => orderLight(actor, { act: "relight", light: target.dataset.id ?? "" }),
  handOverLight: ({ actor, target }) => handOverLight(actor, target.dataset.id ?? ""),
});
