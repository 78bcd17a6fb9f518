import { h } from "../host/dom.ts";
import { USER_IDS, type Manifest } from "../shared/world.ts";
import { seatLink } from "./banner.ts";

const load = async <Json>(path: string) => (await (await fetch(path)).json()) as Json;

/** The first page, for someone who has read nothing. */
export async function landing(): Promise<void> {
  const [{ title }, users] = await Promise.all([
    load<Manifest>("manifest.json"),
    load<{ _id: string; name: string }[]>("users.json"),
  ]);
  document.title = `${title} · Practice table`;
  document.body.append(
    h(
      "main",
      { id: "landing" },
      h("h1", {}, title),
      h(
        "p",
        {},
        "Three adventurers have walked in on some goblins. Start the fight, and the table will show you what to click.",
      ),
      h("a", { class: "start", href: `?user=${USER_IDS.gm}`, autofocus: true }, "Start as Gamemaster"),
      h("h2", {}, "See it from both sides"),
      h("p", {}, "Each of these seats opens in a tab of its own."),
      h("nav", { "aria-label": "Seats" }, ...users.map(({ _id, name }) => _id !== USER_IDS.gm && seatLink(_id, name))),
      h(
        "small",
        {},
        "This is not Foundry VTT. It is the practice table, a small stand-in with no map. Nothing is saved when it stops.",
      ),
    ),
  );
}
