import AxeBuilder from "@axe-core/playwright";
import { expect, type Seat } from "./table.ts";

/** Has axe look over a part of the page as it is now. A theme changes only colors, so the dark one is checked for contrast. */
export async function expectAccessibleIn(theme: string, { page }: Seat, selector: string, what = selector) {
  // Without frames to gather results from, axe needs no page of its own.
  const axe = new AxeBuilder({ page }).include(selector).setLegacyMode();
  const { violations, passes } = await (theme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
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
