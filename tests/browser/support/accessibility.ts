import AxeBuilder from "@axe-core/playwright";
import axeCore from "axe-core";
import { expect, type Seat } from "./table.ts";

/**
 * Runs in the page. Contrast is by far axe's slowest rule, so it is spared the elements that repeat another: the same
 * kind, in the same styles, inside the same. Only one that is in plain sight, where axe can judge it, stands for others.
 */
function markRepeats(selector: string): void {
  const looks = new Map<Element, string>();
  function lookOf(element: Element | null): string {
    if (!element) return "";
    if (!looks.has(element)) {
      const { color, background, opacity, fontSize, fontWeight } = getComputedStyle(element);
      const own = [element.localName, element.classList, element.matches(":disabled"), color, background, opacity];
      looks.set(element, [lookOf(element.parentElement), ...own, fontSize, fontWeight].join());
    }
    return looks.get(element);
  }
  function showsWords(element: Element): boolean {
    const { x, y, width, height } = element.getBoundingClientRect();
    const hasWords = [...element.childNodes].some((node) => node instanceof Text && /\w\w/.test(node.data));
    return hasWords && document.elementFromPoint(x + width / 2, y + height / 2) === element;
  }
  const seen = new Set<string>();
  for (const element of document.querySelectorAll(`:is(${selector}) *`)) {
    const isRepeat = seen.has(lookOf(element));
    if (!isRepeat && showsWords(element)) seen.add(lookOf(element));
    element.toggleAttribute("data-repeat", isRepeat);
  }
}

const SKIP_REPEATS = `axe.configure({ rules: [{ id: "color-contrast", selector: ":not([data-repeat])" }] })`;

/** Has axe look over a part of the page as it is now. A theme changes only colors, so the dark one is checked for contrast. */
export async function expectAccessibleIn(theme: string, { page }: Seat, selector: string, what = selector) {
  // Axe takes an unpainted page for a hidden one.
  const opacity = await page.evaluate(() => document.documentElement.style.removeProperty("opacity"));
  await page.evaluate(markRepeats, selector);
  // The builder would load axe into the page again for every look, unless it is given something else to load.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? "null" : `${axeCore.source};${SKIP_REPEATS}`;
  const axe = new AxeBuilder({ page, axeSource })
    .options({ resultTypes: ["violations"], selectors: false, preload: false })
    .include(selector)
    // Without frames to gather results from, axe needs no page of its own.
    .setLegacyMode();
  const { violations, passes } = await (theme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
  await page.evaluate((before) => document.documentElement.style.setProperty("opacity", before), opacity);
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect.soft(faults, `${what}, ${theme}`).toEqual([]);
  const made = passes.map(({ id }) => id);
  expect(made, `the checks made on ${what}, ${theme}`).toContain("color-contrast");
}

export async function expectAccessible(seat: Seat, selector: string, what = selector): Promise<void> {
  for (const theme of ["dark", "light"] as const) {
    await seat.theme(theme);
    await expectAccessibleIn(theme, seat, selector, what);
  }
}
