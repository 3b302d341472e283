// Someone who uses the page as anyone would.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MS = 30_000;

/** Waits for what no selector can say. */
export async function until(isSo, what) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await isSo())) {
    assert.ok(Date.now() < deadline, `it never happened that ${what}`);
    await sleep(25);
  }
}

export class Person {
  name = "Ada";

  constructor(page, address) {
    this.page = page;
    this.address = address;
  }

  /** Goes to the screen that has this path on the server. */
  visit(path) {
    return this.page.goto(this.address(path));
  }

  /** Follows a link that leads to a board, and gives the address at which that is. */
  async follow(link) {
    await this.page.goto(link, { waitUntil: "commit" });
    return this.arrive();
  }

  /** Starts a table from the new-game screen, with friends in the seats that are not named, and gives its link. */
  async host(game, { name = this.name, seats = {}, options = {}, clock } = {}) {
    await this.visit(`/new/${game}`);
    await this.page.getByLabel("Your name").fill(name);
    for (const [option, value] of Object.entries(options)) await this.setOption(option, value);
    if (options.players) await this.page.locator(`#seat-${options.players}`).waitFor({ state: "detached" });
    for (const select of (await this.page.locator('[id^="seat-"]').all()).slice(1)) await select.selectOption("human");
    if (clock) await this.page.getByLabel("Clock").selectOption(clock);
    for (const [seat, player] of Object.entries(seats))
      await this.page.getByLabel(seat, { exact: true }).selectOption(player);
    await this.press("Start the table");
    return this.arrive();
  }

  async setOption(name, number) {
    // A field tells of its change when it loses the focus, which a window at the back never has.
    await this.page.bringToFront();
    await this.page.locator(`#option-${name}`).click({ position: { x: 20, y: 10 } });
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.type(String(number));
    await this.page.keyboard.press("Tab");
  }

  async upload(record) {
    await this.visit("/");
    await this.page
      .locator("input[type=file]")
      .setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(record) });
  }

  async arrive() {
    await this.page.locator(".board :is(.place, .coordinate)").filter({ visible: true }).first().waitFor();
    return this.page.url();
  }

  async join(link, seat, name) {
    if (this.page.url() !== link) await this.page.goto(link);
    await this.page.getByLabel("Your name").fill(name);
    await this.press(`Play ${seat}`);
    await this.page.locator(".seat", { hasText: "(you)" }).waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).and(this.page.locator("button"));
  }

  /** Presses a button, also one that is in the menu. */
  async press(name) {
    const inMenu = this.page.locator(`#toolbar button:text-is(${JSON.stringify(name)})`);
    await this.button(name).or(inMenu).first().waitFor({ state: "attached" });
    if ((await this.button(name).count()) === 0) await this.button("Menu").click();
    await this.button(name).click();
  }

  async openReview() {
    await this.press("Menu");
    await this.page.getByRole("link", { name: "Review" }).click();
  }

  async drag(from, to) {
    const centreOf = async (place) => {
      const { x, y, width, height } = await place.locator("rect").first().boundingBox();
      return [x + width / 2, y + height / 2];
    };
    await this.place(from).and(this.page.locator(".lit, .chosen")).waitFor();
    await this.page.mouse.move(...(await centreOf(this.place(from))));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await centreOf(this.place(to))), { steps: 3 });
    await this.page.mouse.up();
  }

  place(id) {
    return this.page.locator(`.board [data-place="${id}"]`);
  }

  /** What a screen reader would say of a place. */
  contents(id) {
    return this.place(id).locator("title").textContent();
  }

  /** Clicks places, each once it is lit. */
  async pick(...ids) {
    for (const id of ids) await this.place(id).and(this.page.locator(".lit")).click();
  }

  async confirm() {
    const moves = await this.moves();
    await this.press("Confirm move");
    await this.reaches(moves + 1);
  }

  async moves() {
    return Number(await this.page.locator(".table, .study").getAttribute("data-moves"));
  }

  /** Waits until at least this many moves are on the table. */
  async reaches(moves) {
    await this.page
      .locator(Array.from({ length: 50 }, (_, more) => `:is(.table, .study)[data-moves="${moves + more}"]`).join())
      .waitFor();
  }

  /** Waits until exactly these places are picked. */
  async holds(...ids) {
    const each = ids.map((id) => `:has(.chosen[data-place="${id}"])`).join("");
    const others = ids.map((id) => `:not([data-place="${id}"])`).join("");
    await this.page.locator(`.board${each}:not(:has(.chosen${others}))`).waitFor();
  }

  async say(text) {
    await this.openTab("Talk");
    await this.page.getByRole("textbox", { name: "Talk" }).fill(text);
    await this.press("Say");
    await this.sees(text, ".story");
  }

  /** Requests are answered in order, so once this is heard, all that was sent before has had its effect. */
  settle() {
    return this.say(`Now it is ${performance.now()}.`);
  }

  /** Changes the window's size, and waits until the board is drawn for it. */
  async resize(size) {
    await this.page.setViewportSize(size);
    const isDrawn = ({ width }) => {
      const board = document.querySelector(".board");
      return innerWidth === width && board.viewBox.baseVal.width === board.parentElement.clientWidth;
    };
    await until(() => this.page.evaluate(isDrawn, size), "the board fits its room");
  }

  /** Unlike `:focus`, this holds in a window that is not in front. */
  hasFocusOn(selector) {
    return this.page.evaluate((selector) => document.activeElement.matches(selector), selector);
  }

  openTab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  /** Offers the seat the first deal whose words match. */
  async offer(seat, words) {
    await this.openTab("Deals");
    await this.page.locator(".deals").getByRole("button", { name: seat, exact: true }).click();
    await this.page.locator(".terms:enabled", { hasText: words }).first().click();
  }

  async resign() {
    await this.press("Resign");
    await this.page.locator("dialog").getByRole("button", { name: "Resign" }).click();
  }

  async switchTo(setting, on) {
    await this.press("Settings");
    await this.page.getByRole("switch", { name: setting }).setChecked(on);
    await this.press("Close");
  }

  sees(text, within = "main, dialog, #notices") {
    return this.page.locator(within).getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Waits for a line of talk or of the story, or a move's words, whether or not its tab is open. */
  hears(text) {
    const move = this.page.locator(".move-list").getByTitle(text);
    return this.page.locator(".story").getByText(text).or(move).first().waitFor({ state: "attached" });
  }

  isSpoken(words) {
    return this.page.locator("#speech").getByText(words).first().waitFor({ state: "attached" });
  }

  /** The moves, and then all else that the table has told. */
  story() {
    return this.page.locator(".move-list button, .story li").allTextContents();
  }

  /** A notice passes too soon for a busy machine to look at it, so the page's are kept as they come. */
  async keepNotices() {
    await this.page.addInitScript(() => {
      window.noticesGiven = [];
      const keep = ({ target, addedNodes }) =>
        target.id === "notices" && window.noticesGiven.push(...[...addedNodes].map((node) => node.textContent));
      new MutationObserver((changes) => changes.forEach(keep)).observe(document, { childList: true, subtree: true });
    });
  }

  isNotified(words) {
    const matches = (notice) => (typeof words === "string" ? notice.includes(words) : words.test(notice));
    return until(
      async () => (await this.page.evaluate(() => window.noticesGiven)).some(matches),
      `a notice says ${words}`,
    );
  }

  async isAwaited() {
    return (await this.page.locator(".prompt.urgent").count()) > 0;
  }

  async isOver() {
    return (await this.page.locator('.table[data-phase="over"]').count()) > 0;
  }

  /** Takes the first button, or else the first lit place. */
  async pickAnything() {
    const shown = () => document.querySelector(".prompt").textContent + document.querySelectorAll(".chosen").length;
    const before = await this.page.evaluate(shown);
    const buttons = this.page.locator(".prompt .choice:visible");
    await ((await buttons.count()) ? buttons : this.page.locator(".board .lit:not(.chosen)")).first().click();
    await until(async () => (await this.page.evaluate(shown)) !== before, "the pick is shown");
  }

  async makeAnyMove() {
    await this.page.locator(".prompt.urgent").waitFor();
    while (!(await this.button("Confirm move").count())) await this.pickAnything();
    await this.confirm();
  }

  async download() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Download the record")]);
    return readFile(await download.path(), "utf8");
  }
}
