import { expect, type Locator } from "@playwright/test";

/** Nothing sticks out of these boxes, or is cut off inside them without an ellipsis. */
export async function expectToFit(boxes: Locator, where: string): Promise<void> {
  await expect(boxes.first()).toBeVisible();
  const spills = await boxes.evaluateAll((roots) =>
    roots.flatMap((root) =>
      [root, ...root.querySelectorAll(":not(input, select, textarea, [data-fold], svg, svg *)")]
        .filter((box) => {
          const { overflowX, textOverflow } = getComputedStyle(box);
          const confines = box === root || (overflowX !== "visible" && textOverflow !== "ellipsis");
          return confines && box.scrollWidth > box.clientWidth + 1;
        })
        .map((box) => box.outerHTML.slice(0, 200)),
    ),
  );
  expect.soft(spills, where).toEqual([]);
}
