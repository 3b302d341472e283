import pytest
import sackson


class Script:
    """Gives its replies in turn, and then always the first choice. It keeps what it is told."""

    def __init__(self, *replies):
        self.replies = list(replies)
        self.heard = []

    def __call__(self, messages):
        self.heard.append(messages)
        listed = messages[-1]["content"].split("Your choices:\n")[1].splitlines()
        return self.replies.pop(0) if self.replies else f"CHOICE: {listed[0]}"


def play(name, script, rivals, **how):
    tables = []
    how = {"games": 1, "seed": 1, "opening": 0, "on_game": tables.append} | how
    standings = sackson.match(name, [sackson.ChatAgent(script), *rivals], **how)
    return standings, tables[0].record()


def test_it_is_told_the_rules_the_board_and_its_choices():
    script = Script()
    standings, _ = play("joust", script, ["random"], options={"size": 5})
    assert (standings["forfeits"], standings["resignations"]) == ([0, 0], [0, 0])
    rules, situation = (message["content"] for message in script.heard[1])
    assert "as blue" in rules and "knight's move" in rules and "`size=5`" in rules
    assert "What has happened:\nBlue" in situation
    assert "a  b  c  d  e" in " ".join(situation.split()).replace(" ", "  ")
    assert situation.endswith(("Your choices:\nb3\nc2", "c2\nb3"))


def test_it_is_told_again_after_nonsense_and_after_a_refusal():
    script = Script("Hmm.", "CHOICE: h7", "I think so.\n**Choice:** `START-3`.")
    _, record = play("joust", script, ["random"])
    assert script.heard[1][-1]["content"].startswith("That names none of your choices.")
    assert script.heard[2][-1]["content"].startswith("That was refused: ")
    assert [it["role"] for it in script.heard[2]].count("assistant") == 2
    assert "1. start-3" in record


def test_three_replies_without_a_choice_resign():
    standings, _ = play("joust", Script("a", "b", "c"), ["random"])
    assert standings["resignations"] == [1, 0]


def test_it_talks_and_deals_and_its_thoughts_stay_private():
    script = Script("I will betray green.\nSAY: Trust me.\nCHOICE: offer green truce")
    position = "rr/gg/bb/yy - r:play r"
    _, record = play("so-long-sucker", script, ["random"] * 3, position=position)
    assert "> red says Trust me.\n> red offers green truce" in record
    assert "betray" not in record
    assert "Trust me." in script.heard[1][1]["content"]


def test_one_agent_in_two_seats_keeps_their_secrets_apart():
    script = Script()
    agent = sackson.ChatAgent(script)
    sackson.match("six-sequences", [agent, agent], games=1, seed=1, opening=0)
    for rules, situation in script.heard:
        other = "Red" if "as blue" in rules["content"] else "Blue"
        assert f"{other} hides 12345 from" not in situation["content"]
    assert any("Red hides 12345 from" in it[1]["content"] for it in script.heard)


def test_a_reply_must_be_text():
    with pytest.raises(TypeError, match="chat must return a text"):
        play("joust", lambda messages: None, ["random"])
