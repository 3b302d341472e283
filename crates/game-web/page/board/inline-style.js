// The board's style sheets as plain SVG attributes, because many programs that show an SVG know no
// custom properties, mixed colours or transparent hex. Rules for a pointer or a focus, which have a
// pseudo-class, are left out, and so is the dark theme.

/** @typedef {{tag: string, attributes: Record<string, string>, classes: string[], parent?: Styled, previous?: Styled}} Styled */
/** @typedef {{combinator: string, tag: string, classes: string[], attributes: string[][]}} Part */
/** @typedef {{parts: Part[], weight: number, declarations: string[][]}} Rule */

const PROPERTIES = /^(fill|stroke|opacity$|font-(weight|family)|text-anchor|dominant-baseline)/;

/** The parts of a selector, from the right. @param {string} selector */
function partsOf(selector) {
  const parts = [...selector.matchAll(/([>~]?)\s*([\w*]*)([^\s>~]*)/g)].filter(([, , tag, rest]) => tag || rest);
  return parts.reverse().map(([, combinator = "", tag = "", rest = ""]) => ({
    combinator,
    tag: tag.replace("*", ""),
    classes: [...rest.matchAll(/\.([\w-]+)/g)].map(([, name = ""]) => name),
    attributes: [...rest.matchAll(/\[([\w-]+)(\*?)="(.*?)"\]/g)].map((match) => match.slice(1)),
  }));
}

/**
 * The rules, the weakest first.
 * @param {string} css
 * @returns {Rule[]}
 */
export function readRules(css) {
  const plain = css.replace(/\/\*.*?\*\/|@media.*?\n\}/gs, "").replace(":root", "svg");
  const rules = [...plain.matchAll(/([^{}]+)\{([^}]*)\}/g)].flatMap(([, selectors = "", body = ""]) => {
    const all = [...body.matchAll(/([\w-]+):\s*([^;]+)/g)].map((match) => match.slice(1));
    const declarations = all.filter(([name = ""]) => name.startsWith("--") || PROPERTIES.test(name));
    const usable =
      declarations.length > 0 ? selectors.split(/,(?![^(]*\))/).filter((selector) => !selector.includes(":")) : [];
    return usable.map(partsOf).map((parts) => {
      const weight = parts.reduce(
        (sum, part) => sum + 100 * (part.classes.length + part.attributes.length) + Number(part.tag !== ""),
        0,
      );
      return { parts, weight, declarations };
    });
  });
  return rules.sort((one, other) => one.weight - other.weight);
}

/**
 * @param {Styled} node
 * @param {Part[]} parts
 * @returns {boolean}
 */
function matches(node, parts, index = 0) {
  const part = parts[index];
  if (!part) return true;
  if (part.tag && part.tag !== node.tag) return false;
  for (const name of part.classes) if (!node.classes.includes(name)) return false;
  for (const [name = "", loose, value = ""] of part.attributes)
    if (!(loose ? node.attributes[name]?.includes(value) : node.attributes[name] === value)) return false;
  const toward = part.combinator === "~" ? "previous" : "parent";
  for (let other = node[toward]; other; other = part.combinator === ">" ? undefined : other[toward]) {
    if (matches(other, parts, index + 1)) return true;
  }
  return index + 1 === parts.length;
}

/** Red, green, blue and opacity, from 0 to 255. @param {string} color */
function channels(color) {
  const hex = ({ white: "#fff", black: "#000" }[color] ?? color).slice(1);
  const digits = (hex.length > 4 ? hex : hex.replace(/./g, "$&$&")).padEnd(8, "f");
  return [0, 2, 4, 6].map((start) => parseInt(digits.slice(start, start + 2), 16));
}

/** @param {number[]} channels */
function hexOf(channels) {
  return `#${channels
    .slice(0, 3)
    .map((channel) => Math.round(channel).toString(16).padStart(2, "0"))
    .join("")}`;
}

/**
 * @param {string} value
 * @param {Record<string, string>} variables
 */
function resolved(value, variables) {
  return value
    .replace(/var\((.*?)\)/g, (_, name) => variables[name] ?? "")
    .replace(/color-mix\(in srgb, (\S+) (\d+)%, (\S+)\)/, (_, first, percent, second) => {
      const other = channels(second);
      return hexOf(
        channels(first).map((channel, index) => (channel * percent + (other[index] ?? 0) * (100 - percent)) / 100),
      );
    });
}

/**
 * The attributes that the rules give a node, and the custom properties that its children inherit.
 * @param {Styled} node
 * @param {Rule[]} rules
 * @param {Record<string, string>} inherited
 */
export function styleOf(node, rules, inherited) {
  /** @type {Record<string, string>} */
  const attributes = {};
  const declared = rules.filter((rule) => matches(node, rule.parts)).flatMap((rule) => rule.declarations);
  const own = declared.filter(([name = ""]) => name.startsWith("--"));
  const variables = own.length > 0 ? { ...inherited, ...Object.fromEntries(own) } : inherited;
  for (const [name = "", value = ""] of declared)
    if (!name.startsWith("--")) attributes[name] = resolved(value, variables);
  for (const paint of ["fill", "stroke"]) {
    const color = attributes[paint] ?? "";
    if (color === "transparent") attributes[paint] = "none";
    if (!/^#(.{4}|.{8})$/.test(color)) continue;
    attributes[paint] = hexOf(channels(color));
    attributes[`${paint}-opacity`] = String(
      ((channels(color)[3] ?? 255) / 255) * Number(attributes[`${paint}-opacity`] ?? 1),
    );
  }
  return { attributes, variables };
}
