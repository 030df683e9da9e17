//! Checking a list in the preview, and finding one among many.

use super::*;
use crate::lists::Options;
use crate::play::{DraftCommand, Input, ListCommand};

#[test]
fn every_row_stays_in_its_place_and_can_be_changed_there() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window.press("Lists").event(Event::Paste(
        "Week 9\notter - swims\nheron - wades\nneccessary - needed\nbadger - digs".into(),
    ));
    let rows = |window: &Window| {
        window
            .names()
            .into_iter()
            .filter_map(|name| Some(name.strip_prefix("Edit: ")?.to_owned()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        rows(
            window
                .shows("4 words · 1 left out")
                .press("1 to check")
                .shows("Did you mean “necessary”?")
        ),
        ["Week 9", "otter", "heron", "neccessary", "badger"]
    );
    window
        .press("Edit: neccessary")
        .replace_text("otter")
        .tap(Key::Enter)
        .shows("The list has that word already.");
    window
        .tab_to("Word")
        .replace_text("necessary")
        .tap(Key::Enter)
        .shows("necessary. needed")
        .lacks("to check");
    window
        .double_click("Leave out: otter")
        .shows("3 words")
        .press("Bring back: otter")
        .press("Leave out: heron")
        .shows("3 words");
    window
        .press("Edit: Week 9")
        .replace_text("week")
        .press("Done: Week 9")
        .shows("4 words");
    drop(window);

    let mut window = Window::open(&computer);
    window
        .press("Lists")
        .shows("not saved yet")
        .shows("Bring back: heron")
        .press("Save")
        .with_list("My words", "Edit");
    assert_eq!(rows(&window), ["week", "otter", "necessary", "badger"]);
}

#[test]
fn a_column_is_given_its_use_above_it() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Lists")
        .event(Event::Paste("dog - Hund\ncat - Katze".into()));
    window
        .press("Column 2: Clue")
        .press("Word")
        .shows("Column 1: Clue")
        .shows("Edit: Hund");
    window
        .press("Column 1: Clue")
        .press("More words")
        .shows("4 words");
    window
        .press("Column 2: Word")
        .press("Not used")
        .shows("2 words")
        .shows("Edit: dog");
}

#[test]
fn a_question_takes_one_click_and_nothing_is_saved_before_it() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Lists")
        .event(Event::Paste("otter heron badger".into()));
    window
        .shows("Is line 1 one answer")
        .press("Save")
        .shows("Is line 1 one answer");
    window
        .press("Each line is one answer: otter heron badger (1)")
        .press("Save")
        .shows("1 word");
}

#[test]
fn a_list_under_a_name_that_exists_can_update_that_list() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Lists")
        .event(Event::Paste("Week 9\notter - swims".into()))
        .press("Save")
        .press("Learn: Week 9");
    window
        .win()
        .press("Next word")
        .type_in("otter")
        .tap(Key::Enter)
        .shows("Right!");
    window
        .press("Lists")
        .event(Event::Paste("Week 9\notter - swims\nheron - wades".into()));
    window
        .shows("You have a list called")
        .press("Update that list")
        .shows("2 words")
        .shows("1 learning")
        .lacks("1 word ·");
}

#[test]
fn an_alternative_is_right_when_it_is_spelled() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Lists")
        .event(Event::Paste("sofa / couch - a long seat".into()))
        .press("Save")
        .press("Learn: My words");
    window
        .win()
        .press("Next word")
        .type_in("couch")
        .tap(Key::Enter)
        .shows("Right!");
}

#[test]
fn many_lists_come_a_page_at_a_time_and_can_be_searched() {
    let computer = Computer::new();
    let mut session = computer.start();
    for week in 1..=30 {
        session.must(DraftCommand::Read(
            Input::Text("otter".into()),
            Options::default(),
        ));
        session.must(ListCommand::Save {
            edited: None,
            name: format!("Week {week}"),
            play: false,
        });
    }
    let mut window = Window::sized(session, DEFAULT_WINDOW);
    window
        .press("Lists")
        .shows("1–12 of 30")
        .shows("Week 19")
        .lacks("Week 18")
        .press("Older")
        .press("Older")
        .shows("25–30 of 30");
    window
        .tab_to("Find a list")
        .type_in("k 7")
        .shows("1–1 of 1")
        .shows("Play: Week 7");
}

#[test]
fn a_school_list_is_added_and_a_nouns_article_is_asked_with_buttons() {
    let computer = Computer::new();
    let mut window = Window::open(&computer);
    window
        .press("Lists")
        .press("School lists")
        .press("Year 1 words")
        .press("Save")
        .shows("45 words");
    window
        .event(Event::Paste(
            "#name: Ort\n#language: de\nder Bahnhof\tstation".into(),
        ))
        .press("Save");
    window
        .press("Learn: Ort")
        .shows("A new word")
        .win()
        .press("Next word");
    window
        .press("Capital letter")
        .press("B")
        .press("a")
        .type_in("hnhof")
        .tap(Key::Enter)
        .shows("Put its article in front");
    window
        .press("die")
        .press("Check")
        .shows("The article is “der”")
        .press("Next word");
    window
        .event(Event::Ime(egui::ImeEvent::Commit("der Bahnhof".into())))
        .tap(Key::Enter)
        .shows("Right!");
}
