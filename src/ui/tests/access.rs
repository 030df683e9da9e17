//! The keyboard alone, large text, and what a screen reader finds.

use super::*;
use crate::ui::forms::Section;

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
        .press("Your own word")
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
fn the_keyboard_alone_works_the_pickers_and_the_keys() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .tab_to("What to play")
        .tap(Key::Enter)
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
        .shows("Category: Animals")
        .tap(Key::Escape);
    window
        .tab_to("Q")
        .tap(Key::ArrowDown)
        .tap(Key::End)
        .tap(Key::Enter)
        .tap(Key::ArrowLeft)
        .shows("Ñ, ");
    // The whole keyboard is one stop.
    assert_eq!(window.tap(Key::Tab).focused().as_deref(), Some("Clue"));
    window
        .tab_to("More")
        .tap(Key::Enter)
        .tap(Key::End)
        .tap(Key::Enter);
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
    for font in [
        crate::ui::theme::regular(15.0),
        crate::ui::theme::bold(15.0),
    ] {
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
    stays(Key::Num1, "Clue", &[Key::Enter], "Clue");
    stays(
        Key::Num2,
        "Calendar",
        &[Key::Enter, Key::Escape],
        "Calendar",
    );
    stays(
        Key::Num3,
        "Your own word",
        &[Key::Enter, Key::Enter],
        "Word or phrase",
    );
    stays(Key::Num1, "Lists", &[Key::Enter], "Lists screen");
    stays(Key::Num5, "Overview", &[Key::ArrowRight], "Album");
    stays(
        Key::Num5,
        "How to play",
        &[Key::Enter, Key::Tab],
        "Type or click a letter. If the word has it, its tiles turn over.",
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
        .with_list("My words", "Teams")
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

#[test]
fn a_name_typed_in_a_picker_finds_that_name() {
    let computer = Computer::new();
    let mut session = computer.start();
    for name in ["Anna", "Anna B", "Émile", "Nina", "Bo"] {
        session.must(ProfileCommand::Add(name.into()));
    }
    let mut window = Window::sized(session, DEFAULT_WINDOW);
    window.settings("Profiles").press("Profile: Bo");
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
fn a_set_of_options_is_one_stop_and_the_arrows_choose() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Record")
        .tab_to("Overview")
        .tap(Key::ArrowRight);
    assert_eq!(window.0.state().forms.section, Section::Album);
    let next = window.tap(Key::Tab).focused();
    assert_ne!(next.as_deref(), Some("History"));
    window.key(Modifiers::SHIFT, Key::Tab);
    assert_eq!(window.focused().as_deref(), Some("Album"));
}

#[test]
fn the_review_opens_with_the_focus_ahead_of_its_rows() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    let first = window.session().answer()[..1].to_uppercase();
    window.win().tab_to("How did I play?").tap(Key::Enter);
    assert!(window.focused().unwrap().starts_with("How it went · Skill"));
    assert!(
        window
            .tap(Key::Tab)
            .focused()
            .unwrap()
            .starts_with(&format!("{first}: "))
    );
}

#[test]
fn each_group_of_settings_and_the_close_of_help_fit_the_default_window() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    let lowest = |window: &Window| {
        let nodes = window
            .0
            .root()
            .children_recursive()
            .map(|node| node.accesskit_node());
        let controls = nodes.filter(|node| matches!(node.role(), Role::Button | Role::RadioButton));
        controls
            .filter_map(|node| node.bounding_box())
            .map(|bounds| bounds.y1)
            .fold(0.0, f64::max)
    };
    for group in ["Appearance", "Sound", "Words", "Profiles", "Your data"] {
        assert!(
            lowest(window.settings(group)) < f64::from(DEFAULT_WINDOW.y),
            "{group}"
        );
    }
    window.press("Play").0.set_size(SMALLEST_WINDOW);
    assert!(lowest(window.press("How to play")) < f64::from(SMALLEST_WINDOW.y));
}
