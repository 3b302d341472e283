// Seats that change hands, and rematches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MARRY } from "./records.js";
import { hosted, stage } from "./shared.js";

async function twoAtMarry(names = ["Ada", "Bo"]) {
  const [host, guest] = await stage.people(names);
  return [host, guest, await stage.table(MARRY, { Majors: host, Minors: guest })];
}

test("a person hands their seat to a bot and takes it back, and both are told in plain words", hosted, async () => {
  const [host, guest] = await twoAtMarry();
  await host.press("Change the player of Majors");
  await host.press("Hand over the seat");
  await guest.sees("A medium bot takes over from Ada (majors).", ".story");
  await host.reaches(1);
  await host.press("Take back my seat");
  await guest.sees("Ada (majors) takes the seat back.", ".story");
  await guest.makeAnyMove();
  await host.sees("Your move", ".prompt");
  assert.doesNotMatch(await guest.page.locator(".story").textContent(), /bot:/);
});

test(
  "a private link leads back to a seat in a game with secrets, and takes no other seat's place",
  hosted,
  async () => {
    const [host, guest, link] = await twoAtMarry();
    await host.press("Settings");
    await host.press("Private link to my seat");
    const own = await host.page.getByLabel("Private link").inputValue();
    await host.page.context().close();
    const [elsewhere] = await stage.people(["Ada"]);
    assert.equal(await elsewhere.follow(own), link);
    await elsewhere.makeAnyMove();
    await guest.visit("/");
    await guest.follow(own);
    await guest.sees("This browser has another seat");
    await guest.sees("Your move", ".prompt");
  },
);

test(
  "someone who is present cannot be replaced, and someone who has just left has time to come back",
  hosted,
  async () => {
    const [host, guest] = await twoAtMarry();
    assert.equal(await guest.button("Change the player of Majors").count(), 0);
    await host.page.close();
    await guest.sees("Ada is away.", ".prompt");
    await guest.press("Replace Ada (majors)…");
    await guest.press("Hand over the seat");
    await guest.sees(/Ada has another \d+ s to come back/);
  },
);

test("a request to undo outlasts the server, and is put to someone whose seat a bot is playing", hosted, async () => {
  const [host, guest] = await twoAtMarry();
  await host.makeAnyMove();
  await guest.makeAnyMove();
  await host.makeAnyMove();
  await host.reaches(3);
  await host.press("Change the player of Majors");
  await host.press("Hand over the seat");
  await guest.sees("takes over", ".story");
  await guest.press("Undo");
  await host.sees("asks to take back 2 moves", ".request");
  await stage.killServer();
  await stage.startServer();
  await host.page.reload();
  await host.press("Allow");
  await guest.sees("Bo (minors) takes back 2 moves.", ".story");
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
