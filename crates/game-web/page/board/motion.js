// What went from where to where: as arrows in a preview, and as flight when the move is made.

import { svg } from "../dom.js";
import { offsetOf, put, scaleOf } from "./places.js";
import { drawToken } from "./tokens.js";

/** @typedef {import("./geometry.js").Slot} Slot */
/** @typedef {(id: string | null) => Slot | undefined} Finder */

const BOLD = 52;
const FLIGHT_MS = 380;
/** The last token of a move leaves no later than this after the first. */
const STAGGER_MS = 180;

/**
 * @param {Slot} from
 * @param {Slot} to
 * @param {number} least It is drawn as for a place of at least this size.
 */
function arrow(from, to, least) {
  const size = Math.min(Math.max(to.size, least), 64);
  const length = Math.hypot(to.x - from.x, to.y - from.y) - to.size * 0.24;
  const [shaft, barb, head] = [size * 0.045, size * 0.15, size * 0.26];
  const neck = length - head;
  const outline = `M0 ${-shaft}H${neck}V${-barb}L${length} 0L${neck} ${barb}V${shaft}H0Z`;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return put(svg("path", { class: "arrow", d: outline }), from.x, from.y, 1, degrees);
}

/**
 * @param {Token} token
 * @param {View} view
 * @param {Slot} slot
 * @param {number} earlier How many others leave the same place.
 */
function crossedOut(token, view, slot, earlier) {
  const mark = svg(
    "g",
    { class: "lost" },
    drawToken(token, view),
    ["halo", "cross"].map((part) => svg("path", { class: part, d: "M-34-34L34 34M34-34L-34 34" })),
  );
  return put(mark, slot.x + slot.width * (0.34 - 0.2 * earlier), slot.y - slot.height * 0.34, slot.size / 190);
}

/**
 * Dice are only cleared away, and a tile that is turned comes back as its owner's.
 * @param {Transfer} transfer
 * @param {Transfer[]} transfers All of its move.
 */
export function isLoss({ token, from, to }, transfers) {
  const comesBack = (/** @type {Transfer} */ other) =>
    other.from === null && other.to === from && other.token.owner === token.owner;
  return to === null && token.shape !== "die" && !transfers.some(comesBack);
}

/**
 * @param {Transfer[]} transfers
 * @param {View} view
 * @param {Finder} find
 */
export function drawTransfers(transfers, view, find, least = 0) {
  const arrows = new Map();
  const losses = [];
  for (const [index, { token, from, to }] of transfers.entries()) {
    const [start, end] = [find(from), find(to)];
    const isShift = start?.kind === "fan" && start.y === end?.y;
    if (start && end && start !== end && !isShift) arrows.set(`${from} ${to}`, arrow(start, end, least));
    if (start && isLoss({ token, from, to }, transfers)) {
      const earlier = transfers.slice(0, index).filter((other) => other.from === from && other.to === null);
      losses.push(crossedOut(token, view, start, Math.min(4, earlier.length)));
    }
  }
  return [...arrows.values(), ...losses];
}

/**
 * A move that has not been made, which must catch the eye: bold arrows, and a ring where it lands.
 * @param {Transfer[]} transfers
 * @param {View} view
 * @param {Finder} find
 */
export function drawAdvice(transfers, view, find) {
  const rings = [...new Set(transfers.map(({ from, to }) => find(to) ?? find(from)))].flatMap((slot) => {
    return slot
      ? svg("rect", {
          class: "aim",
          x: slot.x - slot.width / 2,
          y: slot.y - slot.height / 2,
          width: slot.width,
          height: slot.height,
          rx: slot.size / 4,
        })
      : [];
  });
  return [...rings, ...drawTransfers(transfers, view, find, BOLD)];
}

/** @param {View} view */
function placesOf({ grid, zones }) {
  return [...(grid?.rows.flat() ?? []), ...zones.flatMap((zone) => zone.places)];
}

/**
 * @param {Token[]} tokens
 * @param {Token} token
 */
function takeFrom(tokens, { label, owner }) {
  const index = tokens.findLastIndex((other) => other.label === label && other.owner === owner);
  if (index >= 0) tokens.splice(index, 1);
}

/**
 * The places after a move by their ids, less the tokens that are still in the air.
 * @param {View} view
 * @param {Transfer[]} transfers
 */
export function beforeLanding(view, transfers) {
  const places = structuredClone(placesOf(view));
  for (const { token, to } of transfers) takeFrom(places.find((place) => place?.id === to)?.tokens ?? [], token);
  return new Map(places.map((place) => [place?.id, place]));
}

/**
 * Flies each token across `layer`, and gives a promise of the last landing.
 * @param {Element} layer
 * @param {Transfer[]} transfers
 * @param {View} view
 * @param {Finder} findBefore
 * @param {Finder} findAfter
 */
export function fly(layer, transfers, view, findBefore, findAfter) {
  const flights = transfers.map(({ token, from, to }, index) => {
    const [start, end] = [findBefore(from), findAfter(to)];
    const either = start ?? end;
    // A stroke is written, and used dice must not hide the new ones.
    if (!either || either.kind === "line" || (token.shape === "die" && !end)) return null;
    const later = transfers.slice(index + 1).filter((other) => other.to === to).length;
    const pose = (/** @type {Slot | undefined} */ slot) => {
      const at = slot ?? either;
      const { tokens } = at.place;
      const [x, y] = [
        at.x +
          offsetOf(
            at,
            at === end
              ? tokens.length - 1 - later
              : Math.max(
                  0,
                  tokens.findIndex((other) => other.label === token.label),
                ),
          ),
        at.y,
      ];
      const scale = (at.size / 100) * scaleOf(token) * (slot ? 1 : 1.7);
      return { transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity: slot ? 1 : 0 };
    };
    const flyer = layer.appendChild(drawToken(token, view));
    const delay = end ? (index * STAGGER_MS) / transfers.length : STAGGER_MS;
    return flyer.animate([pose(start), pose(end)], { duration: FLIGHT_MS, delay, easing: "ease-in-out", fill: "both" })
      .finished;
  });
  return Promise.allSettled(flights);
}

/**
 * A view as far as these transfers change it, for a move whose result is not known yet.
 * @param {View} view
 * @param {Transfer[]} transfers
 */
export function afterLanding(view, transfers) {
  const after = structuredClone(view);
  const tokensOf = (/** @type {string | null} */ id) => placesOf(after).find((place) => place?.id === id)?.tokens ?? [];
  for (const { token, from, to } of transfers) {
    takeFrom(tokensOf(from), token);
    tokensOf(to).push(token);
  }
  return after;
}
