"""A private desktop (Xvfb, a window manager, an accessibility bus) and the game's window on it."""

import atexit
import functools
import os
import re
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
ROOT = Path(__file__).resolve().parents[2]
GAME = os.environ.get("WORDVEIL", str(ROOT / "target/release/wordveil"))
ORCA = os.environ.get("ORCA", "orca")
# Orca 48 also says each key as it is pressed.
KEY_ECHO = re.compile(r"[a-z0-9]|F\d|(left )?[a-z]+")


def run(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


@contextmanager
def running(*command: str, **options: Any) -> Iterator["subprocess.Popen[str]"]:
    """Starts a program, and at the end stops it with all that it started."""
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "text": True, **options}
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def usage(group: int) -> tuple[float, float]:
    """The CPU seconds and resident MiB of a process group."""
    ticks = pages = 0
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields = stat.read_text().rpartition(")")[2].split()
            if int(fields[2]) == group:
                ticks += int(fields[11]) + int(fields[12])
                pages += int(fields[21])
    return ticks / os.sysconf("SC_CLK_TCK"), pages * os.sysconf("SC_PAGESIZE") / 2**20


def first_line(stack: ExitStack, *command: str) -> str:
    output = stack.enter_context(running(*command, stdout=subprocess.PIPE)).stdout
    assert output is not None
    return output.readline().strip()


def start_display(stack: ExitStack, *options: str) -> None:
    """Points this process's children at a new X server, and away from the user's own session."""
    for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE", "LC_ALL", "LC_MESSAGES", "LANGUAGE"):
        os.environ.pop(name, None)
    runtime = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
    os.environ.update(XDG_RUNTIME_DIR=runtime, GSETTINGS_BACKEND="memory", LANG="C.UTF-8")
    number = first_line(stack, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *options)
    os.environ["DISPLAY"] = f":{number}"


class Desktop(ExitStack):
    """Only one can be made in a process, because pyatspi binds to the first bus that it sees."""

    def __init__(self) -> None:
        super().__init__()
        start_display(self, "-screen", "0", "1920x1080x24")
        bus = first_line(self, "dbus-daemon", "--session", "--nofork", "--print-address")
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus
        self.enter_context(running("openbox"))
        # What a screen reader does on starting. AccessKit sleeps until then.
        status = ("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Status", "IsEnabled")
        from gi.repository import Gio, GLib

        flag = GLib.Variant("(ssv)", (status[2], status[3], GLib.Variant("b", True)))
        session = Gio.bus_get_sync(Gio.BusType.SESSION)
        session.call_sync(status[0], status[1], "org.freedesktop.DBus.Properties", "Set", flag, None, 0, -1)
        import pyatspi

        self.registry, self.events = pyatspi.Registry, GLib.MainContext.default()
        self.spoken: list[str] = []
        self.reader: subprocess.Popen[str] | None = None
        self.until("the window manager", lambda: "window id" in run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))

    @contextmanager
    def orca(self) -> Iterator[None]:
        """Runs the real screen reader. All that it says goes into `spoken`."""
        self.spoken.clear()
        # It buffers a log that is not a terminal.
        ours, its = os.openpty()

        def listen() -> None:
            with suppress(OSError), open(ours, errors="replace") as log:
                for line in log:
                    if said := re.search(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=|\{)", line):
                        self.spoken.append(said[1].strip())

        threading.Thread(target=listen, daemon=True).start()
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            environment = {**os.environ, "HOME": home, "SPEECHD_CMD": "/bin/false"}
            with running(ORCA, f"--debug-file={os.ttyname(its)}", env=environment) as process:
                try:
                    self.until("Orca", lambda: self.spoken)
                    self.idle(1)
                    self.reader = process
                    yield
                finally:
                    self.reader = None
                    process.kill()
                    os.close(its)

    @staticmethod
    @functools.cache
    def shared() -> "Desktop":
        """The one for all the tests of this process."""
        desktop = Desktop()
        atexit.register(desktop.close)
        return desktop

    def idle(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            if not self.events.iteration(False):
                time.sleep(0.01)

    def until(self, what: str, probe: Callable[[], T | None]) -> T:
        from gi.repository import GLib

        end = time.monotonic() + 30
        while time.monotonic() < end:
            # A node can vanish while the tree is being walked.
            with suppress(GLib.Error, IndexError, subprocess.CalledProcessError):
                if found := probe():
                    return found
            self.idle(0.05)
        raise TimeoutError(f"waited in vain for {what}; last heard: {self.spoken[-3:]}")

    @contextmanager
    def game(self, data: Path, *arguments: str, lang: str = "C", stderr: Any = None, **env: str) -> Iterator["Window"]:
        self.spoken.clear()
        # With no programs on its path the game finds no file chooser, and asks for paths to be typed.
        environment = {**os.environ, "LANG": f"{lang}.UTF-8", "PATH": "", **env}
        with ExitStack() as stack:
            # AccessKit loses a call that comes in the instant that it joins the bus (see docs/architecture.md).
            with self.reader_paused():
                launch = running(GAME, "--data-dir", str(data), *arguments, env=environment, stderr=stderr)
                process = stack.enter_context(launch)
                self.until("the game to join the bus", lambda: self.applications(process))
                self.idle(0.1)
            yield Window(self, process)

    @contextmanager
    def reader_paused(self) -> Iterator[None]:
        with ExitStack() as pause:
            if self.reader:
                self.reader.send_signal(signal.SIGSTOP)
                pause.callback(self.reader.send_signal, signal.SIGCONT)
            yield

    def applications(self, process: "subprocess.Popen[str]") -> list[Any]:
        """What the bus has of a process, which is not itself asked."""
        return [app for app in self.registry.getDesktop(0) if app is not None and app.get_process_id() == process.pid]


class Window:
    """The game, as a screen reader and a keyboard reach it."""

    def __init__(self, desktop: Desktop, process: "subprocess.Popen[str]") -> None:
        self.desktop, self.process = desktop, process

        def application() -> list[Any]:
            return [app for app in desktop.applications(process) if app.childCount and app[0].childCount]

        self.app = desktop.until("the game to appear", application)[0]
        self.id = desktop.until(
            "its window", lambda: run("xdotool", "search", "--onlyvisible", "--pid", str(process.pid))
        )
        run("xdotool", "windowactivate", "--sync", self.id, "mousemove", "1919", "1079")
        desktop.idle(0.3)

    def nodes(self, parent: Any = None) -> Iterator[Any]:
        for child in self.app if parent is None else parent:
            if child is not None:
                yield child
                yield from self.nodes(child)

    def names(self) -> list[str]:
        return self.desktop.until("the tree", lambda: [node.name for node in self.nodes() if node.name])

    def expect(self, part: str) -> str:
        return self.desktop.until(repr(part), lambda: next((name for name in self.names() if part in name), None))

    def heard(self, part: str) -> list[str]:
        """All that Orca has said since the last call, once it has said `part` and fallen silent."""
        spoken = self.desktop.spoken
        self.desktop.until(f"to hear {part!r}", lambda: any(part in said for said in spoken))
        self.desktop.idle(0.7)
        heard, spoken[:] = [said for said in spoken if not KEY_ECHO.fullmatch(said)], []
        return heard

    def control(self, name: str) -> Any:
        """The last control with this name, which is a dialog's if one is open."""

        def controls() -> list[Any]:
            return [n for n in self.nodes() if n.name == name and "Action" in n.get_interfaces()]

        return self.desktop.until(f"the control {name!r}", controls)[-1]

    def press(self, name: str) -> None:
        self.control(name).queryAction().doAction(0)
        self.desktop.idle(0.25)

    def width(self, name: str) -> int:
        return int(self.control(name).queryComponent().getExtents(1).width)

    def click(self, name: str, times: int = 1) -> None:
        """With the pointer, where the control is drawn."""
        box = self.control(name).queryComponent().getExtents(1)
        x, y = box.x + box.width // 2, box.y + box.height // 2
        run("xdotool", "mousemove", "--window", self.id, str(x), str(y), "sleep", "0.1")
        run("xdotool", "click", "--repeat", str(times), "--delay", "150", "1")
        self.desktop.idle(0.25)

    def type(self, text: str) -> None:
        run("xdotool", "type", "--delay", "30", text)
        self.desktop.idle(0.25)

    def keys(self, *keys: str) -> None:
        run("xdotool", "key", "--delay", "120", *keys)
        self.desktop.idle(0.25)

    def size(self) -> str:
        return run("xdotool", "getwindowgeometry", self.id).split()[-1]

    def shoot(self, path: Path) -> None:
        self.desktop.idle(0.5)
        run("import", "-window", self.id, "-strip", f"PNG24:{path}")

    def answer(self, lang: str = "en") -> str:
        """The built-in word whose clue is on screen."""
        packs = (ROOT / "assets/packs" / lang).glob("*.txt")
        entries = [line.split(" | ") for pack in packs for line in pack.read_text().splitlines()[1:]]
        words = {entry[-1]: entry[0] for entry in entries}
        return self.desktop.until("a clue", lambda: next((words[n] for n in self.names() if n in words), None))
