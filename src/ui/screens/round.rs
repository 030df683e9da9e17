//! A round: the sky, the word, and under them the keyboard or how it went.

use egui::{Align2, Id, Rect, Ui, lerp, vec2};
use jiff::civil::Date;

use crate::game::Turn;
use crate::i18n::problems;
use crate::play::{After, Command, Ending, Pending, View};
use crate::store::Mode;
use crate::ui::action::{Action, Cx};
use crate::ui::keys::Shortcut;
use crate::ui::motion::Motion;
use crate::ui::speech;
use crate::ui::theme::{self, BODY, GAP, LEAD, SMALL, palette};
use crate::ui::widgets::button::{self, Button, button};
use crate::ui::widgets::layout::{self, take_top};
use crate::ui::widgets::{calendar, focus_on_arrival, keyboard, review, sky, text, tiles};

/// With less height than this, the page scrolls.
pub const LOWEST: f32 = 350.0;

/// The button that Enter presses when a round is over.
pub fn next_id() -> Id {
    Id::unique("next")
}

pub fn shows_standings(view: &View) -> bool {
    view.standings.as_ref().is_some_and(|standings| standings.ended)
}

/// The heights of the parts, which stay the same from guess to guess.
struct Heights {
    gap: f32,
    sky: f32,
    tiles: f32,
    line: f32,
    /// The clue, or whatever stands in its place.
    note: f32,
    keys: f32,
    buttons: f32,
}

impl Heights {
    fn new(stage: Rect, view: &View, key_rows: usize, note: f32) -> Self {
        let height = stage.height();
        let long = tiles::is_long(&view.board.word, vec2(stage.width(), height * 0.15));
        let (gap, line, buttons) =
            ((height * 0.017).min(14.0), (height * 0.05).clamp(22.0, 32.0), (height * 0.072).clamp(34.0, 44.0));
        let keys =
            (height * if long { 0.26 } else { 0.295 } * (key_rows as f32 / 3.0).sqrt()).min(220.0).min(height * 0.42);
        let note = note.max(line);
        let rest = height - line - note - keys - buttons - 4.0 * gap;
        let tiles = tiles::height(
            &view.board.word,
            vec2(stage.width(), (rest * if long { 0.62 } else { 0.36 }).min(rest - 72.0)),
        );
        Self { gap, sky: rest - tiles, tiles, line, note, keys, buttons }
    }
}

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, view: Option<&View>, height: f32, month: &mut Option<Date>, motion: Motion) {
    // A long clue takes more lines, and is not shrunk past reading.
    let note = view.and_then(|view| view.clue.clone().or_else(|| aside(cx, view)));
    let note = note.map_or(0.0, |note| text::height(ui, &note, theme::regular(SMALL), ui.available_width()));
    let (_, mut stage) = ui.allocate_space(vec2(ui.available_width(), height.max(LOWEST + (note - 24.0).max(0.0))));
    let Some(view) = view else {
        let why = cx.session.vacancy().map(problems::problem).unwrap_or_default();
        text::announce(&text::put(
            ui,
            stage.shrink(24.0),
            Align2::CENTER_CENTER,
            &why,
            theme::regular(LEAD),
            palette(ui).text,
        ));
        return;
    };
    let (look, alphabet) = (cx.session.look(), &view.board.alphabet);
    let rows = if look.alphabetical { alphabet.alphabetical_rows() } else { alphabet.usual_rows() };
    let mut heights = Heights::new(stage, view, rows.len(), note);
    let reviewed = view.ending.as_ref().is_some_and(|ending| !ending.review.is_absent() || view.day.is_some());
    if view.ending.is_some() {
        // The review takes room from the picture. With no review, the picture and the word get the keyboard's.
        let tiles = if reviewed { heights.tiles.min(heights.tiles * 0.5 + 22.0) } else { heights.tiles * 1.15 };
        let sky = if reviewed {
            heights.sky.min(stage.height() * 0.2).max(64.0)
        } else {
            heights.sky + heights.keys - heights.tiles * 0.15
        };
        (heights.sky, heights.tiles) =
            (lerp(heights.sky..=sky, motion.ending), lerp(heights.tiles..=tiles, motion.ending));
    }
    sky::sky(ui, take_top(&mut stage, heights.sky, heights.gap), view, look.picture, motion);
    tiles::tiles(ui, take_top(&mut stage, heights.tiles, heights.gap * 0.5), view, motion);
    let (mut middle, buttons) = stage.split_top_bottom_at_y(stage.bottom() - heights.buttons);
    middle.max.y -= heights.gap;

    let Some(ending) = &view.ending else {
        lines(
            ui,
            cx,
            [take_top(&mut middle, heights.line, 0.0), take_top(&mut middle, heights.note, heights.gap * 1.5)],
            view,
        );
        let advised = view.advice.ready().map(|advice| advice.letter);
        let pressed = keyboard::keyboard(ui, middle, &rows, &view.board, advised, view.can_guess);
        cx.send(pressed.map(|letter| Command::Guess(letter.as_char())));
        return cx.send(button::row(ui, buttons, aids(view)));
    };
    let clue =
        if reviewed { take_top(&mut middle, heights.note.max(heights.line * 1.25), heights.gap * 0.5) } else { middle };
    let size = if reviewed { heights.line * 0.62 } else { heights.line * 0.8 };
    text::put(
        ui,
        clue,
        Align2::CENTER_CENTER,
        view.clue.as_deref().unwrap_or_default(),
        theme::regular(size),
        palette(ui).text,
    );
    if reviewed && motion.ending >= 1.0 {
        afterwards(ui, cx, middle, view, month);
    }
    cx.send(button::row(ui, buttons, offers(view, ending, layout::is_narrow(ui))));
    if let Some(next) = ui.read_response(next_id()) {
        focus_on_arrival(&next);
    }
}

/// What the last key did, and under it the clue or whatever else is worth saying.
fn lines(ui: &mut Ui, cx: &Cx<'_>, [first, second]: [Rect; 2], view: &View) {
    let (colours, size) = (palette(ui), (first.height() * 0.64).max(BODY));
    let advice = speech::advice(view);
    let (hint, plan) = if view.can_guess { (advice, None) } else { (None, advice) };
    let ink = match view.last {
        _ if hint.is_some() => colours.text,
        _ if view.timed_out => colours.warning,
        Some(Turn::Played(played)) if played.hit() => colours.accent,
        Some(Turn::Played(_)) => colours.warning,
        _ => colours.muted,
    };
    let said = text::put(
        ui,
        first,
        Align2::CENTER_CENTER,
        &hint.clone().unwrap_or_else(|| speech::feedback(view)),
        theme::bold(size),
        ink,
    );
    let thinking = matches!(view.advice, Pending::Waiting(_));
    if hint.is_some() && !thinking {
        text::announce(&said);
    }
    let (words, ink) = plan
        .or_else(|| view.clue.clone())
        .map_or_else(|| (aside(cx, view), colours.muted), |words| (Some(words), colours.text));
    let room = second.with_max_y(second.bottom() + 4.0);
    let note = text::put(ui, room, Align2::CENTER_CENTER, &words.unwrap_or_default(), theme::regular(size - 1.0), ink);
    if view.can_guess || !thinking {
        text::announce(&note);
    }
}

fn aside(cx: &Cx<'_>, view: &View) -> Option<String> {
    let choice = view.standings.as_ref().map_or(cx.session.choice(), |standings| &standings.plan.choice);
    if view.choice_waits {
        Some(t!("choice-waits"))
    } else if view.day.is_none() && view.ending.is_none() && cx.session.cannot_be_lost(choice) {
        Some(t!("suggest-lives"))
    } else if view.mode == Mode::Evil {
        Some(t!("evil-about"))
    } else {
        // The very first round says its rules.
        let first = view.standings.is_none() && cx.session.tally().is_some_and(|(_, tally)| tally.score.played == 0);
        first.then(|| if view.board.rules.lives().is_none() { t!("help-countdown") } else { t!("help-lives") })
    }
}

fn aids(view: &View) -> Vec<(Button, Command)> {
    if !view.can_guess {
        return vec![(button(t!("next-guess")), Command::Step)];
    }
    let aid = |shortcut: Shortcut| button(shortcut.label()).tip(shortcut.written());
    let clue = view.has_clue.then(|| (aid(Shortcut::Clue).enabled(view.clue.is_none()), Command::ShowClue));
    let hint = view.has_hints.then(|| (aid(Shortcut::Hint), Command::Hint));
    clue.into_iter().chain(hint).chain([(aid(Shortcut::GiveUp), Command::GiveUp)]).collect()
}

fn afterwards(ui: &mut Ui, cx: &Cx<'_>, room: Rect, view: &View, month: &mut Option<Date>) {
    let days = cx.session.calendar().filter(|_| view.day.is_some());
    let guessed = !view.board.moves.is_empty();
    let mut room = room.shrink2(vec2((room.width() - if days.is_some() { 1000.0 } else { 780.0 }).max(0.0) / 2.0, 0.0));
    if let Some(days) = days.filter(|_| !guessed || !layout::is_narrow(ui)) {
        let side = if guessed { Align2::LEFT_TOP } else { Align2::CENTER_TOP };
        let rect = side.align_size_within_rect(vec2(room.width().min(290.0), room.height()), room);
        calendar::calendar(ui, rect, days, cx.session.now().date(), month);
        room.min.x = rect.right() + GAP;
    }
    if guessed {
        let height = if days.is_some() { room.height() } else { review::height(view).min(room.height()) };
        review::review(ui, take_top(&mut room, height, 0.0), view);
    }
}

pub fn retry_button(view: &View) -> Option<Button> {
    let review = view.ending.as_ref()?.review.ready()?;
    let letter = view.board.alphabet.upper(&review.steps.get(review.worst?)?.played.guess.to_string());
    Some(button(t!("retry", letter = letter)))
}

fn offers(view: &View, ending: &Ending, narrow: bool) -> Vec<(Button, Action)> {
    let hide = |hidden: bool| {
        let label = if hidden { t!("word-hidden") } else { t!("hide-word") };
        (button(label).id(Id::unique("hide")), Command::HideWord.into())
    };
    let alone = view.standings.is_none();
    let retry = retry_button(view).filter(|_| alone).map(|retry| (retry, Command::Retry.into()));
    let copy = speech::to_copy(view).filter(|_| alone && (view.day.is_some() || !narrow));
    let copy = copy.map(|text| (button(t!("copy")).tip(Shortcut::Copy.written()), Action::Copy(text)));
    let label = match ending.after {
        After::Again => t!("play-again"),
        After::NextRound | After::Secret(_) => t!("next-round"),
        After::Standings => t!("see-standings"),
        After::TodaysWord => t!("todays-word"),
        After::Elsewhere => t!("keep-playing"),
    };
    let next = Action::next(view).map(|action| (button(label).primary().id(next_id()).tip(t!("key-enter")), action));
    [ending.hidden.map(hide), retry, copy, next].into_iter().flatten().collect()
}
