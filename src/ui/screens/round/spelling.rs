//! Spelling a word whole, and then the mistake beside the right spelling.

use egui::{Align2, Color32, Rect, Stroke, Ui, vec2};

use super::keyboard::{Key, keyboard};
use super::result;
use crate::i18n::{learning, rounds};
use crate::play::scene::{Correction, Dictation, Heading};
use crate::play::{Act, Prompt};
use crate::ui::action::{Action, Cx};
use crate::ui::art::landscape::landscape;
use crate::ui::forms::WordKey;
use crate::ui::kit::Style;
use crate::ui::kit::button::{self, Icon, button};
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::{emoji, plate, stops};
use crate::ui::shortcuts::Shortcut;
use crate::ui::theme::{self, GAP, SMALL, palette};

/// How a letter's tile looks.
#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Typed,
    Cursor,
    Wrong,
    Right,
}

/// The picture and the cue. Gives the room under them, and that of the buttons.
fn top(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    height: f32,
    (heading, prompt): (&Heading, &Prompt),
    headline: String,
    cue: String,
) -> (Rect, Rect) {
    let (_, mut stage) =
        ui.allocate_space(vec2(ui.available_width(), height.max(super::LOWEST + 30.0)));
    let tall = stage.height();
    let scene = take_top(&mut stage, tall * 0.27, GAP);
    landscape(&ui.painter_at(scene), scene, None, false, &palette(ui));
    let mut room = scene.shrink(GAP);
    Style::Strong
        .of(rounds::heading(heading))
        .put(ui, take_top(&mut room, 20.0, 0.0));
    let [left, middle, right] = layout::cells(room, [1.0; 3]);
    Style::Figure.of(headline).centred().put(ui, left);
    prompt
        .picture
        .iter()
        .for_each(|picture| emoji::framed(ui, middle, picture));
    super::hear_button(ui, cx, right);
    let style = if layout::is_narrow(ui) {
        Style::Body
    } else {
        Style::Lead
    };
    style
        .of(cue)
        .centred()
        .put(ui, take_top(&mut stage, (tall * 0.09).max(42.0), GAP / 2.0));
    let (room, buttons) =
        stage.split_top_bottom_at_y(stage.bottom() - (tall * 0.072).clamp(34.0, 44.0));
    (room.with_max_y(room.bottom() - GAP), buttons)
}

pub fn correction(ui: &mut Ui, cx: &mut Cx<'_>, height: f32, it: &Correction) {
    let headline = if it.outcome.is_success() {
        t!("spell-right")
    } else {
        t!("here-it-is")
    };
    let cue = learning::cue(&it.prompt).unwrap_or_default();
    let (room, buttons) = top(ui, cx, height, (&it.heading, &it.prompt), headline, cue);
    verdict(ui, room, &it.word, it);
    cx.send(button::around(
        ui,
        buttons,
        [vec![], vec![result::main_button(&it.next, cx.view)], vec![]],
    ));
}

pub fn dictation(ui: &mut Ui, cx: &mut Cx<'_>, height: f32, spelling: &Dictation, typed: &str) {
    let cue: Vec<_> = learning::cue(&spelling.prompt)
        .into_iter()
        .chain(learning::start(spelling))
        .collect();
    let (mut room, buttons) = top(
        ui,
        cx,
        height,
        (&spelling.heading, &spelling.prompt),
        String::new(),
        cue.join(" "),
    );
    let look = cx.view.profiles.look();
    let cells: Vec<_> = typed
        .chars()
        .map(|c| (Some(c), Tile::Typed))
        .chain([(None, Tile::Cursor)])
        .collect();
    let line = take_top(&mut room, height * 0.125, GAP);
    tiles(ui, line, &cells);
    let said = t!(
        "labelled",
        label = t!("spell-it"),
        value = learning::spelled_out(typed)
    );
    stops::board(ui, line, &said, Vec::new());
    let alphabet = &spelling.alphabet;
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
        vec![(letter, Act::ShowLetter.into())],
        vec![(
            check.enabled(!typed.trim().is_empty()),
            Action::Word(WordKey::Submit),
        )],
        vec![
            (button(t!("word-erase")), Action::Word(WordKey::Erase)),
            (button(t!("spell-pass")), Act::GiveUp.into()),
        ],
    ];
    cx.send(button::around(ui, buttons, offers));
}

fn verdict(ui: &mut Ui, mut room: Rect, word: &str, spelling: &Correction) {
    let colours = palette(ui);
    let mistake = &spelling.mistake;
    let note = room.with_min_y(room.bottom() - 22.0);
    room.max.y = note.top();
    if spelling.comes_again {
        Style::Body
            .of(t!("spell-again"))
            .centred()
            .ink(colours.muted)
            .put(ui, note);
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
        Style::Strong
            .of(&label)
            .sized(SMALL)
            .centred()
            .ink(colours.muted)
            .paint(ui, take_top(&mut row, 18.0, 2.0));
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
