#!/usr/bin/python3
"""What the stage costs under Xvfb: the CPU of a whole animated round, and the memory under random use.

Give it the programs to compare; with none it takes the release build. Needs Debian's xvfb, openbox and xdotool.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from subprocess import CalledProcessError

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests/window"))
from desktop import GAME, run, running, start_display, usage  # noqa: E402

ROUNDS = 5
EVENTS = 20_000
BATCH = 20
KEYS = [*"etaoinshrdlucmzq", "Return", "Escape", "Tab", "F3", "F6", "ctrl+1", "ctrl+2", "ctrl+3", "ctrl+5"]


@contextmanager
def window(program: str, *arguments: str) -> Iterator[tuple[int, str]]:
    """The game on an empty data folder: its process and its window."""
    with tempfile.TemporaryDirectory() as home:
        # With no programs on its path and no bus, a random click opens no file chooser and writes only in `home`.
        environment = {**os.environ, "HOME": home, "PATH": "", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        with running(program, "--data-dir", f"{home}/data", *arguments, env=environment, cwd=home) as game:
            while game.poll() is None:
                with suppress(CalledProcessError):
                    found = run("xdotool", "search", "--onlyvisible", "--pid", str(game.pid))
                    break
            run("xdotool", "windowactivate", "--sync", found, "mousemove", "1919", "1079")
            yield game.pid, found


def cpu_of_a_round(program: str) -> float:
    """Full screen: nine guesses a second apart, three of them misses, and then the win to its end."""
    with window(program, "--word", "penguin") as (process, _):
        run("xdotool", "key", "F11", "sleep", "3")
        before, _ = usage(process)
        run("xdotool", "key", "--delay", "1000", *"eatinopug", "sleep", "3")
        return usage(process)[0] - before


def event(chance: random.Random, found: str, size: list[int]) -> list[str]:
    kind = chance.random()
    if kind < 0.05:
        size[:] = chance.randint(480, 1900), chance.randint(560, 1040)
        return ["windowsize", found, *map(str, size)]
    if kind < 0.65:
        x, y = (str(chance.randrange(side)) for side in size)
        return ["mousemove", "--window", found, x, y, "click", "--delay", "0", "1"]
    return ["key", "--delay", "0", chance.choice(KEYS)]


def memory_under_random_use(program: str) -> list[float]:
    """The most resident MiB in each quarter of the events."""
    chance, size, seen = random.Random(1), [960, 680], []
    with window(program, "--seed", "1") as (process, found):
        run("xdotool", "windowmove", found, "0", "0")
        for _ in range(EVENTS // BATCH):
            for _ in range(BATCH):
                run("xdotool", *event(chance, found, size))
            time.sleep(0.02)
            seen.append(usage(process)[1])
    if not seen[-1]:
        sys.exit(f"{program} has ended")
    quarter = len(seen) // 4
    return [max(seen[start : start + quarter]) for start in range(0, len(seen), quarter)]


def main() -> None:
    programs = sys.argv[1:] or [GAME]
    with ExitStack() as stack:
        start_display(stack, "-screen", "0", "1920x1080x24")
        stack.enter_context(running("openbox"))
        time.sleep(1)
        # They take turns, so that all meet the same load.
        rounds = [[cpu_of_a_round(program) for program in programs] for _ in range(ROUNDS)]
        for program, times in zip(programs, zip(*rounds, strict=True), strict=True):
            print(f"{program}: {statistics.median(times):.2f} s of CPU for a round", flush=True)
        for program in programs:
            peaks = ", ".join(f"{peak:.0f}" for peak in memory_under_random_use(program))
            print(f"{program}: at most {peaks} MiB in each quarter of {EVENTS:,} events", flush=True)


if __name__ == "__main__":
    main()
