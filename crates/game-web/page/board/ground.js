// What the places lie on and between: the frame with its margins, a diagram's lines, and districts.

import { figure, svg, tone } from "../dom.js";
import { distance } from "./field.js";
import { lettering } from "./tokens.js";

/** @typedef {import("./field.js").Field} Field */
/** @typedef {import("./geometry.js").Box} Box */
/** @typedef {import("./geometry.js").Slot} Slot */

/**
 * The names of a grid's columns and rows, below it and to its left.
 * @param {Axes} axes
 * @param {Box} inner
 * @param {number} margin
 */
export function drawAxes({ files, ranks }, { x, y, width, height }, margin) {
  const mark = (/** @type {string} */ text, /** @type {number} */ x, /** @type {number} */ y) =>
    lettering(text, Math.max(margin < 14 ? 8.5 : 11, margin * 0.58), { class: "lettering coordinate", x, y });
  return [
    ...files.map((file, index) => mark(file, x + ((index + 0.5) * width) / files.length, y + height + margin / 2)),
    ...ranks.map((rank, index) => mark(rank, x - margin / 2, y + ((index + 0.5) * height) / ranks.length)),
  ];
}

/**
 * The totals, above the columns and to the right of the rows.
 * @param {Grid} grid
 * @param {Box} inner
 * @param {number} margin
 * @param {SeatInfo[]} seats
 */
function drawTotals({ files, ranks, file_totals = [], rank_totals = [] }, { x, y, width, height }, margin, seats) {
  const draw = (
    /** @type {Total} */ { amount, owner },
    /** @type {string} */ line,
    /** @type {number} */ x,
    /** @type {number} */ y,
  ) =>
    svg(
      "g",
      {
        class: `total ${amount === 0 && owner === null ? "blank" : ""} ${tone(seats, owner)}`,
        role: "img",
        transform: `translate(${x} ${y})`,
      },
      svg("title", {}, `${line}: ${[owner !== null && seats[owner]?.name, String(amount)].filter(Boolean).join(" ")}`),
      svg("rect", {
        x: -0.43 * margin,
        y: -0.4 * margin,
        width: 0.86 * margin,
        height: 0.8 * margin,
        rx: 0.22 * margin,
      }),
      (amount !== 0 || owner !== null) &&
        lettering(figure(amount), margin * Math.min(0.64, 1.16 / String(amount).length)),
    );
  return [
    ...file_totals.map((total, index) =>
      draw(total, `Column ${files[index]}`, x + ((index + 0.5) * width) / files.length, y - margin / 2),
    ),
    ...rank_totals.map((total, index) =>
      draw(total, `Row ${ranks[index]}`, x + width + margin / 2, y + ((index + 0.5) * height) / ranks.length),
    ),
  ];
}

/**
 * @param {"dots" | "lines"} pattern
 * @param {Box} inner
 * @param {Slot[]} slots
 */
function drawPaper(pattern, inner, slots) {
  const [xs, ys] = [[...new Set(slots.map(({ x }) => x))], [...new Set(slots.map(({ y }) => y))]];
  const lines = [...xs.map((x) => `M${x} ${ys[0]}V${ys.at(-1)}`), ...ys.map((y) => `M${xs[0]} ${y}H${xs.at(-1)}`)];
  const ruling =
    pattern === "lines"
      ? svg("path", { class: "ruling", d: lines.join("") })
      : slots.map(({ x, y, size }) => svg("circle", { class: "speck", cx: x, cy: y, r: Math.max(2.5, size * 0.07) }));
  return svg("g", {}, svg("rect", { ...inner, class: "sheet-of-paper" }), ruling);
}

/**
 * A band along each edge that is a seat's.
 * @param {Grid} grid
 * @param {Box} inner
 * @param {SeatInfo[]} seats
 */
function drawEdges({ edges }, { x, y, width, height }, seats) {
  const pairs = [`M${x} ${y}h${width}m0 ${height}h${-width}`, `M${x} ${y}v${height}m${width} 0v${-height}`];
  return (edges ?? []).map((seat, index) =>
    svg("path", { class: `band ${tone(seats, seat)}`, d: pairs[index], "stroke-width": Math.max(6, width / 56) }),
  );
}

/**
 * The names of the top and the right side, in the margins that the coordinates leave free.
 * @param {Grid} grid
 * @param {Box} inner
 * @param {number} margin
 */
function drawCompass({ compass }, { x, y, width, height }, margin) {
  const spots = [
    `translate(${x + width / 2} ${y - margin / 2})`,
    `translate(${x + width + margin / 2} ${y + height / 2}) rotate(90)`,
  ];
  return spots.flatMap((transform, side) =>
    compass
      ? lettering(`↑ ${compass[side]} ↑`, Math.max(9.5, margin * 0.58), {
          class: "lettering coordinate compass",
          transform,
        })
      : [],
  );
}

/** An arc goes the shorter way round its centre. @param {import("./field.js").Wire} stroke */
function pathOf({ from, to, centre }) {
  if (!centre) return `M${from.x} ${from.y}L${to.x} ${to.y}`;
  const radius = (distance(from, centre) + distance(to, centre)) / 2;
  const isClockwise = (from.x - centre.x) * (to.y - centre.y) > (from.y - centre.y) * (to.x - centre.x);
  return `M${from.x} ${from.y}A${radius} ${radius} 0 0 ${Number(isClockwise)} ${to.x} ${to.y}`;
}

/**
 * @param {Grid} grid
 * @param {Field} field
 * @param {import("./layout.js").Layout} layout
 * @param {SeatInfo[]} seats
 */
export function drawGround(grid, { frame, inner, ground, strokes, slots }, { size, spacing }, seats) {
  if (ground === "disc" || ground === "plate") {
    const rim = size * 0.14;
    const plate = { x: frame.x + rim / 2, y: frame.y + rim / 2, width: frame.width - rim, height: frame.height - rim };
    const links = strokes.map((stroke) =>
      svg("path", { class: "link", d: pathOf(stroke), "stroke-width": Math.max(1.5, size * 0.045) }),
    );
    return svg(
      "g",
      { "aria-hidden": "true" },
      svg("rect", { ...plate, class: "plate", rx: ground === "disc" ? frame.width : 12, "stroke-width": rim }),
      links,
    );
  }
  if (ground === "cascade") {
    const heading = (/** @type {string} */ file, /** @type {number} */ index) =>
      lettering(file, 12, {
        class: "lettering coordinate",
        x: inner.x + (index + 0.5) * size,
        y: inner.y - spacing.margin / 2,
      });
    return svg("g", { "aria-hidden": "true" }, grid.files.map(heading));
  }
  return svg(
    "g",
    {},
    svg(
      "g",
      { "aria-hidden": "true" },
      ground !== "cloth" && svg("rect", { ...frame, class: "wood", rx: 8 }),
      (ground === "dots" || ground === "lines") && drawPaper(ground, inner, slots),
      drawEdges(grid, inner, seats),
      drawAxes(grid, inner, spacing.margin),
      drawCompass(grid, inner, spacing.margin),
    ),
    drawTotals(grid, inner, spacing.totals, seats),
  );
}

/**
 * A heavy line between neighbours whose districts differ.
 * @param {Slot[]} slots The spaces of one grid.
 */
export function drawDistricts(slots) {
  const [first] = slots;
  if (!first || slots.every((slot) => slot.place.district === undefined)) return null;
  const { width, height } = first;
  const key = (/** @type {number} */ x, /** @type {number} */ y) =>
    `${Math.round((x - first.x) / width)} ${Math.round((y - first.y) / height)}`;
  const places = new Map(slots.map(({ x, y, place }) => [key(x, y), place]));
  const borders = slots.flatMap(({ x, y, place }) => {
    const differs = (/** @type {Place | undefined} */ other) => other && other.district !== place.district;
    const corner = `M${x + width / 2} ${y + height / 2}`;
    return [
      differs(places.get(key(x + width, y))) && `${corner}v${-height}`,
      differs(places.get(key(x, y + height))) && `${corner}h${-width}`,
    ];
  });
  return svg("path", {
    class: "districts",
    d: borders.filter(Boolean).join(""),
    "stroke-width": Math.max(2, width / 20),
  });
}
