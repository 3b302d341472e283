// Each game on a phone, from its start to its end, by taps and drags.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Finger } from "./finger.js";
import { titleOf } from "./records.js";
import { stage } from "./shared.js";
import { assertAllInView, smallestOf } from "./sight.js";
import { IN_FIREFOX, ON_SITE, PHONE } from "./stage.js";

/** Random play is long, so a game that has one of these options gets that value, or its least. */
const SHORTER = { "draw-after": 6, players: 2, size: 0, chips: 0, cups: 2, streak: 0, games: 0 };
const MOST_TOUCHES = 1500;

async function recordOf(name) {
  const fetchGame = async (query) => (await fetch(`${stage.url}/api/games/${name}?${query}`)).json();
  const shortened = (await fetchGame("")).options
    .filter((option) => option.name in SHORTER && option.range)
    .map((option) => `${option.name}=${Math.max(SHORTER[option.name], option.range[0])}`);
  const titles = (await fetchGame(shortened.join("&"))).view.seats.map(titleOf);
  const seats = titles.map((title) => `${title}: human\n`).join("");
  return { titles, record: `Game: ${name}\nOptions: ${shortened.join(" ")}\n${seats}` };
}

test(
  "every game is in view on a phone, and is played to its end by touch",
  { skip: IN_FIREFOX || ON_SITE },
  async (context) => {
    const people = await stage.people(["P1", "P2", "P3", "P4"], { ...PHONE, isNewcomer: true });
    const fingers = await Promise.all(people.map(Finger.of));
    const games = await stage.games();
    assert.ok(games.length > 1);
    for (const { name } of games) {
      const { titles, record } = await recordOf(name);
      await stage.table(record, Object.fromEntries(titles.map((title, seat) => [title, people[seat]])));
      let [seat, seen] = [0, await fingers[0].look()];
      let touches = 0;
      for (; !seen.isOver; touches += 1) {
        assert.ok(touches < MOST_TOUCHES, `${name} does not end: ${seen.sign}`);
        const [mover, { ply }] = [people.findIndex((person) => person.name === seen.mover), seen];
        if (mover >= 0 && mover !== seat && !seen.hasBegun) {
          seat = mover;
          for (seen = await fingers[seat].look(); seen.ply < ply;) seen = await fingers[seat].look(seen.sign);
        }
        if (touches === 1) {
          await assertAllInView(people[seat], name);
          assert.ok((await smallestOf(people[seat].page, ".lit > rect:first-of-type")) >= 19, `${name} can be tapped`);
          seen = await fingers[seat].look();
        }
        seen = await fingers[seat].act(seen);
      }
      await people[seat].page.locator(".result h2").waitFor();
      context.diagnostic(`${name}: ${touches} touches`);
    }
    assert.ok(fingers[0].drags > games.length);
  },
);
