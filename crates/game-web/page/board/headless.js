// Drawing without a browser, as the launcher does. This is as much of a document as that needs.

import { STYLE_SHEETS, svgFile } from "./svg-file.js";

class PlainElement {
  /** @type {{name: string, value: string}[]} */
  attributes = [];
  /** @type {(PlainElement | {textContent: string})[]} */
  childNodes = [];

  /** @param {string} localName */
  constructor(localName) {
    this.localName = localName;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  setAttribute(name, value) {
    this.attributes.push({ name, value });
  }

  /** @param {PlainElement | string} child */
  append(child) {
    this.childNodes.push(typeof child === "string" ? { textContent: child } : child);
  }
}

/**
 * @param {View} view
 * @param {Record<string, string>} files The page's, by their names.
 */
export function draw(view, files) {
  const createElementNS = (/** @type {string} */ _, /** @type {string} */ tag) => new PlainElement(tag);
  Object.assign(globalThis, { document: { createElementNS } });
  return svgFile(view, STYLE_SHEETS.map((sheet) => files[sheet]).join("\n"));
}
