// Files that the page makes itself.

import { html } from "./dom.js";
import { complain } from "./notices.js";

const KEPT_MS = 60000;

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/**
 * @param {string} game
 * @param {View} view
 */
export async function downloadPicture(game, view) {
  const read = async (/** @type {string} */ sheet) => (await fetch(new URL(sheet, import.meta.url))).text();
  try {
    const { STYLE_SHEETS, svgFile } = await import("./board/svg-file.js");
    const sheets = await Promise.all(STYLE_SHEETS.map(read));
    download(`${game}.svg`, "image/svg+xml", svgFile(view, sheets.join("\n")));
  } catch (error) {
    complain(error);
  }
}
