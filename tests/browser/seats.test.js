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
  await guest.hears("A medium bot takes over from Ada (majors).");
  await host.reaches(1);
  await host.press("Take back my seat");
  await guest.hears("Ada (majors) takes the seat back.");
  await guest.makeAnyMove();
  await host.sees("Your move", ".prompt");
  assert.doesNotMatch(String(await guest.story()), /bot:/);
});

test(
  "a private link leads back to a seat in a game with secrets, and takes no other seat's place",
  hosted,
  async () => {
    const [host, guest, link] = await twoAtMarry();
    await host.press("Move to another device");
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
  await guest.hears("takes over");
  await guest.press("Undo");
  await host.sees("asks to take back 2 moves", ".request");
  await stage.killServer();
  await stage.startServer();
  await host.page.reload();
  await host.press("Allow");
  await guest.hears("Bo (minors) takes back 2 moves.");
});

test(
  "resigning ends the game, and a rematch is declined, offered again, outlasts the server and changes the seats",
  hosted,
  async () => {
    const [host, guest] = await twoAtMarry();
    await host.resign();
    await guest.sees("You win!");
    await host.sees("Bo (minors) wins", ".prompt");
    await guest.press("Rematch");
    await host.press("Decline");
    await guest.isNotified("Ada (majors) declines the rematch.");
    await host.press("Rematch");
    await stage.killServer();
    await stage.startServer();
    await guest.page.reload();
    await guest.sees("Ada (majors) offers a rematch.", ".request");
    await host.page.locator(".banner").waitFor({ state: "hidden" });
    await guest.press("Accept");
    await guest.sees("Your move", ".prompt");
    await host.sees("Bo is thinking.", ".prompt");
  },
);

test("someone who left before their rematch was accepted finds it on the first screen", hosted, async () => {
  const [host, guest, link] = await twoAtMarry();
  await guest.resign();
  await guest.press("Rematch");
  await guest.sees("Waiting for Ada", ".request");
  await guest.visit("/");
  await host.press("Accept");
  await host.page.waitForURL((url) => url.href !== link);
  await host.sees("Waiting for Bo", ".prompt");
  await guest.page.reload();
  await guest.page.locator(".own-table", { hasText: "Your rematch" }).click();
  await guest.sees("Your move", ".prompt");
  await guest.page.reload();
  await guest.makeAnyMove();
});

test("in a rematch, people without names go by their new seats", hosted, async () => {
  const [host, guest, link] = await twoAtMarry(["", ""]);
  await host.resign();
  await guest.press("Rematch");
  await host.press("Accept");
  for (const person of [host, guest]) await person.page.waitForURL((url) => url.href !== link);
  await guest.sees("Your move", ".prompt");
  assert.deepEqual(await guest.page.locator(".seat strong").allTextContents(), ["Minors", "Majors (you)"]);
  await guest.resign();
  await host.sees("You win!");
  await guest.sees(/^Minors win/, ".prompt");
});
