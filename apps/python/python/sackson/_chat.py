"""An agent around a language model, or any other function from chat messages to a reply."""

import re
from collections.abc import Callable
from contextlib import suppress

from sackson._native import Turn
from sackson.types import Json

Message = dict[str, str]

MOST_CHOICES_SHOWN = 200
# After a refusal, sackson takes two more decisions. A reply that names no choice is none.
TRIES = 3

BRIEF = """You are playing the game below as {seat}, and you want to win.

{rules}
End each reply with one of your choices, written exactly as it is listed, on a line like this:
CHOICE: your choice
To say something to the whole table, put this line before it:
SAY: your words
Nobody sees anything else that you write."""


class ChatAgent:
    """Plays by asking `chat`, which takes a list of `{"role", "content"}` and gives a reply.

    Each request stands alone: the rules, the last `memory` lines of the game's story and
    talk, the board, and the choices. A reply that names no choice, or is refused, is
    answered with the reason, and the third such reply in a row resigns or forfeits.
    With `out_of_turn`, it is also asked when it could bargain on another's move.
    """

    def __init__(
        self,
        chat: Callable[[list[Message]], str],
        *,
        name: str = "chat",
        memory: int = 60,
        out_of_turn: bool = False,
    ) -> None:
        if memory < 1:
            raise ValueError("memory takes a number from 1")
        self.chat = chat
        self.name = name
        self.memory = memory
        self.out_of_turn = out_of_turn
        # By seat and game, since one agent may have several, and must keep their secrets apart.
        self._stories: dict[int, list[str]] = {}
        self._talks: dict[int, list[Message]] = {}

    def decide(self, turn: Turn) -> str | Json | None:
        """What sackson calls for each decision."""
        state, key = turn.state, turn.seat_seed
        choices = _choices(turn, state)
        if turn.refusal is None or key not in self._talks:
            story = self._stories.setdefault(key, [])
            earlier = [] if state["story"]["whole"] else story
            lines = earlier + [line["words"] for line in state["story"]["lines"]]
            story[:] = lines[-self.memory :]
            self._talks[key] = [
                _message("system", BRIEF.format(seat=turn.seat, rules=turn.rules())),
                _message("user", _situation(turn, state, story, choices)),
            ]
        else:
            self._talks[key].append(
                _again(f"That was refused: {turn.refusal}.", choices)
            )
        return self._ask(turn, self._talks[key], choices)

    def finish(self, turn: Turn) -> None:
        """What sackson calls when a game has ended."""
        self._stories.pop(turn.seat_seed, None)
        self._talks.pop(turn.seat_seed, None)

    def _ask(
        self, turn: Turn, messages: list[Message], choices: dict[str, str | Json | None]
    ) -> str | Json | None:
        for _ in range(TRIES):
            reply = self.chat(list(messages))
            if not isinstance(reply, str):
                raise TypeError(f"chat must return a text, not {reply!r}")
            messages.append(_message("assistant", reply))
            choice = _choice_in(reply, choices)
            if choice is None:
                messages.append(_again("That names none of your choices.", choices))
                continue
            for words in _labelled("SAY", reply)[-1:] if choice in choices else []:
                # Talk that is too long, or one too many, costs only itself.
                with suppress(ValueError):
                    turn.say(words)
            # The table says which rule any other text breaks.
            return choices.get(choice, choice)
        return {"type": "resign"}


def _message(role: str, content: str) -> Message:
    return {"role": role, "content": content}


def _choices(turn: Turn, state: Json) -> dict[str, str | Json | None]:
    """What each text that the model may answer with stands for."""
    choices: dict[str, str | Json | None] = {move: move for move in turn.legal_moves()}
    deals = state["deals"] or {"to_answer": None, "possible": []}
    if deals["to_answer"] is not None:
        for word, accept in ("accept-offer", True), ("decline-offer", False):
            answer = {"type": "answer", "offer": deals["to_answer"], "accept": accept}
            choices[word] = answer
    for offer in deals["possible"]:
        seat = state["view"]["seats"][offer["to"]]["name"]
        request = {"type": "offer", "to": offer["to"], "terms": offer["terms"]}
        choices[f"offer {seat} {offer['terms']}"] = request
    if not turn.awaited:
        choices["wait"] = None
    return choices


def _listed(choices: dict[str, str | Json | None]) -> str:
    shown = list(choices)[:MOST_CHOICES_SHOWN]
    more = len(choices) - len(shown)
    rest = f"\nThere are {more} more, in the same notation." if more else ""
    return "Your choices:\n" + "\n".join(shown) + rest


def _situation(
    turn: Turn, state: Json, story: list[str], choices: dict[str, str | Json | None]
) -> str:
    deals = state["deals"] or {"pending": [], "promises": []}
    seats = [seat["name"] for seat in state["view"]["seats"]]
    offers = [
        f"{seats[it['from']]} offers {seats[it['to']]}: {it['words']}"
        for it in deals["pending"]
    ]
    promises = [f"{it['words']} ({it['standing']})" for it in deals["promises"]]
    parts = {
        "What has happened": story,
        "The board": [str(turn)],
        "Promises": promises,
        "Offers that wait for an answer": offers,
    }
    told = [f"{title}:\n" + "\n".join(lines) for title, lines in parts.items() if lines]
    return "\n\n".join([*told, f"You are {turn.seat}. {_listed(choices)}"])


def _again(reason: str, choices: dict[str, str | Json | None]) -> Message:
    return _message(
        "user", f"{reason} {_listed(choices)}\nAnswer with CHOICE: and one."
    )


def _labelled(label: str, reply: str) -> list[str]:
    """What follows a label on each line that has it, without Markdown's marks."""
    found = re.findall(rf"^\W*{label}\W*?:(.*)$", reply, re.IGNORECASE | re.MULTILINE)
    return [text.strip().strip("*`").strip() for text in found]


def _choice_in(reply: str, choices: dict[str, str | Json | None]) -> str | None:
    """The labelled choice, or else a last line that is one."""
    labelled = _labelled("CHOICE", reply)
    text = (labelled or reply.strip().splitlines() or [""])[-1].strip(" .*`'\"")
    listed = next((it for it in choices if it.lower() == text.lower()), None)
    return listed or (text if labelled and text else None)
