//! A new word on show, spelling one whole, and then the mistake beside the right spelling.

use egui::{Align2, Rect, Ui, pos2, vec2};

use super::guessing::note_style;
use super::keyboard::{self, BACKSPACE, Key, SHIFT};
use super::parts::Parts;
use super::setting::{self, Setting};
use super::tiles::{self, Face};
use super::{header, result};
use crate::game::Place;
use crate::i18n::learning;
use crate::play::scene::{Column, Correction, Dictation, Mark, NewWord};
use crate::play::{Act, Look, Offer};
use crate::ui::access::narration;
use crate::ui::action::{Action, Cx};
use crate::ui::art::drawings::{BEAR_READING, BEAR_ROSETTE};
use crate::ui::forms::{Forms, WordKey};
use crate::ui::kit::button::button;
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::menu::Item;
use crate::ui::kit::picture::Picture;
use crate::ui::kit::{Style, controls, stops, text};
use crate::ui::shortcuts::Shortcut;
use crate::ui::theme::{CONTROL, GAP, palette};

/// The most keys in a row of those that the alphabet lacks.
const MORE_KEYS: usize = 13;
const ARTICLE: f32 = 96.0;
const MISTAKE: egui::Vec2 = vec2(620.0, 170.0);

/// The word's length is not given away, so the stage is shared out as for a word of one letter.
fn set(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    room: Rect,
    setting: &Setting,
    note: f32,
    bear: Picture,
) -> Parts {
    let header = header::show(ui, cx);
    let parts = Parts::new(ui, room, header, &[Place::Hidden], 4, note);
    let foot = setting.paint_calm(
        ui,
        parts.sky,
        parts.lie(),
        result::banner_and_card(&parts).0,
    );
    setting.stand(
        ui,
        bear,
        foot - vec2(20.0, 0.0) * parts.lie().scale,
        (parts.sky.height() * 0.9).min(parts.lie().scale * 180.0),
    );
    parts
}

pub fn dictation(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    room: Rect,
    setting: &Setting,
    it: &Dictation,
    forms: &Forms,
) {
    let unspoken = if forms.is_silent {
        learning::unspoken(it)
    } else {
        None
    };
    let hint = unspoken.clone().or_else(|| learning::start(it));
    let cue = match (learning::cue(&it.prompt), hint) {
        (Some(cue), Some(hint)) => narration::join([cue, hint]),
        (cue, hint) => cue.or(hint).unwrap_or_default(),
    };
    let cue = note_style(ui)
        .of(cue)
        .align(Align2::CENTER_TOP)
        .ink(palette(ui).text);
    let note = cue.height(ui, room.width());
    let mut parts = set(ui, cx, room, setting, note, BEAR_READING);
    setting::thing(ui, &mut parts, it.prompt.picture);
    typed_word(ui, parts.word, &forms.spelled);
    let (first, second) = parts
        .lines
        .split_top_bottom_at_y(parts.lines.top() + Parts::FIRST_LINE);
    Style::Strong.of(t!("spell-it")).centred().paint(ui, first);
    let cue = cue.put(ui, second);
    if unspoken.is_some() {
        text::announce(&cue);
    }
    let mut room = parts.keys;
    if !it.articles.is_empty() {
        let height = (room.height() * 0.2).min(CONTROL);
        let row = take_top(&mut room, height, GAP / 2.0);
        cx.send(articles(ui, row, it, &forms.spelled).map(Action::Article));
    }
    cx.send(press_keys(ui, room, it, cx.view.profiles.look()));
    hand_in(ui, cx, parts.buttons, it, &forms.spelled);
}

/// The letters so far and a cursor, which is also where an input method puts its own.
fn typed_word(ui: &mut Ui, rect: Rect, typed: &str) {
    let mut cells: Vec<_> = typed.chars().map(|c| cell(Some(c), Face::Typed)).collect();
    cells.push((None, Face::Cursor));
    tiles::spelled(ui, rect, &cells);
    let letters = learning::spelled_out(typed);
    let said = t!("labelled", label = t!("spell-it"), value = letters);
    stops::board(ui, rect, &said, Vec::new());
    let ime = egui::output::IMEOutput {
        purpose: egui::IMEPurpose::Normal,
        rect,
        cursor_rect: Rect::from_center_size(rect.center(), vec2(1.0, rect.height())),
        should_interrupt_composition: false,
    };
    ui.output_mut(|output| output.ime = Some(ime));
}

/// Shows the keyboard, whose Shift lasts for one key.
fn press_keys(ui: &Ui, rect: Rect, it: &Dictation, look: &Look) -> Option<Action> {
    let shift = egui::Id::unique("shift");
    let is_shifted = ui.data(|data| data.get_temp(shift)).unwrap_or(false);
    let key = keyboard::keyboard(ui, rect, &keys(it, look, is_shifted), true)?;
    ui.data_mut(|data| data.insert_temp(shift, key == SHIFT && !is_shifted));
    match key {
        SHIFT => None,
        BACKSPACE => Some(Action::Word(WordKey::Erase)),
        key => Some(Action::Letter(key)),
    }
}

fn hand_in(ui: &Ui, cx: &mut Cx<'_>, rect: Rect, it: &Dictation, typed: &str) {
    let label = if it.heading.mode.is_test() {
        t!("test-hand-in")
    } else {
        t!("spell-check")
    };
    let check = button(label)
        .primary()
        .tip(t!("key-enter"))
        .enabled(!typed.trim().is_empty());
    let buttons = vec![result::hear(), (check, Action::Word(WordKey::Submit))];
    let mut more = Vec::new();
    if cx.view.offers(Offer::Letter) {
        more.push(Shortcut::Letter.item(Act::ShowLetter));
    }
    more.push(Item::new(t!("spell-pass"), Act::GiveUp));
    cx.send(controls::row(ui, rect, buttons, more));
}

/// A button for each article. The one that has been typed is filled.
fn articles(ui: &Ui, rect: Rect, it: &Dictation, typed: &str) -> Option<&'static str> {
    let typed = typed.to_lowercase();
    let chosen = typed.split_once(' ').map(|(first, _)| first);
    let each = |&article: &&'static str| {
        let mut button = button(article).id(egui::Id::unique(article));
        if chosen == Some(article) {
            button = button.primary();
        }
        (button, article)
    };
    let width = (it.articles.len() as f32 * ARTICLE).min(rect.width());
    let row = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
    controls::row(ui, row, it.articles.iter().map(each).collect(), Vec::new())
}

fn keys(it: &Dictation, look: &Look, is_shifted: bool) -> Vec<Vec<Key>> {
    let letters = keyboard::rows(&it.alphabet, look).into_iter();
    let letters = letters.map(|row| row.iter().map(|key| key.as_char()).collect());
    let others = [&[SHIFT], &it.keys[..], &[BACKSPACE]].concat();
    let others = others.chunks(others.len().div_ceil(others.len().div_ceil(MORE_KEYS)));
    let key = |typed: char| match typed {
        BACKSPACE => Key::plain(typed, t!("word-erase")),
        SHIFT => Key::plain(typed, t!("key-shift-name")).ringed(is_shifted),
        _ => {
            let capital = it.alphabet.upper(&typed.to_string()).parse().ok();
            let typed = capital.filter(|_| is_shifted).unwrap_or(typed);
            Key::plain(typed, learning::character(typed))
        }
    };
    letters
        .chain(others.map(<[char]>::to_vec))
        .map(|row| row.into_iter().map(key).collect())
        .collect()
}

/// A space is a gap, and no tile.
fn cell(letter: Option<char>, face: Face) -> (Option<char>, Face) {
    (letter, if letter == Some(' ') { Face::Gap } else { face })
}

/// The headline and the word in tiles. Gives the stage, and the room under the word.
fn reveal(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    room: Rect,
    setting: &Setting,
    (headline, is_good): (String, bool),
    word: &str,
) -> (Parts, Rect) {
    let bear = if is_good { BEAR_ROSETTE } else { BEAR_READING };
    let parts = set(ui, cx, room, setting, 0.0, bear);
    let (banner, below) = result::banner_and_card(&parts);
    let banner = if parts.has_sky() {
        banner.split_top_bottom_at_fraction(0.62).0
    } else {
        banner
    };
    result::headline(ui, setting, banner, headline, is_good);
    let cells: Vec<_> = word.chars().map(|c| cell(Some(c), Face::Found)).collect();
    tiles::spelled(ui, parts.word, &cells);
    (parts, below)
}

pub fn showing(ui: &mut Ui, cx: &mut Cx<'_>, room: Rect, setting: &Setting, it: &NewWord) {
    let (parts, below) = reveal(ui, cx, room, setting, (t!("new-word"), false), &it.word);
    result::card(ui, below, &it.prompt, Vec::new(), None);
    let said = format!("{}: {}", it.word, learning::spelled_out(&it.word));
    stops::board(ui, parts.word, &said, Vec::new());
    let go_on = button(t!("find-it")).primary().tip(t!("key-enter"));
    let buttons = vec![result::hear(), (go_on, Act::Next.into())];
    cx.send(controls::row(ui, parts.buttons, buttons, Vec::new()));
}

pub fn correction(ui: &mut Ui, cx: &mut Cx<'_>, room: Rect, setting: &Setting, it: &Correction) {
    let headline = match it.mark {
        Mark::Right => t!("spell-right"),
        Mark::Capital | Mark::Umlaut => t!("spell-nearly"),
        Mark::Article | Mark::Wrong => t!("here-it-is"),
    };
    let (parts, below) = reveal(
        ui,
        cx,
        room,
        setting,
        (headline, it.mark.is_right()),
        &it.word,
    );
    let mut said = format!("{}: {}", it.word, learning::spelled_out(&it.word));
    let notes: Vec<_> = learning::remarks(it)
        .into_iter()
        .chain(it.comes_again.then(|| t!("spell-again")))
        .collect();
    if it.mistake.is_empty() {
        result::card(ui, below, &it.prompt, notes, None);
    } else {
        said = format!("{said}. {}", learning::slips(&it.mistake));
        mistake(
            ui,
            below,
            &it.mistake,
            notes.into_iter().reduce(|a, b| format!("{a} {b}")),
        );
    }
    stops::board(ui, parts.word, &said, Vec::new());
    let mut buttons = vec![result::hear(), result::main_button(&it.next)];
    if cx.view.offers(Offer::Overrule) {
        let overrule = button(t!("spell-overrule")).tip(t!("spell-overrule-about"));
        buttons.push((overrule, Act::Overrule.into()));
    }
    cx.send(controls::row(ui, parts.buttons, buttons, Vec::new()));
}

/// What was typed over what belongs there, letter by letter.
fn mistake(ui: &mut Ui, rect: Rect, columns: &[Column], note: Option<String>) {
    let mut room = layout::card_at(
        ui,
        Rect::from_center_size(rect.center(), MISTAKE.min(rect.size())),
    );
    if let Some(note) = note {
        let line = room.with_min_y(room.bottom() - 22.0);
        Style::Muted.of(note).centred().put(ui, line);
        room.max.y = line.top();
    }
    let row = |letter: fn(&Column) -> Option<char>, slip: Face| {
        let face = |it: &Column| {
            if it.same {
                cell(letter(it), Face::Typed)
            } else {
                (letter(it), slip)
            }
        };
        columns.iter().map(face).collect::<Vec<_>>()
    };
    let (height, labels) = (room.height() / 2.0, room.width() * 0.2);
    for (label, cells) in [
        (t!("spell-yours"), row(|it| it.typed, Face::Wrong)),
        (t!("spell-correct"), row(|it| it.right, Face::Found)),
    ] {
        let line = take_top(&mut room, height, 0.0).shrink2(vec2(0.0, GAP / 2.0));
        Style::Muted
            .of(label)
            .paint(ui, line.with_max_x(line.left() + labels - GAP));
        let after = if layout::is_narrow(ui) { 0.0 } else { labels };
        tiles::spelled(
            ui,
            Rect::from_min_max(
                pos2(line.left() + labels, line.top()),
                line.max - vec2(after, 0.0),
            ),
            &cells,
        );
    }
}
