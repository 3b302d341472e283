// How the tokens of a place lie. A place is drawn around (0, 0), 100 wide and at least 100 high.

import { svg } from "../dom.js";
import { CARD_HEIGHT, drawLayer, drawToken, isFlat } from "./tokens.js";

/** The thickness of a chip, where there is room for it. */
const LAYER = 13;
/** The height of a stack's top face, with a margin. */
const FACE = 48;
const TALLEST = 240;
const LAYERS_OF_A_HEAP = 7;
const MOST_BEANS_DRAWN = 60;
/** From one card of a fan to the next, if there is room for all of each. */
const CARD_PITCH = 70;
/** In a square place narrower than this, in pixels, a card is drawn as a tile. */
const TILE_BELOW = 38;
const GOLDEN_ANGLE = 2.39996;

/** It is seen from above, even in a heap. @param {Token} token */
function isSlab({ shape }) {
  return shape === "tile" || shape === "domino" || shape === "domino-half";
}

/** @param {Token[]} tokens */
function areAlike(tokens) {
  return tokens.every(({ label, owner }) => label === tokens[0]?.label && owner === tokens[0].owner);
}

/**
 * @param {Element} drawing
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 * @param {number} degrees
 */
export function put(drawing, x, y, scale = 1, degrees = 0) {
  return svg("g", { transform: `translate(${x} ${y}) scale(${scale}) rotate(${degrees})` }, drawing);
}

/**
 * The height that a place would like, if its width is 100.
 * @param {Place} place
 */
export function heightOf({ tokens, arrangement }) {
  const grows = arrangement === "stack" && !isFlat(tokens.at(-1));
  return grows ? Math.min(TALLEST, Math.max(100, FACE + LAYER * tokens.length)) : 100;
}

/**
 * How large one token of this place is drawn.
 * @param {Token} token
 */
export function scaleOf(token) {
  return token.shape === "bean" ? 0.3 : 1;
}

/**
 * @param {Token[]} tokens
 * @param {View} view
 * @param {number} height
 * @param {boolean} centred Or else it stands on the floor of the place.
 */
function tower(tokens, view, height, centred) {
  const thickness = Math.min(LAYER, (height - FACE) / tokens.length);
  const floor = centred ? (thickness * tokens.length) / 2 : (height - FACE) / 2;
  const mixed = !areAlike(tokens);
  const layers = tokens.map((token, level) =>
    put(drawLayer(token, view, thickness, mixed), 0, floor - thickness * (level + 1)),
  );
  return [svg("ellipse", { class: "shadow", cx: 1, cy: floor + 3, rx: 41, ry: 20 }), ...layers];
}

/**
 * @param {Token[]} tokens
 * @param {View} view
 * @param {import("./tokens.js").Cut} cut
 */
function deck(tokens, view, cut) {
  const shown = tokens.slice(-4);
  return shown.map((token, level) => {
    const depth = shown.length - 1 - level;
    return put(drawToken(token, view, cut), (shown.length - 1) * 1.5 - depth * 3.5, 0, 0.98, depth * -4);
  });
}

/**
 * @param {Token[]} tokens
 * @param {View} view
 */
function spread(tokens, view) {
  const columns = Math.ceil(Math.sqrt(tokens.length));
  const rows = Math.ceil(tokens.length / columns);
  const step = 92 / columns;
  return tokens.map((token, index) => {
    if (tokens.length === 2 && !isFlat(token))
      return put(drawToken(token, view), index * 38 - 19, index * 38 - 19, 0.68);
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, tokens.length - row * columns);
    const scale = Math.min(1, (isFlat(token) && rows > 1 ? 1 : 1.18) / columns);
    return put(
      drawToken(token, view),
      ((index % columns) - (inRow - 1) / 2) * step,
      (row - (rows - 1) / 2) * step,
      scale,
    );
  });
}

/**
 * Beans lie like the seeds of a sunflower, so that adding one moves none of the others.
 * @param {Token[]} tokens
 * @param {View} view
 */
function scatter(tokens, view) {
  const shown = tokens.slice(0, MOST_BEANS_DRAWN);
  const spacing = Math.min(11, 33 / Math.sqrt(shown.length));
  return shown.map((token, index) => {
    const [distance, angle] = [spacing * Math.sqrt(index + 0.4), index * GOLDEN_ANGLE];
    return put(
      drawToken(token, view),
      distance * Math.cos(angle),
      distance * Math.sin(angle),
      scaleOf(token),
      index * 67,
    );
  });
}

/**
 * @param {number} count
 * @param {import("./geometry.js").Slot} slot A small one needs a larger number.
 */
function counter(count, { width, height, size }) {
  const scale = Math.max(0.8, (size < 44 ? 50 : 56) / size);
  const badge = svg(
    "g",
    { class: "tally" },
    svg("circle", { r: 15 }),
    svg("text", { class: "lettering", "font-size": count > 99 ? 14 : 19 }, String(count)),
  );
  return put(badge, (50 * width) / size - 1 - 15 * scale, (50 * height) / size - 1 - 15 * scale, scale);
}

/**
 * From one token of a fan to the next, if a token's room is 100.
 * @param {import("./geometry.js").Slot} slot
 */
function fanPitch({ place: { tokens }, width, size }) {
  const whole = isFlat(tokens[0]) ? CARD_PITCH : 100;
  return Math.min(whole, ((100 * width) / size - whole) / Math.max(1, tokens.length - 1));
}

/**
 * How far to the right of a place's centre its token with this index lies, in pixels.
 * @param {import("./geometry.js").Slot} slot
 * @param {number} index
 */
export function offsetOf(slot, index) {
  return slot.kind === "fan" ? ((index - (slot.place.tokens.length - 1) / 2) * fanPitch(slot) * slot.size) / 100 : 0;
}

/**
 * An arrangement that this page does not know is drawn as a spread, which hides nothing. A hand's
 * spread of chips that are all alike is easier to count as a heap.
 * @param {import("./geometry.js").Slot} slot
 * @param {View} view
 */
function arrange(slot, view) {
  const { tokens, arrangement } = slot.place;
  const top = tokens.at(-1);
  if (!top) return [];
  if (slot.kind === "card") return [put(drawToken(top, view, "top"), 0, 50 * (CARD_HEIGHT - slot.height / slot.size))];
  if (slot.kind === "dot") return [put(drawToken(top, view), 0, 0, 0.62)];
  if (tokens.length === 1 && arrangement === "stack" && isSlab(top)) return [drawToken(top, view)];
  if (slot.kind === "fan") {
    const cut = fanPitch(slot) < 0.85 * CARD_PITCH ? "corner" : "whole";
    return tokens.map((token, index) => put(drawToken(token, view, cut), (100 * offsetOf(slot, index)) / slot.size, 0));
  }
  const onGrid = slot.kind !== "well";
  const count = counter(tokens.length, slot);
  const heaped =
    arrangement === "heap" ||
    (arrangement !== "stack" && areAlike(tokens) && !onGrid && !isFlat(top) && top.shape !== "die");
  if (!heaped && arrangement !== "stack") return spread(tokens, view);
  if (top.shape === "bean") return [...scatter(tokens, view), count];
  if (isFlat(top))
    return [
      ...deck(
        tokens,
        view,
        (onGrid || !heaped) && slot.size < TILE_BELOW && slot.width === slot.height ? "tile" : "whole",
      ),
      tokens.length > 1 && count,
    ];
  if (top.shape === "die" || isSlab(top)) return [drawToken(top, view), tokens.length > 1 && count];
  if (heaped) return [...tower(tokens.slice(-LAYERS_OF_A_HEAP), view, 88, true), count];
  if (onGrid && tokens.length === 1) return [drawToken(top, view)];
  return [...tower(tokens, view, (100 * slot.height) / slot.size, onGrid), onGrid && count];
}

/**
 * @param {import("./geometry.js").Slot} slot
 * @param {View} view
 */
export function drawContents(slot, view) {
  // A card must leave a space's tint and its district's lines in sight.
  const share = slot.place.district !== undefined && isFlat(slot.place.tokens[0]) ? 0.88 : 1;
  return svg("g", { transform: `scale(${(share * slot.size) / 100})` }, arrange(slot, view));
}

/**
 * @param {Place} place
 * @param {View} view
 */
function tokensInWords({ tokens, arrangement }, view) {
  const name = (/** @type {Token} */ { label, shape, owner, rank, ink, directions }) => {
    if (shape === "tile" && directions) {
      const arrows = ["north", "east", "south", "west"].filter((side) => directions.includes(side.charAt(0)));
      return `${ink} tile, pointing ${arrows.join(" and ")}`;
    }
    if (shape === "domino-half") return `half a domino, ${label.replace(/\D/g, "")}`;
    const whose = owner === null || ink ? "" : view.seats[owner]?.name;
    const thing = shape === "card" ? (rank ? rank + label.slice(1) : label) : shape.replace("-", " ");
    const value =
      shape === "domino" ? [...label.replace("?", "")].join(" and ") : /^\d+$/.test(rank ?? label) && (rank ?? label);
    return [whose, thing, shape !== "card" && value].filter(Boolean).join(" ");
  };
  const [first] = tokens;
  if (arrangement === "tally") return `${tokens.length} stroke${tokens.length === 1 ? "" : "s"}`;
  if (!first) return "";
  if (arrangement === "heap") return `${tokens.length} × ${name(first)}`;
  return arrangement === "stack" ? tokens.toReversed().map(name).join(", on ") : tokens.map(name).join(", ");
}

/**
 * The place in words, for a screen reader or a tooltip.
 * @param {Place} place
 * @param {View} view
 */
export function placeInWords(place, view) {
  const { id, label, amount, owner, mark } = place;
  const zone = label && view.zones.find(({ places }) => places.some((other) => other.id === id));
  const whose = zone && zone.owner !== null ? `${view.seats[zone.owner]?.name} ` : "";
  const facts = [
    tokensInWords(place, view) || (amount === undefined && "empty"),
    amount?.toString(),
    owner !== undefined && `held by ${view.seats[owner]?.name}`,
    mark,
  ];
  return `${whose}${label || id}: ${facts.filter(Boolean).join("; ")}`;
}
