// Two people who send each other a link after each move.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { stage } from "../shared.js";

const letterOf = (person) => person.page.getByLabel("Link with your move").inputValue();

async function open(person, link) {
  await person.page.goto("about:blank");
  await person.page.goto(link, { waitUntil: "commit" });
}

test("a game goes to and fro, and a link that does not continue it is refused with the reason", async () => {
  const [ada, bo] = await stage.people(["Ada", "Bo"]);
  const table = await ada.host("marry", { seats: { Minors: "by-link" } });
  const links = [];
  for (const [mover, reader] of [
    [ada, bo],
    [bo, ada],
    [ada, bo],
  ]) {
    await mover.makeAnyMove();
    await mover.sees("Send this to", ".prompt");
    links.push(await letterOf(mover));
    await open(reader, links.at(-1));
    await reader.reaches(links.length);
  }
  await bo.sees("Ada", ".seats.far");

  for (const [link, reason] of [
    [links[0], "This link is an old one"],
    [links[1], "This is a link that you made"],
    [links[2].slice(0, -4), "This link is damaged"],
  ]) {
    await open(bo, link);
    await bo.sees(reason, "h1");
  }
  await open(bo, table);
  await bo.resign();
  await bo.sees("You lose", ".prompt");
  await open(ada, await letterOf(bo));
  await ada.sees("You win!", ".result");
  assert.equal(ada.page.url(), table);
});

test("a stored link with a move opens", async () => {
  const person = await stage.person();
  const { move } = JSON.parse(await readFile(new URL("../../site/links.json", import.meta.url), "utf8"));
  await person.follow(stage.address(`/?move=${move}`));
  await person.sees("Your move", ".prompt");
  await person.sees("Ada", ".seats.far");
});
