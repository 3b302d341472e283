// Games in the browser's storage: reloads, tabs, and storage that is full or off.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MARRY } from "../records.js";
import { stage } from "../shared.js";
import { IN_FIREFOX } from "../stage.js";

const anotherTab = (person) => stage.inNewTab(person.page.context());

test("a game outlives its tab, and is listed until it is deleted", async () => {
  const first = await stage.person();
  const link = await first.host("marry", { seats: { Minors: "bot:easy" } });
  await first.makeAnyMove();
  await first.reaches(2);
  const [told, second] = [await first.story(), await anotherTab(first)];
  await first.page.close();

  await second.visit("/");
  await second.page.locator(".own-table").click();
  await second.reaches(2);
  assert.deepEqual(await second.story(), told);
  await second.visit("/");
  await second.press("Delete this game");
  await second.press("Delete");
  await second.page.locator(".own-table").waitFor({ state: "hidden" });
  await second.page.goto(link);
  await second.sees("This browser has no such game.", "h1");
});

test("two tabs show one game, and its bot goes on when the tab that ran it closes", async () => {
  const first = await stage.person();
  const link = await first.host("marry", { seats: { Minors: "bot:easy" } });
  const second = await anotherTab(first);
  await second.follow(link);
  for (const [round, tab] of [first, second].entries()) {
    await tab.page.bringToFront();
    await tab.makeAnyMove();
    for (const each of [first, second]) await each.reaches(2 * round + 2);
    assert.deepEqual(await first.story(), await second.story());
  }
  await second.makeAnyMove();
  await second.page.close();
  await first.reaches(6);
});

test("a tab that has missed a move cannot overwrite it", async () => {
  const first = await stage.person();
  const link = await stage.table(MARRY, { Majors: first });
  const deaf = await anotherTab(first);
  await deaf.page.addInitScript(() => {
    window.BroadcastChannel = class {
      postMessage() {}
      close() {}
    };
    delete Navigator.prototype.locks;
  });
  await deaf.follow(link);
  await deaf.pick("f1", "f3");
  await first.page.bringToFront();
  await first.pick("a6", "a4");
  await first.confirm();
  await deaf.page.bringToFront();
  await deaf.press("Confirm move");
  await deaf.isNotified("The game has moved on in another tab.");
  assert.deepEqual(await deaf.story(), await first.story());
});

async function playsOn(person, warning) {
  await person.switchTo("Confirm every move", true);
  await person.makeAnyMove();
  await person.isNotified(warning);
  await person.reaches(2);
  await person.page.reload();
  await person.reaches(2);
  assert.match(await person.download(), /^1\. \S+ \S+$/m);
  await person.openReview();
  await person.page.locator(".study .moves").waitFor();
}

test("with storage off, the site says so, and a game lasts as long as its tab", async () => {
  const person = await stage.person();
  await person.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
    IDBFactory.prototype.open = refuse;
  });
  await person.host("marry", { seats: { Minors: "bot:easy" } });
  await playsOn(person, "storage is switched off");
});

test(
  "when storage fills up, the site says so, and keeps the game once there is room",
  { skip: IN_FIREFOX },
  async () => {
    const person = await stage.person();
    await person.visit("/");
    const device = await person.page.context().newCDPSession(person.page);
    const { origin } = new URL(stage.site.url);
    await device.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    const link = await person.host("marry", { seats: { Minors: "bot:easy" } });
    await playsOn(person, "storage is full");

    await device.send("Storage.overrideQuotaForOrigin", { origin });
    await person.follow(link);
    await person.makeAnyMove();
    const other = await anotherTab(person);
    await other.follow(link);
    await other.reaches(3);
  },
);
