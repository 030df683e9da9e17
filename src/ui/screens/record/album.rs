//! The album: a page for each category, with the words found so far and the medals that they lead to.

use egui::{Align2, Rect, Stroke, Ui, vec2};

use crate::i18n::{self, rounds};
use crate::play::{Album, Goal, Start};
use crate::ui::action::Cx;
use crate::ui::art::stars;
use crate::ui::kit::button::{Icon, button, sign};
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::{Pressed, Style, emoji, focus_on_arrival, plate, steps, text};
use crate::ui::screens::choices;
use crate::ui::screens::round::tiles::{Face, tile};
use crate::ui::theme::{BRIGHTS, CARD_CORNER, CORNER, GAP, palette};
use crate::words::{self, Entry, Pack};

const COVER: egui::Vec2 = vec2(140.0, 184.0);
const FIND: egui::Vec2 = vec2(270.0, 84.0);
const MEDAL: egui::Vec2 = vec2(100.0, 104.0);
/// The most empty places that a page shows.
const MOST_BLANKS: usize = 12;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, lang: &str, open: &mut Option<String>) {
    let (packs, album) = (words::builtin(lang), cx.view.album);
    if let Some(pack) = packs.iter().find(|pack| Some(&pack.id) == open.as_ref()) {
        return page(ui, cx, pack, open);
    }
    let mut fullest_first: Vec<_> = choices::in_order(lang)
        .into_iter()
        .map(|pack| (pack, album.finds(pack).count()))
        .collect();
    fullest_first.sort_by_key(|&(_, found)| std::cmp::Reverse(found));
    let found: usize = fullest_first.iter().map(|(_, found)| found).sum();
    let reached = |&(pack, found): &(&Pack, usize)| {
        Goal::all(pack, found)
            .filter(|goal| goal.is_reached())
            .count()
    };
    let stars: u32 = packs
        .iter()
        .flat_map(|pack| album.finds(pack))
        .map(|find| u32::from(find.stars))
        .sum();
    let summary = match found {
        0 => t!("album-empty"),
        _ => t!(
            "album-total",
            n = found,
            stars = stars,
            medals = fullest_first.iter().map(reached).sum::<usize>()
        ),
    };
    Style::Body.of(summary).show_as_stop(ui);
    for (rect, (pack, found)) in layout::grid(ui, packs.len(), COVER.x, COVER.y)
        .into_iter()
        .zip(fullest_first)
    {
        if cover(ui, rect.with_max_y(rect.bottom() - 3.0), pack, found) {
            *open = Some(pack.id.clone());
            ui.request_repaint();
        }
    }
}

/// Gives true if it was pressed.
fn cover(ui: &Ui, rect: Rect, pack: &Pack, found: usize) -> bool {
    let goal = Goal::next(pack, found);
    let response = layout::card_button(ui, rect, &pack.id, rounds::goal(pack, goal));
    if ui.is_rect_visible(rect) {
        let mut room = rect.shrink(6.0);
        let plate_room = take_top(&mut room, 90.0, 2.0);
        let colour = BRIGHTS[pack.id.bytes().map(usize::from).sum::<usize>() % BRIGHTS.len()];
        plate(
            ui,
            plate_room,
            CARD_CORNER - 5.0,
            egui::Color32::WHITE.lerp_to_gamma(colour, 0.24),
            Stroke::NONE,
        );
        emoji::paint(ui, plate_room.shrink(14.0), pack.category().cover());
        if let Some(won) = Goal::all(pack, found)
            .filter(|goal| goal.is_reached())
            .last()
        {
            stars::medal(won.medal).fit(
                ui,
                Align2::RIGHT_TOP.align_size_within_rect(vec2(38.0, 44.0), plate_room),
            );
        }
        room = room.shrink2(vec2(4.0, 0.0));
        Style::Strong
            .of(i18n::category(&pack.category()))
            .centred()
            .paint(ui, take_top(&mut room, 42.0, 2.0));
        steps(ui, take_top(&mut room, 7.0, 3.0), goal.found, goal.words);
        Style::Small
            .of(t!("won-of", won = goal.found, played = goal.words))
            .centred()
            .paint(ui, room);
    }
    response.pressed()
}

fn page(ui: &mut Ui, cx: &mut Cx<'_>, pack: &Pack, open: &mut Option<String>) {
    let found = found_words(cx.view.album, pack);
    let goal = Goal::next(pack, found.len());
    ui.horizontal_wrapped(|ui| {
        let back = ui.add(sign(Icon::Back, t!("all-categories")));
        focus_on_arrival(&back);
        if back.pressed() {
            *open = None;
            ui.request_repaint();
        }
        text::announce(&text::heading(ui, rounds::goal(pack, goal)));
        if !goal.is_reached() && ui.add(button(t!("album-collect")).primary()).pressed() {
            cx.act(Start::Missing(pack.id.clone()));
        }
    });
    layout::card(ui, |ui| medals(ui, pack, found.len()));
    let blanks = (goal.words - goal.found).min(MOST_BLANKS);
    let mut places = layout::grid(ui, found.len() + blanks, FIND.x, FIND.y).into_iter();
    for ((entry, stars), rect) in found.into_iter().zip(places.by_ref()) {
        sticker(ui, rect, pack, entry, stars);
    }
    for rect in places {
        plate(
            ui,
            rect,
            CORNER,
            egui::Color32::TRANSPARENT,
            (1.0, palette(ui).line),
        );
        let (picture, rest) = rect
            .shrink(8.0)
            .split_left_right_at_x(rect.left() + FIND.y - 8.0);
        tile(ui, picture.shrink2(vec2(8.0, 4.0)), Face::Hidden, "", 1.0);
        Style::Muted
            .of(t!("album-blank"))
            .paint(ui, rest.with_min_x(rest.left() + GAP));
    }
}

/// Each with its stars, in the order of the alphabet.
fn found_words<'a>(album: &Album, pack: &'a Pack) -> Vec<(&'a Entry, u8)> {
    let stars = |entry: &'a Entry| {
        Some((
            entry,
            album.find(pack.alphabet.code(), entry.word.as_str())?.stars,
        ))
    };
    let mut found: Vec<_> = pack.entries.iter().filter_map(stars).collect();
    found.sort_by_cached_key(|(entry, _)| pack.alphabet.keys_of(entry.word.as_str()));
    found
}

fn medals(ui: &mut Ui, pack: &Pack, found: usize) {
    let goals: Vec<Goal> = Goal::all(pack, found).collect();
    for (mut rect, goal) in layout::grid(ui, goals.len(), MEDAL.x * 0.7, MEDAL.y)
        .into_iter()
        .zip(goals)
    {
        let (needs, is_won) = (t!("word-count", n = goal.words), goal.is_reached());
        let said = if is_won {
            rounds::medal_won(goal.medal)
        } else {
            t!("album-missing", n = goal.words - goal.found)
        };
        text::describe_stop(ui, rect, goal.words, || {
            t!("labelled", label = &needs, value = &said)
        });
        stars::medal(goal.medal)
            .faded(if is_won { 1.0 } else { 0.3 })
            .fit(ui, take_top(&mut rect, MEDAL.y - 42.0, 2.0));
        Style::Strong
            .of(&needs)
            .centred()
            .paint(ui, take_top(&mut rect, 20.0, 0.0));
        if is_won {
            Icon::Tick.paint(ui, rect, palette(ui).accent);
        } else {
            Style::Small.of(&said).centred().paint(ui, rect);
        }
    }
}

fn sticker(ui: &Ui, rect: Rect, pack: &Pack, entry: &Entry, earned: u8) {
    let word = entry.word.as_str();
    let clue = entry.clue.as_deref().unwrap_or_default();
    if ui.is_rect_visible(rect) {
        plate(
            ui,
            rect,
            CORNER,
            palette(ui).surface,
            (1.0, palette(ui).line),
        );
        let (picture, mut room) = rect
            .shrink(8.0)
            .split_left_right_at_x(rect.left() + FIND.y - 8.0);
        match pack.thing(&entry.word) {
            Some(thing) => emoji::framed(ui, picture, thing.picture),
            None => tile(
                ui,
                picture.shrink2(vec2(8.0, 4.0)),
                Face::Found,
                &pack.alphabet.upper(&String::from_iter(word.chars().next())),
                1.0,
            ),
        }
        room.min.x += GAP;
        let top = take_top(&mut room, 20.0, 0.0);
        stars::count(ui, top.shrink2(vec2(0.0, 1.0)), earned);
        Style::Strong
            .of(word)
            .paint(ui, top.with_max_x(top.right() - 3.0 * top.height()));
        Style::Small
            .of(clue)
            .align(Align2::LEFT_TOP)
            .paint(ui, room.with_max_y(rect.bottom()));
    }
    text::describe_stop(ui, rect.shrink(2.0), word, || {
        format!("{word}. {}. {clue}", t!("stars", n = earned))
    });
}
