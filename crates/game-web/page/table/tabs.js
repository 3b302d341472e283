import { html } from "../dom.js";
import { icon, iconButton } from "../icons.js";

/** @typedef {{title: string, content: HTMLElement, badge?: HTMLElement, opened?: () => void}} Page */

/**
 * Panels of which one shows at a time, with the arrow keys of the usual tab pattern. On a phone they
 * are a sheet that lies over the board while it is open.
 */
export class Tabs {
  element = html("section", { class: "card tabs" });

  /** @type {(title: string) => void} */
  select = () => undefined;

  /** @param {HTMLElement} badge It counts what is unread in the panel named "Talk". */
  constructor(badge) {
    const click = () => (this.isOpen || badge.hidden ? this.setOpen(!this.isOpen) : this.open("Talk"));
    this.opener = iconButton(
      "talk",
      "Moves, talk and rules",
      { "aria-expanded": "false", click },
      html("span", {}, "Moves"),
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

  /** @param {string} title */
  open(title) {
    this.setOpen(true);
    this.select(title);
  }

  /** @param {Page[]} pages */
  fill(pages) {
    const panels = pages.map(({ content }, index) =>
      html("div", { role: "tabpanel", id: `panel-${index}`, "aria-labelledby": `tab-${index}`, tabindex: 0 }, content),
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
    this.select = (title) => select(pages.findIndex((page) => page.title === title));
    select(0);
    const close = iconButton("close", "Back to the board", { click: () => this.setOpen(false) });
    this.element.replaceChildren(
      html("div", { class: "tab-bar" }, html("div", { role: "tablist" }, buttons), close),
      ...panels,
    );
  }
}
