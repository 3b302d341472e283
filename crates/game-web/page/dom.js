// Building elements. Strings always become text nodes, so nothing that a user wrote is ever markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function is a listener; `false` and `null` are left out.
 * @param {(Child | Child[])[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} label
 * @param {() => unknown} click
 * @param {string} [style]
 */
export function button(label, click, style = "") {
  return html("button", { type: "button", class: style, "data-key": label, click }, label);
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuilds an element's children if `basis` has changed, and keeps the focus by its `data-key`.
 * @param {Element} element
 * @param {unknown} basis
 * @param {() => Child[]} build
 */
export function redraw(element, basis, build) {
  const text = JSON.stringify(basis);
  if (drawnFrom.get(element) === text) return;
  drawnFrom.set(element, text);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const key = focused?.getAttribute("data-key");
  element.replaceChildren();
  fill(element, {}, build());
  const successor = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/** @param {string} text */
export function capitalize(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A number as it is printed, with a true minus sign.
 * @param {number} amount
 */
export function figure(amount) {
  return String(amount).replace("-", "−");
}

/**
 * The class that gives an element a seat's colour.
 * @param {SeatInfo[]} seats
 * @param {number | null} seat
 */
export function tone(seats, seat) {
  return `tone-${(seat !== null && seats[seat]?.color) || "none"}`;
}

/**
 * @param {SeatInfo[]} seats
 * @param {number | null} seat
 */
export function swatch(seats, seat) {
  const emblem = seats[seat ?? -1]?.emblem;
  const attributes = {
    class: `swatch ${tone(seats, seat)}`,
    "data-emblem": emblem && `${emblem}\uFE0E`,
    "aria-hidden": "true",
  };
  return html("span", attributes);
}

/**
 * A sentence in which `backticks` mark code.
 * @param {string} text
 */
export function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? html("code", {}, part) : part));
}
