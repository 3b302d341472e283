// A toolbar whose rarer entries drop down from a button. On a phone they all do.

import { html } from "./dom.js";
import { iconButton } from "./icons.js";

export class Menu {
  opener = iconButton(
    "menu",
    "Menu",
    { "aria-controls": "toolbar", "aria-expanded": "false" },
    html("span", {}, "Menu"),
  );

  /** @param {string} label */
  constructor(label) {
    this.element = html("nav", { id: "toolbar", class: "toolbar", "aria-label": label });
    this.opener.addEventListener("click", () => this.setOpen(!this.isOpen));
    this.element.addEventListener("click", () => this.setOpen(false));
    document.addEventListener("pointerdown", (event) => {
      if (!event.composedPath().some((part) => part === this.element || part === this.opener)) this.setOpen(false);
    });
    // Ahead of the screen's own keys, to which Esc would mean something else.
    document.addEventListener("keydown", (event) => this.press(event), { capture: true });
  }

  get isOpen() {
    return this.element.classList.contains("open");
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    this.element.classList.toggle("open", isOpen);
    this.opener.setAttribute("aria-expanded", String(isOpen));
  }

  firstEntry() {
    const [usual, rest] = [":scope > :is(a, button:enabled)", ".rest > :is(a, button:enabled)"];
    const isDroppedWhole = getComputedStyle(this.element).position === "fixed";
    return [...this.element.querySelectorAll(isDroppedWhole ? `${usual}, ${rest}` : rest)].find(
      (entry) => entry.getClientRects().length > 0,
    );
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (!this.isOpen) return;
    const entersMenu = event.key === "Tab" && !event.shiftKey && event.target === this.opener;
    if (event.key !== "Escape" && !entersMenu) return;
    event.preventDefault();
    this.setOpen(entersMenu);
    const next = entersMenu ? this.firstEntry() : this.opener;
    if (next instanceof HTMLElement) next.focus();
  }
}
