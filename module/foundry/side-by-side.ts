type Window = Pick<foundry.applications.api.ApplicationV2.Any, "element" | "setPosition">;

/** Moves two windows that overlap so that both can be seen, and narrows them if the page has no room for both. */
export function placeSideBySide(left: Window, right: Window): void {
  const [one, other] = [left.element.getBoundingClientRect(), right.element.getBoundingClientRect()];
  if (one.right <= other.left || other.right <= one.left) return;
  const fit = Math.min(1, innerWidth / (one.width + other.width));
  // Styles may keep a window wider than it is asked to be.
  left.setPosition({ left: 0, width: Math.floor(one.width * fit) });
  const taken = Math.ceil(left.element.getBoundingClientRect().right);
  right.setPosition({ left: taken, top: one.top, width: Math.min(other.width, innerWidth - taken) });
}
