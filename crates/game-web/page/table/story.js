// Talk, deals, and who came and went.

import { button, html, swatch } from "../dom.js";
import { isSolitaire, playedSeat } from "./context.js";

const LONGEST_TALK = 500;
/** Older lines are in the record. */
const LINES_KEPT = 1500;
/** This close to the end, in pixels, a reader is at the end. */
const SLACK = 24;

export class StoryPanel {
  lines = html("ol", { class: "story", "aria-label": "Talk and events" });
  scroller = html("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": "What was said" }, this.lines);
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
  told = "";
  /** @type {number | null | undefined} */
  seat;
  /** How many lines of talk are by others, and how many of those were seen. */
  news = 0;
  seen = 0;

  /**
   * @param {import("./context.js").Context["send"]} send
   * @param {number | undefined} heard How many lines this person had seen at their last visit.
   * @param {() => void} read Told when that, or the number that are unread, has changed.
   */
  constructor(send, heard, read) {
    this.send = send;
    this.heard = heard;
    this.read = read;
    this.scroller.addEventListener("scroll", () => this.scrolled());
    const sizes = new ResizeObserver(() => this.follow());
    for (const element of [this.scroller, this.lines]) sizes.observe(element);
    document.addEventListener("visibilitychange", () => this.follow());
  }

  /** A new mark that counts the unread lines. */
  badge() {
    const badge = html("span", { class: "unread", hidden: this.unread === 0 }, String(this.unread));
    this.badges.push(badge);
    return badge;
  }

  /** @param {State} state */
  add(state) {
    const { whole, lines } = state.story;
    this.form.hidden = playedSeat(state) === null || isSolitaire(state);
    if (whole) this.lines.replaceChildren();
    for (const { kind, seat, named } of lines.filter(({ kind }) => kind !== "move").slice(-LINES_KEPT))
      this.lines.append(html("li", { "data-kind": kind }, swatch(state.view.seats, seat), html("span", {}, named)));
    while (this.lines.children.length > LINES_KEPT) this.lines.firstChild?.remove();
    this.news =
      (whole ? 0 : this.news) + lines.filter(({ kind, seat }) => kind === "talk" && seat !== state.you.seat).length;
    // What was said before someone came, or sat down, is no news to them.
    const known = this.seat === undefined ? this.heard : this.seat === state.you.seat ? this.seen : undefined;
    this.seen = Math.min(known ?? Infinity, this.news);
    this.seat = state.you.seat;
    this.follow();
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
    const told = `${this.seen} ${this.news}`;
    if (told !== this.told && this.seat !== undefined) this.read();
    this.told = told;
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
