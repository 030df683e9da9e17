//! Spelling a word whole, and then the mistake beside the right spelling.

use egui::{Align2, Color32, Id, Rect, Stroke, Ui, vec2};

use super::round::{self, LOWEST};
use crate::game::display;
use crate::i18n::learning;
use crate::play::{RoundCommand, RoundView, SpellingView};
use crate::ui::action::{Action, Cx};
use crate::ui::motion::Motion;
use crate::ui::shortcuts::Shortcut;
use crate::ui::theme::{self, BODY, LEAD, SMALL, palette};
use crate::ui::widgets::button::{self, Icon, button};
use crate::ui::widgets::keyboard::{Key, keyboard};
use crate::ui::widgets::layout::{self, take_top};
use crate::ui::widgets::{plate, sky, stops, text};
use crate::ui::word_entry::WordKey;

/// How a letter's tile looks.
#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Typed,
    Cursor,
    Wrong,
    Right,
}

pub fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    height: f32,
    (view, spelling): (&RoundView, &SpellingView),
    typed: &str,
    motion: Motion,
) {
    let colours = palette(ui);
    let look = cx.view.profiles.look();
    let (_, mut stage) = ui.allocate_space(vec2(ui.available_width(), height.max(LOWEST + 30.0)));
    let tall = stage.height();
    let gap = (stage.height() * 0.017).min(14.0);
    let picture = take_top(
        &mut stage,
        tall * if view.ending.is_some() { 0.36 } else { 0.27 },
        gap,
    );
    let free = sky::sky(ui, picture, view, look.picture, None, motion);
    if let Some(room) = free {
        round::hear_button(ui, cx, room);
    }
    let cue = [
        learning::cue(&view.prompt),
        learning::start(spelling).filter(|_| view.ending.is_none()),
    ];
    let cue = cue.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let font = theme::regular(if layout::is_narrow(ui) { BODY } else { LEAD });
    text::put(
        ui,
        take_top(&mut stage, (tall * 0.09).max(42.0), gap * 0.5),
        Align2::CENTER_CENTER,
        &cue,
        font,
        colours.text,
    );
    let (mut room, buttons) =
        stage.split_top_bottom_at_y(stage.bottom() - (tall * 0.072).clamp(34.0, 44.0));
    room.max.y -= gap;

    if let Some(ending) = &view.ending {
        result(ui, room, &display(&ending.answer), spelling);
        cx.send(button::around(
            ui,
            buttons,
            super::result::offers(view, ending, false, look.first_words),
        ));
        return;
    }
    let cells: Vec<_> = typed
        .chars()
        .map(|c| (Some(c), Tile::Typed))
        .chain([(None, Tile::Cursor)])
        .collect();
    let line = take_top(&mut room, tall * 0.125, gap * 1.5);
    tiles(ui, line, &cells);
    let said = t!(
        "labelled",
        label = t!("spell-it"),
        value = learning::spelled_out(typed)
    );
    stops::board(ui, line, &said, Vec::new());
    let alphabet = &view.board.alphabet;
    let rows = if look.alphabetical {
        alphabet.alphabetical_rows()
    } else {
        alphabet.usual_rows()
    };
    let letters = rows
        .iter()
        .map(|row| row.iter().map(|key| key.as_char()).collect());
    let more = spelling.keys.chunks(
        spelling
            .keys
            .len()
            .div_ceil(spelling.keys.len().div_ceil(13).max(1))
            .max(1),
    );
    let key = |typed: char| Key {
        typed,
        label: typed.into(),
        name: learning::character(typed),
        tried: None,
        advised: false,
    };
    let rows: Vec<Vec<Key>> = letters
        .chain(more.map(<[char]>::to_vec))
        .map(|row| row.into_iter().map(key).collect())
        .collect();
    cx.send(keyboard(ui, room, &rows, true).map(Action::Letter));
    let check = button(t!("spell-check")).primary().tip(t!("key-enter"));
    let letter = button(t!("show-letter"))
        .icon(Icon::Bulb)
        .tip(Shortcut::Letter.written());
    let offers = [
        vec![(letter, RoundCommand::ShowLetter.into())],
        vec![(
            check.enabled(!typed.trim().is_empty()),
            Action::Word(WordKey::Submit),
        )],
        vec![
            (button(t!("word-erase")), Action::Word(WordKey::Erase)),
            (
                button(t!("spell-pass")).id(Id::unique("pass")),
                RoundCommand::GiveUp.into(),
            ),
        ],
    ];
    cx.send(button::around(ui, buttons, offers));
}

fn result(ui: &mut Ui, mut room: Rect, word: &str, spelling: &SpellingView) {
    let colours = palette(ui);
    let mistake = &spelling.mistake;
    let note = room.with_min_y(room.bottom() - 22.0);
    room.max.y = note.top();
    if spelling.comes_again {
        text::put(
            ui,
            note,
            Align2::CENTER_CENTER,
            &t!("spell-again"),
            theme::regular(BODY),
            colours.muted,
        );
    }
    let spelled = format!("{word}: {}", learning::spelled_out(word));
    if mistake.is_empty() {
        tiles(
            ui,
            room.shrink2(vec2(0.0, room.height() * 0.2)),
            &word
                .chars()
                .map(|c| (Some(c), Tile::Right))
                .collect::<Vec<_>>(),
        );
        stops::board(ui, room, &spelled, Vec::new());
        return;
    }
    stops::board(
        ui,
        room,
        &format!("{spelled}. {}", learning::slips(mistake)),
        Vec::new(),
    );
    let half = room.height() / 2.0;
    let typed = mistake.iter().map(|column| {
        (
            column.typed,
            if column.same {
                Tile::Typed
            } else {
                Tile::Wrong
            },
        )
    });
    let right = mistake.iter().map(|column| {
        (
            column.right,
            if column.same {
                Tile::Typed
            } else {
                Tile::Right
            },
        )
    });
    for (label, cells) in [
        (t!("spell-yours"), typed.collect::<Vec<_>>()),
        (t!("spell-correct"), right.collect()),
    ] {
        let mut row = take_top(&mut room, half - 4.0, 4.0);
        text::paint(
            ui,
            take_top(&mut row, 18.0, 2.0),
            Align2::CENTER_CENTER,
            &label,
            theme::bold(SMALL),
            colours.muted,
        );
        tiles(ui, row, &cells);
    }
}

/// On one line. A wrong letter is struck through, so that nothing rests on colour.
fn tiles(ui: &Ui, rect: Rect, cells: &[(Option<char>, Tile)]) {
    let colours = palette(ui);
    let count = cells.len() as f32;
    let step = (rect.height() * 0.96).min(rect.width() / count);
    for (index, &(letter, look)) in cells.iter().enumerate() {
        let centre = rect.center() + vec2(step * (index as f32 + 0.5 - count / 2.0), 0.0);
        let tile = Rect::from_center_size(centre, vec2(0.89, 1.03) * step);
        let (fill, edge, ink) = match (look, letter) {
            (Tile::Cursor, _) => (
                colours.surface,
                Stroke::new(3.0, colours.accent),
                colours.text,
            ),
            (Tile::Right, None) => (Color32::TRANSPARENT, Stroke::NONE, colours.text),
            (Tile::Right, _) => (colours.accent, Stroke::NONE, colours.on_accent),
            (Tile::Wrong, _) => (
                colours.surface,
                Stroke::new(2.5, colours.warning),
                colours.warning,
            ),
            (Tile::Typed, _) => (
                colours.surface,
                Stroke::new(1.3, colours.edge),
                colours.text,
            ),
        };
        plate(ui, tile, step * 0.15, fill, edge);
        if let Some(letter) = letter {
            ui.painter().text(
                centre,
                Align2::CENTER_CENTER,
                letter,
                theme::bold(step * 0.58),
                ink,
            );
            if look == Tile::Wrong {
                let reach = vec2(0.3, -0.34) * step;
                ui.painter()
                    .line_segment([centre - reach, centre + reach], (1.5, ink));
            }
        }
    }
}
