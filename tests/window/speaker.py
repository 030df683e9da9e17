"""A sound server with nothing but a null sink, and what is played to it."""

import array
import cmath
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from desktop import Desktop, run, running

RATE = 8000


def loudness(samples: "array.array[int]", pitch: float) -> float:
    """The most of this pitch in any twentieth of a second, from 0 to about 1."""
    span = RATE // 20
    turns = [cmath.exp(-2j * cmath.pi * pitch * at / RATE) for at in range(span)]
    starts = range(0, len(samples) - span, span // 2)
    sums = (abs(sum(s * turn for s, turn in zip(samples[at : at + span], turns, strict=True))) for at in starts)
    return max(sums, default=0.0) / span / 16384


def seconds_of_sound(samples: "array.array[int]", rate: int = RATE) -> float:
    """From the first sample that is a tenth as loud as the loudest to the last."""
    peak = max(map(abs, samples), default=0)
    loud = [at for at, sample in enumerate(samples) if abs(sample) > max(peak / 10, 50)]
    return (loud[-1] - loud[0]) / rate if loud else 0.0


class Speaker:
    """It stays until the desktop closes."""

    def __init__(self, desktop: Desktop) -> None:
        self.desktop, self.folder = desktop, Path(desktop.enter_context(tempfile.TemporaryDirectory()))
        socket = self.folder / "socket"
        modules = (
            "-L",
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
            "-L",
            "module-null-sink sink_name=nul",
        )
        server = ("pulseaudio", "-n", "--exit-idle-time=-1", *modules)
        desktop.enter_context(running(*server, env={**os.environ, "HOME": str(self.folder)}))
        os.environ["PULSE_SERVER"] = f"unix:{socket}"
        desktop.until("the sound server", lambda: "nul" in run("pactl", "list", "short", "sinks"))

    def is_open(self) -> bool:
        return bool(run("pactl", "list", "short", "sink-inputs"))

    def record(self, during: Callable[[], None]) -> "array.array[int]":
        file = self.folder / "recording"
        options = ("-d", "nul.monitor", f"--rate={RATE}", "--channels=1", "--format=s16ne", "--latency-msec=20")
        with file.open("wb") as out, running("parec", *options, stdout=out):
            self.desktop.until("the recording to start", lambda: file.stat().st_size)
            during()
            self.desktop.idle(2.5)
        recorded = file.read_bytes()
        return array.array("h", recorded[: len(recorded) // 2 * 2])
