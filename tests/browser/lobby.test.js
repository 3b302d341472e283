// The first screen, the form for a new table, and records.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MARRY } from "./records.js";
import { hosted, stage } from "./shared.js";

test("a record is downloaded and opened again, and a damaged one is refused", hosted, async () => {
  const [host, guest] = await stage.people(["Ada", "Bo"]);
  await stage.table(MARRY, { Majors: host, Minors: guest });
  await host.makeAnyMove();
  const record = await host.download();
  await guest.upload(`${record}Kp/Ks\n`);
  await guest.isNotified(/^Line \d+: .*Kp\/Ks/);
  await guest.upload(record);
  await guest.reaches(1);
  assert.deepEqual(await guest.story(), await host.story());
});

test("the new-game screen shows notes and rules, and its seats follow the options", async () => {
  const host = await stage.person();
  await host.visit("/new/african-chess");
  await host.sees("capturable", "form .note");
  await host.sees("touchstone", ".rules");
  await host.host("so-long-sucker", { options: { players: 3 } });
  assert.equal(await host.page.locator(".seat").count(), 3);
});

test("someone whose seat an option removes gets another, and the bots keep theirs", async () => {
  const host = await stage.person();
  await host.visit("/new/so-long-sucker");
  await host.page.getByLabel("Yellow", { exact: true }).selectOption("you");
  await host.page.getByLabel("Green", { exact: true }).selectOption("bot:easy");
  await host.setOption("players", 2);
  await host.page.locator("#seat-2").waitFor({ state: "detached" });
  await host.press("Start the table");
  await host.arrive();
  assert.deepEqual(await host.page.locator(".seat strong").allTextContents(), ["Bot (easy)", "Red (you)"]);
});

test("a guest is told the options in force, before sitting down and in the rules", hosted, async () => {
  const [host, guest] = await stage.people(["Ada", "Bo"]);
  const link = await host.host("cups", { options: { cups: 6 } });
  await guest.page.goto(link);
  await guest.sees(/cups.*6|6.*cups/i, ".prompt .in-force");
  await guest.join(link, "North", "Bo");
  await guest.openTab("Rules");
  await guest.sees(/cups.*6|6.*cups/i, ".rules .in-force");
  assert.doesNotMatch(await guest.page.locator(".toolbar").textContent(), /=/);
});

test("an unfinished game stays on the first screen, with its players, until it is removed", hosted, async () => {
  const [host, guest] = await stage.people(["Ada", "Bo"]);
  await stage.table(MARRY, { Majors: host, Minors: guest });
  for (let count = 0; count < 8; count += 1) {
    await host.page.goto(await stage.create(`${MARRY}\n> minors resigns\n`, host));
    await host.sees("The game is over");
  }
  await host.visit("/");
  const unfinished = host.page.locator("section", { hasText: "Waiting for you" }).getByRole("link");
  await unfinished.waitFor();
  assert.match(await unfinished.textContent(), /^MarryAda, Bo/);
  await host.sees("Majors win", "section:has-text('Your finished games')");

  await host.page.getByRole("button", { name: "Remove from this list" }).first().click();
  await host.page.reload();
  await host.sees("Your finished games");
  assert.equal(await unfinished.count(), 0);
});

test("an address that leads nowhere says so, and shows the way back", hosted, async () => {
  const person = await stage.person();
  for (const [path, words] of [
    ["/t/nowhere", "There is no such table."],
    ["/new/nothing", "nothing"],
    ["/elsewhere", "There is nothing at this address."],
  ]) {
    await person.visit(path);
    await person.sees(words, "h1");
    await person.sees("Choose a game", "main a");
  }
});
