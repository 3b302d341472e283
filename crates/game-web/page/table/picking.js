// A move in the making. The session says what each click means; this only keeps its last answer.

import { speak } from "../attention.js";
import { complain, notify } from "../notices.js";
import { isOn } from "../settings.js";
import { playMove } from "../sounds.js";
import { isRacing } from "./context.js";

/**
 * @typedef {object} Draft
 * @property {number} ply The version of the table that it was made for.
 * @property {ChosenPick[]} picked
 * @property {Menu | null} menu
 * @property {Preview | null} preview
 * @property {boolean} narrowed Whether `menu` has only the picks of one place.
 * @property {boolean} [inRace] Whether other seats were to move at the same time.
 * @property {string} [text] The move, if it was typed or is a hint.
 * @property {boolean} [isHint]
 * @property {boolean} [sent] Whether the move is on its way.
 */

/** A move of more places or picks than these is confirmed. */
const [MOST_PLACES, MOST_PICKS] = [2, 3];

export class Picking {
  /** @type {BoardState | null} */
  state = null;
  /** @type {Draft | null} */
  draft = null;
  awaitsHint = false;
  /** Counts the positions in which this person is asked something new. A rival's sealed bid makes none. */
  question = 0;
  /** @type {Description | null} What the other side threatens, once that has been asked. */
  threat = null;
  /** Input waits here for the answer to the input before it, so that quick clicks are not lost. */
  queue = Promise.resolve();

  /**
   * @param {import("../transport/socket.js").Socket} connection
   * @param {(arrivals?: Transfer[]) => void} changed
   */
  constructor(connection, changed) {
    this.connection = connection;
    this.changed = changed;
  }

  /** @param {State} state */
  follow(state) {
    const before = this.state;
    this.state = state;
    const moved = state.ply !== before?.ply;
    const passedOn = state.you.seat !== before?.you.seat;
    if (moved || passedOn) this.threat = null;
    // This seat may have moved on another page, or before the connection was lost.
    const ownMove = state.story.lines.some(
      (line) => line.kind === "move" && line.seat === state.you.seat && line.moves > (before?.moves ?? 0),
    );
    const takenBack = state.moves < (before?.moves ?? 0);
    const isSameQuestion = before && isRacing(before) && JSON.stringify(state.menu) === JSON.stringify(before.menu);
    const isNewQuestion = passedOn || (moved && (ownMove || takenBack || !isSameQuestion));
    if (isNewQuestion) this.question += 1;
    if (!state.menu || passedOn || (moved && (ownMove || takenBack)) || (isNewQuestion && this.draft?.text))
      this.draft = null;
    else if (moved) this.refresh();
  }

  get menu() {
    return this.draft ? this.draft.menu : (this.state?.menu ?? null);
  }

  get preview() {
    return this.draft?.preview ?? null;
  }

  get picked() {
    return this.draft?.picked ?? [];
  }

  get ids() {
    return this.picked.map((pick) => pick.id);
  }

  get begun() {
    return this.draft !== null;
  }

  /** Asks again about the same picks, of which those that are still on offer stay. */
  refresh() {
    this.enqueue(() => (this.draft && !this.draft.text ? this.ask(this.ids) : undefined));
  }

  /** @param {MenuPick} pick */
  pick(pick) {
    const picks = [...this.ids, pick.id];
    this.enqueue(() => this.ask(picks).then(() => this.moveIfPlain(true)));
  }

  /**
   * @param {string} place
   * @param {(error: unknown) => void} refused
   */
  choosePlace(place, refused) {
    this.enqueue(() => this.ask(this.ids, place).then(() => this.moveIfPlain(true), refused));
  }

  /** A drag picks its place as it begins, unless that would make a move. @param {string} place */
  lift(place) {
    this.enqueue(() => {
      const isWholeMove = this.menu?.picks.some((pick) => pick.place === place && pick.completes);
      return isWholeMove || this.picked.some((pick) => pick.place === place) ? undefined : this.ask(this.ids, place);
    });
  }

  /**
   * A drop picks only what is on offer, so that a slip cannot make another move.
   * @param {string} from
   * @param {string} [to]
   */
  drop(from, to) {
    this.enqueue(async () => {
      const { menu } = this;
      if (!menu || to === undefined || to === from || this.draft?.narrowed) return;
      const place = menu.picks.some((pick) => pick.place === from && pick.completes) && !this.begun ? from : to;
      if (menu.beyond.includes(place) || menu.picks.some((pick) => pick.place === place))
        return this.ask(this.ids, place).then(() => this.moveIfPlain(false));
      notify("It cannot go there. The places where it can are marked.");
    });
    return this.queue;
  }

  /**
   * Takes a whole move in the game's notation, and gives whether it is one. No text confirms the move that is shown.
   * @param {string} text
   */
  async type(text) {
    let isMove = false;
    if (text === "") this.confirm();
    else
      this.enqueue(async () => {
        const ply = this.state?.ply ?? 0;
        const reply = await this.connection.request({ type: "preview", ply, text });
        if (reply.type !== "preview") return;
        isMove = true;
        this.draft = { ply, picked: [], menu: null, preview: reply.preview, narrowed: false, text: reply.move };
        await this.moveIfPlain(true);
      });
    await this.queue;
    return isMove;
  }

  /**
   * Makes a move that is complete, unless there is a reason to ask first. Otherwise says what comes next.
   * @param {boolean} flies Or else the piece has been carried there already.
   */
  async moveIfPlain(flies) {
    const { preview, picked, menu } = this;
    if (!preview) return speak(menu?.question ?? "");
    const isShort = picked.length <= MOST_PICKS && picked.filter((pick) => pick.place !== null).length <= MOST_PLACES;
    if (isShort && preview.warnings.length === 0 && !isOn("confirm")) return this.send(this.draft, flies);
    speak([preview.words, ...preview.warnings.map(({ words }) => words), "Confirm this move?"].join(" "));
  }

  back() {
    this.enqueue(() => {
      const picks = this.draft?.narrowed ? this.ids : this.ids.slice(0, -1);
      if (picks.length > 0) return this.ask(picks);
      this.draft = null;
    });
  }

  /** Makes the move that is previewed now. */
  confirm() {
    const { draft } = this;
    this.enqueue(() => this.send(draft, false));
  }

  /**
   * Sends a draft's move, which the board shows at once, and takes back if it is refused. It names that
   * preview's ply, so it cannot become another move. But when several seats move at once, another's
   * move in between must not cost this one.
   * @param {Draft | null} meant
   * @param {boolean} flies
   * @returns {Promise<void>}
   */
  async send(meant, flies) {
    const { draft, ids } = this;
    const gist = (/** @type {Draft | null} */ one) =>
      JSON.stringify([one?.picked, one?.preview?.words, one?.preview?.warnings]);
    // The draft says so, since the other's move may be here already while the preview is still the old one.
    const isRace = meant?.inRace ?? false;
    if (!draft?.preview || (draft !== meant && !(isRace && gist(draft) === gist(meant)))) return;
    this.draft = { ...draft, sent: true };
    playMove(draft.preview.transfers);
    this.changed(flies ? draft.preview.transfers : []);
    try {
      await this.connection.request({
        type: "move",
        ply: draft.ply,
        ...(draft.text ? { text: draft.text } : { picks: ids }),
      });
      this.draft = null;
    } catch (error) {
      const mayRetry = isRace && this.draft && draft.ply !== this.state?.ply;
      this.draft = null;
      if (!mayRetry) throw error;
      await this.ask(ids);
      await this.send(meant, false);
    }
  }

  askForHint() {
    this.awaitsHint = true;
    this.changed();
    this.enqueue(async () => {
      const [ply, { question }] = [this.state?.ply ?? 0, this];
      const reply = await this.help("hint").finally(() => (this.awaitsHint = false));
      if (reply?.type !== "hint" || !this.state?.menu || question !== this.question) return;
      const { preview, move } = reply;
      this.draft = { ply, picked: [], menu: null, preview, narrowed: false, text: move, isHint: true };
      speak(`A hint: ${preview.words}`);
    });
  }

  /** Shows the threat, or hides it again. */
  toggleThreat() {
    this.enqueue(async () => {
      const ply = this.state?.ply;
      const reply = this.threat ? null : await this.help("threats");
      this.threat = reply?.type === "threats" && ply === this.state?.ply ? reply : null;
      if (this.threat) speak(this.threat.words);
    });
  }

  /**
   * Help that the game has overtaken is dropped without a word.
   * @param {"hint" | "threats"} type
   */
  help(type) {
    const ply = this.state?.ply;
    return this.connection.request({ type, ply }).catch((error) => {
      if (ply === this.state?.ply) throw error;
    });
  }

  /** @param {() => Promise<unknown> | void} input */
  enqueue(input) {
    this.queue = this.queue
      .then(input)
      .catch(complain)
      .then(() => this.changed());
  }

  /**
   * @param {string[]} picks
   * @param {string} [place]
   * @returns {Promise<void>}
   */
  async ask(picks, place) {
    if (!this.state?.menu) return;
    const { ply } = this.state;
    const reply = await this.connection.request({ type: "pick", ply, picks, place }).catch((error) => {
      if (ply === this.state?.ply) throw error;
    });
    // Someone moved while the question was on its way.
    if (ply !== this.state.ply) return this.ask(picks, place);
    if (reply?.type !== "menu" || !this.state.menu) return;
    const { picked, menu, preview, narrowed } = reply;
    const inRace = isRacing(this.state);
    this.draft = picked.length > 0 || narrowed ? { ply, picked, menu, preview, narrowed, inRace } : null;
  }
}
