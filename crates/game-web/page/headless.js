// Drawing without a browser, as the launcher does. This is as much of a document as that needs.

import { STYLE_SHEETS, escaped, svgFile } from "./board/svg-file.js";
import { definitions } from "./board/definitions.js";
import { svg } from "./dom.js";
import { printedSet } from "./print/set.js";

class PlainElement {
  /** @type {{name: string, value: string}[]} */
  attributes = [];
  /** @type {(PlainElement | {textContent: string} | {markup: string})[]} */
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

  /** @returns {string} */
  toString() {
    const head = this.attributes.map(({ name, value }) => ` ${name}="${escaped(value)}"`).join("");
    const inside = this.childNodes.map((child) =>
      child instanceof PlainElement ? String(child) : "markup" in child ? child.markup : escaped(child.textContent),
    );
    return `<${this.localName}${head}>${inside.join("")}</${this.localName}>`;
  }
}

const createElement = (/** @type {string} */ tag) => new PlainElement(tag);
const createElementNS = (/** @type {string} */ _, /** @type {string} */ tag) => new PlainElement(tag);

function pretend() {
  Object.assign(globalThis, { document: { createElement, createElementNS } });
}

/**
 * @param {View} view
 * @param {Record<string, string>} files The page's, by their names.
 */
export function picture(view, files) {
  pretend();
  return svgFile(view, STYLE_SHEETS.map((sheet) => files[sheet]).join("\n"));
}

/**
 * @param {PrintedSet} contents
 * @param {Record<string, string>} files
 */
export function set(contents, files) {
  pretend();
  const pages = printedSet(contents, (markup) => [/** @type {any} */ ({ markup })]);
  return [
    '<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="generator" content="sackson print">',
    `<meta name="viewport" content="width=760"><title>${escaped(contents.title)}</title>`,
    `<style>${[...STYLE_SHEETS, "style/print.css"].map((sheet) => files[sheet]).join("\n")}</style></head>`,
    `<body>${svg("svg", { class: "definitions", "aria-hidden": "true" }, definitions())}<main>${pages}</main></body></html>\n`,
  ].join("\n");
}
