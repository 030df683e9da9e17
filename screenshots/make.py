#!/usr/bin/python3
"""Remakes the screenshots and the animation by playing the release build under Xvfb.

Needs `cargo build --release`, and Debian's xvfb, openbox, dbus, at-spi2-core, python3-pyatspi, xdotool, x11-utils,
imagemagick and ffmpeg.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "tests/window"))
from desktop import GAME, Desktop, Window, run, running  # noqa: E402

KEY_SECONDS = 0.8
LIST = """Word,Clue
necessary,One collar and two sleeves
rhythm,A drummer keeps it
island,Land with water all around it
separate,Apart and not together
a piece of cake,Something very easy
rhythm,A steady beat
"""


def play_earlier_rounds(data: Path) -> None:
    """Fills the record through the terminal game, by following its hints and sometimes slipping."""
    command = [GAME, "play", "--data-dir", str(data), "--rules", "lives", "--seed", "4"]
    pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=quiet, text=True, bufsize=1) as game:
        assert game.stdin is not None and game.stdout is not None
        missed, rounds = "", 0
        for line in game.stdout:
            if line.startswith("There is no "):
                missed += line[12]
            elif line.endswith(" left\n"):
                solve = [GAME, "solve", line.split("  ")[0], missed, "--rules", "lives"]
                best = subprocess.run(solve, capture_output=True, text=True, check=True).stdout[0]
                slips = [
                    key
                    for key in "KWVJ"[: (40 - rounds) % 5 if rounds < 28 else rounds % 2]
                    if key not in missed + line.split("  ")[0].upper()
                ]
                print(slips[0] if slips else best, file=game.stdin)
            elif "The word was" in line:
                missed, rounds = "", rounds + 1
                print("y" if rounds < 40 else "n", file=game.stdin)


def film(window: Window, keys: str, scratch: Path) -> None:
    """Records these keys and the end of their round as the README's animation."""
    x, y = re.findall(r"Absolute upper-left .: +(\d+)", run("xwininfo", "-id", window.id))
    raw = str(scratch / "round.mkv")
    screen = ("-f", "x11grab", "-draw_mouse", "0", "-framerate", "15", "-video_size", window.size())
    seconds = str(len(keys) * KEY_SECONDS + 5)
    source = f"{os.environ['DISPLAY']}+{x},{y}"
    with running("ffmpeg", "-nostdin", *screen, "-t", seconds, "-i", source, "-c:v", "ffvhuff", raw) as camera:
        window.desktop.idle(1.2)
        for key in keys:
            run("xdotool", "key", key, "sleep", str(KEY_SECONDS))
        camera.wait()
    colours = "scale=720:-1:flags=lanczos,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=5"
    run("ffmpeg", "-y", "-i", raw, "-vf", colours, str(HERE / "round.gif"))


def press(game: Window, *controls: str) -> None:
    for control in controls:
        game.press(control)


def main() -> None:
    with Desktop() as desktop, tempfile.TemporaryDirectory() as scratch:
        data, words = Path(scratch) / "data", Path(scratch) / "Week 9 spellings.csv"
        words.write_text(LIST)
        play_earlier_rounds(data)
        with desktop.game(
            data, "--pack", "en-animals", "--level", "easy", "--rules", "countdown", "--seed", "2"
        ) as game:
            game.press("Clue")
            letters = "".join(dict.fromkeys(filter(str.isalpha, game.answer().lower())))
            miss = next(key for key in "tsnrdz" if key not in letters)
            film(game, letters[1] + miss + letters[2:] + letters[0], Path(scratch))
            for control in ("Modes", "Record"):
                game.press(control)
                game.shoot(HERE / f"{control.lower()}.png")
            press(game, "Lists", "Open a file")
            game.expect("file chooser")
            game.type(str(words))
            game.keys("Return")
            game.expect("5 words")
            game.shoot(HERE / "list.png")
            press(game, "Save", "More: Week 9 spellings", "Teams", "Add a team", "Start")
            game.type("rehst")
            game.shoot(HERE / "teams.png")
            press(game, "Settings", "Dark")
        with desktop.game(data, "--voyage", "--seed", "2") as game:
            game.keys("F3")
            game.type("a" + game.answer())
            game.press("Fly on")
            game.expect("Which way?")
            game.shoot(HERE / "voyage.png")
            press(game, "Settings", "Light")
        with desktop.game(data, "--learn", "--pack", "list-week-9-spellings", PATH=os.environ["PATH"]) as game:
            for line in LIST.splitlines()[1:6]:
                game.press("Hide it, and find it")
                game.type(line.split(",")[0])
                game.press("Next word")
            while not any(LIST.splitlines()[1].split(",")[1] in name for name in game.names()):
                game.type("x")
                press(game, "Check", "Next word")
            game.type("neccesary")
            game.press("Check")
            game.shoot(HERE / "learn.png")


if __name__ == "__main__":
    main()
