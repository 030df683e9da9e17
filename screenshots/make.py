#!/usr/bin/python3
"""Remakes the screenshots by playing the release build under Xvfb.

Needs Debian's xvfb, openbox, dbus, at-spi2-core, python3-pyatspi, xdotool, x11-utils and imagemagick.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "tests/window"))
from desktop import GAME, ROOT, Desktop  # noqa: E402

LIST = """Word,Clue
necessary,One collar and two sleeves
rhythm,A drummer keeps it
island,Land with water all around it
separate,Apart and not together
a piece of cake,Something very easy
Rhythm,A steady beat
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


def main() -> None:
    subprocess.run(["cargo", "build", "--release"], cwd=ROOT, check=True)
    with Desktop() as desktop, tempfile.TemporaryDirectory() as scratch:
        data, words = Path(scratch) / "data", Path(scratch) / "Week 9 spellings.csv"
        words.write_text(LIST)
        play_earlier_rounds(data)
        with desktop.game(data, "--pack", "en-animals", "--seed", "2") as game:
            game.press("Show clue")
            answer = game.answer()
            game.type("es" + answer[1] + "t" + answer[-2])
            game.shoot(HERE / "play.png")
            game.type("z" + answer)
            desktop.idle(1)
            game.shoot(HERE / "result.png")
            for control in ("Record", "Settings", "Dark", "Play"):
                game.press(control)
                if control == "Record":
                    game.shoot(HERE / "record.png")
            game.press("How did I play?")
            game.expect("Skill")
            game.shoot(HERE / "review.png")
            for control in ("Settings", "Light", "Lists", "Open a file"):
                game.press(control)
            game.expect("file chooser")
            game.type(str(words))
            game.keys("Return")
            game.expect("5 words")
            game.shoot(HERE / "list.png")
            for control in ("Save", "Teams: Week 9 spellings", "Add a team"):
                game.press(control)
            game.press("Start")
            game.type("rehst")
            game.shoot(HERE / "teams.png")
        with desktop.game(data, "--voyage", "--seed", "2") as game:
            for _ in range(2):
                game.keys("F3")
                game.type("a" + game.answer())
                game.press("Fly on")
            game.type("eat")
            game.shoot(HERE / "voyage.png")
        with desktop.game(data, "--learn", "--pack", "list-week-9-spellings", PATH=os.environ["PATH"]) as game:
            for line in LIST.splitlines()[1:6]:
                game.type(line.split(",")[0])
                game.press("Next word")
            game.type("neccesary")
            game.press("Check")
            game.shoot(HERE / "learn.png")
        with desktop.game(data, "--seed", "3", PATH=os.environ["PATH"]) as game:
            game.press("Settings")
            game.press("Add a profile")
            game.type("Mia")
            for control in ("First words", "Save", "Show a letter"):
                game.press(control)
            game.type("b")
            game.shoot(HERE / "first-words.png")


if __name__ == "__main__":
    main()
