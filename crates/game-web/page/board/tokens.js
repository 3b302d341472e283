// The look of each shape of token. Each is drawn around (0, 0), to fit a square of 100.

import { svg, tone } from "../dom.js";
import { RADIUS, drawPiece, round, shaped, topOf } from "./pieces.js";

/** How much flatter a round token looks from the side. */
const TILT = 0.5;
/** As a share of its square. */
export const CARD_HEIGHT = 0.86;

/**
 * @param {string} text
 * @param {number} size
 * @param {import("../dom.js").Attributes} attributes
 */
export function lettering(text, size, attributes = {}) {
  return svg("text", { class: "lettering", "font-size": size, ...attributes }, text);
}

/** @param {Token | undefined} token */
export function isFlat(token) {
  return token?.shape === "card" || token?.shape === "card-back";
}

/**
 * White and black can be told apart without colour, and look better without a letter.
 * @param {Token} token
 * @param {View} view
 */
function letterOf(token, view) {
  const color = token.owner === null ? "" : view.seats[token.owner]?.color;
  const saysOnlyColor = (color === "white" || color === "black") && token.label.toLowerCase() === color[0];
  return saysOnlyColor ? "" : token.label;
}

/**
 * It shows only to those who have asked for more than colour.
 * @param {string} text
 * @param {number} size
 * @param {import("../dom.js").Attributes} [spot]
 */
function letter(text, size, spot) {
  return text !== "" && lettering(text, size, { class: "lettering letter", ...spot });
}

/**
 * @param {Token} token
 * @param {View} view A link from release 0.2 has no look.
 * @returns {Make | "chip"}
 */
function makeOf({ shape }, { look }) {
  if (shape === "chip") return "chip";
  return shape === "gem" ? (look?.gem ?? "jewel") : (look?.disc ?? "counter");
}

/**
 * A number is what the piece is worth, and must be read at a glance.
 * @param {Token} token
 * @param {View} view
 */
function piece(token, view) {
  const [make, face] = [makeOf(token, view), token.rank ?? token.label];
  if (!/^\d+$/.test(face) || make === "chip")
    return [
      ...drawPiece(make),
      make !== "jewel" && letter(letterOf(token, view), 32, { class: `lettering letter on-${make}` }),
    ];
  const initial = letter(view.seats[token.owner ?? -1]?.name.charAt(0) ?? "", 28, {
    x: 32,
    y: 26,
    class: "lettering letter on-writing",
  });
  return [
    ...(make === "writing" ? [lettering(face, 68, { class: "lettering written" })] : round([lettering(face, 48)])),
    initial,
  ];
}

/**
 * A card is `whole`, or lies in a fan with only its `corner` showing, or in a cascade with only its `top`, or is widened to a `tile` that
 * can be read on a very small space. One that is `named` is whole, with its caption.
 * @typedef {"whole" | "named" | "corner" | "top" | "tile"} Cut
 */

/**
 * @param {Cut} cut
 * @param {number} inset
 */
function outline(cut, inset) {
  const width = (cut === "tile" ? 86 : 64) - 2 * inset;
  return { x: -width / 2, y: inset - 43, width, height: 86 - 2 * inset, rx: 7 - inset / 2 };
}

/**
 * @param {Cut} cut
 * @param {import("../dom.js").Child[]} face
 */
function card(cut, face) {
  const edge = outline(cut, 0);
  return [
    svg("rect", { ...edge, class: "shadow", x: edge.x + 1, y: edge.y + 3 }),
    svg("rect", { ...edge, class: "paper" }),
    ...face,
  ];
}

/**
 * The ink colours the face. If the card has an owner of another colour, that colours its border.
 * @param {Token} token
 * @param {Cut} cut
 * @param {View} view
 */
function cardFace({ label, emblem, rank, ink, owner, caption }, cut, view) {
  const isBordered = ink !== undefined && owner !== null && view.seats[owner]?.color !== ink;
  const frame = svg("rect", { ...outline(cut, isBordered ? 2 : 5), class: isBordered ? "border" : "frame" });
  const [initial = ""] = label;
  const index = rank ?? (emblem ? initial : label);
  const print = (
    /** @type {string} */ text,
    /** @type {string} */ part,
    /** @type {number[]} */ [size = 0, x = 0, y = 0, room = 0],
  ) =>
    lettering(text, size, {
      class: `lettering ${part}`,
      x,
      y,
      ...(part === "index" && text.length > 1 && { textLength: room, lengthAdjust: "spacingAndGlyphs" }),
    });
  const [first, second] = {
    whole: [
      [40, 0, -17, 42],
      [38, 0, 19],
    ],
    named: [
      [30, 0, -19, 36],
      [30, 0, caption ? 9 : 17],
    ],
    top: [
      [27, -14, -27, 27],
      [25, 15, -28],
    ],
    corner: [
      [40, -14, -20, 29],
      [36, -14, 18],
    ],
    tile: [
      [54, -17, -6, 42],
      [46, 21, 10],
    ],
  }[cut];
  const alone = cut === "corner" ? first : [index.length > 1 ? 34 : 46, 0, 0, 44];
  // The selector asks for the plain sign, where there is also an emoji.
  const face = emblem
    ? [print(index, "index", first ?? []), print(`${emblem}\uFE0E`, "emblem", second ?? [])]
    : [print(index, "index", alone ?? [])];
  if (cut === "top" && emblem) face.push(print(`${emblem}\uFE0E`, "emblem", [44, 0, 14]));
  if (cut === "named" && caption) face.push(lettering(caption, 9, { class: "lettering index", y: 30 }));
  return [
    (isBordered || (cut !== "top" && cut !== "corner" && owner === null)) && frame,
    svg("g", { class: ink && `tone-${ink}` }, face),
  ];
}

/** Where a die's pips are, counted across and down a square of nine. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {string} number
 * @param {number} apart
 */
function pipsOf(number, apart) {
  const at = (/** @type {number} */ line) => (line - 1) * apart;
  return PIPS[Number(number) - 1]?.map((spot) =>
    svg("circle", { class: "pip", cx: at(spot % 3), cy: at(Math.floor(spot / 3)), r: apart * 0.375 }),
  );
}

/** The angle from north of each direction. */
const BEARINGS = { n: 0, e: 90, s: 180, w: 270 };

/** @param {Token} token */
function bearingsOf({ directions = "" }) {
  return Object.entries(BEARINGS).flatMap(([letter, degrees]) => (directions.includes(letter) ? [degrees] : []));
}

/** Its owner colours it. If its own colour is another, that is in its corners. @param {Token} token */
function tile(token) {
  const { label, owner, ink, directions } = token;
  const square = { x: -44, y: -44, width: 88, height: 88, rx: 10 };
  const arrows = bearingsOf(token).map((degrees) =>
    svg("path", { class: "pip", d: "M-5 5V-19H-15L0-39L15-19H5V5Z", transform: `rotate(${degrees})` }),
  );
  const corners = [0, 90, 180, 270].map((degrees) =>
    svg("path", { class: "corner-ink", d: "M-39-39h20l-20 20Z", transform: `rotate(${degrees})` }),
  );
  return [
    svg("rect", { ...square, class: "shadow", x: -43, y: -40 }),
    svg(
      "g",
      { class: owner === null && `tone-${ink ?? "white"}` },
      svg("rect", { ...square, class: "body" }),
      directions === undefined ? lettering([...label].join("·"), 44) : arrows,
    ),
    ink && owner !== null && svg("g", { class: `tone-${ink}` }, corners),
    directions !== undefined && letter(label.charAt(0), 26, { x: 28, y: 27, class: "lettering letter on-writing" }),
    svg("rect", { ...square, class: "halo" }),
  ];
}

/** It stands upright. @param {Token} token */
function domino({ label }) {
  const bone = { x: -24, y: -47, width: 48, height: 94, rx: 7 };
  const half = (/** @type {string} */ number, /** @type {number} */ index) =>
    svg("g", { transform: `translate(0 ${47 * index - 23.5})` }, pipsOf(number, 13) ?? lettering(number, 30));
  const face = label.length === 2 ? [svg("path", { class: "bar", d: "M-19 0H19" }), ...[...label].map(half)] : [];
  return [
    svg("rect", { ...bone, class: "shadow", x: -22, y: -44 }),
    svg("g", { class: face.length > 0 ? "tone-white" : "tone-black" }, svg("rect", { ...bone, class: "body" }), face),
  ];
}

/** It reaches to the edge of its space where its other half lies. @param {Token} token */
function dominoHalf(token) {
  const number = token.label.replace(/\D/g, "");
  const turned = { transform: `rotate(${bearingsOf(token)[0] ?? 0})` };
  const bone = svg("path", { class: "body", d: "M-45-51V35Q-45 45-35 45H35Q45 45 45 35V-51" });
  return [
    svg(
      "g",
      { class: "tone-white" },
      svg("g", turned, bone, svg("path", { class: "bar", d: "M-33-49H33" })),
      pipsOf(number, 24) ?? lettering(number, 54),
    ),
  ];
}

/** A face that has no pips is written. @param {Token} token */
function die({ label, owner }) {
  const cube = { x: -39, y: -39, width: 78, height: 78, rx: 15 };
  const pips = pipsOf(label, 20);
  const body = [svg("rect", { ...cube, class: "shadow", x: -37, y: -34 }), svg("rect", { ...cube, class: "body" })];
  return [
    svg(
      "g",
      { class: owner === null && "tone-white" },
      body,
      pips ?? lettering(label, 44),
      svg("rect", { ...cube, class: "sheen", opacity: 0.6 }),
    ),
  ];
}

function bean() {
  return shaped("M-38 2C-40-22-14-28 0-18C14-28 40-22 38 2C36 22 16 27 0 27S-36 22-38 2Z");
}

/**
 * A token from above. A shape that this page does not know is drawn as a disc.
 * @param {Token} token
 * @param {View} view
 * @param {Cut} cut
 */
export function drawToken(token, view, cut = "whole") {
  /** @type {Record<string, () => import("../dom.js").Child[]>} */
  const shapes = {
    card: () => card(cut, cardFace(token, cut, view)),
    "card-back": () => card(cut, [svg("rect", { ...outline(cut, 5), class: "back" })]),
    die: () => die(token),
    tile: () => tile(token),
    domino: () => domino(token),
    "domino-half": () => dominoHalf(token),
    bean,
  };
  return svg("g", { class: `token ${tone(view.seats, token.owner)}` }, shapes[token.shape]?.() ?? piece(token, view));
}

/**
 * A round token from the side, as one layer of a stack, with its top face around (0, 0).
 * @param {Token} token
 * @param {View} view
 * @param {number} thickness
 * @param {boolean} labelled Whether its edge must say what it is.
 */
export function drawLayer(token, view, thickness, labelled) {
  const arc = `A${RADIUS} ${RADIUS * TILT} 0 0`;
  const rim = `M${-RADIUS} ${thickness / 2}${arc} 0 ${RADIUS} ${thickness / 2}`;
  const [name, make] = [letterOf(token, view), makeOf(token, view)];
  return svg(
    "g",
    { class: `token ${tone(view.seats, token.owner)}` },
    svg("path", { class: "edge", d: `M${-RADIUS} 0V${thickness}${arc} 0 ${RADIUS} ${thickness}V0Z` }),
    token.shape === "chip" &&
      svg("path", { class: "edge-spots", d: rim, pathLength: 20, "stroke-width": thickness * 0.7 }),
    labelled && thickness >= 10 && letter(name, thickness, { y: RADIUS * TILT + thickness / 2 }),
    svg(
      "g",
      { transform: `scale(1 ${TILT})` },
      svg("circle", { class: "body", r: RADIUS }),
      topOf(make),
      svg("circle", { class: "sheen", r: RADIUS }),
    ),
    make !== "jewel" && letter(name, 19),
  );
}
