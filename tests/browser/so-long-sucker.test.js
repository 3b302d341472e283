import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { hosted, stage } from "./shared.js";
import { PHONE } from "./stage.js";

const SEATS = ["Red", "Green", "Blue", "Yellow"];

test("four people finish a game, with a deal, a gift out of turn and a reload", hosted, async () => {
  const people = await Promise.all([{}, { colorScheme: "dark" }, PHONE, {}].map((options) => stage.person(options)));
  const link = await people[0].host("so-long-sucker", { options: { chips: 3 } });
  assert.equal(await people[0].page.getByLabel("Invitation link").inputValue(), link);
  for (const seat of [1, 2, 3]) await people[seat].join(link, SEATS[seat], `Friend ${seat}`);

  let ply = 0;
  const everyoneSeesIt = () => Promise.all(people.map((person) => person.reaches(ply)));
  const moves = async (person, ...places) => {
    await (places.length ? person.pick(...places).then(() => person.confirm()) : person.makeAnyMove());
    ply += 1;
    await everyoneSeesIt();
  };
  const awaited = async () => (await Promise.all(people.map((person) => person.isAwaited()))).indexOf(true);
  ply += 1;
  await everyoneSeesIt();

  // Chance chose who starts, so the parts are dealt from that seat.
  const starter = await awaited();
  const [a, b, c, d] = [0, 1, 2, 3].map((offset) => {
    const seat = (starter + offset) % 4;
    const name = SEATS[seat].toLowerCase();
    return Object.assign(people[seat], { name, title: SEATS[seat], hand: `${name}-hand` });
  });

  if (a === people[2]) await a.press("Moves, talk and rules");
  await a.offer(c.title, "if you promise the same");
  await c.press("Accept");
  await d.page.locator(".story li", { hasText: ` accepts the offer from ${a.name}.` }).waitFor({ state: "attached" });
  await a.sees("Open", ".standing");
  if (a === people[2]) await a.press("Back to the board");

  // B captures a pile and keeps A's chip.
  await moves(a, a.hand, "new");
  await moves(a, b.hand);
  await moves(b, b.hand, "pile-1");
  await moves(b, c.hand);
  await moves(c, c.hand, "new");
  await moves(c, b.hand);
  await moves(b, b.hand, "pile-1");
  await b.press(`Kill a ${b.name} chip`);
  await b.confirm();
  ply += 1;
  await moves(b, b.hand, "new");
  await moves(b, d.hand);

  assert.equal(await b.isAwaited(), false);
  await b.sees("Out of turn", ".prompt");
  await moves(b, `${b.name}-prisoners-${a.name[0]}`, c.hand);
  assert.equal(await d.isAwaited(), true);
  assert.match(await d.contents(`${c.name}-prisoners-${a.name[0]}`), new RegExp(`${a.name} chip`));

  const story = await d.story();
  await d.page.reload();
  await d.sees("Your move", ".prompt");
  assert.deepEqual(await d.story(), story);

  while (!(await a.isOver())) await moves(people[await awaited()]);
  const headings = await Promise.all(people.map((person) => person.page.locator(".prompt h2").textContent()));
  assert.equal(headings.filter((heading) => heading === "You win!").length, 1);

  const record = join(stage.folder, "game.txt");
  await writeFile(record, await people[0].download());
  const replayed = JSON.parse(execFileSync(stage.launcher, ["replay", record, "--json"]));
  assert.deepEqual(replayed.outcome.winners, [SEATS[headings.indexOf("You win!")].toLowerCase()]);
  assert.ok(replayed.moves.includes(`${b.name[0]}-gives-${a.name[0]}-to-${c.name[0]}`));
});
