// A view as the text of an SVG file that stands alone.

import { svg } from "../dom.js";
import { definitions } from "./definitions.js";
import { LETTER_WIDTH } from "./geometry.js";
import { readRules, styleOf } from "./inline-style.js";
import { layOut } from "./layout.js";
import { drawScene } from "./scene.js";
import { lettering } from "./tokens.js";

export const STYLE_SHEETS = ["style/theme.css", "style/board.css"];

const ROOM = 640;
const MARGIN = 16;
const CAPTION = 30;
/** These only answer a pointer, or a setting. */
const UNSEEN = ["glow", "ring", "reach", "target", "halo", "letter"];
/** From the middle of a line of text to its baseline, which few programs can find by themselves. */
const BASELINE = "0.35em";

/** @param {string} text */
export function escaped(text) {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/**
 * @param {Element} element
 * @param {import("./inline-style.js").Rule[]} rules
 * @param {Record<string, string>} inherited
 * @param {Pick<import("./inline-style.js").Styled, "parent" | "previous">} kin
 * @returns {[import("./inline-style.js").Styled, string]}
 */
function written(element, rules, inherited, kin) {
  const own = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const node = { tag: element.localName, attributes: own, classes: own.class?.split(" ") ?? [], ...kin };
  if (node.classes.some((name) => UNSEEN.includes(name))) return [node, ""];
  const { attributes, variables } = styleOf(node, rules, inherited);
  const all = Object.entries({ ...own, ...attributes, ...(attributes["dominant-baseline"] && { dy: BASELINE }) });
  const kept = all.filter(([name, value]) => value && !/^(class|role|aria-|data-|dominant-)/.test(name));
  const head = kept.map(([name, value]) => ` ${name}="${escaped(value.replace(/(\.\d{3})\d+/g, "$1"))}"`).join("");
  let [inside, previous] = ["", /** @type {typeof kin.previous} */ (undefined)];
  for (const child of element.childNodes) {
    const [next, text] =
      "localName" in child
        ? written(/** @type {Element} */ (child), rules, variables, { parent: node, previous })
        : [previous, escaped(child.textContent ?? "")];
    [inside, previous] = [inside + text, next];
  }
  const isIdle = inside === "" && ["g", "text"].includes(node.tag);
  return [node, isIdle ? "" : `<${node.tag}${head}>${inside}</${node.tag}>`];
}

/**
 * @param {View} view
 * @param {string} css The text of the style sheets.
 */
export function svgFile(view, css) {
  const layout = layOut(view, ROOM, ROOM);
  const boxes = [...layout.panels, ...(layout.field ? [layout.field.frame] : [])];
  const left = Math.min(ROOM / 4, ...boxes.map((box) => box.x));
  const [width, height] = [
    Math.max(ROOM / 2, ...boxes.map((box) => box.x + box.width - left)) + 2 * MARGIN,
    layout.height + 2 * MARGIN + CAPTION,
  ];
  const caption = { class: "lettering caption", x: width / 2, y: height - (CAPTION + MARGIN) / 2 };
  const drawing = svg(
    "svg",
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      "data-ground": layout.field?.ground,
      "data-surface": view.look.surface,
      "font-family": "Helvetica, Arial, sans-serif",
    },
    svg("title", {}, view.status),
    definitions(),
    svg("rect", { class: "backdrop", width, height, rx: 12 }),
    svg("g", { transform: `translate(${MARGIN - left} ${MARGIN})` }, drawScene(view, layout)),
    lettering(view.status, Math.min(16, width / (LETTER_WIDTH * view.status.length)), caption),
  );
  return `${written(drawing, readRules(css), {}, {})[1].replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"')}\n`;
}
