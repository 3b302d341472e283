// Games and positions in links.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { MARRY } from "../records.js";
import { stage } from "../shared.js";
import { contentsOf } from "./packed.js";

const linkIn = (person, label) => person.page.getByLabel(label).inputValue();
const watchLink = (text) => stage.address(`/?watch=${deflateSync(text).toString("base64url")}`);

test("a link carries a whole game, or a position, to another browser", async () => {
  const [ada, bo] = await stage.people(["Ada", "Bo"]);
  await stage.table("Game: cups\nOptions: cups=6\nSouth: human\nNorth: random\n\n> south says <i>Hello</i> ♥\n", {
    South: ada,
  });
  await ada.makeAnyMove();
  await ada.reaches(2);
  await ada.press("Share");
  assert.doesNotMatch(contentsOf(await linkIn(ada, "Link to the game")), /Seed/);
  await bo.follow(await linkIn(ada, "Link to the game"));
  await ada.press("Close");
  assert.equal(await bo.download(), await ada.download());
  await bo.hears("<i>Hello</i> ♥");

  await ada.openReview();
  await ada.press("Last position");
  await ada.reaches(2);
  await ada.press("Share");
  const link = await linkIn(ada, "Link to the position");
  assert.equal(new URL(link).search, "?analyse=cups");
  await bo.page.goto(link);
  await bo.page.locator(".study .place").first().waitFor();
  const places = (person) => person.page.locator(".board .place title").allTextContents();
  assert.deepEqual(await places(bo), await places(ada));
});

test("with secrets, a link shows what a spectator sees, and the whole game moves only when that is asked for", async () => {
  const [ada, bo] = await stage.people(["Ada", "Bo"]);
  await stage.table(
    "Game: kuhn-poker\nSeed: 918273645\nSouth: Ada\nNorth: random\n\ndeal-KJ\n> south says <i>Hello</i>\n",
    { South: ada },
  );
  assert.equal(await ada.page.getByText("Download the record").count(), 0);
  await ada.press("Share");
  const link = await linkIn(ada, "Link to watch");
  assert.doesNotMatch(contentsOf(link), /918273645|KJ|king|jack/i);
  await bo.page.goto(link);
  await bo.sees("South: Ada", ".sight");
  await bo.sees("<i>Hello</i>", ".story");

  await ada.press("Move to my other device…");
  await ada.sees("the seed", "dialog .warning");
  const whole = await linkIn(ada, "Link to the whole game");
  const [file] = await Promise.all([ada.page.waitForEvent("download"), ada.press("Download the whole game")]);
  assert.equal(await readFile(await file.path(), "utf8"), contentsOf(whole));
  assert.match(contentsOf(whole), /Seed: 918273645\n.*deal-KJ/s);
  await bo.page.goto("about:blank");
  await bo.follow(whole);
  assert.equal(await bo.contents("south-card"), await ada.contents("south-card"));
});

test("the links of each release open", async () => {
  const person = await stage.person();
  const { game, watch } = JSON.parse(await readFile(new URL("../../site/links.json", import.meta.url), "utf8"));
  await person.follow(stage.address(`/?game=${game}`));
  await person.reaches(2);
  await person.page.goto("about:blank");
  await person.page.goto(stage.address(`/?watch=${watch}`));
  await person.sees("South: Ada", ".sight");
});

test("a bad or oversized link says what is wrong, and its text stays text", async () => {
  const person = await stage.person();
  const good = await stage.create(`${MARRY}\nKp/Vp Va/Ka\n`);
  const links = [
    [good.slice(0, -5), "This link is damaged, or was cut short"],
    [stage.address("/?game=%3Cb%3E"), "This link is damaged"],
    [watchLink("{"), "This link is damaged"],
    [watchLink('{"title": "<b>x</b>", "view": 3}'), "This link is damaged"],
    [await stage.create(`${MARRY}\n<img/src=x>\n`), /^The game in this link cannot be read: line 5.*<img\/src=x>/],
    [await stage.create(MARRY + " ".repeat(20 << 20)), "The game in this link is larger than 1 MiB"],
    [stage.address(`/analyse/marry?position=${"a".repeat(70000)}`), "This link is too long"],
    [stage.address("/analyse/marry?position=<b>x</b>"), "position"],
    [stage.address("/new/<b>x"), "<b>x"],
  ];
  for (const [link, words] of links) {
    await person.page.goto("about:blank");
    await person.page.goto(link);
    await person.sees(words, "h1");
    assert.equal(await person.page.locator("main :is(b, img)").count(), 0);
  }
});
