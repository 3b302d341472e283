import os
import subprocess
import sys

import pytest


@pytest.fixture
def command(tmp_path):
    """Runs the `sackson` command in a folder of its own."""

    def run(*arguments, stdin=""):
        return subprocess.run(
            [sys.executable, "-m", "sackson", *arguments],
            input=stdin,
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env=os.environ | {"SACKSON_DATA": str(tmp_path / "data")},
            timeout=120,
            check=False,
        )

    return run
