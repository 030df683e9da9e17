//! First words, which is all that a child sees: no tabs, and nothing that must be read.

mod book;
pub mod grown_ups;
mod path;
mod pieces;
mod word;

use egui::{Align2, Id, Rect, Sense, Ui, vec2};

use super::round::setting::Setting;
use crate::play::child::{Child, Place};
use crate::play::{Act, ClassCommand};
use crate::ui::action::{Action, Cx};
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::{Style, emoji, plate, stops};
use crate::ui::theme::{GAP, palette};
use pieces::disc;

/// `book` is the page that the sticker book is open at.
pub fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    setting: &Setting,
    child: &Child,
    book: &mut Option<usize>,
) {
    stops::page(ui, "child", &t!("first-words"));
    // The bear answers a click on anything that does nothing else.
    let anywhere = ui.interact(ui.max_rect(), Id::unique("anywhere"), Sense::CLICK);
    ui.accesskit_node_builder(anywhere.id, |node| node.set_hidden());
    if anywhere.clicked() {
        cx.act(Action::Tickle);
    }
    let mut room = ui.max_rect().shrink(layout::margin(ui) * 0.75);
    let side = (room.height() * 0.11).clamp(40.0, 72.0);
    let top = take_top(&mut room, side, GAP);
    match (*book, &child.place) {
        (Some(page), _) => *book = Some(book::show(ui, cx, room, setting, child, page)),
        (None, Place::Path) => path::show(ui, cx, room, setting, child),
        (None, Place::Word(it)) => word::show(ui, cx, room, setting, child, it),
        (None, Place::Party(stickers)) => book::party(ui, cx, room, setting, child, stickers),
    }
    let square = |align: Align2, rect: Rect, share: f32| {
        align.align_size_within_rect(vec2(side, side) * share, rect)
    };
    let home = square(Align2::LEFT_CENTER, top, 1.0);
    let stickers = square(
        Align2::RIGHT_CENTER,
        top.with_max_x(top.right() - side),
        1.0,
    );
    let gate = square(Align2::RIGHT_CENTER, top, 0.6);
    if book.is_none() && matches!(child.place, Place::Path) {
        name(ui, cx, top);
        if disc(ui, stickers, "book", t!("sticker-book"), "📒") {
            *book = Some(0);
            ui.request_repaint();
        }
    } else if disc(ui, home, "home", t!("to-the-path"), "🏠") {
        *book = None;
        cx.act(Act::GiveUp);
    }
    if disc(ui, gate, "gate", t!("grown-ups"), "🔒") {
        cx.act(ClassCommand::Lock);
        cx.act(grown_ups::knock(cx.view));
    }
}

fn name(ui: &mut Ui, cx: &Cx<'_>, row: Rect) {
    let profile = cx.view.profiles.current();
    let words = Style::Title.of(&profile.name);
    let pill = row.with_max_x(
        row.left() + (row.height() + words.width(ui) + 3.0 * GAP).min(row.width() * 0.55),
    );
    plate(
        ui,
        pill,
        pill.height() / 2.0,
        palette(ui).surface,
        palette(ui).outline,
    );
    let (face, label) = pill.split_left_right_at_x(pill.left() + pill.height());
    emoji::paint(
        ui,
        face.shrink(pill.height() * 0.14),
        cx.view.profiles.class.face(profile.id),
    );
    words.put(ui, label.with_max_x(label.right() - GAP));
}
