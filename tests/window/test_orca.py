"""What the real screen reader says, word for word. Set ORCA to try another one than the system's."""

import re
import tempfile
import unittest
from pathlib import Path

from desktop import GAME, ROOT, Desktop, run

ROLE = re.compile(r" (label|(push )?button)( .*)?\.?$")


class Orca(unittest.TestCase):
    def setUp(self):
        self.desktop = Desktop.shared()
        # One for each test, because Orca 48 can take a new window for the last test's dead one.
        self.enterContext(self.desktop.orca())

    def start(self, *arguments, until="Round 1"):
        data = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.game = self.enterContext(self.desktop.game(data, "--seed", "1", *arguments))
        return " ".join(self.game.heard(until))

    def says(self, keys, *expected):
        """These keys make Orca say just this, in this order."""
        self.game.keys(*keys.split())
        self.assertEqual([ROLE.sub("", said) for said in self.game.heard(expected[-1])], list(expected))

    def test_a_round_is_played_by_ear(self):
        self.assertEqual(
            self.start("--word", "hello", until="guesses").count("Chosen word. 5 letters. 10 guesses left."), 1
        )
        self.says("l", "L at 3, 4. 9 guesses left. 2 blanks, L, L, blank.")
        self.says("z", "There is no Z. 8 guesses left.")
        for _ in range(2):
            self.says("z", "You already tried Z.")
        self.says("Right", "1: blank")
        self.says("h", "H at 1. 7 guesses left. H, blank, L, L, blank.")
        self.says("Tab", "Q")
        self.says("Return", "There is no Q. 6 guesses left.")
        self.says("F5", "Board", "Fill in the blanks to guess the whole word.")
        self.says("e o", "H, E, L, L, O. Press Enter to try it. A wrong word counts as a miss.")
        self.assertNotIn("hello", " ".join(self.game.names()).lower())
        self.game.keys("Return")
        ending = " ".join(self.game.heard("stars"))
        self.assertTrue(ending.startswith("You win! The word was hello."), ending)
        self.assertEqual((ending.count("You win"), ending.count("Enter: Play again")), (1, 1))
        # An Enter straight after the typing would be taken for its end.
        self.desktop.idle(1)
        self.game.keys("Return")
        (arrival,) = self.game.heard("Round 1")
        self.assertRegex(arrival, r"\d+ letters")

    def test_a_dialog_a_picker_and_a_screen_are_each_said_once(self):
        self.start()
        self.assertEqual([app.childCount for app in self.desktop.applications(self.game.process)], [1])
        self.game.keys("shift+Tab")
        self.game.heard("What to play")
        self.game.keys("Return")
        self.game.heard("Countdown")
        self.game.keys("Tab", "Tab", "Tab", "Tab")
        self.game.heard("Language of the words: English")
        self.game.keys("Return")
        self.game.heard("English")
        self.game.keys("Down")
        self.game.heard("Español")
        self.game.keys("Return")
        self.assertEqual(" ".join(self.game.heard("Language of the words")).count("Español"), 1)
        self.game.keys("Escape")
        self.game.heard("letters")
        self.game.keys("ctrl+g")
        asked = " ".join(self.game.heard("Cancel"))
        self.assertEqual([asked.count(part) for part in ("Give up this round?", "dialog", "will be lost")], [1, 1, 1])
        self.says("shift+Tab", "Give up")
        self.game.keys("Return")
        self.assertEqual(" ".join(self.game.heard("Enter: Play again")).count("Game over"), 1)
        self.says("ctrl+4", "Lists screen")

    def test_a_key_for_help_that_the_round_lacks_says_so(self):
        self.start()
        for control in ("Modes", "Evil mode"):
            self.game.press(control)
        self.game.heard("letters")
        self.says("F3", "This word has no clue.")
        self.says("F4", "This mode has no advice.")
        self.says("F6", "This mode shows no letters.")
        self.says("F7", "To hear a word before it is solved, use Learn, or switch “Speak the word” on in Settings.")

    def test_a_fork_is_heard_and_taken(self):
        self.assertIn("Height 1", self.start("--voyage", until="8 balloons left"))
        self.game.keys("F3")
        self.game.type(self.game.answer())
        self.game.heard("Enter: Fly on")
        self.game.press("Fly on")
        said = " ".join(self.game.heard("Which way?"))
        self.assertRegex(said, r"10 of 10 balloons.* 1\. .* letters\. .*Reward: .* 2\. .* letters\. .*Reward: ")
        self.game.keys("2")
        self.game.heard("Word 2 of 10")

    def test_a_challenge_ends_on_its_guesses(self):
        self.start("--challenge", run(GAME, "challenge", "ox"), until="Challenge. 2 letters")
        self.game.type("oax")
        self.game.heard("Enter: See the summary")
        self.game.press("See the summary")
        self.assertIn("O, no A, X", " ".join(self.game.heard("You: Won")))

    def test_a_child_builds_a_word_by_ear(self):
        self.start()
        self.game.press("Modes")
        self.game.press("First words")
        self.game.expect("What is the child's name?")
        self.game.type("Mia")
        self.game.press("Start")
        self.game.heard("Stop 1")
        self.game.keys("Return")
        self.assertIn("cat. blank, a, t. Choose from", " ".join(self.game.heard("Choose from")))
        self.game.keys("c")
        self.game.heard("cat. c, a, t. Well done!")

    def test_a_word_is_met_and_spelled_by_ear(self):
        self.start("--learn", "--pack", "en-animals", until="Enter: Hide it")
        for number in range(1, 6):
            self.game.press("Hide it, and find it")
            self.game.heard(f"Step {number}")
            self.game.type(self.game.answer())
            self.game.heard("Enter: Next word")
            self.game.press("Next word")
            asked = " ".join(self.game.heard("A new word" if number < 5 else "Spell it"))
        word = self.game.answer()
        self.assertNotIn(word, asked)
        self.says("x y BackSpace", "x.")
        self.game.keys("Return")
        self.assertIn(", ".join(word), " ".join(self.game.heard("Not yet")))

    def test_a_work_file_is_opened_and_its_test_taken_by_ear(self):
        self.start(str(ROOT / "tests/formats/work-1.wordveil"), until="Who is playing?")
        self.game.type("Mia")
        self.game.keys("Return")
        for number in (1, 2):
            asked = " ".join(self.game.heard(f"{number} of 2"))
            self.assertNotRegex(asked, "otter|rhythm")
            self.game.type("otter")
            self.game.keys("Return")
        marked = " ".join(self.game.heard("rhythm"))
        self.assertIn("1 of 2", marked)

    def test_a_pupil_signs_in_by_ear(self):
        self.start()
        for control in ("Settings", "Profiles", "Add a class"):
            self.game.press(control)
        self.game.type("Amy, Ben")
        self.game.click("Teacher's PIN")
        for _ in range(2):
            self.game.type("2468")
            self.game.keys("Return")
        self.game.heard("Sign-in slips")
        for control in ("Cancel", "Teacher. Switch player"):
            self.game.press(control)
        self.game.heard("Who is playing?")
        self.game.press("Amy")
        self.assertIn("star", " ".join(self.game.heard("Amy, which is your picture?")))
        self.says("Right", "moon")

    def test_the_list_editor_says_what_to_do_and_that_it_has_saved(self):
        self.start()
        self.game.keys("ctrl+4")
        self.game.heard("Lists")
        self.game.press("Type or paste a list")
        self.game.heard("Words and clues")
        self.game.type("otter")
        self.game.press("Save")
        self.game.heard("Saved My words")

    def test_the_turn_timer_warns(self):
        self.start()
        for control in ("Modes", "Teams", "10 s", "Start"):
            self.game.press(control)
        self.game.heard("Team 1 to guess")
        warning, passed = self.game.heard("Time is up")
        self.assertEqual(warning, "5 seconds left.")
        self.assertIn("Team 2 to guess", passed)

    def test_the_computer_guesses_when_it_is_asked_to(self):
        self.start()
        for control in ("Modes", "Your own word"):
            self.game.press(control)
        self.game.heard("Player 1, type a secret word")
        self.game.press("The computer guesses")
        self.game.type("otter")
        self.game.keys("Return")
        self.game.heard("Enter: Next guess")
        self.desktop.idle(3)
        self.assertEqual(self.desktop.spoken, [])
        self.game.keys("Return")
        self.assertEqual(" ".join(self.game.heard("left")).count("left"), 1)

    def test_a_text_box_says_what_it_holds(self):
        self.start()
        for control in ("Modes", "Teams"):
            self.game.press(control)
        self.game.heard("Team 1")
        self.game.type("Otters")
        self.game.keys("Tab")
        self.game.heard("Team 2")
        self.game.keys("shift+Tab")
        self.assertEqual(" ".join(self.game.heard("Otters")).count("Otters"), 1)

    def test_a_dialog_says_why_it_refuses_each_time(self):
        self.start()
        for control in ("Modes", "Your own word"):
            self.game.press(control)
        self.game.heard("Player 1, type a secret word")
        self.game.type("ox")
        self.game.keys("Return")
        self.game.heard("Player 2 to guess")
        self.game.type("ox")
        self.game.heard("Player 2 got it!")
        self.desktop.idle(1)
        self.game.keys("Return")
        self.game.heard("Player 2, type a secret word")
        self.game.type("42")
        for _ in range(2):
            self.game.keys("Return")
            self.assertEqual(" ".join(self.game.heard("no letters")).count("no letters"), 1)
