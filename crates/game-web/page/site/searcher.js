// The worker in which bots think. A busy worker hears nothing, so to stop a search is to end it.

import { complain, notify } from "../notices.js";
import { MODELS } from "./models.js";
import { Runner, fetchBytes } from "./runner.js";

const RETRY_MS = 5000;

let hasWarned = false;

/**
 * Does a job, after fetching the model that it needs.
 * @param {Runner} runner
 * @param {unknown} job
 */
export async function runJob(runner, job) {
  const game = await runner.call("missing-model", job);
  if (MODELS.includes(game)) {
    await fetchBytes(`../../models/${game}.model`)
      .then((bytes) => runner.call("supply", { game }, bytes))
      .catch(() => {
        if (hasWarned || runner.isEnded) return;
        hasWarned = true;
        notify("The bot's training could not be fetched, so it plays less well for now.");
      });
  }
  return runner.call("run", job);
}

export class Searcher {
  /** @type {Runner | null} */
  runner = null;
  /** @type {Search | null} The last that was wanted. */
  search = null;
  isBusy = false;

  /** @param {(search: Search, report: unknown) => void} found */
  constructor(found) {
    this.found = found;
  }

  /**
   * Starts this search unless it is under way, and stops any other.
   * @param {Search | null} search
   */
  want(search) {
    if (search?.number === this.search?.number) return;
    if (this.isBusy) this.runner?.end();
    this.isBusy = false;
    this.search = search;
    if (search) this.run(search);
  }

  /** @param {Search} search */
  async run(search) {
    if (!this.runner || this.runner.isEnded) this.runner = new Runner();
    this.isBusy = true;
    try {
      const report = await runJob(this.runner, search.job);
      if (search !== this.search) return;
      this.isBusy = false;
      this.found(search, report);
    } catch (error) {
      if (search !== this.search) return;
      complain(error);
      setTimeout(() => search === this.search && this.run(search), RETRY_MS);
    }
  }

  end() {
    this.search = null;
    this.runner?.end();
  }
}
