// The moves in words, with the talk among them.

import { button, html, swatch } from "../dom.js";
import { isSolitaire, playedSeat } from "./context.js";
import { isNews } from "./news.js";

const LONGEST_TALK = 500;
/** Older lines are in the record. */
const LINES_KEPT = 1500;
/** This close to the end, in pixels, a reader is at the end. */
const SLACK = 24;

export class StoryPanel {
  preface = html("div", { class: "preface column tight" });
  lines = html("ol", { class: "story", role: "log", "aria-label": "Moves and talk" });
  scroller = html("div", { class: "scroller", tabindex: 0 }, this.preface, this.lines);
  jump = button("New talk ↓", () => this.followAgain(), "primary small jump");
  input = html("input", {
    type: "text",
    maxlength: LONGEST_TALK,
    placeholder: "Say something",
    "aria-label": "Talk",
    autocomplete: "off",
  });
  form = html(
    "form",
    { class: "joined", submit: (event) => this.say(event) },
    this.input,
    html("button", { type: "submit" }, "Say"),
  );
  element = html("div", { class: "story-panel" }, this.scroller, this.jump, this.form);
  /** @type {HTMLElement[]} */
  badges = [];
  /** Whether the reader is at the end, and so wants to be kept there. */
  following = true;
  scrollTop = 0;
  size = "";
  /** @type {number | null | undefined} */
  seat;
  /** How many lines of the whole story are news to this person, and how many of those were seen. */
  news = 0;
  seen = 0;

  /**
   * @param {import("./context.js").Context["send"]} send
   * @param {(moves: number) => void} lookAt
   */
  constructor(send, lookAt) {
    this.send = send;
    this.lookAt = lookAt;
    this.scroller.addEventListener("scroll", () => this.scrolled());
    const sizes = new ResizeObserver(() => this.follow());
    for (const element of [this.scroller, this.preface, this.lines]) sizes.observe(element);
    document.addEventListener("visibilitychange", () => this.follow());
  }

  /** A new mark that counts the unread lines. */
  badge() {
    const badge = html("span", { class: "unread", hidden: true });
    this.badges.push(badge);
    return badge;
  }

  /** @param {State} state */
  add(state) {
    const { whole, lines } = state.story;
    this.form.hidden = playedSeat(state) === null || isSolitaire(state);
    if (whole) this.lines.replaceChildren();
    for (const { kind, seat, named, move, moves } of lines.slice(-LINES_KEPT)) {
      const asMove = kind === "move" && { title: move, "data-moves": moves, click: () => this.lookAt(moves) };
      this.lines.append(
        html("li", { "data-kind": kind, ...asMove }, swatch(state.view.seats, seat), html("span", {}, named)),
      );
    }
    while (this.lines.children.length > LINES_KEPT) this.lines.firstChild?.remove();
    this.news = (whole ? 0 : this.news) + lines.filter((line) => isNews(line, state)).length;
    // What was said before someone came, or sat down, is no news to them.
    this.seen = this.seat === state.you.seat ? Math.min(this.seen, this.news) : this.news;
    this.seat = state.you.seat;
    this.follow();
  }

  /** @param {number | undefined} moves The move whose position is on the board, if it is an earlier one. */
  highlight(moves) {
    const [before, line] = [
      this.lines.querySelector("[aria-current]"),
      this.lines.querySelector(`[data-moves="${moves}"]`),
    ];
    if (line === before) return;
    before?.removeAttribute("aria-current");
    line?.setAttribute("aria-current", "step");
    line?.scrollIntoView({ block: "nearest" });
    if (moves === undefined) this.followAgain();
  }

  /** Only scrolling up stops the following: new lines and a new size also leave the end behind. */
  scrolled() {
    const { scrollTop, scrollHeight, clientHeight, clientWidth } = this.scroller;
    const size = `${clientWidth} ${clientHeight}`;
    if (scrollHeight - scrollTop - clientHeight < SLACK) this.following ||= clientHeight > 0;
    else if (scrollTop < this.scrollTop && size === this.size) this.following = false;
    [this.scrollTop, this.size] = [scrollTop, size];
    this.markUnread();
  }

  /** Whether a new line would be seen. */
  get isInSight() {
    return this.following && this.scroller.clientHeight > 0 && !document.hidden;
  }

  get unread() {
    return this.news - this.seen;
  }

  followAgain() {
    this.following = true;
    this.scrollTop = 0;
    this.follow();
  }

  follow() {
    // The event of a scroll that has just been made may still be to come.
    if (this.scroller.clientHeight > 0) this.scrolled();
    if (this.following) this.scroller.scrollTop = this.scroller.scrollHeight;
    this.scrollTop = this.scroller.scrollTop;
    this.markUnread();
  }

  markUnread() {
    if (this.isInSight) this.seen = this.news;
    for (const mark of [this.jump, ...this.badges]) mark.hidden = this.unread === 0;
    for (const badge of this.badges) badge.textContent = String(this.unread);
  }

  /** @param {SubmitEvent} event */
  async say(event) {
    event.preventDefault();
    const text = this.input.value;
    if (!text.trim()) return;
    this.input.value = "";
    this.followAgain();
    if (!(await this.send({ type: "say", text }))) this.input.value ||= text;
  }
}
