"""The `sackson` command."""

import signal
import sys

from sackson._native import run_command


def main() -> None:
    # Python would only note Ctrl-C, and act on it once the launcher had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run_command(["sackson", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
