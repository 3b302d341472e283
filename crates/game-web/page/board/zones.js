// Where the places of one zone go: in rows, in a small grid, or as the lines of a score sheet.

import { LETTER_WIDTH, clamp, sum } from "./geometry.js";
import { heightOf } from "./places.js";
import { lineWidth } from "./sheet.js";

/** @typedef {import("./geometry.js").Slot} Slot */
/** @typedef {import("./geometry.js").Spacing} Spacing */
/** @typedef {Omit<import("./geometry.js").Box, "height">} Span */
/** @typedef {{slots: Slot[], height: number}} Filled */

const SMALLEST = 20;
/** Places that nobody owns wrap before they shrink below this. */
const WRAPS_AT = 56;
/** So do a seat's own, if there are more than this. */
const LONGEST_ROW = 11;
const PITCH = 1.08;
/** A fan of cards asks for this many places' width however many it holds, so the table keeps still as it empties. */
const FAN = 4;
/** The boxes of a small grid are named in its margin if they are this large. */
const NAMED_FROM = 36;
const AXIS = 14;
/** The smallest type that a caption would like. */
const READABLE = 9.5;

/** @param {Zone} zone */
export function isSheet({ places }) {
  return places.length > 0 && places.every((place) => place.arrangement === "tally");
}

/** Cards that all lie face up say what they are, so a small screen can spare their captions. @param {Place[]} places */
function isOpenHand(places) {
  return (
    places.some((place) => place.arrangement === "spread") &&
    places.every(({ tokens }) => tokens.every(({ shape }) => shape === "card"))
  );
}

/**
 * A spread of cards or dice. Behind another open card it stays one to the end, so that the table keeps its shape.
 * @param {Place} place
 * @param {Place[]} places All of its zone's.
 */
function isFan({ arrangement, tokens }, places) {
  const isLong = tokens.length > 1 && tokens.every(({ shape }) => ["card", "card-back", "die"].includes(shape));
  return (
    arrangement === "spread" &&
    (isLong || (places.length > 1 && places[0]?.arrangement !== "spread" && isOpenHand(places)))
  );
}

/**
 * How many places' width each of these needs.
 * @param {Place[]} places
 */
function spansOf(places) {
  return places.map((place) => {
    if (place.arrangement === "tally") return FAN;
    if (!isFan(place, places)) return 1;
    return place.tokens[0]?.shape === "die" ? place.tokens.length / PITCH : FAN;
  });
}

/**
 * How far apart places would like to be. Long captions need more room.
 * @param {Place[]} places
 * @param {number} size
 */
function pitchOf(places, size) {
  const letters = Math.max(0, ...places.map((place) => place.label.length));
  return clamp(letters * LETTER_WIDTH * READABLE, size * PITCH, size * 1.45);
}

/**
 * The width that a zone would like.
 * @param {Zone} zone
 * @param {number} size
 * @param {Spacing} spacing
 */
export function widthOf(zone, size, { padding, title }) {
  if (zone.axes) return zone.axes.files.length * size + 2 * padding + (size >= NAMED_FROM ? AXIS : 0);
  if (isSheet(zone)) return Infinity;
  return Math.max(
    sum(spansOf(zone.places)) * pitchOf(zone.places, size) + 2 * padding,
    zone.title.length * LETTER_WIDTH * title * 0.6 + 34,
  );
}

/**
 * @param {Place[]} places
 * @param {Axes} axes
 * @param {Span} span
 * @param {number} largest
 * @returns {Filled}
 */
function fillGrid(places, axes, span, largest) {
  const columns = Math.max(1, axes.files.length);
  const axis = largest >= NAMED_FROM && span.width - AXIS >= SMALLEST * columns ? AXIS : 0;
  const size = Math.min(largest, (span.width + 0.01 - axis) / columns);
  const left = span.x + (span.width + axis - size * columns) / 2;
  /** @type {Slot[]} */
  const slots = places.map((place, index) => {
    const [x, y] = [left + ((index % columns) + 0.5) * size, span.y + (Math.floor(index / columns) + 0.5) * size];
    return { x, y, width: size, height: size, size, place, kind: "box", caption: axis };
  });
  return { slots, height: Math.ceil(places.length / columns) * size + axis };
}

/**
 * The lines run down as many columns as can be read.
 * @param {Place[]} places
 * @param {Span} span
 * @param {number} largest
 * @returns {Filled}
 */
function fillSheet(places, span, largest) {
  const readable = clamp(span.width / 15, 22, 44);
  const most = Math.max(1, Math.floor(span.width / (lineWidth(places) * readable)));
  const rows = Math.ceil(places.length / most);
  const [width, height] = [span.width / Math.ceil(places.length / rows), Math.round(clamp(largest * 0.56, 24, 44))];
  /** @type {Slot[]} */
  const slots = places.map((place, index) => {
    const [x, y] = [span.x + (Math.floor(index / rows) + 0.5) * width, span.y + ((index % rows) + 0.5) * height];
    return { x, y, width, height, size: Math.min(height, readable * 1.1), place, kind: "line" };
  });
  return { slots, height: rows * height };
}

/**
 * A seat's own places shrink to stay in one row, so that they face the next seat's. Others wrap.
 * Fans share whatever width is left.
 * @param {Zone} zone
 * @param {Span} span
 * @param {number} largest
 * @param {Spacing} spacing
 * @returns {Filled}
 */
function fillRows({ places, owner }, span, largest, spacing) {
  const spans = spansOf(places);
  const units = Math.max(1, sum(spans));
  const wide = places.filter((_, index) => spans[index] !== 1);
  const inOneRow = Math.max(SMALLEST, span.width / units / PITCH);
  const size = Math.min(
    largest,
    (owner === null || places.length > LONGEST_ROW) && wide.length === 0 ? Math.max(inOneRow, WRAPS_AT) : inOneRow,
  );
  const pitch =
    wide.length > 0
      ? size * PITCH
      : clamp(span.width / units, size * PITCH, Math.max(size * 1.25, pitchOf(places, size)));
  const perRow = Math.max(1, Math.floor(span.width / pitch + 0.01));
  const caption = places.some((place) => place.label) && !(spacing.tight && isOpenHand(places)) ? spacing.caption : 0;
  /** @type {Slot[]} */
  const slots = [];
  let top = span.y;
  for (let first = 0; first < places.length; first += perRow) {
    const row = places.slice(first, first + perRow);
    const height = (size * Math.max(...row.map(heightOf))) / 100;
    const narrow = row.filter((place) => !wide.includes(place)).length;
    const share = (span.width - narrow * pitch) / Math.max(1, row.length - narrow);
    let x = span.x + (narrow < row.length ? 0 : (span.width - narrow * pitch) / 2);
    for (const place of row) {
      const kind = place.arrangement === "tally" ? "line" : isFan(place, places) ? "fan" : "well";
      const room = kind === "well" ? pitch : share;
      slots.push({
        x: x + room / 2,
        y: top + height / 2,
        width: kind === "well" ? size : room,
        height,
        size: kind === "line" ? size / 2 : size,
        place,
        kind,
        caption,
        pitch: room,
      });
      x += room;
    }
    top += height + caption + spacing.padding;
  }
  // A hand that has been played out keeps its room.
  return { slots, height: places.length > 0 ? top - span.y - spacing.padding : size };
}

/**
 * Places a zone's contents below its title.
 * @param {Zone} zone
 * @param {Span} panel
 * @param {number} size The most that a place may have.
 * @param {Spacing} spacing
 * @returns {Filled}
 */
export function fillZone(zone, panel, size, spacing) {
  const { padding, title } = spacing;
  const span = { x: panel.x + padding, y: panel.y + title, width: panel.width - 2 * padding };
  const { slots, height } = zone.axes
    ? fillGrid(zone.places, zone.axes, span, size)
    : isSheet(zone)
      ? fillSheet(zone.places, span, size)
      : fillRows(zone, span, size, spacing);
  return { slots, height: title + height + padding };
}
