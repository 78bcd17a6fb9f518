import { h } from "../host/dom.ts";
import { game } from "../host/game.ts";
import { session } from "../host/session.ts";
import { iconButton, Panel } from "./panel.ts";

export function setTheme(theme: string): void {
  localStorage.setItem("theme", theme);
  document.body.classList.toggle("theme-dark", theme === "dark");
  document.body.classList.toggle("theme-light", theme !== "dark");
}

export function restoreTheme(): void {
  setTheme(localStorage.getItem("theme") ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"));
}

export const seatLink = (id: string, name: string, online = false) =>
  h(
    "a",
    { href: `?user=${id}`, target: "_blank", class: online ? "online" : null, title: online ? "Online" : null },
    name,
  );

export const banner = new Panel({
  id: "banner",
  label: "About this table",
  watches: ["userConnected"],
  draw: () => [
    h("h1", {}, `${session.manifest.title} practice table`),
    h("p", {}, `This is not Foundry VTT, but a stand-in for version ${session.generation}.`),
    h("strong", {}, `You are ${game.user.name}`),
    h(
      "nav",
      { "aria-label": "Other seats" },
      ...game.users.map((user) => !user.isSelf && seatLink(user.id, user.name, user.active)),
    ),
    iconButton("Switch between light and dark", "circle-half-stroke", () =>
      setTheme(localStorage.getItem("theme") === "dark" ? "light" : "dark"),
    ),
  ],
});
