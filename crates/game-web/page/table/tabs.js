import { html } from "../dom.js";

/**
 * Panels of which one shows at a time, with the arrow keys of the usual tab pattern.
 * @param {[title: string, content: HTMLElement][]} pages
 */
export function tabs(pages) {
  const panels = pages.map(([, content], index) =>
    html("div", { role: "tabpanel", id: `panel-${index}`, "aria-labelledby": `tab-${index}` }, content),
  );
  const select = (/** @type {number} */ chosen) => {
    panels.forEach((panel, index) => (panel.hidden = index !== chosen));
    buttons.forEach((tab, index) => {
      tab.setAttribute("aria-selected", String(index === chosen));
      tab.tabIndex = index === chosen ? 0 : -1;
    });
  };
  const buttons = pages.map(([title], index) => {
    const keydown = (/** @type {KeyboardEvent} */ event) => {
      const step = { ArrowLeft: pages.length - 1, ArrowRight: 1 }[event.key];
      if (!step) return;
      select((index + step) % pages.length);
      buttons[(index + step) % pages.length]?.focus();
    };
    return html("button", { role: "tab", id: `tab-${index}`, "aria-controls": `panel-${index}`, click: () => select(index), keydown }, title);
  });
  select(0);
  return html("section", { class: "card tabs" }, html("div", { role: "tablist" }, buttons), panels);
}
