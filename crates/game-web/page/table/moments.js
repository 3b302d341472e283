// What marks a change at the table besides the board: speech, sounds and notifications.

import { address } from "../addresses.js";
import { callBack, speak } from "../attention.js";
import { play, playMove } from "../sounds.js";
import { isYourTurn, waitingForYou } from "./context.js";
import { verdictOf } from "./result.js";

/**
 * @param {State} state
 * @param {State} before
 * @param {string} title The game's.
 * @param {boolean} wasSent Whether this person's move was heard already, as they sent it.
 */
export function markMoments(state, before, title, wasSent) {
  const lines = state.story.whole ? state.story.lines.slice(-1) : state.story.lines;
  const isNew = !state.story.whole || state.ply !== before.ply;
  const hasEnded = state.outcome !== null && before.outcome === null;
  const hasMoved = state.moves > before.moves;
  const isCalled = isYourTurn(state) && (!isYourTurn(before) || (hasMoved && wasSent));

  if (isNew) for (const line of lines) speak(line.named);
  if (hasEnded) speak(`${verdictOf(state)} ${state.outcome?.named}`);
  else if (isCalled) speak(`Your move. ${state.view.status} ${state.menu?.question ?? ""}`);

  if (hasMoved && !wasSent && lines.some(({ kind, seat }) => kind === "move" && seat !== null))
    playMove(state.last_move?.transfers ?? []);
  if (hasEnded) play("end");
  else if (isCalled && !isYourTurn(before) && state.seats.length > 1) play("turn");

  const waiting = waitingForYou(state);
  const talk = isNew && lines.findLast(({ kind, seat }) => kind === "talk" && seat !== state.you.seat);
  const news = hasEnded
    ? state.outcome?.named
    : waiting && waiting !== waitingForYou(before)
      ? waiting
      : talk && talk.named;
  if (news && state.you.seat !== null) callBack(title, news, address("t", state.table));
}
