"""The printed pages, as a PDF reader shows them."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from desktop import GAME, run

PHRASE = "the quick brown fox jumps over the lazy dog and runs all the way home again"
ODD = "(a) \\ <b>&amp; {$x} 100%"


class Printing(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.pdf = str(self.folder / "out.pdf")

    def game(self, *arguments):
        return run(GAME, "--data-dir", str(self.folder / "data"), *arguments)

    def add(self, lines):
        (self.folder / "week.txt").write_text("\n".join(["#language: en", *lines]))
        self.game("packs", "import", str(self.folder / "week.txt"))

    def text(self):
        """Checks that every word is inside the margins, and gives them all."""
        boxes = run("pdftotext", "-bbox", self.pdf, "-")
        width, height = map(float, re.search(r'<page width="(.*?)" height="(.*?)"', boxes).groups())
        for box in re.findall(r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)"', boxes):
            left, top, right, bottom = map(float, box)
            self.assertTrue(left > 28 and right < width - 28 and top > 28 and bottom < height - 28, box)
        return " ".join(run("pdftotext", "-raw", self.pdf, "-").split())

    def test_every_sheet_has_every_word_inside_its_margins(self):
        words = [line.split("\t")[0] for line in self.game("packs", "show", "en-animals").splitlines()[:59]]
        self.add([*(f"{word}\tA clue." for word in words), f"{PHRASE}\t{'A long clue. ' * 30}"])
        for sheet, size in [("list", "A4"), ("practice", "letter"), ("wordsearch", "A4"), ("script", "letter")]:
            self.game("packs", "export", "list-week", self.pdf, "--sheet", sheet, "--paper", size.lower())
            text = self.text()
            self.assertIn(f"({size})", run("pdfinfo", self.pdf))
            self.assertEqual([word for word in [*words, "jumps"] if word not in text], [], sheet)

    def test_any_letter_and_any_sign_is_printed_as_it_stands(self):
        words = ["þorskur", "ђак", "đường", "ŵyr", "ήλιος", "ļaudis"]
        self.add([f"{word}\t{ODD}" for word in words])
        self.game("packs", "export", "list-week", self.pdf)
        text = self.text()
        self.assertEqual([word for word in words if f"{word} {ODD}" not in text], [])

    def test_the_report_names_every_pupil_and_word(self):
        self.add(["rhythm", PHRASE])
        names = [ODD, *(f"Pupil {number}." for number in range(70))]
        self.game("profiles", "add", *names)
        self.game("report", "--pack", "list-week", "--pdf", self.pdf)
        table = self.text().split("Known", 1)
        self.assertIn("rhythm", table[0])
        self.assertEqual([name for name in names if f"{name} 0 of 2" not in table[1]], [])

    def test_a_test_sheet_has_a_number_for_each_word_and_no_word(self):
        self.add(["otter\tAn otter swims.", "sofa", "rhythm"])
        self.game("packs", "export", "list-week", self.pdf, "--sheet", "test")
        text = self.text()
        self.assertEqual(re.findall(r"\b(\d)\.", text), ["1", "2", "3"])
        self.assertNotRegex(text, "otter|sofa|rhythm")

    def test_a_pupils_page_has_the_mark_and_what_was_typed_and_no_other_name(self):
        self.add(["rhythm"])
        for name, typed in [(ODD, "rithum"), ("Benedict", "rythm")]:
            test = [
                GAME,
                "--data-dir",
                self.folder / "data",
                "--profile",
                name,
                "play",
                "--test",
                "--pack",
                "list-week",
            ]
            subprocess.run(test, input=f"{typed}\n", text=True, capture_output=True, check=True)
        self.game("report", "--pupil", ODD, "--pdf", self.pdf)
        text = self.text()
        self.assertEqual([part for part in (ODD, "0 of 1", "rhythm", "rithum") if part not in text], [])
        self.assertNotRegex(text, "Benedict|rythm")
