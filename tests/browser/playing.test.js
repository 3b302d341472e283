// A newcomer's game: one click to start, moves that need no confirming, and the moments of a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./person.js";
import { AFRICAN_CHESS, RED_TO_PLAY, sucker } from "./records.js";
import { hosted, stage } from "./shared.js";
import { coveredIn } from "./sight.js";
import { IN_FIREFOX, PHONE } from "./stage.js";

const NEWCOMER = { isNewcomer: true };
const ACTION = "Game: lines-of-action\nBlack: human\nWhite: random\n";

async function newcomerAt(record, seat) {
  const person = await stage.person(NEWCOMER);
  await stage.table(record, { [seat]: person });
  return person;
}

test("one click starts a game and one drag moves, at a desk and on a phone", async () => {
  for (const options of [NEWCOMER, { ...PHONE, ...NEWCOMER }]) {
    const person = await stage.person(options);
    await person.visit("/");
    await person.sees("Good first games");
    assert.deepEqual(await coveredIn(person.page, ".hero .play, .game:first-of-type .play"), []);
    await person.page.locator(".hero .play").click();
    await person.sees("Bot (easy)", ".seats.far");
    await person.drag("a1", "b1");
    await person.reaches(1);
  }
});

test("a piece is dragged or clicked to a marked target, and a slip makes no move", async () => {
  const person = await newcomerAt(ACTION, "Black");
  await person.drag("b1", "b5");
  await person.isNotified("It cannot go there");
  await person.holds("b1");
  const dotted = await person.page.locator(".lit.bare").evaluateAll((all) => all.map((one) => one.dataset.place));
  assert.deepEqual([await person.moves(), dotted.sort()], [0, ["b3", "d3", "h1"]]);
  await person.drag("b1", "b3");
  await person.reaches(2);
  assert.equal(await person.page.locator(".move-list li").first().locator("button").first().textContent(), "b1-b3");
  await person.page.locator(".lit").first().click();
  await person.page.locator(".lit.bare").first().click();
  await person.reaches(3);
});

test("a move of many steps, or with a warning, waits for Confirm", async () => {
  const person = await newcomerAt(AFRICAN_CHESS.replace("Black: human", "Black: random"), "White");
  await person.pick("e3", "d3", "e5");
  await person.sees("Make this move?");
  await stage.table(`${ACTION}Position: 1bbbbbb1/w6w/w6w/w6w/w6w/w6w/w6w/1bbbbbb1 black 199\n`, { Black: person });
  await person.sees("1 more move without progress draws.", ".prompt");
  await person.drag("b1", "b3");
  await person.sees("This draws the game", ".prompt .warning");
  await person.confirm();
  await person.sees("A draw.", ".result");
});

test(
  "a sent move is on the board at once, and is taken back if it is refused",
  { skip: hosted.skip || IN_FIREFOX },
  async () => {
    const person = await stage.person(NEWCOMER);
    let refuse;
    await person.page.routeWebSocket(/tables/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((text) => {
        const { type, id } = JSON.parse(text);
        if (type !== "move") return server.send(text);
        refuse = () =>
          socket.send(JSON.stringify({ type: "refused", id, code: "failed", message: "the disk is full" }));
      });
    });
    await stage.table(ACTION, { Black: person });
    await person.pick("b1", "b3");
    await person.sees("Sending your move…", ".prompt");
    assert.deepEqual(
      [await person.contents("b3"), await person.page.locator(".prompt button").count()],
      ["b3: black disc", 0],
    );
    await until(() => refuse, "the move is sent");
    refuse();
    await person.isNotified("The disk is full.");
    await person.sees("Your move", ".prompt");
    assert.equal(await person.contents("b3"), "b3: empty");
  },
);

test("a typed game is spoken and heard, and ends with its result over the pieces that decided it", async () => {
  const person = await stage.person(NEWCOMER);
  await person.page.addInitScript(() => {
    window.tones = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones.push(this.frequency.value);
      start.call(this, when);
    };
  });
  await stage.table(
    "Game: three-musketeers\nPosition: gMg2/5/M4/g4/Mg2g musketeers\nMusketeers: human\nGuards: random\n",
    { Musketeers: person },
  );
  const type = async (text) => {
    await person.page.getByLabel("Type a move").fill(text);
    await person.page.getByLabel("Type a move").press("Enter");
  };
  const forgetTones = () => person.page.evaluate(() => (window.tones = []));
  await forgetTones();
  await type("b5xb4");
  await person.isNotified("must step onto a guard");
  await type("b5xc5");
  await person.isSpoken(/The guard on \w+ steps to/);
  await person.isSpoken("Your move.");
  assert.deepEqual(await person.page.evaluate(() => window.tones), [330, 160, 230, 660]);

  await stage.table(
    "Game: three-musketeers\nPosition: gMg2/5/M4/g4/Mg2g musketeers\nMusketeers: human\nGuards: random\n",
    { Musketeers: person },
  );
  await person.switchTo("Sounds", false);
  await forgetTones();
  await type("b5xa5");
  await person.isSpoken("This lets guards win at once.");
  await type("");
  await person.isSpoken("You lose. Guards win: the musketeers stand in one line.");
  await person.sees("the musketeers stand in one line", ".result");
  assert.equal(await person.page.locator(".decisive .plume").count(), 3);
  assert.deepEqual(await person.page.evaluate(() => window.tones), []);
  await person.press("See the board");
  await person.page.locator(".prompt").getByRole("button", { name: "Rematch" }).waitFor();
});

test("values and owners are in the places' names, and letters are a setting", async () => {
  const person = await newcomerAt(
    "Game: rows-and-columns\nBlue: human\nRed: random\n\nstart-e4 start-a5 a4 f4",
    "Blue",
  );
  assert.match(await person.contents("a4"), /^a4: blue disc \d/);
  await stage.table("Game: cups\nSouth: human\nNorth: random\n", { South: person });
  assert.equal(await person.contents("north-stock"), "north stock: 40 × bean");
  await stage.table("Game: focus\nRed: human\nGreen: random\n", { Red: person });
  assert.equal(await person.page.locator(".letter:visible").count(), 0);
  await person.switchTo("Letters on pieces", true);
  assert.equal(await person.page.locator(".letter:visible").count(), 36);
});

test("people sit at their sides under their names, round the piles, with promises in sight", hosted, async () => {
  const [Red, Green, Blue] = await stage.people(["Ada", "Bo", "Cy"]);
  await stage.table(sucker(RED_TO_PLAY, "> green offers red rescue-pact\n> red accepts green\n"), { Red, Green, Blue });
  assert.deepEqual(await Green.page.locator(".panel .title").allTextContents(), ["Cy", "Ada", "Piles", "Bo"]);
  assert.deepEqual(await Green.page.locator(".seats.far strong").allTextContents(), ["Cy", "Ada"]);
  await Blue.sees("Bo (green) to rescue red", ".promises");
});

test("the compass turns with the board", async () => {
  const person = await newcomerAt(AFRICAN_CHESS.replace("White: human", "White: random"), "Black");
  assert.deepEqual(await person.page.locator(".compass").allTextContents(), ["↑ south ↑", "↑ west ↑"]);
});

test("a hint outlasts a rival's sealed bid", hosted, async () => {
  const [Red, Green] = await stage.people(["Ada", "Bo"]);
  await stage.table("Game: landgrab\nOptions: players=2\nRed: human\nGreen: human\n\nsell-c3", { Red, Green });
  await Red.press("Hint");
  await Red.sees("A hint", ".prompt");
  await Green.makeAnyMove();
  await Red.reaches(2);
  await Red.sees("A hint", ".prompt");
  await Red.confirm();
});

test("after a win the next level is offered, and Play remembers it", async () => {
  const person = await newcomerAt(
    "Game: three-musketeers\nPosition: gM3/5/3M1/5/4M musketeers\nMusketeers: human\nGuards: bot:easy\n",
    "Musketeers",
  );
  await person.drag("b5", "a5");
  await person.press("Try level 2");
  await person.sees("Bot (level 2)", ".seats");
  await person.visit("/");
  await person.press("Play: Three Musketeers");
  await person.sees("Bot (level 2)", ".seats");
});

test("a set is printed from the page, with the options of the form", { skip: IN_FIREFOX }, async () => {
  const person = await stage.person();
  await person.visit("/new/so-long-sucker");
  await person.setOption("chips", 3);
  await person.page.locator('a[href*="chips=3"]').click();
  await person.sees("12 to cut out");
  for (const format of ["A4", "Letter"]) {
    const pages = (await person.page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
    assert.ok([2, 3].includes(pages.length), `${pages.length} pages of ${format}`);
  }
});
