// What stands in for a socket. It passes requests to the session's worker, and does what that
// asks in return: store, tell the page, wait and search.

import { sessionRunner } from "./runner.js";
import { Searcher } from "./searcher.js";
import { askToKeepStorage, loadTable, saveTables } from "./store.js";
import { Tabs } from "./tabs.js";

export const TOKEN = "screen";

/** @implements {Channel} */
class WorkerChannel {
  /** @type {Channel["onopen"]} */
  onopen = null;
  /** @type {Channel["onmessage"]} */
  onmessage = null;
  /** @type {Channel["onclose"]} */
  onclose = null;
  runner = sessionRunner();
  searcher = new Searcher((search, report) => this.enqueue(() => this.take(search, report)));
  /** Each step begins when the one before it has been stored and told. */
  queue = Promise.resolve();
  opened = performance.now();
  isGreeted = false;
  closing = new AbortController();

  constructor() {
    queueMicrotask(() => this.onopen?.({}));
    const { signal } = this.closing;
    addEventListener("pagehide", () => this.close(), { signal });
    // The browser may keep a page that was left, and bring it back.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    // Only now is there something to keep. Some browsers ask the person.
    askToKeepStorage();
  }

  /** @param {string} text */
  send(text) {
    const isFirst = !this.isGreeted;
    this.isGreeted = true;
    this.enqueue(() => (isFirst ? this.open(text) : this.request(text)));
  }

  close() {
    this.closing.abort();
    this.searcher.end();
  }

  /** @param {() => Promise<void>} step */
  enqueue(step) {
    // The page tries again after an outage or a crash. What the session could not do once, it never can.
    const codeOf = (/** @type {Error} */ { cause }) => (cause === "failed" ? "unreadable" : String(cause ?? "failed"));
    const fail = (/** @type {Error} */ error) =>
      this.tell({ type: "refused", id: null, code: codeOf(error), message: error.message });
    this.queue = this.queue.then(() => (this.closing.signal.aborted ? undefined : step())).catch(fail);
  }

  /** Takes the first message. @param {string} greeting */
  async open(greeting) {
    void greeting;
  }

  /** @param {string} text */
  request(text) {
    return this.perform("request", { text, now: this.now() });
  }

  /**
   * While it waited its turn, the table may have been opened anew, and its searches numbered anew.
   * @param {Search} search
   * @param {unknown} report
   */
  async take(search, report) {
    if (search === this.searcher.search) await this.perform("take", { number: search.number, report });
  }

  now() {
    return Math.floor(performance.now() - this.opened);
  }

  /**
   * @param {string} command
   * @param {unknown} fields
   */
  async perform(command, fields) {
    const update = await this.runner.call(command, fields);
    if (!this.closing.signal.aborted) await this.follow(update);
  }

  /** @param {Update} update */
  async follow({ messages, search }) {
    this.searcher.want(search);
    for (const message of messages) this.tell(message);
  }

  /** @param {Reply | Refused} message */
  tell(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

export class CoachChannel extends WorkerChannel {
  /**
   * @override
   * @param {string} subject
   */
  async open(subject) {
    const { type, table } = JSON.parse(subject);
    await this.perform("open-coach", { subject, table: type === "table" ? await loadTable(table) : null });
  }
}

export class TableChannel extends WorkerChannel {
  /** That of the stored table which the worker has. */
  version = 0;
  timer = 0;
  /** @type {Set<number>} The ids of the requests that have no answer yet. */
  unanswered = new Set();

  /** @param {string} id */
  constructor(id) {
    super();
    this.id = id;
    this.tabs = new Tabs(id, () => this.enqueue(() => this.catchUp()));
  }

  /** @override */
  async open() {
    const table = await loadTable(this.id);
    this.tell({ type: "welcome", token: TOKEN });
    await this.adopt(table);
    this.tabs.takeLead();
  }

  /**
   * @override
   * @param {string} text
   */
  request(text) {
    const { id, type } = JSON.parse(text);
    this.unanswered.add(id);
    // The page sends these two by itself.
    if (type !== "ping" && type !== "prefer") this.tabs.takeLead();
    return super.request(text);
  }

  /** @override */
  close() {
    super.close();
    clearTimeout(this.timer);
    this.tabs.close();
  }

  async catchUp() {
    const table = await loadTable(this.id).catch(() => null);
    await (table && table.version !== this.version ? this.adopt(table) : this.wake());
  }

  wake() {
    return this.perform("wake", { now: this.now() });
  }

  /** Starts afresh from what is stored. @param {KeptTable} table */
  async adopt(table) {
    this.searcher.want(null);
    this.version = table.version;
    this.opened = performance.now();
    await this.perform("open-table", table);
    for (const id of this.unanswered)
      this.tell({ type: "refused", id, code: "stale", message: "the game has moved on in another tab" });
  }

  /**
   * @override
   * @param {Update} update
   */
  async follow(update) {
    if (update.store.length > 0) {
      const version = await saveTables(update.store, this.version);
      if (version === null) return this.adopt(await loadTable(this.id));
      if (this.closing.signal.aborted) return;
      this.version = version;
      this.tabs.announce();
    }
    const { leads } = this.tabs;
    clearTimeout(this.timer);
    if (leads && update.wake_at !== null)
      this.timer = setTimeout(() => this.enqueue(() => this.wake()), update.wake_at - this.now());
    await super.follow({ ...update, search: leads ? update.search : null });
  }

  /**
   * @override
   * @param {Reply} message
   */
  tell(message) {
    if ("id" in message && message.id !== null) this.unanswered.delete(message.id);
    super.tell(message);
  }
}
