//! Journeys through the window, finding each control by the name that a screen reader would say.

mod class;
mod lists;

use egui::accesskit::Role;
use egui::{Event, Key, Modifiers, Vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};

use super::app::App;
use super::forms::Tab;
use super::theme::{DEFAULT_WINDOW, SMALLEST_WINDOW};
use crate::game::{Alphabet, Word};
use crate::play::tests::Computer;
use crate::play::{Launch, Look, ProfileCommand, Session};
use crate::{i18n, words};

struct Window(Harness<'static, App>);

impl Window {
    fn sized(session: Session, size: Vec2) -> Self {
        let builder = Harness::builder()
            .with_size(size)
            .with_step_dt(0.1)
            .with_max_steps(30);
        let mut window = Self(
            builder.build_eframe(|creation| App::new(&creation.egui_ctx, session, Vec::new())),
        );
        window.wait().settle();
        window
    }

    fn open(computer: &Computer) -> Self {
        Self::sized(computer.start(), DEFAULT_WINDOW)
    }

    /// Panics if the window never stops repainting.
    fn settle(&mut self) -> &mut Self {
        self.0.run();
        self
    }

    fn session(&self) -> &Session {
        &self.0.state().session
    }

    /// The last control with this name, which is a dialog's if one is open.
    fn press(&mut self, name: &str) -> &mut Self {
        let found = self
            .0
            .query_all_by_label(name)
            .rfind(|node| node.accesskit_node().role() != Role::Label);
        found
            .unwrap_or_else(|| panic!("no {name:?} in {:#?}", self.names()))
            .click_accesskit();
        self.settle()
    }

    fn event(&mut self, event: Event) -> &mut Self {
        self.0.event(event);
        self.settle()
    }

    fn type_in(&mut self, text: &str) -> &mut Self {
        self.event(Event::Text(text.into()))
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.0.key_press_modifiers(modifiers, key);
        self.settle()
    }

    fn tap(&mut self, key: Key) -> &mut Self {
        self.key(Modifiers::NONE, key)
    }

    /// Lets time pass on the window's clock, as it does while a player looks.
    fn wait(&mut self) -> &mut Self {
        self.0.run_steps(16);
        self
    }

    fn give_up(&mut self) -> &mut Self {
        self.press("Give up")
            .shows("Give up this round?")
            .press("Give up")
    }

    /// With the pointer, twice in the same place and with one frame between.
    fn double_click(&mut self, name: &str) -> &mut Self {
        let pos = self
            .0
            .get_all_by_label(name)
            .next_back()
            .unwrap()
            .rect()
            .center();
        for _ in 0..2 {
            let click = |pressed| Event::PointerButton {
                pos,
                button: egui::PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            };
            self.0
                .input_mut()
                .events
                .extend([Event::PointerMoved(pos), click(true), click(false)]);
            self.0.run_steps(2);
        }
        self.event(Event::PointerGone).wait()
    }

    fn win(&mut self) -> &mut Self {
        self.type_in(&self.session().answer())
    }

    fn names(&self) -> Vec<String> {
        let nodes = self
            .0
            .root()
            .children_recursive()
            .map(|node| node.accesskit_node());
        nodes
            .flat_map(|node| [node.label(), node.value(), node.description()])
            .flatten()
            .collect()
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.names().iter().any(|name| name.contains(text)),
            "no {text:?} in {:#?}",
            self.names()
        );
        self
    }

    /// On Linux, what a screen reader is told is the window's name.
    #[track_caller]
    fn says(&mut self, text: &str) -> &mut Self {
        let name = self
            .wait()
            .0
            .root()
            .accesskit_node()
            .label()
            .unwrap_or_default();
        assert!(
            name.contains(text)
                || self
                    .names()
                    .iter()
                    .any(|said| !cfg!(target_os = "linux") && said.contains(text)),
            "{name:?}"
        );
        self
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(
            !self
                .names()
                .iter()
                .any(|name| name.to_lowercase().contains(&text.to_lowercase())),
            "{text:?} is there"
        );
        self
    }

    fn focused(&self) -> Option<String> {
        let node = self
            .0
            .root()
            .children_recursive()
            .find(|node| node.is_focused())?
            .accesskit_node();
        node.label().or(node.value())
    }

    fn tab_to(&mut self, name: &str) -> &mut Self {
        assert!(
            (0..120).any(|_| self.tap(Key::Tab).focused().as_deref() == Some(name)),
            "Tab never reaches {name:?}"
        );
        self
    }

    fn replace_text(&mut self, text: &str) -> &mut Self {
        self.key(Modifiers::COMMAND, Key::A).type_in(text)
    }
}

#[test]
fn three_rounds_are_played_and_the_wins_are_there_next_time() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    let answer = window.shows("Round 1").session().answer();
    for letter in answer
        .to_uppercase()
        .chars()
        .filter(|c| c.is_alphabetic())
        .collect::<std::collections::BTreeSet<_>>()
    {
        window.0.get_by_label(&letter.to_string()).click();
        window.settle();
    }
    window
        .shows("You win")
        .shows(&format!("The word was {answer}"))
        .shows("3 of 3 stars")
        .shows("New in your album")
        .lacks("How it went")
        .press("How did I play?")
        .shows("How it went")
        .type_in("z")
        .shows("You win");
    window
        .wait()
        .tap(Key::Enter)
        .shows("Round 2")
        .press("Six lives")
        .shows("6 lives left");
    window
        .type_in(&window.session().wrong_letters())
        .shows("Game over")
        .shows("Won 1 of 2 · Streak 0");
    window
        .press("Play again")
        .win()
        .press("Play again")
        .type_in("e")
        .press("Settings")
        .press("Dark");
    drop(window);

    let mut window = Window::open(&computer);
    window
        .shows("Won 2 of 3 · Streak 1")
        .shows("E, ")
        .shows("lives left");
    assert_eq!(
        window.session().view().profiles.look().theme,
        crate::play::Theme::Dark
    );
    window
        .press("Record")
        .shows("played: 3")
        .shows("won: 67%")
        .shows("Misses in rounds won: no misses: 2; 1 miss: 0");
    let row = window
        .names()
        .into_iter()
        .find(|name| name.starts_with(&format!("{answer}, Won")))
        .unwrap();
    window
        .press(&row)
        .shows("How it went")
        .press("Close")
        .press("Learn the word I struggled with")
        .shows("Learn · ");
}

#[test]
fn a_word_is_spelled_by_either_keyboard_and_never_shown_before() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Lists")
        .event(Event::Paste(
            "#name: Fruit\n#language: fr\npâte d'amande\tmarzipan".into(),
        ))
        .press("Save");
    window
        .press("Learn: Fruit")
        .shows("marzipan")
        .win()
        .press("Next word")
        .shows("Spell it")
        .lacks("amande")
        .lacks("11 letters");
    window
        .type_in("pate")
        .tap(Key::Space)
        .type_in(" d'amandx")
        .tap(Key::Backspace)
        .press("e")
        .tap(Key::Enter);
    window
        .shows("Not yet. It is spelled: pâte d'amande")
        .shows("â, not a")
        .shows("come again")
        .press("Next word");
    window
        .press("p")
        .press("â")
        .type_in("te")
        .press("space")
        .type_in("d'amande")
        .press("Check")
        .shows("Right!");
    window
        .press("See the summary")
        .shows("0 of 1 right first time")
        .shows("0 known · 1 learning · 0 due")
        .press("Done");
    computer.wait(86_400);
    window
        .press("Lists")
        .shows("1 learning · 1 due")
        .press("Modes")
        .press("Review 1 word")
        .shows("Spell it");
}

#[test]
fn first_words_has_a_picture_that_gives_nothing_away_and_no_verdict() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Settings")
        .press("Add a profile")
        .type_in("Mia")
        .press("First words")
        .press("Save")
        .press("Play");
    let answer = window.session().answer();
    window
        .shows("A picture of the word")
        .shows("Word 1 of 5")
        .lacks("Give up")
        .lacks("Advice")
        .lacks("Countdown");
    assert!(
        window
            .names()
            .iter()
            .all(|name| name.split([' ', '.', ',']).all(|word| word != answer))
    );
    window
        .key(Modifiers::COMMAND, Key::G)
        .press("Give up")
        .shows("Here it is")
        .lacks("Game over")
        .lacks("How did I play?");
    window
        .press("Next word")
        .win()
        .shows("Well done!")
        .lacks("stars");
}

#[test]
fn categories_are_named_in_the_interfaces_language_and_lists_are_not() {
    let computer = Computer::new();
    let launch = Launch {
        pack: Some("de-animals".into()),
        ..Launch::default()
    };
    let mut window = Window::sized(computer.launch(launch), DEFAULT_WINDOW);
    window.win().shows("Animals").lacks("Tiere").press("Lists");
    window
        .event(Event::Paste("#name: Tiere\n#language: de\nFrosch".into()))
        .press("Save")
        .press("Play: Tiere");
    window.win().shows("Tiere").shows("der Frosch · frog");
}

#[test]
fn neither_the_answer_nor_an_unshown_clue_reaches_a_screen_reader() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Lists")
        .event(Event::Paste("xylem - Pipes in a plant".into()))
        .press("Save and play");
    window
        .type_in("x")
        .tap(Key::F2)
        .tap(Key::F4)
        .shows("5 letters: X, 4 blanks")
        .lacks("xylem")
        .lacks("Pipes");
    window.tap(Key::F3).shows("Pipes in a plant").lacks("xylem");
    window
        .press("Modes")
        .press("A friend's word")
        .tab_to("Word or phrase")
        .type_in("quokka")
        .lacks("quokka");
    window
        .tap(Key::Enter)
        .shows("Player 2 to guess")
        .lacks("quokka")
        .win()
        .shows("Player 2 got it!");
    window
        .wait()
        .tap(Key::Enter)
        .shows("Player 2, type a secret word")
        .type_in("42")
        .tap(Key::Enter)
        .shows("no letters");
}

#[test]
fn a_held_key_and_a_shortcut_are_not_turns() {
    let computer = Computer::new();
    let mut window = Window::sized(
        computer.launch(Launch {
            word: Word::new("hello").ok(),
            ..Launch::default()
        }),
        DEFAULT_WINDOW,
    );
    let mut hold = |key, modifiers, texts: &[&str]| {
        let down = Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        };
        window.0.input_mut().events.extend(
            texts
                .iter()
                .flat_map(|&text| [down.clone(), Event::Text(text.into())]),
        );
        window.settle();
    };
    hold(Key::N, Modifiers::ALT, &["n"]);
    hold(Key::Z, Modifiers::NONE, &["z", "z", "z"]);
    window
        .shows("There is no Z.")
        .shows("9 guesses left")
        .tap(Key::F1)
        .type_in("q")
        .tap(Key::Escape)
        .shows("9 guesses left");
}

#[test]
fn a_teacher_pastes_a_list_and_two_teams_play_it() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .key(Modifiers::COMMAND, Key::Num4)
        .event(Event::Paste(
            "Week 9 spellings:\n1. otter\n2. heron\n3. Otter\n".into(),
        ));
    window
        .shows("2 words")
        .press("2 lines skipped")
        .shows("duplicate")
        .tab_to("Name")
        .replace_text("Week 9")
        .press("Save");
    window
        .press("Delete: Week 9")
        .lacks("Teams: Week 9")
        .press("Undo")
        .press("Edit: Week 9")
        .shows("2 words")
        .press("Cancel");
    window
        .press("Teams: Week 9")
        .replace_text("Red")
        .press("Start")
        .shows("Round 1 of 2")
        .shows("Red to guess");
    window
        .type_in("z")
        .shows("Team 2 to guess")
        .press("Take back")
        .shows("Red to guess")
        .win()
        .shows("Red: 8 points");
    let missed = window
        .wait()
        .tap(Key::Enter)
        .shows("Team 2 to guess")
        .press("Give up")
        .session()
        .answer();
    window
        .tap(Key::Enter)
        .shows("First place: Red!")
        .shows(&format!("Words missed: {missed}"))
        .press("Done")
        .shows("Stump the computer");
}

#[test]
fn an_ambiguous_file_is_asked_about_before_it_can_be_saved() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/tests/lists/columns-are-lists.csv"
    );
    window
        .press("Lists")
        .press("Open a file")
        .type_in(path)
        .tap(Key::Enter)
        .shows("could be clues")
        .lacks("Save");
    window
        .press("The preview is right")
        .press("Save")
        .shows("Play: columns-are-lists");
}

#[test]
fn a_backup_is_made_and_restored_from_the_window() {
    let computer = Computer::new();
    let path = computer.dir.path().join("mine.db").display().to_string();
    let mut window = Window::open(&computer);
    window
        .win()
        .press("Settings")
        .press("Back up")
        .replace_text(&path)
        .tap(Key::Enter)
        .shows("Saved ");
    window
        .press("Back up")
        .replace_text(&path)
        .tap(Key::Enter)
        .shows("already exists")
        .press("Cancel");
    window
        .press("Add a profile")
        .type_in("Ana")
        .tap(Key::Enter)
        .shows("Ana. Switch player")
        .shows("Won 0 of 0");
    window
        .press("Restore")
        .type_in(&path)
        .tap(Key::Enter)
        .press("Replace")
        .shows("is restored")
        .shows("Won 1 of 1")
        .lacks("Ana");
}

#[test]
fn the_keyboard_alone_works_the_pickers_and_the_keys() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .tab_to("Language of the words: English")
        .tap(Key::Enter)
        .tap(Key::ArrowDown)
        .tap(Key::Enter);
    assert_eq!(
        window.focused().as_deref(),
        Some("Language of the words: Español")
    );
    window
        .tab_to("Category: All categories")
        .tap(Key::Space)
        .type_in("an")
        .tap(Key::Enter)
        .shows("Category: Animals");
    window
        .tab_to("Q")
        .tap(Key::ArrowDown)
        .tap(Key::End)
        .tap(Key::Enter)
        .tap(Key::ArrowLeft)
        .shows("Ñ, ");
    // The whole keyboard is one stop.
    assert_eq!(window.tap(Key::Tab).focused().as_deref(), Some("Show clue"));
    window.tab_to("Give up").tap(Key::Enter);
    assert_eq!(window.focused().as_deref(), Some("Cancel"));
    window.tab_to("Give up").tap(Key::Enter).shows("Game over");
    assert_eq!(window.focused().as_deref(), Some("Board"));
    assert_eq!(
        window
            .tap(Key::Enter)
            .shows("Round 2")
            .tap(Key::ArrowRight)
            .focused()
            .as_deref(),
        Some("1: blank")
    );
}

#[test]
fn a_failing_store_is_said_to_be_failing() {
    let computer = Computer::new();
    std::fs::write(computer.dir.path().join("locks"), "in the way of a folder").unwrap();
    let mut window = Window::open(&computer);
    window.shows("not saving").win().shows("Won 1 of 1");
    std::fs::remove_file(computer.dir.path().join("locks")).unwrap();
    computer.wait(5);
    window.settle().lacks("not saving");
    Window::open(&computer).shows("Won 1 of 1");
}

/// The harness also panics on a control with no name and on a character that the font lacks.
#[test]
fn every_screen_fits_the_smallest_window_in_every_language_and_text_size() {
    let computer = Computer::new();
    let mut window = Window::sized(computer.start(), SMALLEST_WINDOW);
    window
        .win()
        .press("Play again")
        .give_up()
        .tap(Key::Enter)
        .press("Lists")
        .event(Event::Paste("otter".into()))
        .press("Save");
    for (language, text_size) in
        i18n::languages().flat_map(|language| [100, 200].map(|size| (language.code(), size)))
    {
        let look = Look {
            language: Some(language.into()),
            text_size,
            ..Look::default()
        };
        window
            .0
            .state_mut()
            .session
            .apply(ProfileCommand::SetLook(look))
            .unwrap();
        window
            .settle()
            .0
            .set_size(SMALLEST_WINDOW * 100.0 / f32::from(text_size));
        for (tab, key) in Tab::ALL.into_iter().zip([
            Key::Num1,
            Key::Num2,
            Key::Num3,
            Key::Num4,
            Key::Num5,
            Key::Num6,
        ]) {
            assert_eq!(window.key(Modifiers::COMMAND, key).0.state().forms.tab, tab);
            let boxes = window
                .0
                .root()
                .children_recursive()
                .filter_map(|node| Some((node.accesskit_node().bounding_box()?, node)));
            for (bounds, node) in boxes {
                assert!(
                    bounds.x0 >= 0.0 && bounds.x1 <= 481.0,
                    "{language} {text_size}% {tab:?}: {node:?} at {bounds:?}"
                );
            }
        }
    }
}

#[test]
fn the_whole_keyboard_is_in_view_at_the_largest_text_and_the_default_size() {
    for language in i18n::languages() {
        let computer = Computer::new();
        let mut session = computer.start();
        session.must(ProfileCommand::SetLook(Look {
            language: Some(language.code().into()),
            text_size: 200,
            ..Look::default()
        }));
        let mut window = Window::sized(session, DEFAULT_WINDOW);
        window.0.set_size(DEFAULT_WINDOW / 2.0);
        let last = window
            .settle()
            .0
            .get_by_label("M")
            .accesskit_node()
            .bounding_box()
            .unwrap();
        assert!(
            last.y1 <= f64::from(DEFAULT_WINDOW.y),
            "{}: {last:?}",
            language.code()
        );
    }
}

#[test]
fn the_font_has_every_letter_of_every_alphabet_pack_and_translation() {
    let mut text: String = Alphabet::all()
        .flat_map(|a| {
            a.keys()
                .iter()
                .map(|&key| format!("{key}{}{}", a.label(key), a.name()))
                .collect::<Vec<_>>()
        })
        .collect();
    for alphabet in i18n::languages() {
        text += &std::fs::read_to_string(format!(
            "{}/assets/i18n/{}.ftl",
            env!("CARGO_MANIFEST_DIR"),
            alphabet.code()
        ))
        .unwrap();
    }
    for alphabet in words::languages() {
        for entry in words::builtin(alphabet.code())
            .iter()
            .flat_map(|pack| &pack.entries)
        {
            text.extend([
                entry.word.as_str(),
                &alphabet.upper(entry.word.as_str()),
                entry.clue.as_deref().unwrap(),
            ]);
        }
    }
    let characters: std::collections::BTreeSet<char> =
        text.chars().filter(|c| !c.is_whitespace()).collect();
    let window = Window::open(&Computer::new());
    for font in [super::theme::regular(15.0), super::theme::bold(15.0)] {
        let missing: String = characters
            .iter()
            .filter(|&&c| !window.0.ctx.fonts_mut(|fonts| fonts.has_glyph(&font, c)))
            .collect();
        assert_eq!(missing, "");
    }
}

#[test]
fn the_focus_is_never_dropped() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    let mut stays = |tab, name: &str, keys: &[Key], then: &str| {
        window.key(Modifiers::COMMAND, tab).tab_to(name);
        assert_eq!(
            keys.iter()
                .fold(&mut window, |window, &key| window.tap(key))
                .focused()
                .as_deref(),
            Some(then)
        );
        window.tap(Key::Escape);
    };
    stays(Key::Num1, "Show clue", &[Key::Enter], "Show clue");
    stays(
        Key::Num2,
        "Calendar",
        &[Key::Enter, Key::Escape],
        "Calendar",
    );
    stays(
        Key::Num3,
        "Stump the computer",
        &[Key::Enter, Key::Enter],
        "Word or phrase",
    );
    stays(Key::Num1, "Lists", &[Key::Enter], "Lists screen");
    stays(Key::Num5, "History", &[Key::Enter], "History");
    stays(
        Key::Num5,
        "How to play",
        &[Key::Enter, Key::Tab, Key::Tab, Key::Tab],
        "Lives: only a miss costs a life.",
    );
    stays(
        Key::Num6,
        "Interface language: System",
        &[Key::Enter, Key::End, Key::Enter],
        "Язык интерфейса: Русский",
    );
}

#[test]
fn a_match_is_spoken_with_its_scores_and_pauses() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Lists")
        .event(Event::Paste("otter".into()))
        .press("Save")
        .press("Teams: My words")
        .press("20 s")
        .press("Start");
    window
        .type_in("t")
        .key(Modifiers::COMMAND, Key::P)
        .shows("Paused. Resume")
        .tap(Key::F2);
    window
        .says("Team 1 to guess. 20 s. Team 1: 2 points, Team 2: 0 points.")
        .press("Resume")
        .win()
        .shows("The word was otter. Team 1: 8 points");
}

fn playing(computer: &Computer, word: &str) -> Window {
    Window::sized(
        computer.launch(Launch {
            word: Word::new(word).ok(),
            ..Launch::default()
        }),
        DEFAULT_WINDOW,
    )
}

#[test]
fn the_whole_word_is_filled_in_by_either_keyboard() {
    let computer = Computer::new();
    let mut window = playing(&computer, "zebra");
    window
        .type_in("er")
        .tap(Key::F5)
        .type_in("xy")
        .shows("X, E, Y, R, blank")
        .tap(Key::Escape)
        .shows("8 guesses left");
    window
        .press("Guess the word")
        .type_in("tiger")
        .tap(Key::Enter)
        .shows("I cannot be in that place")
        .press("Cancel");
    window
        .tap(Key::F5)
        .type_in("tetrx")
        .tap(Key::Backspace)
        .tap(Key::Enter)
        .shows("has 5 letters, not 4");
    window
        .type_in("a")
        .tap(Key::Enter)
        .shows("It is not “tetra”.")
        .shows("7 guesses left");
    window
        .tap(Key::F2)
        .says("Missed: “tetra”")
        .press("Guess the word")
        .press("Z")
        .press("Q")
        .press("Backspace");
    window
        .press("B")
        .press("A")
        .press("Try this word")
        .shows("You win")
        .press("How did I play?")
        .shows("tetra: Not the word");
}

#[test]
fn the_second_half_of_a_double_click_presses_nothing_new() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .win()
        .double_click("Play again")
        .shows("Round 2")
        .shows("Won 1 of 1")
        .shows("Type a letter");
    window
        .double_click("Give up")
        .shows("Give up this round?")
        .press("Cancel")
        .shows("Won 1 of 1");
    window
        .press("Guess the word")
        .double_click("Cancel")
        .lacks("Best odds")
        .shows("Type a letter");
    assert_eq!(
        window
            .win()
            .lacks("with help")
            .shows("Won 2 of 2")
            .session()
            .view()
            .round
            .unwrap()
            .ending
            .unwrap()
            .outcome
            .0,
        "outcome-won"
    );
}

#[test]
fn enter_straight_after_the_last_letter_does_not_skip_the_result() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window.0.event(Event::Text(window.session().answer()));
    window.0.run_steps(4);
    window
        .tap(Key::Enter)
        .shows("You win")
        .tap(Key::Enter)
        .shows("Round 2");
    window.win().wait().tap(Key::Enter).shows("Round 3");
    // Enter is held back only for the round that the typing ended.
    let answer = window.win().press("Play again").session().answer();
    window
        .tap(Key::F5)
        .type_in(&answer)
        .tap(Key::Enter)
        .shows("You win");
}

#[test]
fn a_name_typed_in_a_picker_finds_that_name() {
    let computer = Computer::new();
    let mut session = computer.start();
    for name in ["Anna", "Anna B", "Émile", "Nina", "Bo"] {
        session.must(ProfileCommand::Add(name.into()));
    }
    let mut window = Window::sized(session, DEFAULT_WINDOW);
    window.press("Settings").press("Profile: Bo");
    for letter in "anna b".chars() {
        let key = Key::from_name(&letter.to_string()).unwrap();
        let stroke = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        window.0.input_mut().events.extend([
            stroke(true),
            Event::Text(letter.into()),
            stroke(false),
        ]);
        window.0.step();
    }
    window
        .tap(Key::Enter)
        .shows("Profile: Anna B")
        .wait()
        .press("Profile: Anna B");
    window.type_in("em").tap(Key::Enter).shows("Profile: Émile");
}

#[test]
fn a_shortcut_goes_by_its_character_before_its_place() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    // Czech has plus on the 1 key, and French has minus on the 6 key and no digit without Shift.
    for (key, place, size, tab) in [
        (Key::Plus, Key::Num1, 125, Tab::Play),
        (Key::Minus, Key::Num6, 100, Tab::Play),
        (Key::Quote, Key::Num4, 100, Tab::Lists),
    ] {
        for pressed in [true, false] {
            window.event(Event::Key {
                key,
                physical_key: Some(place),
                pressed,
                repeat: false,
                modifiers: Modifiers::COMMAND,
            });
        }
        assert_eq!(
            (
                window.session().view().profiles.look().text_size,
                window.0.state().forms.tab
            ),
            (size, tab)
        );
    }
}

#[test]
fn lives_are_chosen_and_gentle_rounds_stay_out_of_the_figures() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Six lives")
        .press("Lives: 6")
        .press("12")
        .shows("12 lives left")
        .press("Gentle")
        .shows("no misses");
    window
        .type_in(&window.session().wrong_letters())
        .lacks("Game over")
        .win()
        .shows("You win")
        .shows("Won 0 of 0");
    window
        .press("Record")
        .shows("Won, Gentle")
        .press("Play")
        .press("Play again")
        .press("12 lives")
        .shows("12 lives left");
}

#[test]
fn a_list_being_typed_is_there_after_quitting_until_it_is_saved() {
    let computer = Computer::new();
    Window::open(&computer)
        .press("Lists")
        .press("Type or paste a list")
        .type_in("otter - It swims");
    Window::open(&computer)
        .press("Lists")
        .shows("not saved yet")
        .shows("otter. It swims")
        .press("Save");
    Window::open(&computer)
        .press("Lists")
        .lacks("not saved yet")
        .shows("Play: My words");
}

#[test]
fn deleted_lists_and_profiles_come_back_from_the_bin() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    for list in [
        "#name: One\n#language: en\notter",
        "#name: Two\n#language: en\nheron",
    ] {
        window
            .press("Lists")
            .event(Event::Paste(list.into()))
            .press("Save");
    }
    window
        .press("Delete: One")
        .press("Delete: Two")
        .press("Bring back: One")
        .shows("Play: One");
    window
        .press("Erase for good: Two")
        .press("Erase for good")
        .lacks("Two");
    window
        .press("Play")
        .win()
        .press("Settings")
        .press("Add a profile")
        .type_in("Ana")
        .tap(Key::Enter);
    window
        .press("Profile: Ana")
        .press("Player 1")
        .press("Delete profile")
        .press("Delete")
        .shows("Won 0 of 0");
    window
        .shows("30 days left")
        .press("Bring back: Player 1")
        .press("Profile: Ana")
        .press("Player 1")
        .shows("Won 1 of 1");
}

#[test]
fn saving_is_tried_again_while_the_window_is_hidden() {
    let computer = Computer::new();
    std::fs::write(computer.dir.path().join("locks"), "in the way of a folder").unwrap();
    let mut window = Window::open(&computer);
    window.win();
    std::fs::remove_file(computer.dir.path().join("locks")).unwrap();
    computer.wait(5);
    let ctx = window.0.ctx.clone();
    eframe::App::logic(
        window.0.state_mut(),
        &ctx,
        &mut eframe::Frame::_new_kittest(),
    );
    Window::open(&computer).shows("Won 1 of 1");
}

#[test]
fn a_setting_keeps_the_review_open_and_a_verdict_opens_to_its_reason() {
    let computer = Computer::new();
    let mut session = computer.launch(Launch {
        word: Word::new("zebra").ok(),
        ..Launch::default()
    });
    session.must(ProfileCommand::SetLook(Look {
        review: true,
        ..Look::default()
    }));
    let mut window = Window::sized(session, DEFAULT_WINDOW);
    let row = window
        .tap(Key::F6)
        .type_in("ebra")
        .names()
        .into_iter()
        .find(|name| name.starts_with("E: 1 place"))
        .unwrap();
    window
        .shows("Z: 1 place. Shown")
        .lacks("Words that I know")
        .press(&row)
        .shows("Words that I know");
    window
        .press("Close the review")
        .lacks("How it went")
        .key(Modifiers::COMMAND, Key::M)
        .shows("Sound is off");
}

#[test]
fn the_album_shows_a_found_word_and_keeps_the_rest_hidden() {
    let computer = Computer::new();
    let mut window = Window::sized(
        computer.launch(Launch {
            pack: Some("en-birds".into()),
            ..Launch::default()
        }),
        DEFAULT_WINDOW,
    );
    let (found, birds) = (
        window.win().session().answer(),
        words::pack("en-birds").unwrap(),
    );
    window
        .press("Record")
        .press("Album")
        .press(&format!("Birds: 1 of {}", birds.entries.len()))
        .shows(&format!("{found}. 3 of 3 stars"));
    let other = birds
        .entries
        .iter()
        .find(|entry| entry.word.as_str() != found)
        .unwrap();
    window
        .lacks(other.clue.as_ref().unwrap())
        .press("Find the missing words")
        .shows("Album · Birds");
}

#[test]
fn a_flight_is_flown_from_the_menu_to_its_summary() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Modes")
        .press("Voyage")
        .shows("8 balloons left")
        .shows("The meadows")
        .press("Clue (3 left)");
    let word = window.win().shows("+50 points").session().answer();
    window
        .press("Fly on")
        .shows("Word 2 of 10")
        .give_up()
        .press("See the flight")
        .shows(&format!("1. {word}: +50 points"));
    window
        .shows("A new best")
        .press("Done")
        .shows("Stump the computer");
}
