//! The end of a round: the bear lands or camps, and a card has the clue and what the word has earned.

use egui::{Align2, Rect, Ui, lerp, vec2};

use super::parts::Parts;
use super::review::HowItWent;
use super::scores::match_items;
use super::setting::{self, Setting};
use super::tiles::{self, Fill};
use super::{header, keyboard};
use crate::i18n::{challenges, dotted, learning, rounds};
use crate::play::scene::{AlbumEntry, Company, Count, Ending, Next};
use crate::play::{Act, Offer, Prompt, Secret, View};
use crate::sound::Voice;
use crate::ui::action::{Action, Cx};
use crate::ui::art::confetti::confetti;
use crate::ui::art::drawings::{BEAR_CALM, BEAR_CHEERING};
use crate::ui::art::stars;
use crate::ui::kit::button::{Button, Icon, button};
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::menu::Item;
use crate::ui::kit::{Style, Text, controls, emoji, steps, text};
use crate::ui::screens::modes::secret::NextSecret;
use crate::ui::shortcuts::Shortcut;
use crate::ui::theme::{self, DISPLAY, GAP, PADDING, palette};

const WIDEST: f32 = 620.0;
const PICTURE: f32 = 112.0;
const ALBUM: f32 = 52.0;
const BETWEEN_LINES: f32 = 4.0;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, room: Rect, setting: &Setting, it: &Ending) {
    let (view, look, stage) = (cx.view, cx.view.profiles.look(), &it.stage);
    let (won, motion) = (it.outcome.is_success(), setting.motion);
    let header = header::show(ui, cx);
    let rows = keyboard::rows(&stage.board.alphabet, look).len();
    let parts = Parts::new(ui, room, header, &stage.board.word, rows, 0.0);
    let (banner, below) = banner_and_card(&parts);
    let mood = if won { BEAR_CHEERING } else { BEAR_CALM };
    let bear = setting.paint_round(ui, &parts, stage, mood, banner);
    let earned = it.stars.filter(|_| won);
    let (top, bottom) = match (parts.has_sky(), earned) {
        (true, Some(_)) => banner.split_top_bottom_at_fraction(0.38),
        (true, None) => banner.split_top_bottom_at_fraction(0.62),
        (false, Some(_)) => banner.split_left_right_at_fraction(0.6),
        (false, None) => (banner, banner),
    };
    let words = rounds::headline(it);
    headline(ui, setting, top, words, won);
    if let Some(earned) = earned {
        stars::stars(ui, bottom, earned, motion.stars);
    }
    tiles::tiles(
        ui,
        parts.word,
        &stage.board,
        Fill::Answer(it),
        look.case,
        motion,
    );
    let album = it.album.as_ref();
    card(ui, below, &stage.prompt, notes(it, view), album);
    let (buttons, more) = buttons(ui, it, view);
    cx.send(controls::row(ui, parts.buttons, buttons, more));
    setting::tickle(ui, cx, bear);
    if won {
        confetti(ui, motion.party);
    }
}

/// The headline's room, in the sky and short of the bear if there is a sky, and the card's.
pub fn banner_and_card(parts: &Parts) -> (Rect, Rect) {
    let (sky, mut below) = (parts.sky, parts.below());
    if !parts.has_sky() {
        return (take_top(&mut below, 32.0, 0.0), below);
    }
    let (left, right) = if sky.width() > theme::NARROW {
        (0.1, 0.6)
    } else {
        (0.0, 0.5)
    };
    let across = lerp(sky.x_range(), left)..=lerp(sky.x_range(), right);
    (
        Rect::from_x_y_ranges(across, sky.top()..=lerp(sky.y_range(), 0.86)),
        below,
    )
}

pub fn headline(ui: &mut Ui, setting: &Setting, rect: Rect, words: String, is_good: bool) {
    let ink = if is_good {
        palette(ui).accent
    } else {
        palette(ui).text
    };
    let size = (rect.height() * 0.8).min(DISPLAY).min(rect.width() * 0.16);
    Style::Display
        .of(words)
        .sized(size)
        .centred()
        .ink(ink.gamma_multiply(setting.motion.ending))
        .put(ui, rect);
}

fn notes(it: &Ending, view: &View<'_>) -> Vec<String> {
    let is_daily = matches!(it.stage.heading.count, Some(Count::Day(_)));
    let coach = it
        .stars
        .and_then(rounds::coach)
        .filter(|_| is_daily && !it.outcome.is_success());
    let tomorrow = (it.next == Next::Elsewhere).then(|| rounds::next_word(&view.now));
    let daily = dotted(coach.into_iter().chain(tomorrow));
    rounds::afterword(it)
        .into_iter()
        .chain([daily])
        .filter(|note| !note.is_empty())
        .collect()
}

/// In the middle of `rect`, and only as large as it must be. With nothing to show there is none.
pub fn card(
    ui: &mut Ui,
    rect: Rect,
    prompt: &Prompt,
    notes: Vec<String>,
    album: Option<&AlbumEntry>,
) {
    let lines = card_lines(ui, prompt, notes);
    if lines.is_empty() && album.is_none() && prompt.picture.is_none() {
        return;
    }
    let padding = (rect.height() * 0.1).min(1.4 * PADDING);
    let width = rect.width().min(WIDEST) - 2.0 * padding.max(PADDING);
    let tallest = rect.height() - 2.0 * padding;
    let side = prompt
        .picture
        .map_or(0.0, |_| tallest.min(PICTURE).min(width * 0.22));
    let indent = if side > 0.0 { side + PADDING } else { 0.0 };
    let heights: Vec<f32> = lines
        .iter()
        .map(|line| line.height(ui, width - indent) + BETWEEN_LINES)
        .collect();
    let needed: f32 = heights.iter().sum();
    let for_album = album.map_or(0.0, |_| ALBUM);
    let squeeze = ((tallest - for_album) / needed.max(1.0)).min(1.0);
    let height = needed * squeeze + for_album;
    let inside = Rect::from_center_size(rect.center(), vec2(width, height.max(side)));
    layout::card_at(ui, inside.expand2(vec2(padding.max(PADDING), padding)));
    if let Some(picture) = prompt.picture {
        emoji::framed(ui, inside.with_max_x(inside.left() + side), picture);
    }
    let mut room =
        Align2::RIGHT_CENTER.align_size_within_rect(vec2(width - indent, height), inside);
    for (line, height) in lines.into_iter().zip(heights) {
        let line = if indent > 0.0 || album.is_some() {
            line
        } else {
            line.centred()
        };
        line.put(ui, take_top(&mut room, height * squeeze, 0.0));
    }
    if let Some(entry) = album {
        album_line(ui, room, entry);
    }
}

/// The clue, the gloss and the notes. With no clue, the gloss leads.
fn card_lines(ui: &Ui, prompt: &Prompt, notes: Vec<String>) -> Vec<Text> {
    let accent = palette(ui).accent;
    let (mut lines, gloss) = match &prompt.clue {
        Some(clue) if layout::is_narrow(ui) => (vec![Style::Body.of(clue)], Style::Strong),
        Some(clue) => (vec![Style::Lead.of(clue)], Style::Strong),
        None => (Vec::new(), Style::Title),
    };
    lines.extend(learning::gloss(prompt).map(|it| gloss.of(it).ink(accent)));
    lines.extend(notes.into_iter().map(|it| Style::Strong.of(it).ink(accent)));
    lines
}

/// How near the word's category is to its next medal, or the medal that it has just won.
fn album_line(ui: &mut Ui, rect: Rect, entry: &AlbumEntry) {
    let (colours, goal) = (palette(ui), entry.goal());
    let (news, standing) = (rounds::album_news(entry), rounds::goal(entry.pack, goal));
    let (mut room, medal) = rect.split_left_right_at_x(rect.right() - ALBUM * 0.8);
    stars::medal(goal.medal)
        .faded(if goal.is_reached() { 1.0 } else { 0.55 })
        .fit(ui, medal.with_min_y(medal.top() + 6.0));
    room = room
        .with_min_y(room.top() + 12.0)
        .with_max_x(room.right() - GAP);
    let line = take_top(&mut room, 24.0, 4.0);
    let right = Style::Muted.of(&standing).right().paint(ui, line);
    let left = Style::Strong.of(&news).ink(if entry.new {
        colours.accent
    } else {
        colours.muted
    });
    if left.width(ui) + GAP < right.left() - line.left() {
        left.paint(ui, line);
    }
    steps(ui, take_top(&mut room, 9.0, 0.0), goal.found, goal.words);
    text::describe_stop(ui, rect, "album", || format!("{news}. {standing}"));
}

/// With no voice, it says what to install.
pub fn hear() -> (Button, Action) {
    let tip = if Voice::is_installed() {
        t!("hear-it")
    } else {
        t!("voice-install")
    };
    let hear = button(t!("hear-it"))
        .icon(Icon::Speaker)
        .tip(format!("{tip} ({})", Shortcut::Hear.written()));
    (hear, Act::Hear.into())
}

/// What Enter and the main button do at a result.
pub fn go_on(next: &Next) -> Action {
    match next {
        Next::Secret(setter) => Action::open(NextSecret(setter.clone(), Secret::default())),
        _ => Act::Next.into(),
    }
}

pub fn main_button(next: &Next) -> (Button, Action) {
    (
        button(rounds::next(next)).primary().tip(t!("key-enter")),
        go_on(next),
    )
}

/// The main button stands in the middle, after what a player most likely wants besides. The menu has the rest.
fn buttons(ui: &Ui, it: &Ending, view: &View<'_>) -> (Vec<(Button, Action)>, Vec<Item<Action>>) {
    let main = main_button(&it.next);
    let is_alone =
        matches!(it.stage.company, Company::Alone) && it.stars.is_some() || it.next == Next::Again;
    let share = rounds::share(it)
        .filter(|_| is_alone)
        .map(|text| Shortcut::Copy.item(Action::Copy(text)));
    let review =
        (!it.review.is_absent()).then(|| Item::new(t!("open-review"), Action::open(HowItWent)));
    let is_daily = matches!(it.stage.heading.count, Some(Count::Day(_)));
    let mut more: Vec<_> = if is_daily {
        [share, review]
    } else {
        [review, share]
    }
    .into_iter()
    .flatten()
    .collect();
    more.extend(match_items(view));
    let first = if more.is_empty() {
        hear()
    } else {
        more.push(Shortcut::Hear.item(Act::Hear));
        let item = more.remove(0);
        (button(item.label), item.value)
    };
    if view.offers(Offer::HideWord) {
        more.push(Item::new(
            if it.hidden {
                t!("word-hidden")
            } else {
                t!("hide-word")
            },
            Act::HideWord,
        ));
    }
    let challenge = it
        .challenge
        .as_ref()
        .map(|it| Action::Copy(challenges::message(it)));
    let mut buttons = vec![first, main];
    match challenge {
        Some(copy) if layout::is_narrow(ui) => {
            more.insert(0, Item::new(t!("challenge-friend"), copy))
        }
        copy => buttons.extend(copy.map(|copy| (button(t!("challenge-friend")), copy))),
    }
    (buttons, more)
}
