"""The Windows zip and installer, under Wine. `.ci/windows` builds them and prepares Wine."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))
from desktop import ROOT, Desktop, run, running  # noqa: E402
from speaker import Speaker, loudness  # noqa: E402

BUILT = ROOT / "target/windows"
# All of these are part of Windows 10.
SYSTEM = """advapi32 bcrypt bcryptprimitives combase dwmapi dwrite gdi32 imm32 kernel32 mmdevapi msvcrt ntdll ole32
oleaut32 opengl32 propsys rpcrt4 shell32 shlwapi uiautomationcore user32 userenv uxtheme ws2_32"""


def registered(key):
    """The value of one of the user's classes, or None."""
    asked = ["wine", "reg", "query", rf"HKCU\Software\Classes\{key}"]
    found = re.search(r"REG_SZ\s+(.*\S)", subprocess.run(asked, capture_output=True, text=True, check=False).stdout)
    return found and found[1]


class UnderWine(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop.shared()
        cls.speaker = Speaker(cls.desktop)
        cls.addClassCleanup(subprocess.run, ["wineserver", "-k"], check=False)
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory())) / "Wordveil"
        with zipfile.ZipFile(next(BUILT.glob("*.zip"))) as archive:
            archive.extractall(cls.folder.parent)
        cls.exe = str(cls.folder / "wordveil.exe")
        (cls.apps,) = Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData")

    def setUp(self):
        for place in ("Local", "Roaming"):
            shutil.rmtree(self.apps / place / "Wordveil", ignore_errors=True)

    def stats(self, *options):
        return json.loads(run("wine", str(self.folder / "wordveil.com"), "stats", "--json", *options))

    def window(self):
        found = self.desktop.until(
            "a window", lambda: run("xdotool", "search", "--onlyvisible", "--name", "^Wordveil$")
        )
        run("xdotool", "windowactivate", "--sync", found)
        return found

    def test_it_has_no_console_its_icon_and_version_and_only_system_libraries(self):
        headers = run("x86_64-w64-mingw32-objdump", "-p", self.exe)
        self.assertIn("(Windows GUI)", headers)
        libraries = {name.lower() for name in re.findall(r"DLL Name: (\S+)\.dll", headers, re.IGNORECASE)}
        self.assertIn("kernel32", libraries)
        self.assertEqual(
            {name for name in libraries if not name.startswith("api-ms-win-core-")} - {*SYSTEM.split()}, set()
        )
        program, version = Path(self.exe).read_bytes(), run("wine", self.exe, "--version").split()[1]
        self.assertTrue(f"ProductVersion\0{version}".encode("utf-16-le") in program)
        self.assertTrue((ROOT / "assets/desktop/icon.ico").read_bytes()[-200:] in program)

    def test_a_round_is_won_and_heard_in_the_window_and_kept_in_the_roaming_folder(self):
        def win():
            run("xdotool", "type", "--delay", "400", "oter")
            self.desktop.until("the win", lambda: self.stats()["won"])

        words = self.folder.parent / "one.txt"
        words.write_text("otter\n")
        run("wine", self.exe, "packs", "import", str(words))
        with running("wine", self.exe, "--pack", "list-one") as game:
            self.window()
            self.desktop.idle(3)
            sound = self.speaker.record(win)
            run("xdotool", "key", "alt+F4")
            self.assertEqual(game.wait(30), 0)
        self.assertEqual(self.stats()["won"], 1)
        self.assertGreater(loudness(sound, 523), 0.022)
        self.assertEqual(
            [(self.apps / place / "Wordveil/data").exists() for place in ("Local", "Roaming")], [False, True]
        )

    def test_a_record_in_the_local_folder_stays_in_use(self):
        data = self.apps / "Local/Wordveil/data"
        data.mkdir(parents=True)
        shutil.copy(ROOT / "tests/formats/v1.db", data / "wordveil.db")
        self.assertEqual(self.stats("--profile", "Ana")["won"], 1)
        self.assertFalse((self.apps / "Roaming/Wordveil").exists())

    def test_a_message_box_says_that_opengl_is_too_old(self):
        old = {**os.environ, "MESA_GL_VERSION_OVERRIDE": "1.4", "MESA_GLES_VERSION_OVERRIDE": "1.1"}
        with running("wine", self.exe, env=old, stderr=subprocess.PIPE) as game:
            self.window()
            self.desktop.idle(1)
            self.assertIsNone(game.poll())
            run("xdotool", "key", "Return")
            self.assertEqual(game.wait(30), 1)
            self.assertRegex(game.stderr.read(), r"(?s)OpenGL 2.0 or later.*: wordveil play\s*$")

    def test_the_installed_game_is_in_the_start_menu_opens_work_files_and_leaves_its_record(self):
        home = self.apps / "Local/Programs/Wordveil"
        entry = self.apps / "Roaming/Microsoft/Windows/Start Menu/Programs/Wordveil.lnk"
        setup = next(BUILT.glob("*-setup.exe"))
        self.assertTrue(b'level="asInvoker"' in setup.read_bytes())
        run("wine", str(setup), "/S")
        self.assertTrue(entry.exists())
        subprocess.run(["wine", home / "wordveil.com", "play"], input=b"/giveup\nn\n", capture_output=True, check=True)
        work = self.folder.parent / "week 1.wordveil"
        shutil.copy(ROOT / "tests/formats/work-1.wordveil", work)
        # Wine's own shell ignores the file types of one user, so their command is followed by hand.
        command = registered(registered(".wordveil") + r"\shell\open\command")
        with running("wine", *(part.replace("%1", str(work)) for part in re.findall('"(.*?)"', command))) as opened:
            self.window()
            self.desktop.idle(3)
            run("xdotool", "key", "alt+F4")
            self.assertEqual(opened.wait(30), 0)
        run("wine", str(home / "uninstall.exe"), "/S")
        self.desktop.until("the program to go", lambda: not home.exists())
        self.assertEqual((entry.exists(), self.stats()["played"]), (False, 1))
        self.desktop.until("the file type to go", lambda: registered(".wordveil") is None)
