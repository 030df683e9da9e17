//! A class in the window: its work, and what the PIN and the secret pictures guard.

use super::*;
use crate::play::{Offer, Scene};

impl Window {
    pub(super) fn play_as(&mut self, name: &str) -> &mut Self {
        if !self.0.state().forms.who {
            let player = format!(
                "{}. Switch player",
                self.session().view().profiles.current().name
            );
            self.press(&player);
        }
        self.press(name);
        let profiles = self.session().profiles();
        let id = profiles.named(name).unwrap().id;
        if profiles.must_sign_in(id) {
            let secret = i18n::class::secret(profiles.class.door.secret(id));
            self.shows("which is your picture?").press(&secret);
        }
        self
    }

    /// Opens the dialog on the newest list.
    pub(super) fn set_work(&mut self) -> &mut Self {
        self.press("Class").press("Set work")
    }

    /// Goes through a sitting of Learn, with each slip the first time that its word is to be spelled.
    pub(super) fn learn(&mut self, mut slips: Vec<(&str, &str)>) -> &mut Self {
        while !matches!(
            self.session().view().scene,
            Scene::Recap(_) | Scene::Empty(_)
        ) && !self.0.state().forms.who
        {
            let answer = self.session().answer();
            if self.session().view().offers(Offer::Spell) {
                let slip = slips.extract_if(.., |(word, _)| *word == answer).next();
                self.type_in(slip.map_or(&answer, |(_, typed)| typed))
                    .tap(Key::Enter);
            } else {
                self.win();
            }
            self.wait().tap(Key::Enter);
        }
        self
    }

    pub(super) fn save_as(&mut self, path: &std::path::Path) -> &mut Self {
        self.replace_text(&path.display().to_string())
            .tap(Key::Enter)
            .shows("Saved ")
    }

    pub(super) fn with_class(computer: &Computer) -> Self {
        let mut window = Self::open(computer);
        window
            .lacks("Switch player")
            .settings("Profiles")
            .lacks("PIN")
            .lacks("Teacher")
            .press("Add a class");
        window
            .event(Event::Paste("1. Amy\n2. Ben\n3. Hana".into()))
            .tab_to("Teacher's PIN")
            .choose_pin()
            .shows("Added 3 pupils.")
            .shows("Sign-in slips")
            .press("Cancel");
        window
            .press("Lists")
            .event(Event::Paste(
                "Week 9\nrhythm - a beat\nisland - land in the sea".into(),
            ))
            .press("Save");
        window
    }

    pub(super) fn choose_pin(&mut self) -> &mut Self {
        self.type_in("2468")
            .tap(Key::Enter)
            .type_in("2468")
            .tap(Key::Enter)
    }

    pub(super) fn unlock(&mut self) -> &mut Self {
        self.shows("Only the teacher")
            .type_in("2468")
            .tap(Key::Enter)
    }

    #[track_caller]
    fn is_refused(&mut self) -> &mut Self {
        self.shows("Only the teacher").press("Cancel")
    }
}

pub(super) fn reopen(computer: &Computer) -> Window {
    reopen_on(computer, None)
}

pub(super) fn reopen_on(computer: &Computer, file: Option<std::path::PathBuf>) -> Window {
    let session = computer.start();
    let app = |creation: &mut eframe::CreationContext<'_>| {
        App::new(&creation.egui_ctx, session, Vec::new()).opening(&creation.egui_ctx, file, true)
    };
    Window(
        Harness::builder()
            .with_size(DEFAULT_WINDOW)
            .with_step_dt(0.1)
            .with_max_steps(30)
            .build_eframe(app),
    )
}

#[test]
fn teams_are_drawn_from_the_class_and_the_next_match_starts_with_them() {
    let computer = Computer::new();
    let mut window = Window::with_class(&computer);
    window
        .with_list("Week 9", "Teams")
        .replace_text("Otters")
        .press("Draw teams from the class")
        .shows("Otters: ")
        .press("20 s")
        .press("Start");
    window
        .type_in(&window.session().answer())
        .more("Scores")
        .press("One point less: Otters")
        .wait();
    assert_eq!(
        window.focused().as_deref(),
        Some("Otters: 8 points. One point less: Otters")
    );
    window
        .press("One point more: Team 2")
        .press("Done")
        .shows("Otters: 8 points")
        .shows("Team 2: 1 point");
    window
        .press("End match")
        .shows("First place: Otters!")
        .press("Done");
    window
        .press("Record")
        .press("Matches")
        .shows("Otters: 8 points. Team 2: 1 point");
    window
        .press("Lists")
        .with_list("Week 9", "Teams")
        .press("Start")
        .shows("Otters to guess")
        .shows("20 s");
}

#[test]
fn nobody_gets_past_the_grid_without_a_picture_or_the_pin() {
    let computer = Computer::new();
    Window::with_class(&computer).play_as("Amy").win();
    let mut window = reopen(&computer);
    window
        .settle()
        .tap(Key::Escape)
        .key(Modifiers::COMMAND, Key::Num5)
        .type_in("e")
        .shows("Who is playing?")
        .lacks("Record");
    let profiles = window.session().profiles();
    let secret = profiles
        .class
        .door
        .secret(profiles.named("Ben").unwrap().id);
    window
        .shows("Has had a turn today")
        .press("Ben")
        .press(&i18n::class::secret((secret + 1) % 9))
        .shows("That is not your picture.");
    window
        .press("Ask the teacher")
        .unlock()
        .shows("Ben. Switch player")
        .lacks("Class");
    window
        .key(Modifiers::COMMAND, Key::Num7)
        .shows("Only the teacher")
        .lacks("Set work");
}

#[test]
fn work_with_rules_is_played_once_through_and_only_by_those_who_were_given_it() {
    let computer = Computer::new();
    let mut window = Window::with_class(&computer);
    window
        .set_work()
        .press("Play")
        .press("Hana")
        .press("Give it to 2 pupils");
    window
        .play_as("Hana")
        .lacks("Week 9")
        .play_as("Amy")
        .shows("6 lives left")
        .win()
        .shows("Week 9: 1 of 2 done")
        .press("More")
        .lacks("Never show")
        .tap(Key::Escape);
    let first = window.session().answer();
    window
        .press("Stop for now")
        .unlock()
        .shows("What to play")
        .press("Go on with “Week 9”");
    drop(window);

    let mut window = Window::open(&computer);
    assert_ne!(
        window
            .play_as("Amy")
            .shows("Word 2 of 2")
            .session()
            .answer(),
        first
    );
    window
        .give_up()
        .press("See the summary")
        .shows("1 of 2 found")
        .shows("You have finished")
        .press("Done")
        .shows("Week 9: all done");
}

#[test]
fn the_pin_guards_what_only_a_teacher_may_do() {
    let computer = Computer::new();
    let mut window = Window::with_class(&computer);
    window
        .set_work()
        .press("Play")
        .press("Give it to 3 pupils")
        .play_as("Amy");
    for control in ["Stop for now", "Daily", "Modes"] {
        window
            .press(control)
            .is_refused()
            .shows("Week 9: 0 of 2 done");
    }
    window
        .lacks("Lists")
        .key(Modifiers::COMMAND, Key::Num4)
        .shows("Only the teacher")
        .lacks("Unlock")
        .press("Play")
        .win()
        .press("Record")
        .shows("Overview")
        .lacks("Class")
        .press("Settings");
    for control in [
        "profile",
        "Your data",
        "Add a class",
        "Restore",
        "Back up",
        "Merge",
        "PIN",
        "At the start",
    ] {
        window.lacks(control);
    }
    window
        .press("Dark")
        .lacks("Only the teacher")
        .play_as("Teacher")
        .shows("Only the teacher")
        .type_in("1357")
        .tap(Key::Enter);
    window
        .shows("That is not the PIN.")
        .unlock()
        .press("Lists")
        .shows("More: Week 9");
    // It locks again for the next pupil, and for one who plays on after being helped.
    window
        .play_as("Ben")
        .press("Daily")
        .unlock()
        .press("Play")
        .type_in("z")
        .press("Modes")
        .is_refused();
    let stored = computer
        .store()
        .app_value::<serde_json::Value>("pin")
        .unwrap()
        .unwrap()
        .to_string();
    assert!(
        stored.contains("salt") && !stored.contains("2468"),
        "{stored}"
    );
}

#[test]
fn a_picture_stays_with_its_pupil_and_a_name_twice_is_refused() {
    let computer = Computer::new();
    let mut window = Window::with_class(&computer);
    let faces = |window: &Window| {
        let profiles = window.session().view().profiles;
        profiles
            .all()
            .iter()
            .map(|profile| (profile.name.clone(), profiles.class.face(profile.id)))
            .collect::<std::collections::BTreeMap<_, _>>()
    };
    let before = faces(&window);
    window
        .press("Class")
        .press("Pupils")
        .press("Add pupils")
        .type_in("Al, al")
        .press("Add 2 pupils")
        .shows("“al” is there twice");
    window
        .tab_to("Pupils")
        .replace_text("Aaron, Amy")
        .shows("Amy. Already in the class.")
        .press("Add 1 pupil")
        .shows("Added 1 pupil.");
    window
        .press("Cancel")
        .press("Ben")
        .more("Rename or delete")
        .press("Delete profile")
        .press("Delete");
    let after = faces(&window);
    assert_eq!(
        (after["Amy"], after["Hana"], after.contains_key("Ben")),
        (before["Amy"], before["Hana"], false)
    );
    assert_eq!(
        after
            .values()
            .collect::<std::collections::HashSet<_>>()
            .len(),
        4
    );
}

#[test]
fn a_list_copied_as_text_pastes_back_whole() {
    let computer = Computer::new();
    let mut window = Window::with_class(&computer);
    window
        .with_list("Week 9", "Export")
        .0
        .get_by_label("Copy as text")
        .click_accesskit();
    window.0.step();
    let copied = window.0.output().platform_output.commands.first().cloned();
    let Some(egui::OutputCommand::CopyText(text)) = copied else {
        panic!("{copied:?}")
    };
    assert_eq!(
        text,
        "#name: Week 9\n#language: en\nrhythm - a beat\nisland - land in the sea\n"
    );
    let home = Computer::new();
    Window::open(&home)
        .press("Lists")
        .event(Event::Paste(text))
        .shows("island. land in the sea")
        .press("Save")
        .shows("Play: Week 9");
}

#[test]
fn a_secret_word_that_looks_misspelled_is_asked_about_without_being_shown() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Modes")
        .press("Your own word")
        .type_in("neccessary")
        .tap(Key::Enter)
        .shows("Is that spelled right?")
        .lacks("essary");
    window
        .press("Show")
        .shows("Did you mean “necessary”?")
        .press("Start anyway")
        .shows("Player 2 to guess");
}

#[test]
fn a_misspelled_word_is_not_counted_as_done_and_the_teacher_opens_on_the_class() {
    let computer = Computer::new();
    let mut window = Window::with_class(&computer);
    window
        .set_work()
        .press("Give it to 3 pupils")
        .play_as("Amy");
    window
        .win()
        .press("Next word")
        .win()
        .press("Next word")
        .shows("0 of 2 done");
    window
        .type_in("x")
        .tap(Key::Enter)
        .shows("0 of 2 done")
        .press("Next word");
    window.win().tap(Key::Enter).shows("1 of 2 done");
    window
        .play_as("Teacher")
        .unlock()
        .shows("Finished: 0 of 3")
        .shows("1 of 2 done");
}

#[test]
fn nothing_in_the_window_shows_a_word_while_it_is_asked() {
    let computer = Computer::new();
    let mut window = Window::with_class(&computer);
    window
        .set_work()
        .press("Give it to 3 pupils")
        .play_as("Amy");
    window.win().press("Next word").win().press("Next word");
    let asked = window.session().answer();
    for tab in ["Settings", "Play", "Record"] {
        window.press(tab).lacks(&asked);
    }
    window
        .shows("Finish your word first")
        .press("Back to the word");
    window.win().tap(Key::Enter).press("Record").shows(&asked);
}

#[test]
fn a_class_without_a_pin_asks_its_teacher_for_one() {
    let computer = Computer::new();
    drop(Window::with_class(&computer));
    computer.store().set_app_value("pin", ());
    let mut window = reopen(&computer);
    window
        .settle()
        .play_as("Amy")
        .lacks("PIN")
        .play_as("Teacher");
    window.shows("Without a PIN").press("Cancel").press("Lists");
    window
        .shows("Without a PIN")
        .choose_pin()
        .shows("More: Week 9");
}

#[test]
fn closing_with_a_list_unsaved_asks_and_a_backup_elsewhere_keeps_it() {
    let (computer, elsewhere) = (Computer::new(), Computer::new());
    let backup = elsewhere.dir.path().join("kept.db");
    std::fs::write(
        computer.dir.path().join("locks"),
        "no folder can be made here",
    )
    .unwrap();
    let mut window = Window::open(&computer);
    window.press("Lists").event(Event::Paste(
        "Pond\notter - it swims\nnewt - it crawls".into(),
    ));
    window
        .press("Save")
        .shows("That is not saved yet")
        .lacks("Saved Pond");

    let root = window.0.input_mut().viewports.entry(egui::ViewportId::ROOT);
    root.or_default().events.push(egui::ViewportEvent::Close);
    window.0.step();
    let commands = &window.0.output().viewport_output[&egui::ViewportId::ROOT].commands;
    assert!(commands.contains(&egui::ViewportCommand::CancelClose));
    window
        .settle()
        .shows("Some changes are not saved")
        .press("Save a backup elsewhere");
    window
        .replace_text(&backup.display().to_string())
        .tap(Key::Enter);

    Window::open(&elsewhere)
        .settings("Your data")
        .press("Merge a backup")
        .type_in(&backup.display().to_string())
        .tap(Key::Enter)
        .shows("The backup is merged. Lists added or updated: 1.")
        .press("Lists")
        .shows("Play: Pond");
}

#[test]
fn erasing_offers_to_delete_the_damaged_files_that_it_cannot_clean() {
    let computer = Computer::new();
    let damaged = computer.dir.path().join("damaged-2027-01-01-120000.db");
    std::fs::write(&damaged, "rhythm").unwrap();
    let mut window = Window::with_class(&computer);
    window
        .with_list("Week 9", "Delete")
        .press("Erase for good: Week 9")
        .press("Erase for good");
    window
        .shows("damaged-2027-01-01-120000.db")
        .press("Delete")
        .shows("Damaged files deleted: 1.");
    assert!(!damaged.exists());
}

#[test]
fn escape_closes_the_grid_of_names_where_nobody_signs_in() {
    let computer = Computer::new();
    let mut window = Window::with_class(&computer);
    let session = &mut window.0.state_mut().session;
    session
        .apply(crate::play::ClassCommand::UseSecrets(false))
        .unwrap();
    window
        .play_as("Amy")
        .press("Amy. Switch player")
        .shows("Hana")
        .tap(Key::Escape)
        .lacks("Hana");
}

#[test]
fn nobody_gets_into_the_teachers_profile_from_the_grid_without_the_pin() {
    let computer = Computer::new();
    let mut window = Window::with_class(&computer);
    window.press("Teacher. Switch player");
    for _ in 0..2 {
        window
            .tap(Key::Escape)
            .key(Modifiers::COMMAND, Key::Num1)
            .shows("Who is playing?")
            .lacks("guesses left");
        drop(window);
        window = reopen(&computer);
    }
    window.press("Teacher").unlock().shows("Set work");
}

#[test]
fn a_pupil_can_choose_only_the_lists_that_they_were_given() {
    let computer = Computer::new();
    let mut window = Window::with_class(&computer);
    window.set_work().press("Test").press("Give it to 3 pupils");
    window
        .press("Lists")
        .event(Event::Paste("Week 10\nnewt - it crawls".into()))
        .press("Save")
        .play_as("Amy");
    for _ in 0..2 {
        window.type_in("x").tap(Key::Enter);
    }
    window.tap(Key::Enter);
    let view = window.session().view();
    let names: Vec<_> = view.own_lists().map(|list| &list.name).collect();
    assert_eq!(names, ["Week 9"]);
}

#[test]
fn paper_marks_open_on_an_unmarked_pupil_and_an_earlier_mark_is_corrected_in_place() {
    let computer = Computer::new();
    let mut window = Window::with_class(&computer);
    window
        .with_list("Week 9", "Enter marks from paper")
        .press("1. rhythm")
        .press("Save, and next pupil");
    drop(window);
    computer.wait(3 * 86_400);
    let mut window = reopen(&computer);
    window.settle().play_as("Teacher").unlock();
    window
        .press("Lists")
        .with_list("Week 9", "Enter marks from paper")
        .shows("Ben: 2 of 2")
        .press("Pupil: Ben")
        .press("Amy")
        .press("Correct that mark: Already has 1 of 2 from 14 March 2027.")
        .shows("Amy: 1 of 2")
        .press("2. island")
        .press("Save, and next pupil")
        .press("Close");
    window
        .press("Class")
        .press("Marks")
        .shows("0 of 2")
        .lacks("of 4");
}

#[test]
fn two_lists_never_get_one_name_from_the_editor() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    for words in ["otter", "heron"] {
        window
            .press("Lists")
            .event(Event::Paste(words.into()))
            .press("Save");
    }
    window.shows("Play: My words (2)");
}
