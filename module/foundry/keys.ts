import { isElement } from "./dom.ts";
import { SYSTEM_ID } from "./system.ts";

/**
 * Foundry takes Tab and Space from any button outside a form, and gives up T and the rest to any button inside one.
 * Here a control that was reached by keyboard keeps the keys, and one that was clicked leaves them to Foundry.
 */
function claimKeys({ target }: FocusEvent): void {
  if (!isElement(target) || !target.matches(":is(button, summary, [tabindex]):not(input, prose-mirror *)")) return;
  target.dataset.keyboardFocus = String(target.matches(":focus-visible"));
}

export const shareKeys = (root: HTMLElement): void => root.addEventListener("focusin", claimKeys);

export function registerKeys(): void {
  Hooks.on("renderApplicationV2", ({ options }, element) => {
    if (options.classes.includes(SYSTEM_ID)) shareKeys(element);
  });
}
