// One gesture is one action. The first half of a double click, or a key's first stroke, can bring up
// another control at the same spot, which the rest of the gesture must not press.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

/** Controls that are meant to be pressed again and again have `data-repeats`. @param {Event} event */
function isOnControl({ target }) {
  return target instanceof Element && target.closest("button, a, .place") !== null && !target.closest("[data-repeats]");
}

/** @param {Event} event */
function squareOf({ target }) {
  return target instanceof Element ? target.closest(".place:has(.space)")?.getAttribute("data-place") : null;
}

/**
 * @param {MouseEvent} click
 * @param {MouseEvent} before
 * @param {boolean} byTouch Not every browser counts taps as it counts clicks.
 */
function continues(click, before, byTouch) {
  // Squares stay where they are, and on a phone two of them are as close as a double tap.
  if (squareOf(click) && squareOf(before) && squareOf(click) !== squareOf(before)) return false;
  const isNear = Math.hypot(click.x - before.x, click.y - before.y) < DOUBLE_TAP_PIXELS;
  return click.detail > 1 || (byTouch && isNear && click.timeStamp - before.timeStamp < DOUBLE_TAP_MS);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreRepeatedGestures() {
  /** @type {MouseEvent | null} */
  let lastClick = null;
  let byTouch = false;
  const first = { capture: true };

  addEventListener("pointerdown", (event) => (byTouch = event.pointerType === "touch"), first);
  addEventListener(
    "click",
    (event) => {
      if (lastClick && isOnControl(event) && continues(event, lastClick, byTouch)) swallow(event);
      else lastClick = event;
    },
    first,
  );
  addEventListener(
    "keydown",
    (event) => {
      if (event.repeat && (event.key === "Enter" || event.key === " ") && isOnControl(event)) swallow(event);
    },
    first,
  );
}
