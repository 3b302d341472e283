"""Keeping a fork from holding on to the programs that play at its parent's tables."""

import os

from sackson._native import inherited_inputs


def _let_go() -> None:
    # The numbers stay in use, since the fork's copy of a table may yet close them.
    for descriptor in inherited_inputs():
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), descriptor, inheritable=False)


def watch() -> None:
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(after_in_child=_let_go)
