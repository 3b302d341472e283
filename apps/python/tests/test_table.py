import pickle
from pathlib import Path

import pytest
import sackson
from agents import at_random

ROOT = Path(__file__).parents[3]
RECORDS = sorted(ROOT.glob("tests/records/*/*.txt"))


def test_a_person_plays_a_bot_and_takes_a_move_back():
    table = sackson.Table("marry", {"minors": "random"}, seed=1)
    assert table.players == {"majors": "human", "minors": "random"}
    table.play("Kp/Vp")
    table.advance()
    assert (len(table.moves), table.to_move) == (2, ["majors"])
    assert table.undo()
    assert table.game == sackson.start("marry")
    assert not table.undo()
    table.resign("majors")
    assert (table.outcome["winners"], table.legal_moves()) == (["minors"], [])


def test_undo_keeps_the_talk():
    table = sackson.Table("cups", ["human", "human"])
    table.play("stock-1")
    table.say("north", "Nice.")
    assert table.undo()
    assert table.moves == [] and "north says Nice." in table.record()
    assert "North: “Nice.”" in table.story()
    assert "south undoes" in table.record() and not table.with_take_backs


def test_an_undo_past_a_throw_marks_the_game():
    table = sackson.Table("solitaire-dice", ["human"], seed=1)
    table.advance()
    table.play(table.legal_moves()[0])
    table.advance()
    assert table.undo()
    assert table.with_take_backs and pickle.loads(pickle.dumps(table)).with_take_backs


def test_a_deal_is_struck_and_survives_a_file(tmp_path):
    table = sackson.Table(sackson.start("so-long-sucker"), ["human"] * 4, seed=1)
    table.advance()
    offer = table.possible_offers("red")[0]
    table.say("red", "Shall we?")
    table.offer("red", offer["to"], offer["terms"])
    assert table.offers == [offer]
    with pytest.raises(ValueError, match="not on the table"):
        table.accept("red", by=offer["to"])
    table.accept(offer["to"], by="red")
    assert table.offers == []
    assert {(it["by"], it["standing"]) for it in table.promises} == {
        ("red", "open"),
        (offer["to"], "open"),
    }
    assert "Red: “Shall we?”" in table.story()

    table.save(tmp_path / "game.txt")
    with pytest.raises(FileExistsError):
        table.save(tmp_path / "game.txt")
    for twin in [
        sackson.load(tmp_path / "game.txt"),
        pickle.loads(pickle.dumps(table)),
    ]:
        assert (twin.promises, twin.record()) == (table.promises, table.record())


def table_with_an_offer_to(person):
    players = ["human"] + ["bot:nodes=100,threads=1"] * 3
    for seed in range(20):
        table = sackson.Table(sackson.start("so-long-sucker"), players, seed=seed)
        while table.outcome is None:
            if table.to_move == [person]:
                table.play(table.legal_moves(person)[0])
            table.advance()
            if any(offer["to"] == person for offer in table.offers):
                return table
    pytest.fail("no bot made an offer")


def test_bots_wait_when_they_make_a_person_an_offer():
    person = "red"
    table = table_with_an_offer_to(person)
    assert f"offers {person} a deal" in table.story()[-1]
    table.decline(person, by=table.offers[-1]["by"])


@pytest.mark.parametrize("path", RECORDS, ids=lambda it: f"{it.parent.name}/{it.name}")
def test_stored_records_open(path):
    table = sackson.load(path)
    assert table.story()
    assert sackson.Table.from_record(path.read_bytes()).record() == table.record()


def test_files_that_are_no_records(tmp_path):
    with pytest.raises(FileNotFoundError, match="none.txt"):
        sackson.load(tmp_path / "none.txt")
    with pytest.raises(ValueError, match="line 2"):
        sackson.Table.from_record("Game: marry\n1. Kp/Kp")


def test_a_record_starts_no_program(tmp_path):
    mark = tmp_path / "started"
    record = f"Game: marry\nSeed: 1\nMajors: program:touch {mark}\nMinors: random\n"
    table = sackson.Table.from_record(record)
    with pytest.raises(ValueError, match="a record starts no programs"):
        table.advance()
    with pytest.raises(ValueError, match="could not be started"):
        table.assign("majors", "program:./no-such-program")
    assert table.record() == sackson.Table.from_record(record).record()
    table.assign("majors", at_random)
    table.advance()
    assert table.outcome is not None
    assert not mark.exists()


def test_an_agent_that_raises_does_not_forfeit():
    def broken(turn):
        raise KeyError("mine")

    table = sackson.Table(sackson.start("marry"), [broken, "random"])
    with pytest.raises(KeyError, match="mine"):
        table.advance()
    assert (table.outcome, table.story()) == (None, [])


def test_a_bot_keeps_its_model_when_the_file_goes(tmp_path):
    model = tmp_path / "m.model"
    model.write_bytes((ROOT / "crates/games/cups/bot.model").read_bytes())
    bot = f"bot:nodes=50,model={model}"
    table = sackson.Table("cups", [bot, "random"], seed=1)
    model.unlink()
    table.advance(4)
    with pytest.raises(ValueError, match="model cannot be used"):
        table.assign("south", bot)
    table.advance()
    assert table.outcome["reason"] != "forfeited"
