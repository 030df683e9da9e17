//! docs/teachers.md, followed for two weeks with a classroom computer, a laptop and a pupil's home.

use std::path::{Path, PathBuf};

use super::class::{reopen, reopen_on};
use super::*;
use crate::play::Scene;

const DAY: i64 = 86_400;

struct School {
    classroom: Computer,
    laptop: Computer,
    home: Computer,
    stick: tempfile::TempDir,
}

impl Window {
    /// To its end, with these slips.
    fn take_test(&mut self, slips: &[(&str, &str)]) -> &mut Self {
        while let Scene::Spelling(_) = self.session().view().scene {
            let word = self.session().answer();
            let slip = slips.iter().find(|(it, _)| *it == word);
            self.lacks("Right")
                .lacks("It starts with")
                .type_in(slip.map_or(&word, |(_, typed)| typed))
                .tap(Key::Enter);
        }
        self
    }

    fn add_list(&mut self, text: &str) -> &mut Self {
        self.press("Lists")
            .event(Event::Paste(text.into()))
            .press("Save")
    }

    fn print_to(&mut self, path: &Path) -> &mut Self {
        self.press("Save as PDF").save_as(path);
        assert!(std::fs::read(path).unwrap().starts_with(b"%PDF"));
        self
    }
}

impl School {
    fn file(&self, name: &str) -> PathBuf {
        self.stick.path().join(name)
    }

    fn after(&self, days: i64) -> &Self {
        for computer in [&self.classroom, &self.laptop, &self.home] {
            computer.wait(days * DAY);
        }
        self
    }

    fn teacher(&self) -> Window {
        let mut window = reopen(&self.classroom);
        window
            .settle()
            .play_as("Teacher")
            .unlock()
            .shows("Set work");
        window
    }

    /// The class, a group with an easier list, and the week's work for the rest.
    fn first_monday(&self) {
        let mut window = Window::with_class(&self.classroom);
        window
            .press("Class")
            .press("Pupils")
            .press("Add pupils")
            .type_in("Cleo, Dev")
            .press("Add 2 pupils")
            .print_to(&self.file("slips.pdf"));
        window
            .press("New group")
            .type_in("Wrens")
            .press("Dev")
            .press("Save")
            .shows("Edit: Wrens")
            .press("This week");
        window
            .add_list("Easy\ncat - it purrs\ndog - it barks")
            .set_work()
            .press("Wrens")
            .press("Give it to 1 pupil");
        window
            .press("Set work")
            .press("List: Easy")
            .press("Week 9")
            .shows("has Easy")
            .press("Everyone")
            .press("Give it to 5 pupils");
        window
            .shows("These pupils have other work")
            .shows("Easy: Dev")
            .press("Only the others (4)");
        window.shows("Results: Easy").shows("Finished: 0 of 4");
    }

    fn pupils_take_turns(&self) {
        let mut window = reopen(&self.classroom);
        window
            .settle()
            .play_as("Amy")
            .shows("Week 9: 0 of 2 done")
            .learn(Vec::new());
        window
            .shows("You have finished “Week 9”!")
            .press("Next player")
            .shows("Has had a turn today");
        window.play_as("Ben").learn(vec![("rhythm", "rythm")]);
    }

    /// The test is taken in the classroom, on the laptop, at home and on paper.
    fn friday(&self) {
        let mut window = self.teacher();
        window
            .press("Results: Week 9")
            .shows("Have played: 2 of 4")
            .shows("Not started: Cleo, Hana")
            .shows("rhythm (spelled “rythm”)");
        window
            .tab_to("Amy")
            .tap(Key::ArrowDown)
            .tap(Key::ArrowRight)
            .tap(Key::Enter)
            .shows("Ben: rhythm")
            .shows("Wrong: “rythm”")
            .press("Close");
        window
            .press("This week")
            .press("Set work")
            .press("List: Easy")
            .press("Week 9")
            .shows("one try")
            .press("Give it to 4 pupils");
        window
            .press("Save a work file: Week 9")
            .save_as(&self.file("test"));
        window
            .press("Print: Week 9")
            .print_to(&self.file("script.pdf"));
        window
            .with_list("Week 9", "Enter marks from paper")
            .press("Pupil: Amy")
            .press("Hana")
            .press("2. island")
            .shows("Hana: 1 of 2")
            .press("Save");
        window
            .play_as("Amy")
            .take_test(&[("rhythm", "rithm")])
            .shows("1 of 2")
            .shows("19 March 2027")
            .shows("You wrote: rithm");

        let mut home = reopen_on(&self.home, Some(self.file("test.wordveil")));
        home.settle()
            .shows("Week 9 · Test · 2 words")
            .lacks("Player 1")
            .type_in("Benny")
            .tap(Key::Enter);
        home.take_test(&[])
            .shows("2 of 2")
            .press("Save my results")
            .save_as(&self.file("back/benny"));

        let mut laptop = reopen_on(&self.laptop, Some(self.file("test.wordveil")));
        laptop
            .settle()
            .type_in("Cleo")
            .press("Start")
            .take_test(&[("island", "iland")])
            .press("Done");
        laptop
            .settings("Your data")
            .press("Back up")
            .save_as(&self.file("back/laptop.db"));
    }

    /// The results come in, a parent is shown a page, and the next list takes over the missed words.
    fn second_monday(&self) {
        let mut window = self.teacher();
        window
            .press("Bring in results")
            .type_in(&self.file("back").display().to_string())
            .tap(Key::Enter);
        window
            .shows("Results came from: Cleo.")
            .shows("The class has no “Benny”")
            .press("Pupil: Choose a pupil")
            .press("Ben");
        window
            .press("They are this pupil's")
            .shows("Results came from: Ben.")
            .press("Close")
            .shows("Finished: 4 of 4");
        window
            .press("Amy")
            .shows("19 March 2027 · Week 9 · 1 of 2 · rhythm (spelled “rithm”)")
            .lacks("Ben")
            .lacks("Hana");
        window.press("Print").print_to(&self.file("amy.pdf"));
        window
            .add_list("Week 10\nknight - he wears armour")
            .set_work()
            .press("In no group")
            .press("Give it to 4 pupils")
            .press("Replace their work");
        window.shows("Results: Easy").lacks("Results: Week 9");
        window
            .play_as("Amy")
            .shows("Week 10: 0 of 2 done")
            .learn(Vec::new())
            .shows("rhythm");
        window
            .press("Record")
            .press("Tests")
            .shows("Week 9 · 1 of 2")
            .shows("None just now.");
    }

    fn second_friday(&self) {
        let mut window = self.teacher();
        window
            .press("Set work")
            .press("Give it to 4 pupils")
            .play_as("Amy")
            .take_test(&[])
            .shows("1 of 1");
        window
            .play_as("Teacher")
            .unlock()
            .press("Marks")
            .shows("Jan – Mar 2027");
        window
            .shows("Amy, 15 Mar: 1 of 2")
            .shows("Amy, 22 Mar: 1 of 1")
            .shows("Ben, 15 Mar: 2 of 2")
            .shows("island (spelled “iland”): 2 pupils");
        window.press("Export").save_as(&self.file("marks.csv"));
        let csv = std::fs::read_to_string(self.file("marks.csv")).unwrap();
        assert!(
            csv.contains("\nCleo,2027-03-19,Week 9,1,2,island,iland\n") && csv.lines().count() == 6,
            "{csv}"
        );
        window.press("Print").print_to(&self.file("marks.pdf"));
        window
            .press("Pupils")
            .press("Put the class away")
            .press("Put the class away")
            .lacks("Wrens");
        window
            .press("Open: Class until 26 March 2027")
            .shows("Wrens");
    }
}

#[test]
fn two_weeks_on_three_computers() {
    let school = School {
        classroom: Computer::new(),
        laptop: Computer::new(),
        home: Computer::new(),
        stick: tempfile::tempdir().unwrap(),
    };
    std::fs::create_dir(school.file("back")).unwrap();
    school.after(1).first_monday();
    school.after(1).pupils_take_turns();
    school.after(3).friday();
    school.after(3).second_monday();
    school.after(4).second_friday();
}
