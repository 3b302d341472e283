#!/usr/bin/env python3
"""Makes terminal.png by playing the real program in a pseudo-terminal.

    pip install pillow pyte
    cargo build -p sackson
    python3 docs/pictures/terminal.py target/debug/sackson

It needs the font DejaVu Sans Mono (Debian: fonts-dejavu-core).
"""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

COLUMNS, ROWS = 144, 48
CELL_WIDTH, CELL_HEIGHT, MARGIN = 12, 24, 20
DARK = ("#dcdcdc", "#1b1d21")

GAME = ["play", "african-chess", "--seed", "7", "--seat", "black=bot:medium"]
# What is typed, and the text that shows that the program has taken it.
HINT = "\x0e"
SCRIPT = [
    ("", "Where do you gather?"),
    *[step for ply in (2, 4, 6) for step in ((HINT, "Hint:"), ("\r", f"{ply} Black"))],
    (HINT, "Hint:"),
]

# Terminals draw these as exact shares of a cell: left, top, width and height, in eighths.
BLOCKS = {"▀": (0, 0, 8, 4), "▌": (0, 0, 4, 8)} | {
    block: (0, 7 - index, 8, index + 1) for index, block in enumerate("▁▂▃▄▅▆▇█")
}


def render(screen: pyte.Screen, colors: tuple[str, str] = DARK) -> Image.Image:
    """The screen as a picture, with these default colours for text and background."""
    fonts = [
        ImageFont.truetype(f"DejaVuSansMono{face}.ttf", 20) for face in ("", "-Bold")
    ]
    size = (
        screen.columns * CELL_WIDTH + 2 * MARGIN,
        screen.lines * CELL_HEIGHT + 2 * MARGIN,
    )
    image = Image.new("RGB", size, colors[1])
    draw = ImageDraw.Draw(image)

    def box(x: int, y: int, width: int, height: int, color: str) -> None:
        draw.rectangle((x, y, x + width - 1, y + height - 1), fill=color)

    for row in range(screen.lines):
        for column in range(screen.columns):
            cell = screen.buffer[row][column]
            x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
            ink = colors[0] if cell.fg == "default" else f"#{cell.fg}"
            paper = colors[1] if cell.bg == "default" else f"#{cell.bg}"
            if cell.reverse:
                ink, paper = paper, ink
            box(x, y, CELL_WIDTH, CELL_HEIGHT, paper)
            if cell.data in BLOCKS:
                left, top, width, height = BLOCKS[cell.data]
                corner = (x + left * CELL_WIDTH // 8, y + top * CELL_HEIGHT // 8)
                box(*corner, width * CELL_WIDTH // 8, height * CELL_HEIGHT // 8, ink)
            else:
                is_bold = cell.bold and not "─" <= cell.data <= "╿"
                draw.text((x, y), cell.data, font=fonts[is_bold], fill=ink)
            if cell.underscore:
                box(x, y + CELL_HEIGHT - 2, CELL_WIDTH, 1, ink)
    return image


def read_until(
    terminal: int, stream: pyte.ByteStream, screen: pyte.Screen, text: str
) -> None:
    """Reads until the screen shows the text and the program has stopped drawing."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        if select.select([terminal], [], [], 0.5)[0]:
            stream.feed(os.read(terminal, 1 << 16))
        elif any(text in line for line in screen.display):
            return
    sys.exit("\n".join([f"the screen never showed {text!r}:", *screen.display]))


def play(program: str, data: str) -> pyte.Screen:
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    terminal, device = pty.openpty()
    fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("HHHH", ROWS, COLUMNS, 0, 0))
    environment = {
        **os.environ,
        "TERM": "xterm-256color",
        "NO_COLOR": "",
        "SACKSON_DATA": data,
    }
    with subprocess.Popen(
        [program, *GAME],
        stdin=device,
        stdout=device,
        env=environment,
        start_new_session=True,
    ) as process:
        try:
            for keys, text in SCRIPT:
                os.write(terminal, keys.encode())
                read_until(terminal, stream, screen, text)
        finally:
            process.terminate()
    return screen


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as data:
        picture = render(play(sys.argv[1], data))
    picture.save(Path(__file__).with_suffix(".png"), optimize=True)


if __name__ == "__main__":
    main()
