import { attempt } from "../foundry/notify.ts";

/** A button in running text. It is a link, since Foundry disables every `button` on a page that cannot be edited. */
export function inlineLink(icon: string, label: string): HTMLElement {
  const link = Object.assign(document.createElement("a"), { className: "shields-inline", role: "button", tabIndex: 0 });
  const picture = Object.assign(document.createElement("i"), { className: `fa-solid ${icon}`, ariaHidden: "true" });
  link.append(picture, label);
  return link;
}

/** A double click or a held key acts once. These are properties, so a page that is shown again gains no second listener. */
export function onPress(link: HTMLElement, action: () => unknown): void {
  link.onclick = (event) => {
    event.stopPropagation();
    if (event.detail < 2) void attempt(action);
  };
  link.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) void attempt(action);
  };
}
