// The cards, tiles and pieces to cut out, and what cannot be.

import { drawToken } from "../board/tokens.js";
import { html, svg } from "../dom.js";
import { page } from "./sheets.js";

/**
 * The part of its square that each shape fills, and the size of that square in pixels where no board
 * sets it. A card is then 44 mm wide, and any other piece 24.
 * @type {Partial<Record<Shape, [width: number, height: number, size: number]>>}
 */
const MEASURES = { card: [66, 88, 250], domino: [50, 96, 180], bean: [84, 62, 46] };
const USUAL = /** @type {const} */ ([96, 96, 94]);

/**
 * @param {string} title
 * @param {Piece[]} pieces
 * @param {View} view
 * @param {number | null} space The width of a space on the board.
 */
export function cutOuts(title, pieces, view, space) {
  const all = pieces.flatMap(({ token, count }) => (token.shape === "die" ? [] : Array(count).fill(token)));
  const cutOut = (/** @type {Token} */ token) => {
    const [width, height, own] = MEASURES[token.shape] ?? USUAL;
    const scale = (space === null ? own : token.shape === "card" ? space : space * 0.9) / 100;
    const box = { width: width * scale, height: height * scale };
    const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
    return svg("svg", { ...box, viewBox, class: "cut-out", "aria-hidden": "true" }, drawToken(token, view, "named"));
  };
  return (
    all.length > 0 && page(`${title}: ${all.length} to cut out`, html("div", { class: "cut-outs" }, all.map(cutOut)))
  );
}

/**
 * @param {Piece[]} pieces
 * @param {View} blank
 * @param {boolean} keepsScore
 */
export function otherNeeds(pieces, { look, seats, zones, points }, keepsScore) {
  const dice = pieces.find(({ token }) => token.shape === "die")?.count;
  const isWritten = look.disc === "writing";
  const pencils = isWritten && seats.length > 1 ? `${seats.length} pencils of different colours` : "a pencil";
  const writes = isWritten || keepsScore || (points !== undefined && zones.length > 0);
  const needs = [dice && (dice === 1 ? "a die" : `${dice} dice`), writes && pencils].filter(Boolean);
  return needs.length > 0 && html("p", { class: "needs" }, `You also need ${needs.join(" and ")}.`);
}
