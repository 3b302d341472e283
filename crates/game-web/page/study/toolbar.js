// What can be done at any time in a study.

import { ON_SITE, address } from "../addresses.js";
import { canTurn } from "../board/turning.js";
import { button, capitalize, html } from "../dom.js";
import { download, downloadPicture } from "../download.js";
import { ask, complain } from "../notices.js";
import { rulesOf } from "../rules.js";
import { openSettings } from "../table/settings.js";
import { analysisAddress } from "./subject.js";

/** @typedef {import("./screen.js").StudyScreen} StudyScreen */

/** Shows the position's text, and takes another. @param {CoachUpdate} state */
function askPosition({ game, options, coaching }) {
  const input = html("input", {
    type: "text",
    value: coaching.position,
    "aria-label": "Position",
    spellcheck: "false",
  });
  input.addEventListener("focus", () => input.select());
  const about = html("p", {}, "This is the position as text. Copy it, or paste another in its place.");
  ask(
    "Position",
    [about, input],
    [["Analyse it", () => location.assign(analysisAddress(game, options, input.value.trim()))]],
  );
}

/** @param {import("./subject.js").Subject} subject */
function askToClear(subject) {
  const clear = () => {
    subject.clear();
    location.reload();
  };
  ask(
    "Clear the board?",
    [html("p", {}, "All its moves, variations and notes are deleted. “Download the record” keeps them.")],
    [["Clear it", clear]],
  );
}

/**
 * @param {string} title
 * @param {SeatInfo[]} seats
 * @param {(seat: number) => unknown} choose
 * @param {[label: string, act: () => unknown][]} [others]
 */
function askSeat(title, seats, choose, others = []) {
  /** @type {typeof others} */
  const choices = seats.map(({ name }, seat) => [capitalize(name), () => choose(seat)]);
  ask(title, [], [...choices, ...others]);
}

/**
 * @param {StudyScreen} screen
 * @param {GameDetails} game
 * @param {() => CoachUpdate} now
 */
export function toolbarOf(screen, game, now) {
  const { subject, send } = screen;
  const { view, coaching, options_in_force } = now();
  const isReview = coaching.review !== null;
  const afterNote = async (/** @type {() => unknown} */ act) => (await screen.analysis.keepNote()) && act();
  const tool = (/** @type {string} */ label, /** @type {() => unknown} */ act) =>
    button(label, () => afterNote(act).catch(complain), "quiet");
  const link = (/** @type {string} */ label, /** @type {string} */ href) => {
    const click = (/** @type {MouseEvent} */ event) => {
      if (!screen.analysis.isTyped && !screen.analysis.keeping) return;
      event.preventDefault();
      afterNote(() => location.assign(href));
    };
    return html("a", { class: "button quiet", href, click }, label);
  };
  const viewAs = (/** @type {number | null} */ seat) => send({ type: "view-as", seat });
  const playOn = (/** @type {number} */ seat) => send({ type: "play-on", node: now().coaching.review?.node, seat });
  return [
    html("span", { class: "facts" }),
    subject.route === "review" && link("Table", address("t", subject.name)),
    !isReview && link("Play", address("new", game.name)),
    subject.route === "puzzles" && game.lessons > 0 && link("Learn", address("learn", game.name)),
    subject.route !== "puzzles" && game.puzzles > 0 && link("Puzzles", address("puzzles", game.name)),
    isReview &&
      tool("Play on", () => (view.seats.length > 1 ? askSeat("Play on from here as", view.seats, playOn) : playOn(0))),
    isReview &&
      game.hidden_information &&
      view.seats.length > 1 &&
      tool("View as", () => askSeat("Show the view of", view.seats, viewAs, [["Everything", () => viewAs(null)]])),
    tool("Rules", () => ask("Rules", [rulesOf(game, options_in_force)], [])),
    html(
      "div",
      { class: "rest" },
      canTurn(view) && tool("Turn the board", () => screen.turnBoard()),
      tool("Position", () => askPosition(now())),
      ON_SITE &&
        tool("Share", () =>
          import("../site/sharing.js").then(async ({ shareStudy }) =>
            shareStudy(now(), isReview ? await subject.wholeRecord() : null),
          ),
        ),
      isReview &&
        tool("Download the record", async () =>
          download(`${game.name}.txt`, "text/plain", await subject.wholeRecord()),
        ),
      tool("Download a picture", () => downloadPicture(game.name, screen.facing(now().view))),
      tool("Settings", () => openSettings()),
      subject.route === "analyse" && tool("Clear", () => askToClear(subject)),
    ),
  ];
}
