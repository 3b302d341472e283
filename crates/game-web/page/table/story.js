// The moves in words, with the talk among them.

import { html, swatch } from "../dom.js";
import { notify } from "../notices.js";
import { playedSeat } from "./context.js";

const LONGEST_TALK = 500;
/** Older lines are in the record. */
const LINES_KEPT = 1500;

export class StoryPanel {
  lines = html("ol", { class: "story", role: "log", tabindex: 0, "aria-label": "Moves and talk" });
  input = html("input", { type: "text", maxlength: LONGEST_TALK, placeholder: "Say something", "aria-label": "Talk", autocomplete: "off" });
  form = html("form", { class: "joined", submit: (event) => this.say(event) }, this.input, html("button", { type: "submit" }, "Say"));
  element = html("div", { class: "story-panel" }, this.lines, this.form);
  /** Whether the reader is at the end, and so wants to be kept there. */
  following = true;

  /** @param {import("./context.js").Context["send"]} send */
  constructor(send) {
    this.send = send;
    this.lines.addEventListener("scroll", () => {
      this.following = this.lines.scrollHeight - this.lines.scrollTop - this.lines.clientHeight < 60;
    });
    new ResizeObserver(() => this.follow()).observe(this.lines);
  }

  /** @param {State} state */
  add(state) {
    this.form.hidden = playedSeat(state) === null;
    if (state.story.whole) this.lines.replaceChildren();
    for (const { kind, seat, words, move } of state.story.lines.slice(-LINES_KEPT)) {
      this.lines.append(html("li", { class: kind, title: move }, swatch(state.view.seats, seat), html("span", {}, words)));
    }
    while (this.lines.children.length > LINES_KEPT) this.lines.firstChild?.remove();
    this.follow();
    const news = state.story.lines.findLast(({ kind, seat }) => (kind === "talk" || kind === "betrayal") && seat !== state.you.seat);
    if (news && !state.story.whole && !this.isInSight()) notify(news.words);
  }

  /** It may be behind another tab, or below the edge of a phone's screen. */
  isInSight() {
    const { top, height } = this.lines.getBoundingClientRect();
    return height > 0 && top + height / 2 < window.innerHeight;
  }

  follow() {
    if (this.following) this.lines.scrollTop = this.lines.scrollHeight;
  }

  /** @param {SubmitEvent} event */
  async say(event) {
    event.preventDefault();
    const text = this.input.value;
    if (!text.trim()) return;
    this.input.value = "";
    this.following = true;
    if (!(await this.send({ type: "say", text }))) this.input.value ||= text;
  }
}
