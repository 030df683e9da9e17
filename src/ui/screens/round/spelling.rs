//! Spelling a word whole, and then the mistake beside the right spelling.

use egui::{Align2, Rect, Ui, pos2, vec2};

use super::guessing::note_style;
use super::keyboard::{self, BACKSPACE, Key};
use super::parts::Parts;
use super::setting::{self, Setting};
use super::tiles::{self, Face};
use super::{header, result};
use crate::game::Place;
use crate::i18n::learning;
use crate::play::scene::{Column, Correction, Dictation};
use crate::play::{Act, Look};
use crate::ui::action::{Action, Cx};
use crate::ui::art::drawings::{BEAR_READING, BEAR_ROSETTE};
use crate::ui::forms::WordKey;
use crate::ui::kit::button::button;
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::menu::Item;
use crate::ui::kit::picture::Picture;
use crate::ui::kit::{Style, controls, stops};
use crate::ui::shortcuts::Shortcut;
use crate::ui::theme::{GAP, palette};

/// The most keys in a row of those that the alphabet lacks.
const MORE_KEYS: usize = 13;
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
    typed: &str,
) {
    let cue: Vec<_> = learning::cue(&it.prompt)
        .into_iter()
        .chain(learning::start(it))
        .collect();
    let cue = note_style(ui)
        .of(cue.join(" "))
        .align(Align2::CENTER_TOP)
        .ink(palette(ui).text);
    let parts = set(
        ui,
        cx,
        room,
        setting,
        cue.height(ui, room.width()),
        BEAR_READING,
    );
    setting::thing(ui, &parts, it.prompt.picture);
    let cells = typed
        .chars()
        .map(|c| cell(Some(c), Face::Typed))
        .chain([(None, Face::Cursor)]);
    tiles::spelled(ui, parts.word, &cells.collect::<Vec<_>>());
    let said = t!(
        "labelled",
        label = t!("spell-it"),
        value = learning::spelled_out(typed)
    );
    stops::board(ui, parts.word, &said, Vec::new());
    let (first, second) = parts
        .lines
        .split_top_bottom_at_y(parts.lines.top() + Parts::FIRST_LINE);
    Style::Strong.of(t!("spell-it")).centred().paint(ui, first);
    cue.put(ui, second);
    let pressed = keyboard::keyboard(ui, parts.keys, &keys(it, cx.view.profiles.look()), true);
    cx.send(pressed.map(|key| {
        if key == BACKSPACE {
            Action::Word(WordKey::Erase)
        } else {
            Action::Letter(key)
        }
    }));
    let check = button(t!("spell-check"))
        .primary()
        .tip(t!("key-enter"))
        .enabled(!typed.trim().is_empty());
    let more = vec![
        Shortcut::Letter.item(Act::ShowLetter),
        Item::new(t!("spell-pass"), Act::GiveUp),
    ];
    cx.send(controls::row(
        ui,
        parts.buttons,
        vec![result::hear(), (check, Action::Word(WordKey::Submit))],
        more,
    ));
}

fn keys(it: &Dictation, look: &Look) -> Vec<Vec<Key>> {
    let letters = keyboard::rows(&it.alphabet, look).into_iter();
    let letters = letters.map(|row| row.iter().map(|key| key.as_char()).collect());
    let others = [&it.keys[..], &[BACKSPACE]].concat();
    let others = others.chunks(others.len().div_ceil(others.len().div_ceil(MORE_KEYS)));
    let key = |typed: char| match typed {
        BACKSPACE => Key::plain(typed, t!("word-erase")),
        _ => Key::plain(typed, learning::character(typed)),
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

pub fn correction(ui: &mut Ui, cx: &mut Cx<'_>, room: Rect, setting: &Setting, it: &Correction) {
    let is_right = it.outcome.is_success();
    let parts = set(
        ui,
        cx,
        room,
        setting,
        0.0,
        if is_right { BEAR_ROSETTE } else { BEAR_READING },
    );
    let (banner, below) = result::banner_and_card(&parts);
    let banner = if parts.has_sky() {
        banner.split_top_bottom_at_fraction(0.62).0
    } else {
        banner
    };
    result::headline(
        ui,
        setting,
        banner,
        if is_right {
            t!("spell-right")
        } else {
            t!("here-it-is")
        },
        is_right,
    );
    let word: Vec<_> = it
        .word
        .chars()
        .map(|c| cell(Some(c), Face::Found))
        .collect();
    tiles::spelled(ui, parts.word, &word);
    let mut said = format!("{}: {}", it.word, learning::spelled_out(&it.word));
    let again = it.comes_again.then(|| t!("spell-again"));
    if it.mistake.is_empty() {
        result::card(ui, below, &it.prompt, Vec::from_iter(again), None);
    } else {
        said = format!("{said}. {}", learning::slips(&it.mistake));
        mistake(ui, below, &it.mistake, again);
    }
    stops::board(ui, parts.word, &said, Vec::new());
    cx.send(controls::row(
        ui,
        parts.buttons,
        vec![result::hear(), result::main_button(&it.next, cx.view)],
        Vec::new(),
    ));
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
