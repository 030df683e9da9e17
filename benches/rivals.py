#!/usr/bin/python3
"""Start-up, memory and CPU at rest of the release build, beside KHangMan and a bare eframe window, under Xvfb.

Needs Debian's khangman, qml-module-org-kde-newstuff, xvfb and python3-xlib, and `cargo build --release --examples`.
Run `cargo bench --bench window` first to add a row for a record of 100,000 rounds.
"""

import os
import shutil
import statistics
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path

from Xlib import X, display, error

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests/window"))
from desktop import GAME, ROOT, running, start_display, usage  # noqa: E402

LAUNCHES = 15
SETTLE_SECONDS = 5
REST_SECONDS = 10


def has_picture(screen: display.Display) -> bool:
    """Whether at least 1% of some window, sampled along twelve lines, differs from its commonest colour."""
    for window in screen.screen().root.query_tree().children:
        with suppress(error.XError):
            box = window.get_geometry()
            if window.get_attributes().map_state != X.IsViewable or min(box.width, box.height) < 100:
                continue
            lines = (box.height * step // 13 for step in range(1, 13))
            pixels = b"".join(window.get_image(0, y, box.width, 1, X.ZPixmap, 0xFFFFFF).data for y in lines)
            colours = Counter(pixels[at : at + 3] for at in range(0, len(pixels), 32))
            if max(colours.values()) <= 0.99 * colours.total():
                return True
    return False


def launch(screen: display.Display, command: list[str], home: Path, rest: bool) -> tuple[float, float, float]:
    """Seconds to the first picture and, if `rest`, the memory and CPU seconds at rest."""
    while has_picture(screen):
        time.sleep(0.05)
    environment = {**os.environ, "HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    start = time.monotonic()
    with running(*command, env=environment) as process:
        while not has_picture(screen):
            if process.poll() is not None or time.monotonic() - start > 60:
                sys.exit(f"{command[0]} drew nothing")
            time.sleep(0.003)
        picture = time.monotonic() - start
        if not rest:
            return picture, 0, 0
        time.sleep(SETTLE_SECONDS)
        before, memory = usage(process.pid)
        time.sleep(REST_SECONDS)
        return picture, memory, usage(process.pid)[0] - before


def main() -> None:
    search = os.environ["PATH"] + ":/usr/games"
    programs = {"khangman": [shutil.which("khangman", path=search) or "khangman"]}
    programs["bare window"] = [str(ROOT / "target/release/examples/bare")]
    programs["wordveil"] = [GAME]
    if (full := ROOT / "target/tmp/full-record").exists():
        programs["wordveil, 100,000 rounds"] = [GAME, "--data-dir", str(full)]
    with ExitStack() as stack:
        start_display(stack, "-screen", "0", "1280x800x24")
        screen, home = display.Display(), Path(stack.enter_context(tempfile.TemporaryDirectory()))
        screen.screen().root.warp_pointer(1279, 799)
        # The first launch fills each program's caches. The rest take turns, so that all meet the same load.
        for command in programs.values():
            launch(screen, command, home, rest=True)
        times: dict[str, list[float]] = {name: [] for name in programs}
        for _ in range(LAUNCHES):
            for name, command in programs.items():
                times[name].append(launch(screen, command, home, rest=False)[0])
        print(f"{'':<26}{'first picture':>14}{'memory':>12}{'CPU at rest':>13}")
        for name, command in programs.items():
            _, memory, cpu = launch(screen, command, home, rest=True)
            print(f"{name:<26}{statistics.median(times[name]):>12.3f} s{memory:>8.0f} MiB{cpu:>11.2f} s")
    print(f"wordveil is one file of {Path(GAME).stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
