// The board and the sheets to write on. A pixel is a 96th of an inch here.

import { layOut } from "../board/layout.js";
import { drawScene } from "../board/scene.js";
import { capitalize, html, svg } from "../dom.js";

/** What is left of both A4 and Letter within the margins and below a heading. */
const [WIDTH, HEIGHT] = [690, 890];
const GAP = 24;
/** 8 mm is enough for a pencil, and fingers need 15. */
const [FOR_A_PENCIL, FOR_FINGERS] = [30, 57];
const SCORE_LINES = 24;

/**
 * @param {string} heading
 * @param {...(import("../dom.js").Child | import("../dom.js").Child[])} parts
 */
export function page(heading, ...parts) {
  return html("section", { class: "page" }, html("h2", {}, heading), html("div", { class: "spread" }, ...parts));
}

/**
 * @param {View} view
 * @param {import("../board/layout.js").Layout} layout
 * @param {import("../board/geometry.js").Box} part
 */
function drawing(view, layout, { x, y, width, height } = { ...layout, x: 0, y: 0 }) {
  const attributes = { width, height, viewBox: `${x} ${y} ${width} ${height}`, "data-ground": layout.field?.ground };
  return svg("svg", { ...attributes, "aria-hidden": "true" }, drawScene(view, layout));
}

/** As many as fit a page, since each is used once. @param {View} view */
function copies(view) {
  const rooms = [
    [2, 2],
    [1, 2],
    [1, 1],
  ].map(([across = 1, down = 1]) => {
    const room = (/** @type {number} */ length, /** @type {number} */ count) => (length - GAP * (count - 1)) / count;
    const [width, height] = [room(WIDTH, across), room(HEIGHT, down)];
    const layout = layOut(view, width, height);
    const isRoomy = layout.slots.every((slot) => slot.height >= (slot.kind === "line" ? 24 : FOR_A_PENCIL));
    return { layout, across, fits: isRoomy && layout.width <= width && layout.height <= height };
  });
  const room = rooms.find(({ fits }) => fits) ?? rooms.at(-1);
  const count = room ? room.across * Math.max(1, Math.floor((HEIGHT + GAP) / (room.layout.height + GAP))) : 0;
  return Array.from({ length: count }, () => room && drawing(view, room.layout));
}

/**
 * Gives the pages, and the width of a space, which pieces must fit. Cards that lie on a table need no board.
 * @param {string} title
 * @param {View} blank
 * @param {boolean} hasPieces
 * @returns {{pages: HTMLElement[], space: number | null}}
 */
export function boardPages(title, blank, hasPieces) {
  const view = { ...blank, zones: blank.zones.filter((zone) => !zone.axes) };
  if (!view.grid || view.grid.pattern === "cloth" || view.grid.pattern === "cascade") return { pages: [], space: null };
  if (!hasPieces) return { pages: [page(title, copies(view))], space: null };
  const layout = layOut(view, WIDTH, HEIGHT);
  if (layout.size >= FOR_FINGERS) return { pages: [page(title, drawing(view, layout))], space: layout.size };
  const large = layOut(view, 2 * WIDTH, 2 * HEIGHT);
  const [width, height] = [large.width / 2, large.height / 2];
  const pages = ["top left", "top right", "bottom left", "bottom right"].map((corner, index) =>
    page(
      `${title}: the ${corner} of the board. Cut out the four parts, and join them.`,
      drawing(view, large, { x: (index % 2) * width, y: Math.floor(index / 2) * height, width, height }),
    ),
  );
  return { pages, space: large.size };
}

/**
 * The zones that are not drawn with a board.
 * @param {string} title
 * @param {View} blank
 */
export function sheetPages(title, blank) {
  const zones = blank.zones.filter((zone) => zone.axes || !blank.grid);
  const view = { ...blank, grid: null, diagram: undefined, zones };
  const holdsPieces = zones.some(({ places }) => places.some((place) => place.arrangement === "heap"));
  if (zones.length === 0) return [];
  return [page(title, holdsPieces ? drawing(view, layOut(view, WIDTH, HEIGHT)) : copies(view))];
}

/**
 * @param {string} title
 * @param {View} view
 */
export function scoreSheet(title, { seats }) {
  const row = (/** @type {"th" | "td"} */ cell) =>
    html(
      "tr",
      {},
      seats.map(({ name }) => html(cell, {}, cell === "th" && capitalize(name))),
    );
  const table = () =>
    html(
      "table",
      { class: "scores" },
      row("th"),
      Array.from({ length: SCORE_LINES }, () => row("td")),
    );
  return page(`${title}: scores`, table(), table());
}
