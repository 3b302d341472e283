// Seats that change hands, and rematches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MARRY } from "./records.js";
import { hosted, stage } from "./shared.js";

async function twoAtMarry(names = ["Ada", "Bo"]) {
  const [host, guest] = await stage.people(names);
  return [host, guest, await stage.table(MARRY, { Majors: host, Minors: guest })];
}

test("the host hands an abandoned seat to a bot, its owner takes it back, and both are told in plain words", hosted, async () => {
  const [host, guest] = await twoAtMarry();
  await guest.visit("/");
  await host.sees("away", ".seats");
  await host.press("Change the player of Minors");
  await host.press("Hand over the seat");
  await host.sees("A medium bot takes over from Bo (minors).", ".story");
  await host.makeAnyMove();
  await host.reaches(2);

  await guest.page.locator(".own-table").click();
  await guest.press("Take back my seat");
  await host.sees("Bo (minors) takes the seat back.", ".story");
  await host.makeAnyMove();
  await guest.sees("Your move", ".prompt");
  assert.doesNotMatch(await host.page.locator(".story").textContent(), /bot:/);
});

test("when the host leaves on her move, another player hands her seat over", hosted, async () => {
  const [host, guest] = await twoAtMarry();
  assert.equal(await guest.button("Replace Ada (majors)…").count(), 0);
  await host.page.close();
  await guest.sees("Ada is away.", ".prompt");
  await guest.press("Replace Ada (majors)…");
  await guest.press("Hand over the seat");
  await guest.sees("Your move", ".prompt");
});

test("resigning ends the game, and a rematch changes the seats", hosted, async () => {
  const [host, guest] = await twoAtMarry();
  await host.resign();
  await guest.sees("You win!");
  await host.sees("Bo (minors) wins", ".prompt");
  await guest.press("Rematch");
  await host.press("Join the rematch");
  await guest.sees("Your move", ".prompt");
  await host.sees("Bo is thinking.", ".prompt");
});

test("someone who left before the rematch was made gets their seat from its link, for good", hosted, async () => {
  const [host, guest, link] = await twoAtMarry();
  await guest.resign();
  await guest.sees("The game is over");
  await guest.visit("/");
  await host.press("Rematch");
  await host.page.waitForURL((url) => url.href !== link);

  await guest.page.goto(await host.arrive());
  await guest.sees("Your move", ".prompt");
  await guest.page.reload();
  await guest.makeAnyMove();
});

test("in a rematch, people without names go by their new seats", hosted, async () => {
  const [host, guest, link] = await twoAtMarry(["", ""]);
  await host.resign();
  await guest.press("Rematch");
  await host.press("Join the rematch");
  for (const person of [host, guest]) await person.page.waitForURL((url) => url.href !== link);
  await guest.sees("Your move", ".prompt");
  assert.deepEqual(await guest.page.locator(".seat strong").allTextContents(), ["Majors (you)", "Minors"]);
  await guest.resign();
  await host.sees("You win!");
  await guest.sees(/^Minors win/, ".prompt");
});
