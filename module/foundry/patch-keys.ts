/** Idiomorph matches elements by id, so for the length of a patch every control and row has one that says what it is. */

/** What tells a row from its neighbors. `data-key` is for rows that have none of the others. */
const ROW_KEYS = ["data-key", "data-item-id", "data-row", "data-retainer", "data-zone"];
const CONTROLS = "button, input, select, textarea, details, [data-action], [data-keep], [tabindex]";
/** Scripts set these on the page, so a fresh drawing lacks them. */
const INCIDENTAL = /^data-(keyboard-focus|tooltip)/;

/** A custom element, such as Foundry's editor, builds its own insides. */
export const isWidget = (element: Element): boolean => element.localName.includes("-");

function nameOf(element: Element): string | null {
  const row = ROW_KEYS.map((key) => element.getAttribute(key) ?? "").join("");
  if (!element.matches(CONTROLS) && !isWidget(element)) return row || null;
  const isPressed = element.matches("button, details, [data-action]");
  const data = element
    .getAttributeNames()
    .filter((name) => isPressed && name.startsWith("data-") && !INCIDENTAL.test(name))
    .toSorted()
    .map((name) => `${name}=${element.getAttribute(name)}`);
  const choice = element.matches("[type=radio], [type=checkbox]") ? element.getAttribute("value") : "";
  return [element.localName, row, element.getAttribute("name"), choice, ...data].join();
}

const LENT = "patch:";

/** Lends an id to whatever under a root needs one, and gives all that have one by their ids. */
export function lendIds(root: Element): Map<string, Element> {
  const found = new Map<string, Element>();
  const counts = new Map<string, number>();
  function visit(element: Element, row: string): void {
    const name = element === root ? "root" : nameOf(element);
    if (name !== null) {
      const key = `${row}/${name}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      if (!element.id) element.id = `${LENT}${key}#${counts.get(key)}`;
      found.set(element.id, element);
    }
    if (isWidget(element) || element.hasAttribute("data-keep")) return;
    const inner = ROW_KEYS.some((key) => element.hasAttribute(key)) ? `${row}/${name}` : row;
    for (const child of element.children) visit(child, inner);
  }
  visit(root, "");
  return found;
}

export function takeIdsBack(elements: Iterable<Element>): void {
  for (const element of elements) if (element.id.startsWith(LENT)) element.removeAttribute("id");
}
