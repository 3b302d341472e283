// Cards, dice, sheets, points and the other parts of a view, each in a game that has it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./person.js";
import { hosted, stage } from "./shared.js";
import { coveredIn, smallestOf } from "./sight.js";
import { PHONE } from "./stage.js";

const ELECTIONS =
  "Game: elections\nOptions: hands=open-rows\nSeed: 3\nSpades: human\nHearts: random\nClubs: random\nDiamonds: random\n";
const LANDGRAB = "Game: landgrab\nOptions: players=2\nRed: human\nGreen: human\n\n";
const DICE = "Game: solitaire-dice\nSeed: 3\nPlayer: human\n\n";

const scores = (person) => person.page.locator(".seat .score").allTextContents();
const colourOf = (locator) => locator.evaluate((node) => getComputedStyle(node).fill);

test("cards have their ranks and inks, and a long hand fans out across its row", async () => {
  const person = await stage.person(PHONE);
  await stage.table(ELECTIONS, { Spades: person });
  await person.sees("Your move", ".prompt");
  const emblem = (sign) => person.page.locator(".emblem", { hasText: sign }).first();
  assert.deepEqual([await colourOf(emblem("♦")), await colourOf(emblem("♣"))], ["rgb(184, 90, 8)", "rgb(29, 122, 58)"]);
  const ranks = await person.page.locator(".index").allTextContents();
  assert.deepEqual([ranks.length, ranks.includes("10"), ranks.includes("T")], [48, true, false]);

  const fan = await person
    .place("hearts-hand")
    .locator(".index")
    .evaluateAll((all) => all.map((index) => index.getBoundingClientRect().toJSON()));
  assert.equal(fan.length, 11);
  assert.ok(
    fan.every((index, at) => at === 0 || (index.y === fan[0].y && index.x >= fan[at - 1].right)),
    "no rank lies on another",
  );

  await person.makeAnyMove();
  await person.page.locator(".tint.tone-black").first().waitFor();
  assert.equal(await person.page.locator(".space.dark").count(), 0);
  // Twelve blocks of four, in three rows, have 34 edges of spaces between them.
  assert.equal((await person.page.locator(".districts").getAttribute("d")).match(/M/g).length, 34);
});

test("dice show their pips until their sums are tallied", async () => {
  const person = await stage.person(PHONE);
  await stage.table(`${DICE}roll-12356`, { Player: person });
  const pips = () =>
    person
      .place("dice")
      .locator(".token")
      .evaluateAll((dice) => dice.map((die) => die.querySelectorAll(".pip").length));
  assert.deepEqual(await pips(), [1, 2, 3, 5, 6]);
  assert.ok((await smallestOf(person.page, ".line")) > 23.9);
  await person.pick("sum-3", "sum-11");
  await person.sees("Player tallies 3 and 11, rejecting a 3.", ".prompt");
  assert.deepEqual(await pips(), [1, 2, 3, 5, 6]);
  await person.confirm();
  assert.equal(await person.contents("sum-3"), "3 (×70): 1 stroke; -200");
  assert.equal(await person.place("sum-3").locator(".amount").textContent(), "−200");
  assert.deepEqual(await scores(person), ["−400 points"]);
  await person.press("Previous position");
  await person.sees(/^0 points$/, ".seat");
});

test("a solitaire starts at once, asks for no company, and can be lost", async () => {
  const person = await stage.person();
  await person.visit("/new/merlins-solitaire");
  await person.button("Play").waitFor();
  assert.doesNotMatch(await person.page.locator("form").innerText(), /friend|Who plays/);
  await person.press("Play");
  await person.sees("Your move", ".prompt");
  assert.equal(await person.page.locator(".move-list li").count(), 0);
  assert.equal(await person.page.locator(".touched").count(), 0);
  assert.doesNotMatch(await person.page.locator(".table").innerText(), /Invite|Say|talk/);

  await person.resign();
  await person.sees("You lose", ".prompt");
  await person.sees("lost", ".seat");
  await person.press("Play again");
  await person.sees("Your move", ".prompt");
});

test("a board of points has its arcs, either way up", hosted, async () => {
  const [south, north] = await stage.people(["Ada", "Bo"], PHONE);
  await stage.table("Game: indian-chess\nSouth: human\nNorth: human\n", { South: south, North: north });
  for (const person of [south, north]) {
    const radii = await person.page.locator(".board").evaluate((board) => {
      const { e: x, f: y } = board.querySelector('[data-place="c"]').transform.baseVal[0].matrix;
      const radius = (link, share) =>
        (({ x: across, y: down }) => Math.hypot(across - x, down - y))(
          link.getPointAtLength(share * link.getTotalLength()),
        );
      return [...board.querySelectorAll(".link")].map((link) => [0, 0.5, 1].map((share) => radius(link, share)));
    });
    // The rim has twelve arcs and the inner ring four, and only they keep their distance from the centre.
    assert.deepEqual(
      [radii.length, radii.filter((along) => Math.max(...along) - Math.min(...along) < 1.5).length],
      [36, 16],
    );
  }
  const isAbove = async (person) =>
    (await person.place("r12").boundingBox()).y < (await person.place("r6").boundingBox()).y;
  const before = await isAbove(north);
  await north.press("Turn the board");
  assert.deepEqual([await isAbove(south), await isAbove(north)], [true, !before]);
  await south.makeAnyMove();
});

test("two people bid at once, each on their own sheet and in secret", hosted, async () => {
  const [red, green] = await stage.people(["Ada", "Bo"], PHONE);
  await stage.table(`${LANDGRAB}sell-c3`, { Red: red, Green: green });
  assert.equal(await red.contents("c3"), "c3: empty; circled");
  for (const person of [red, green]) {
    assert.ok((await smallestOf(person.page, ".lit .box")) > 23.9);
    await person.page.locator(".lit").first().click();
    await person.button("Confirm move").waitFor();
  }
  // Green's finger is already down when red's bid arrives.
  await green.button("Confirm move").hover();
  await green.page.mouse.down();
  await red.confirm();
  await green.sees("Ada has bid", ".board");
  const circled = (person) => person.page.locator('[data-place^="red-"] .circled').count();
  await until(async () => (await circled(red)) === 1, "red sees its own bid");
  assert.equal(await circled(green), 0);
  await green.page.mouse.up();
  await red.sees(/The bids are red \d, green \d\./, ".latest");
  assert.match(await red.contents("c3"), /held by (red|green)/);
  assert.equal(await red.page.locator(".crossed").count(), 2);
});

/** Two people who are to bid. Once green has a `heldType`, the next such request waits for green's `release`. */
async function twoBidders() {
  const [red, green] = await stage.people(["Ada", "Bo"]);
  await green.page.routeWebSocket(/./, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) =>
      JSON.parse(message).type === green.heldType && !green.release
        ? (green.release = () => server.send(message))
        : server.send(message),
    );
  });
  await stage.table(`${LANDGRAB}sell-c3`, { Red: red, Green: green });
  await green.pickAnything();
  return [red, green];
}

test("a bid that crosses another on its way is made all the same", hosted, async () => {
  const [red, green] = await twoBidders();
  green.heldType = "move";
  await green.press("Confirm move");
  await until(() => green.release, "green's bid is on its way");
  await red.makeAnyMove();
  green.release();
  await green.hears("The bids are");
  assert.deepEqual(await green.page.evaluate(() => window.noticesGiven), []);
});

test("a bid that is confirmed when the other has only just arrived is made too", hosted, async () => {
  const [red, green] = await twoBidders();
  green.heldType = "pick";
  await red.makeAnyMove();
  await until(() => green.release, "green's preview is being renewed");
  await green.press("Confirm move");
  green.release();
  await green.hears("The bids are");
});

test("totals stand by their lines however the board is turned, and the end gives the points", async () => {
  const person = await stage.person();
  const alone = "e2 e1 f1 f2 b2 b5 f5 d5 d6 e6 f6 a6 a2 a1 b1 b6 c6 ".replaceAll(" ", " pass ");
  await stage.table(
    `Game: rows-and-columns\nBlue: human\nRed: random\n\nstart-e4 start-a5 a4 f4 c4 f3 c1 d3 c2 e3 ${alone}`,
    { Blue: person },
  );
  const offBy = async (total, place, axis, side) => {
    const [one, other] = [
      await person.page.locator(".total", { hasText: total }).boundingBox(),
      await person.place(place).locator(".space").boundingBox(),
    ];
    return Math.abs(one[axis] + one[side] / 2 - other[axis] - other[side] / 2);
  };
  for (let turns = 0; turns < 2; turns += 1) {
    assert.ok((await offBy("Column a: blue", "a4", "x", "width")) < 2);
    assert.ok((await offBy("Row 4: blue", "a4", "y", "height")) < 2);
    await person.press("Turn the board");
  }
  await person.makeAnyMove();
  await person.sees("You win!", ".prompt");
  const points = await person.page.locator(".final-points strong").allTextContents();
  assert.deepEqual(
    points,
    (await scores(person)).sort((one, other) => other - one),
  );
  assert.equal(points.length, 2);
});

test("a board that is too large for its room scrolls, and says so", async () => {
  const person = await stage.person({ viewport: { width: 320, height: 400 } });
  await stage.table("Game: african-chess\nWhite: human\nBlack: random\n", { White: person });
  await person.sees("Scroll to see the rest of the board.");
  assert.ok((await smallestOf(person.page, ".space")) > 23.9);
  await person.pick("g3");
  await person.holds("g3");
  await person.resize(PHONE.viewport);
  await person.page.locator(".scroll-note").waitFor({ state: "hidden" });
  assert.deepEqual(await coveredIn(person.page, ".place"), []);
});
