import { html } from "../dom.js";
import { icon, iconButton } from "../icons.js";

/** @typedef {{title: string, content: HTMLElement, badge?: HTMLElement, opened?: () => void}} Page */

/**
 * Panels of which one shows at a time, with the arrow keys of the usual tab pattern. On a phone they
 * are a sheet that lies over the board while it is open.
 */
export class Tabs {
  element = html("section", { class: "card tabs" });

  /** @param {HTMLElement} badge */
  constructor(badge) {
    this.opener = iconButton(
      "talk",
      "Talk and rules",
      { "aria-expanded": "false", click: () => this.setOpen(!this.isOpen) },
      badge,
    );
  }

  /** Where there is nobody to talk to, the opener does not promise it. */
  dropTalk() {
    this.opener.title = this.opener.ariaLabel = "Moves and rules";
    this.opener.firstChild?.replaceWith(icon("book"));
  }

  get isOpen() {
    return this.element.classList.contains("open");
  }

  /** @param {boolean} open */
  setOpen(open) {
    this.element.classList.toggle("open", open);
    this.opener.setAttribute("aria-expanded", String(open));
  }

  /** @param {Page[]} pages */
  fill(pages) {
    const panels = pages.map(({ content }, index) =>
      html("div", { role: "tabpanel", id: `panel-${index}`, "aria-labelledby": `tab-${index}` }, content),
    );
    const select = (/** @type {number} */ chosen) => {
      panels.forEach((panel, index) => (panel.hidden = index !== chosen));
      buttons.forEach((tab, index) => {
        tab.setAttribute("aria-selected", String(index === chosen));
        tab.tabIndex = index === chosen ? 0 : -1;
      });
      pages[chosen]?.opened?.();
    };
    const buttons = pages.map(({ title, badge }, index) => {
      const keydown = (/** @type {KeyboardEvent} */ event) => {
        const step = { ArrowLeft: pages.length - 1, ArrowRight: 1 }[event.key];
        if (!step) return;
        event.preventDefault();
        select((index + step) % pages.length);
        buttons[(index + step) % pages.length]?.focus();
      };
      return html(
        "button",
        { role: "tab", id: `tab-${index}`, "aria-controls": `panel-${index}`, click: () => select(index), keydown },
        title,
        badge,
      );
    });
    select(0);
    const close = iconButton("close", "Back to the board", { click: () => this.setOpen(false) });
    this.element.replaceChildren(
      html("div", { class: "tab-bar" }, html("div", { role: "tablist" }, buttons), close),
      ...panels,
    );
  }
}
