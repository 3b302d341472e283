"""The manual's Python code runs."""

import re
import shlex
import sys
from pathlib import Path

import pytest
import sackson

DOCS = Path(__file__).parents[3] / "docs"


def blocks(page):
    text = (DOCS / page).read_text(encoding="utf-8")
    return re.findall(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def test_the_page_on_python(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in blocks("python.md"):
        exec(block, names)  # noqa: S102
    assert names["standings"]["forfeits"] == [0, 0, 0, 0]
    assert " offers " in sackson.load("game.txt").record()


def test_the_page_on_environments():
    names = {}
    for block in blocks("environments.md"):
        exec(block, names)  # noqa: S102
    assert names["env"].agents == []
    assert names["step"].masks.any(axis=1).all()


@pytest.mark.parametrize("name", ["marry", "african-chess"])
def test_the_shortest_program(name, tmp_path):
    (tmp_path / "first.py").write_text(blocks("players.md")[0])
    program = "program:" + shlex.join([sys.executable, str(tmp_path / "first.py")])
    table = sackson.Table(name, [program, "random"], seed=1, engine_time=60)
    table.advance(4)
    assert len(table.moves) == 4 and "forfeits" not in table.record()
