// Buttons with a picture. Each picture is one stroked path in a square of 24.

import { html, svg } from "./dom.js";

const PATHS = {
  first: "M7 6V18M17 6L11 12L17 18",
  previous: "M15 6L9 12L15 18",
  next: "M9 6L15 12L9 18",
  last: "M17 6V18M7 6L13 12L7 18",
  hint: "M9.5 17C9.5 14 6 13.5 6 9.5A6 6 0 0 1 18 9.5C18 13.5 14.5 14 14.5 17ZM10 20.5H14",
  threats: "M12 4L21 19.5H3ZM12 10V14M12 16.6V16.8",
  undo: "M9 5L4.5 9.5L9 14M5 9.5H14.5A4.75 4.75 0 0 1 14.5 19H10",
  redo: "M15 5L19.5 9.5L15 14M19 9.5H9.5A4.75 4.75 0 0 0 9.5 19H14",
  talk: "M6 5H18A2 2 0 0 1 20 7V14A2 2 0 0 1 18 16H12L8 20V16H6A2 2 0 0 1 4 14V7A2 2 0 0 1 6 5Z",
  book: "M12 7C10 5 7 5 4 5.5V18C7 17.5 10 17.5 12 19.5C14 17.5 17 17.5 20 18V5.5C17 5 14 5 12 7V19",
  menu: "M5 7H19M5 12H19M5 17H19",
  close: "M7 7L17 17M17 7L7 17",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}

/**
 * @param {keyof typeof PATHS} name
 * @param {string} label Its name for a screen reader, and its tooltip.
 * @param {import("./dom.js").Attributes} attributes
 * @param {...import("./dom.js").Child} children
 */
export function iconButton(name, label, attributes, ...children) {
  return html(
    "button",
    { type: "button", class: `quiet tool ${name}`, title: label, "aria-label": label, ...attributes },
    icon(name),
    children,
  );
}
