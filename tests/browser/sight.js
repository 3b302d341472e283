// What can be seen without scrolling.

import assert from "node:assert/strict";
import { PHONE, PHONE_SIZES } from "./stage.js";

/** Describes each shown element that is partly off the screen, outside its scrolling box, or under another. */
export function coveredIn(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    if (elements.length === 0) return ["there is no such element"];
    const isCovered = (element, { left, top, width, height }) => {
      const points = [
        [0.5, 0.5],
        [0.5, 0.1],
        [0.5, 0.9],
        [0.1, 0.5],
        [0.9, 0.5],
      ];
      // A round corner or a gap lets the pointer through to what is around the element.
      const isOwn = (hit) => hit !== null && (element.contains(hit) || hit === element.parentElement);
      const isOnScreen = left >= 0 && top >= 0 && left + width <= innerWidth && top + height <= innerHeight;
      return (
        !isOnScreen || !points.every(([x, y]) => isOwn(document.elementFromPoint(left + x * width, top + y * height)))
      );
    };
    const isFaulty = (element) => [...element.getClientRects()].some((box) => box.width > 0 && isCovered(element, box));
    return elements.filter(isFaulty).map((element) => element.textContent || element.ariaLabel);
  });
}

/** Names the page, the prompt or a request, if it has more than it shows. */
export function scrollingIn(page) {
  return page
    .locator("html, .prompt, .request p")
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1)
        .map((box) => box.className || box.tagName),
    );
}

/** The shortest side of any such element, in pixels. */
export function smallestOf(page, selector) {
  return page
    .locator(selector)
    .evaluateAll((elements) =>
      Math.min(...elements.map((element) => element.getBoundingClientRect()).flatMap((box) => [box.width, box.height])),
    );
}

/** The cards of a cascade lie on each other, so only its columns' ends count. */
const ESSENTIALS =
  ".place:not([data-ground=cascade] :not(.lit)), .prompt :is(h2, p, button, a), .request :is(p, button), .tool";

export async function assertAllInView(person, what) {
  for (const size of PHONE_SIZES) {
    await person.resize(size);
    const faults = [...(await coveredIn(person.page, ESSENTIALS)), ...(await scrollingIn(person.page))];
    assert.deepEqual(faults, [], `${what} at ${size.width}×${size.height}`);
  }
  await person.resize(PHONE.viewport);
}
