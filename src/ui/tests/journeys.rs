//! A player's ways through the game.

use super::*;
use crate::challenge::{Challenge, Clue, Riddle};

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
        .press("Close")
        .type_in("z")
        .shows("You win");
    window
        .wait()
        .tap(Key::Enter)
        .shows("Round 2")
        .choose(&["Lives"])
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
        .shows("Wins: 2. of 3 played · 67%")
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
        .shows("A new word");
}

#[test]
fn the_enter_that_ends_a_spelling_presses_no_button() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Lists")
        .event(Event::Paste("otter - it swims".into()))
        .press("Save")
        .press("Learn: My words")
        .win()
        .press("Next word")
        .tab_to("More")
        .type_in("otter")
        .tap(Key::Enter)
        .lacks("Show a letter");
    assert!(matches!(
        window.session().view().scene,
        crate::play::Scene::Correction(_)
    ));
}

#[test]
fn a_test_word_with_no_cue_and_no_voice_can_be_answered_and_is_spelled_out_after() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window.0.state_mut().forms.is_silent = true;
    window
        .press("Lists")
        .event(Event::Paste("because".into()))
        .press("Save")
        .with_list("My words", "Take a test")
        .shows("every other letter")
        .type_in("becuase")
        .tap(Key::Enter)
        .shows("b, e, c, a, u, s, e");
}

#[test]
fn a_daily_word_that_was_left_says_that_todays_comes_next() {
    let computer = Computer::new();
    Window::open(&computer)
        .press("Daily")
        .type_in("q")
        .lacks("on an earlier day");
    computer.wait(86_400);
    Window::open(&computer)
        .press("Daily")
        .shows("on an earlier day");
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
        .shows("1 word due today")
        .press("Learn")
        .shows("Spell it");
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
        .shows("2 left out")
        .shows("duplicate")
        .tab_to("Name")
        .replace_text("Week 9")
        .press("Save");
    window
        .with_list("Week 9", "Delete")
        .lacks("Play: Week 9")
        .press("Undo")
        .with_list("Week 9", "Edit")
        .shows("2 words")
        .press("Cancel");
    window
        .with_list("Week 9", "Teams")
        .replace_text("Red")
        .press("Start")
        .shows("Round 1 of 2")
        .shows("Red to guess");
    window
        .type_in("z")
        .shows("Team 2 to guess")
        .more("Take back")
        .shows("Red to guess")
        .win()
        .shows("Red: 8 points");
    let missed = window
        .wait()
        .tap(Key::Enter)
        .shows("Team 2 to guess")
        .more("Give up")
        .session()
        .answer();
    window
        .tap(Key::Enter)
        .shows("First place: Red!")
        .shows(&format!("Words missed: {missed}"))
        .press("Done")
        .shows("Your own word");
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
        .shows("clues, or more words?");
    let all = window
        .names()
        .into_iter()
        .find(|it| it.starts_with("They are all words"));
    window
        .press(&all.unwrap())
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
        .settings("Your data")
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
        .press("Profiles")
        .press("Add a profile")
        .type_in("Ana")
        .tap(Key::Enter)
        .shows("Ana. Switch player")
        .lacks("Won ");
    window
        .press("Your data")
        .press("Restore")
        .type_in(&path)
        .tap(Key::Enter)
        .press("Replace")
        .shows("is restored")
        .shows("Won 1 of 1")
        .lacks("Ana");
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
        .press("More")
        .double_click("Give up")
        .shows("Give up this round?")
        .press("Cancel")
        .shows("Won 1 of 1");
    window
        .press("Guess the word")
        .double_click("Cancel")
        .lacks("Best odds")
        .shows("Type a letter");
    window
        .win()
        .lacks("with help")
        .shows("Won 2 of 2")
        .shows("You win!");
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
fn lives_are_chosen_and_gentle_rounds_stay_out_of_the_figures() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .choose(&["Lives", "Lives: 6 lives", "12 lives"])
        .shows("12 lives left")
        .choose(&["Gentle"])
        .shows("no misses");
    window
        .type_in(&window.session().wrong_letters())
        .lacks("Game over")
        .win()
        .shows("You win")
        .lacks("Won ");
    window
        .press("Record")
        .shows("Won, Gentle")
        .press("Play")
        .press("Play again")
        .choose(&["Lives"])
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
        .with_list("One", "Delete")
        .with_list("Two", "Delete")
        .press("Bring back: One")
        .shows("Play: One");
    window
        .press("Erase for good: Two")
        .press("Erase for good")
        .lacks("Two");
    window
        .press("Play")
        .win()
        .settings("Profiles")
        .press("Add a profile")
        .type_in("Ana")
        .tap(Key::Enter);
    window
        .press("Profile: Ana")
        .press("Player 1")
        .press("Delete profile")
        .press("Delete")
        .lacks("Won ");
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
fn a_verdict_of_the_review_opens_to_its_reason() {
    let computer = Computer::new();
    let session = computer.launch(Launch {
        word: Word::new("zebra").ok(),
        ..Launch::default()
    });
    let mut window = Window::sized(session, DEFAULT_WINDOW);
    let row = window
        .tap(Key::F6)
        .type_in("ebra")
        .press("How did I play?")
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
        .press("Close")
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
        .press("Birds: 1 of 10 for a medal")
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
        .press("The basket")
        .shows("three keepsakes")
        .press("Close")
        .press("Clue (1 left)");
    let word = window.win().shows("+60 points").session().answer();
    window
        .press("Fly on")
        .shows("Which way?")
        .shows("The quiet forest")
        .type_in("2")
        .shows("Word 2 of 10")
        .give_up()
        .press("See the flight")
        .shows(&format!("1. {word}: +60 points"));
    window
        .shows("A new best")
        .press("Done")
        .shows("Your own word");
}

#[test]
fn todays_voyage_is_under_daily() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Daily")
        .press("Today’s Voyage")
        .shows("8 balloons left")
        .give_up()
        .press("See the flight");
    window
        .lacks("Fly again")
        .press("Done")
        .press("Today’s Voyage")
        .shows("A soft landing");
}

#[test]
fn a_challenge_is_composed_and_pasted_on_any_screen() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Modes")
        .press("Your own word")
        .press("Send words to a friend");
    window
        .press("Copy the message")
        .shows("Word 1: ")
        .tab_to("Word 1")
        .type_in("otter")
        .shows("Word 2");
    window.press("Copy the message").shows("Copied");
    let riddle = Riddle::new(crate::game::Word::new("otter").unwrap(), Clue::None);
    let code = Challenge::new(
        &crate::game::Alphabet::english(),
        Default::default(),
        vec![riddle],
    )
    .code();
    window
        .press("Lists")
        .event(Event::Paste(code[..code.len() - 4].into()))
        .shows("damaged or cut short");
    window
        .event(Event::Paste(format!("Try this: {code}")))
        .shows("Challenge")
        .type_in("xoter");
    window
        .press("See the summary")
        .shows("You: Won · 1 miss. no X, O, T, E, R")
        .press("Rematch")
        .shows("guesses left");
}

#[test]
fn the_modes_tab_leads_out_of_a_mode_and_the_round_waits() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Modes")
        .press("Voyage")
        .type_in("e")
        .press("Play")
        .double_click("Modes")
        .shows("E, ");
    window
        .press("Modes")
        .shows("Your own word")
        .press("Voyage")
        .shows("E, ");
}

#[test]
fn enter_goes_on_from_a_spelling_at_once_and_from_the_summary() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Lists")
        .event(Event::Paste(
            "#name: Pond\n#language: en\notter\nheron".into(),
        ))
        .press("Save")
        .press("Learn: Pond");
    for _ in 0..2 {
        window.win().wait().tap(Key::Enter);
    }
    for _ in 0..2 {
        let word = window.session().answer();
        window.shows("Spell it").0.event(Event::Text(word));
        window.0.key_press(Key::Enter);
        window.0.key_press(Key::Enter);
        window.settle();
    }
    window
        .shows("2 of 2 right first time")
        .tap(Key::Enter)
        .shows("Your own word");
}

#[test]
fn a_ligature_is_typed_as_its_two_letters() {
    let computer = Computer::new();
    let launch = Launch {
        word: Word::new("cœur").ok(),
        lang: Alphabet::new("fr"),
        ..Launch::default()
    };
    let mut window = Window::sized(computer.launch(launch), DEFAULT_WINDOW);
    window
        .tap(Key::F5)
        .type_in("coeur")
        .lacks("letters, not")
        .tap(Key::Enter)
        .shows("You win");
}

#[test]
fn the_tenth_word_of_a_category_wins_its_medal_and_the_next_is_shown() {
    let computer = Computer::new();
    let launch = Launch {
        pack: Some("en-birds".into()),
        ..Launch::default()
    };
    let mut window = Window::sized(computer.launch(launch), DEFAULT_WINDOW);
    for _ in 1..9 {
        window.win().press("Play again");
    }
    window
        .win()
        .shows("Birds: 9 of 10 for a medal")
        .lacks("bronze")
        .press("Play again");
    window.win().shows("A bronze medal!").press("Play again");
    window
        .win()
        .shows("New in your album. Birds: 11 of 25 for a medal");
    window.press("Record").press("Album").shows("Medals: 1");
}

#[test]
fn the_tabs_say_what_is_waiting_and_the_record_of_a_learner_has_no_wins() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .shows("Today's word is waiting")
        .lacks("Won ")
        .press("Lists")
        .event(Event::Paste("#name: Pond\n#language: en\notter".into()))
        .press("Save")
        .shows("otter");
    window
        .press("Learn: Pond")
        .win()
        .press("Next word")
        .press("Lists")
        .lacks("otter")
        .press("Modes");
    window
        .type_in("otter")
        .press("Check")
        .press("See the summary")
        .press("Done");
    window
        .press("Record")
        .shows("Words practised: 1")
        .lacks("Wins")
        .lacks("due today");
    window
        .press("Daily")
        .win()
        .press("Play")
        .lacks("is waiting");
    computer.wait(86_400);
    window
        .settle()
        .shows("Today's word is waiting")
        .shows("1 word due today");
}

#[test]
fn the_bear_answers_and_costs_no_guess() {
    let computer = Computer::new();
    let mut window = playing(&computer, "zebra");
    window
        .tab_to("Tickle the bear")
        .tap(Key::Enter)
        .says("The bear giggles.")
        .shows("10 guesses left");
}
