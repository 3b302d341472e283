// Finding a game on the first screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hosted, stage } from "./shared.js";
import { PHONE } from "./stage.js";

const titles = (person) => person.page.locator(".game:visible h2").allTextContents();
const narrow = (person, group, name) =>
  person.page.getByRole("group", { name: group }).getByRole("button", { name, exact: true }).click();

test("the games are narrowed by players and kind, and stay so after a look at one", async () => {
  const person = await stage.person(PHONE);
  await person.visit("/");
  await person.press("Filter");
  await narrow(person, "Players", "1");
  assert.deepEqual(await titles(person), ["High Deck Puzzle", "Merlin's Solitaire", "Solitaire Dice"]);
  await narrow(person, "Kind", "Bargaining");
  await person.sees("No game", ".filters");
  await narrow(person, "Players", "3");
  assert.deepEqual(await titles(person), ["So Long Sucker", "Landgrab", "Wald's Auction"]);

  await person.page
    .locator(".game:visible")
    .first()
    .click({ position: { x: 40, y: 40 } });
  await person.sees("Who plays?");
  await person.page.goBack();
  await person.sees("3 games", ".filters");
  await narrow(person, "Players", "Any");
  await narrow(person, "Kind", "Any");
  assert.equal((await titles(person)).length, (await stage.games()).length);
  assert.ok(await person.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("the games of 1968 come first, and all can be searched and sorted by date", async () => {
  const person = await stage.person();
  await person.visit("/");
  await person.sees("Good first games");
  assert.deepEqual((await titles(person)).slice(0, 3), ["African Chess", "Marry", "So Long Sucker"]);
  await person.page.getByRole("searchbox").fill("dominoes");
  assert.deepEqual(await titles(person), ["Domino Bead Game"]);
  await person.page.getByRole("searchbox").fill("amberstone");
  await person.press("Oldest first");
  assert.equal((await titles(person))[0], "Wald's Auction");
});

test("a game shows its source, as a link only if that is a web address", hosted, async () => {
  const person = await stage.person();
  const [game] = await stage.games();
  const sources = [
    { name: "A diary", date: "7 July 1973", link: "https://example.org/diary" },
    { name: "A letter", date: "", link: "mailto:sid@example.org" },
    { name: "", date: "", link: "" },
  ];
  await person.page.route("**/api/games", (route) =>
    route.fulfill({ json: sources.map((source) => ({ ...game, source, players: [], genres: [] })) }),
  );
  await person.visit("/");
  await person.sees("3 games");
  assert.deepEqual(await person.page.locator(".source").allTextContents(), ["A diary, 7 July 1973", "A letter"]);
  assert.equal(await person.page.locator(".source a").getAttribute("href"), sources[0].link);
  await person.page.locator(".source a").click({ trial: true });
});
