import { h } from "../host/dom.ts";
import { game } from "../host/game.ts";
import { SECONDS_IN, time } from "../host/time.ts";
import { iconButton, Panel } from "./panel.ts";

const { minute, hour, day } = SECONDS_IN;
const STEPS = { "1 minute": minute, "10 minutes": 10 * minute, "1 hour": hour, "1 day": day };

let amount = STEPS["10 minutes"];

const amounts = () =>
  h(
    "select",
    {
      "aria-label": "Amount of world time",
      change: ({ target }: { target: HTMLSelectElement }) => (amount = Number(target.value)),
    },
    ...Object.entries(STEPS).map(([label, value]) => h("option", { value, selected: value === amount }, label)),
  );

const shown = (seconds: number) =>
  `Day ${Math.floor(seconds / day) + 1}, ${new Date(seconds * 1000).toISOString().slice(11, 16)}`;

/** Foundry has no control for its clock, and leaves that to systems and modules. */
export const clock = new Panel({
  id: "world-time",
  label: "World time",
  watches: ["updateWorldTime"],
  draw: () => [
    h("time", {}, shown(time.worldTime)),
    ...(game.user.isGM
      ? [
          iconButton("Rewind world time", "backward", () => time.advance(-amount)),
          amounts(),
          iconButton("Advance world time", "forward", () => time.advance(amount)),
        ]
      : []),
  ],
});
