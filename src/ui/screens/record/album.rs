//! The album: every category with its words found so far, and the rest as blanks.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Rect, Sense, Ui, WidgetInfo, vec2};

use crate::i18n;
use crate::play::{Album, Start};
use crate::ui::action::Cx;
use crate::ui::art::stars;
use crate::ui::kit::Style;
use crate::ui::kit::button::button;
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::{
    Pressed, emoji, focus_on_arrival, plate, progress, show_focus, text, touched,
};
use crate::ui::theme::{CARD_CORNER, CORNER, GAP, GOLD, PADDING, palette};
use crate::words::{self, Pack};

const COVER: f32 = 84.0;
const FIND: f32 = 72.0;
const BLANK: f32 = 28.0;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, lang: &str, open: &mut Option<String>) {
    let packs = words::builtin(lang);
    let album = cx.view.album;
    if let Some(pack) = packs.iter().find(|pack| Some(&pack.id) == open.as_ref()) {
        return category(ui, cx, pack, open);
    }
    let finds: Vec<_> = packs.iter().flat_map(|pack| album.finds(pack)).collect();
    let (total, earned): (usize, u32) = (
        packs.iter().map(|pack| pack.entries.len()).sum(),
        finds.iter().map(|find| u32::from(find.stars)).sum(),
    );
    let summary = if finds.is_empty() {
        t!("album-empty")
    } else {
        t!(
            "album-total",
            n = finds.len(),
            total = total,
            stars = earned
        )
    };
    let summary = text::body(ui, summary);
    text::stop(ui, &summary);
    let mut begun_first = super::choices::in_order(lang);
    begun_first.sort_by_cached_key(|pack| album.finds(pack).next().is_none());
    for (rect, pack) in layout::grid(ui, packs.len(), 200.0, COVER)
        .into_iter()
        .zip(begun_first)
    {
        if cover(ui, rect, pack, album) {
            *open = Some(pack.id.clone());
            ui.request_repaint();
        }
    }
}

fn standing(pack: &Pack, found: usize) -> String {
    let count = t!("won-of", won = found, played = pack.entries.len());
    if found == pack.entries.len() {
        format!("{count} · {}", t!("album-complete"))
    } else {
        count
    }
}

/// Gives true if it was pressed.
fn cover(ui: &Ui, rect: Rect, pack: &Pack, album: &Album) -> bool {
    let colours = palette(ui);
    let found = album.finds(pack).count();
    let complete = found == pack.entries.len();
    let standing = standing(pack, found);
    let title = i18n::category(&pack.category());
    let response = ui
        .interact(rect, ui.scope_id().with(&pack.id), Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Button,
            true,
            t!("labelled", label = &title, value = &standing),
        )
    });
    show_focus(ui, &response, CARD_CORNER);
    if ui.is_rect_visible(rect) {
        let edge = if complete {
            (2.5, GOLD)
        } else {
            (1.0, colours.line)
        };
        plate(
            ui,
            rect,
            CARD_CORNER,
            touched(ui, &response, colours.surface),
            edge,
        );
        let mut room = rect.shrink2(vec2(PADDING, GAP));
        let name = take_top(&mut room, 26.0, 0.0);
        if complete {
            stars::star(ui, name.right_center() - vec2(11.0, 0.0), 12.0, true);
        }
        let name = name.with_max_x(name.right() - if complete { 26.0 } else { 0.0 });
        Style::Strong.of(&title).paint(ui, name);
        Style::Muted
            .of(&standing)
            .paint(ui, take_top(&mut room, 22.0, 4.0));
        let share = found as f32 / pack.entries.len() as f32;
        progress(
            ui,
            take_top(&mut room, 8.0, 0.0),
            share,
            if complete { GOLD } else { colours.accent },
        );
    }
    response.pressed()
}

fn category(ui: &mut Ui, cx: &mut Cx<'_>, pack: &Pack, open: &mut Option<String>) {
    let colours = palette(ui);
    let alphabet = &pack.alphabet;
    let finds = pack.entries.iter().map(|entry| {
        (
            entry,
            cx.view.album.find(alphabet.code(), entry.word.as_str()),
        )
    });
    let (mut found, mut missing): (Vec<_>, Vec<_>) = finds.partition(|(_, find)| find.is_some());
    found.sort_by_cached_key(|(entry, _)| alphabet.keys_of(entry.word.as_str()));
    missing.sort_by_key(|(entry, _)| entry.word.size());
    ui.horizontal_wrapped(|ui| {
        let back =
            ui.add(button(format!("‹  {}", t!("all-categories"))).name(t!("all-categories")));
        focus_on_arrival(&back);
        if back.pressed() {
            *open = None;
            ui.request_repaint();
        }
        let title = format!(
            "{} · {}",
            i18n::category(&pack.category()),
            standing(pack, found.len())
        );
        text::announce(&text::heading(ui, title));
        if !missing.is_empty() {
            cx.send(
                ui.add(button(t!("album-collect")).primary())
                    .pressed()
                    .then(|| Start::Missing(pack.id.clone())),
            );
        }
    });
    let cells = if found.is_empty() {
        Vec::new()
    } else {
        layout::grid(ui, found.len().max(3), 270.0, FIND)
    };
    for (rect, (entry, find)) in cells.into_iter().zip(found) {
        let earned = find.map_or(0, |find| find.stars);
        let clue = entry.clue.as_deref().unwrap_or_default();
        text::describe_stop(ui, rect.shrink(2.0), entry.word.as_str(), || {
            format!("{}. {}. {clue}", entry.word, t!("stars", n = earned))
        });
        if ui.is_rect_visible(rect) {
            plate(ui, rect, CORNER, colours.surface, (1.0, colours.line));
            let mut room = rect.shrink2(vec2(12.0, 6.0));
            if let Some(thing) = pack.thing(&entry.word) {
                emoji::framed(
                    ui,
                    room.with_max_x(room.left() + 50.0)
                        .translate(vec2(-3.0, 0.0)),
                    thing.picture,
                );
                room.min.x += 56.0;
            }
            let top = take_top(&mut room, 24.0, 0.0);
            stars::count(ui, top.shrink2(vec2(0.0, 3.0)), earned);
            Style::Strong
                .of(entry.word.as_str())
                .paint(ui, top.with_max_x(top.right() - 60.0));
            Style::Small
                .of(clue)
                .align(Align2::LEFT_TOP)
                .paint(ui, room);
        }
    }
    if missing.is_empty() {
        return;
    }
    let rest = text::muted(ui, t!("album-missing", n = missing.len()));
    text::stop(ui, &rest);
    ui.horizontal_wrapped(|ui| {
        for (entry, _) in &missing {
            blank(ui, entry.word.size());
        }
    });
}

/// A dot for each letter of a word that is still to find.
fn blank(ui: &mut Ui, letters: usize) {
    let colours = palette(ui);
    let step = 9.0;
    let (_, rect) = ui.allocate_space(vec2(step * letters as f32 + 2.0 * GAP, BLANK));
    if ui.is_rect_visible(rect) {
        plate(ui, rect, CORNER, colours.spent, egui::Stroke::NONE);
        for letter in 0..letters {
            ui.painter().circle_filled(
                rect.left_center() + vec2(GAP + step * (letter as f32 + 0.5), 0.0),
                2.2,
                colours.edge,
            );
        }
    }
}
