"""The program in a real window, played through the keyboard, the pointer and AT-SPI."""

import array
import json
import os
import shutil
import subprocess
import tempfile
import unittest
import wave
from pathlib import Path

from desktop import GAME, Desktop, run, running
from speaker import Speaker, loudness, seconds_of_sound


class RealWindow(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop.shared()
        cls.speaker = Speaker(cls.desktop)

    def setUp(self):
        self.data = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_a_win_and_an_open_round_are_there_after_a_kill(self):
        with self.desktop.game(self.data, "--seed", "1") as game:
            game.click("Clue")
            for letter in dict.fromkeys(filter(str.isalpha, game.answer().upper())):
                game.click(letter)
            game.expect("You win")
            game.keys("Return")
            game.expect("Round 2")
            game.type("q")
            game.expect("Q, ")
            game.process.kill()
        with self.desktop.game(self.data) as game:
            game.expect("Won 1 of 1 · Streak 1")
            game.expect("Q, ")

    def test_shortcuts_and_held_keys_are_not_turns(self):
        with self.desktop.game(self.data, "--word", "ox") as game:
            game.keys("alt+n", "ctrl+b", "7")
            run("xdotool", "keydown", "z", "sleep", "1.2", "keyup", "z")
            game.expect("There is no Z.")
            self.assertIn("3 guesses left", game.names())

    def test_a_double_click_and_a_quick_enter_lose_nothing(self):
        with self.desktop.game(self.data, "--word", "ox") as game:
            game.keys("o", "x", "Return")
            self.desktop.idle(0.5)
            game.expect("You win")
            game.click("Play again", times=2)
            game.expect("Type a letter, or click one.")
            self.assertNotIn("Try this word", game.names())
            game.click("More")
            game.click("Give up", times=2)
            game.expect("Give up this round?")

    def test_the_whole_word_is_typed_into_the_tiles(self):
        with self.desktop.game(self.data, "--word", "zebra", "--lives", "3") as game:
            game.type("e")
            game.click("Guess the word")
            game.type("tetrx")
            game.keys("BackSpace", "a", "Return")
            game.expect("It is not “tetra”. 2 lives left.")
            game.keys("F5")
            game.keys("z", "b", "r", "a", "Return")
            game.expect("You win! The word was zebra.")

    def test_text_size_shortcuts_work_on_french_and_czech_keyboards(self):
        self.addCleanup(run, "setxkbmap", "us")
        with self.desktop.game(self.data) as game:
            width = game.width("Q")
            for layout, key, grown in (("cz", "ctrl+plus", True), ("fr", "ctrl+minus", False)):
                run("setxkbmap", layout)
                game.keys(key)
                self.desktop.until(key, lambda grown=grown: (game.width("Q") != width) == grown)

    def test_one_file_chooser_opens_and_its_answer_is_used(self):
        chooser, words = self.data / "zenity", self.data / "pond.txt"
        words.write_text("otter\nheron\n")
        chooser.write_text(f'#!/bin/sh\necho "$@" >>{self.data}/asked\nsleep 2\necho {words}\n')
        chooser.chmod(0o755)
        with self.desktop.game(self.data, PATH=f"{self.data}:{os.environ['PATH']}") as game:
            game.press("Lists")
            game.click("Open a file", times=2)
            game.expect("2 words")
        (asked,) = (self.data / "asked").read_text().splitlines()
        self.assertIn("--file-selection", asked)

    def test_a_round_is_heard_and_the_device_is_open_only_then(self):
        # A pitch of each, and under half of its loudness there. The pop slides, so it has little at any one pitch.
        sounds = {"hit": (880, 0.04), "pop": (200, 0.01), "win": (523, 0.04), "star": (2093, 0.04), "loss": (392, 0.04)}

        def heard(*keys, until):
            samples = self.speaker.record(lambda: (game.keys(*keys), game.expect(until)))
            return {name for name, (pitch, least) in sounds.items() if loudness(samples, pitch) > least}

        with self.desktop.game(self.data, "--word", "eat", "--rules", "gentle") as game:
            self.assertFalse(self.speaker.is_open())
            self.assertEqual(heard("e", until="E, 2 blanks"), {"hit"})
            self.assertEqual(heard("a", "t", until="3 of 3 stars"), {"hit", "win", "star"})
            self.desktop.until("the device to close", lambda: not self.speaker.is_open())
        with self.desktop.game(self.data, "--word", "eat", "--lives", "3") as game:
            self.assertEqual(heard("z", until="There is no Z"), {"pop"})
            self.assertEqual(heard("ctrl+m", "e", "q", until="There is no Q"), set())
            self.assertEqual(heard("ctrl+m", "x", until="The word was eat"), {"hit", "pop", "loss"})

    def test_a_word_is_spoken_in_its_own_language_and_is_never_an_option(self):
        def lasts(voice, word):
            speech = self.data / "reference.wav"
            run("espeak-ng", "-s", "135", "-v", voice, "-w", str(speech), "--", word)
            with wave.open(str(speech)) as file:
                return seconds_of_sound(array.array("h", file.readframes(file.getnframes())), file.getframerate())

        # A number takes much longer to say in one language than in another.
        word = "-w 997"
        self.assertGreater(abs(lasts("fr", word) - lasts("en", word)), 0.25)
        # Without speech-dispatcher, whose voice differs from one computer to the next.
        (self.data / "espeak-ng").symlink_to(shutil.which("espeak-ng"))
        with self.desktop.game(self.data, f"--word={word}", "--lang", "fr", PATH=str(self.data)) as game:
            game.keys("ctrl+m", "w")
            game.expect("You win")
            heard = seconds_of_sound(self.speaker.record(lambda: (game.keys("F7"), self.desktop.idle(2))))
        self.assertAlmostEqual(heard, lasts("fr", word), delta=0.1)

    def test_with_no_sound_device_the_game_is_quietly_silent(self):
        log = self.data / "stderr"
        with (
            log.open("w") as out,
            self.desktop.game(self.data, "--word", "ox", stderr=out, PULSE_SERVER="unix:/none") as game,
        ):
            game.type("ox")
            game.expect("3 of 3 stars")
        self.assertEqual(log.read_text(), "")

    def test_a_russian_keyboard_plays_a_russian_word(self):
        with self.desktop.game(self.data, "--word", "ёж") as game:
            game.type("t")
            game.expect("Switch your keyboard layout")
            run("setxkbmap", "ru")
            self.addCleanup(run, "setxkbmap", "us")
            game.type("еж")
            game.expect("You win")

    def test_the_window_has_its_name_and_icon_and_remembers_its_size(self):
        with self.desktop.game(self.data) as game:
            self.assertIn("org.wordveil.Wordveil", run("xprop", "-id", game.id, "WM_CLASS"))
            self.assertIn("= 128, 128", run("xprop", "-id", game.id, "-len", "16", "32c", "_NET_WM_ICON"))
            width = game.width("Q")
            run("xdotool", "windowsize", game.id, "700", "600")
            self.desktop.until("a frame at that size", lambda: game.width("Q") != width)
            game.keys("F11")
            self.desktop.until("full screen", lambda: game.size() == "1920x1080")
            game.keys("alt+F4")
            self.assertEqual(game.process.wait(30), 0)
        with self.desktop.game(self.data) as game:
            self.desktop.until("full screen again", lambda: game.size() == "1920x1080")
            game.keys("Escape")
            self.desktop.until("the window as it was", lambda: game.size() == "700x600")
            game.keys("alt+F4")
            self.assertEqual(game.process.wait(30), 0)
        with self.desktop.game(self.data) as game:
            self.assertEqual(game.size(), "700x600")

    def test_it_runs_on_wayland(self):
        socket = Path(os.environ["XDG_RUNTIME_DIR"]) / "wayland-test"
        environment = {**os.environ, "WAYLAND_DISPLAY": socket.name, "WAYLAND_DEBUG": "1"}
        del environment["DISPLAY"]
        log = self.data / "protocol.log"
        with running("weston", "--backend=headless-backend.so", "--use-pixman", f"--socket={socket.name}"):
            self.desktop.until("Weston", socket.exists)
            with log.open("w") as out, running(GAME, "--data-dir", str(self.data), env=environment, stderr=out):
                self.desktop.until("a frame", lambda: ".attach(wl_buffer" in log.read_text())
                self.assertIn('set_app_id("org.wordveil.Wordveil")', log.read_text())

    def test_a_missing_library_is_named_with_its_package(self):
        packages = {
            "libxkbcommon-x11.so": "libxkbcommon-x11-0",
            "libxkbcommon.so": "libxkbcommon0",
            "libXcursor.so": "libxcursor1",
            "libXi.so": "libxi6",
            "libX11-xcb.so": "libx11-xcb1",
            "libGL.so libEGL.so": "libgl1",
        }
        for index, (libraries, package) in enumerate(packages.items()):
            # An empty file ahead of the real library on the path fails to load, as a missing one does.
            folder = self.data / str(index)
            folder.mkdir()
            for name in (library + version for library in libraries.split() for version in ("", ".0", ".1", ".6")):
                (folder / name).touch()
            environment = {**os.environ, "LD_LIBRARY_PATH": str(folder)}
            command = [GAME, "--data-dir", str(self.data)]
            ended = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=30, check=False)
            with self.subTest(libraries, said=ended.stderr):
                self.assertEqual((ended.returncode, len(ended.stderr.splitlines())), (1, 1))
                self.assertIn(package, ended.stderr)
                self.assertIn("wordveil play", ended.stderr)
        self.assertEqual(json.loads(run(GAME, "--data-dir", str(self.data), "stats", "--json"))["played"], 0)

    def test_an_old_opengl_is_named_and_no_library_is_blamed(self):
        old = {**os.environ, "MESA_GL_VERSION_OVERRIDE": "1.4", "MESA_GLES_VERSION_OVERRIDE": "1.1"}
        command = [GAME, "--data-dir", str(self.data)]
        ended = subprocess.run(command, env=old, capture_output=True, text=True, timeout=30, check=False)
        self.assertEqual(ended.returncode, 1)
        self.assertIn("OpenGL 2.0 or later", ended.stderr)
        self.assertNotIn("apt install", ended.stderr)
