//! A round: the sky, the word, and under them the keyboard or how it went.

use egui::{Align2, Id, Rect, Ui, lerp, vec2};
use jiff::civil::Date;

use crate::game::RuleSet;
use crate::i18n::{self, problems};
use crate::play::{After, Ending, Event, Pending, RoundCommand, RoundView};
use crate::ui::action::{Action, Cx};
use crate::ui::forms::Forms;
use crate::ui::motion::Motion;
use crate::ui::shortcuts::Shortcut;
use crate::ui::speech;
use crate::ui::theme::{self, BODY, GAP, LEAD, SMALL, palette};
use crate::ui::widgets::button::{self, Button, button};
use crate::ui::widgets::layout::{self, take_top};
use crate::ui::widgets::{calendar, focus_on_arrival, keyboard, main_button_id, review, sky, text, tiles};
use crate::ui::word_entry::{WordEntry, WordKey};

/// With less height than this, the page scrolls.
pub const LOWEST: f32 = 350.0;

/// The buttons under a round: those on the left, the main one, and those on the right.
type Buttons = [Vec<(Button, Action)>; 3];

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
    fn new(stage: Rect, view: &RoundView, key_rows: usize, note: f32) -> Self {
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

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, height: f32, forms: &mut Forms, motion: Motion) {
    let (view, entry) = (cx.view.round.as_ref(), forms.word.as_ref());
    // A long clue takes more lines, and is not shrunk past reading.
    let note = view.and_then(|view| view.clue.clone().or_else(|| aside(cx, view)));
    let note = note.map_or(0.0, |note| text::height(ui, &note, theme::regular(SMALL), ui.available_width()));
    let (_, mut stage) = ui.allocate_space(vec2(ui.available_width(), height.max(LOWEST + (note - 24.0).max(0.0))));
    let Some(view) = view else {
        let why = cx.view.vacancy.map_or_else(|| t!("thinking"), problems::problem);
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
    let (look, alphabet) = (cx.view.profiles.look(), &view.board.alphabet);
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
    let typed = entry.map(|entry| entry.filled(&view.board).0);
    tiles::tiles(ui, take_top(&mut stage, heights.tiles, heights.gap * 0.5), view, typed.as_deref(), motion);
    let (mut middle, buttons) = stage.split_top_bottom_at_y(stage.bottom() - heights.buttons);
    middle.max.y -= heights.gap;

    let Some(ending) = &view.ending else {
        lines(
            ui,
            cx,
            [take_top(&mut middle, heights.line, 0.0), take_top(&mut middle, heights.note, heights.gap * 1.5)],
            view,
            entry,
        );
        let advised = view.advice.ready().map(|advice| advice.letter);
        let pressed = keyboard::keyboard(ui, middle, &rows, &view.board, advised, view.takes_guesses());
        cx.send(pressed.map(|letter| Action::Letter(letter.as_char())));
        cx.send(button::around(ui, buttons, entry.map_or_else(|| aids(view), |entry| word_keys(entry, view))));
        return focus_main(ui, "submit", entry.is_some());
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
        afterwards(ui, cx, middle, view, &mut forms.month);
    }
    cx.send(button::around(ui, buttons, offers(view, ending, layout::is_narrow(ui))));
    focus_main(ui, "next", true);
}

fn focus_main(ui: &Ui, purpose: &str, shown: bool) {
    if let Some(button) = ui.read_response(main_button_id(purpose)).filter(|_| shown) {
        focus_on_arrival(&button);
    }
}

/// What the last key did, and under it the clue or whatever else is worth saying.
fn lines(ui: &mut Ui, cx: &Cx<'_>, [first, second]: [Rect; 2], view: &RoundView, entry: Option<&WordEntry>) {
    let (colours, size) = (palette(ui), (first.height() * 0.64).max(BODY));
    let advice = speech::advice(view);
    let (hint, plan) = if view.can_guess { (advice, None) } else { (None, advice) };
    let hint = hint.filter(|_| entry.is_none() && !view.paused());
    let (words, ink) = match (entry, &hint, &view.last) {
        (Some(entry), ..) => (
            speech::word_prompt(entry, &view.board),
            if entry.refusal.is_some() { colours.warning } else { colours.text },
        ),
        (_, Some(hint), _) => (hint.clone(), colours.text),
        _ if view.paused() && view.can_guess => (speech::feedback(view), colours.warning),
        (.., Some(Event::Revealed(_))) => (speech::feedback(view), colours.accent),
        (.., Some(Event::Missed(_) | Event::TimedOut)) => (speech::feedback(view), colours.warning),
        _ => (speech::feedback(view), colours.muted),
    };
    let said = text::put(ui, first, Align2::CENTER_CENTER, &words, theme::bold(size), ink);
    let thinking = view.advice == Pending::Waiting;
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

fn aside(cx: &Cx<'_>, view: &RoundView) -> Option<String> {
    if view.choice_waits {
        return Some(t!("choice-waits"));
    }
    if view.too_long && view.ending.is_none() {
        return Some(t!("suggest-lives"));
    }
    // The very first round says its rules.
    let first = view.standings.is_none() && cx.view.totals.is_some_and(|totals| totals.rounds.is_empty());
    let rules = first.then(|| match view.board.rules.set {
        RuleSet::Countdown => t!("help-countdown"),
        RuleSet::Lives => t!("help-lives"),
        RuleSet::Gentle => t!("help-gentle"),
    });
    view.note.map(i18n::caption).or(rules)
}

fn aids(view: &RoundView) -> Buttons {
    if !view.can_guess {
        return [vec![], vec![(button(t!("next-guess")), RoundCommand::Step.into())], vec![]];
    }
    let aid = |shortcut: Shortcut| button(shortcut.label()).tip(shortcut.written()).enabled(!view.paused());
    let clue = aid(Shortcut::Clue).enabled(view.clue.is_none() && !view.paused());
    let clue = view.has_clue.then(|| (clue, RoundCommand::ShowClue.into()));
    let hint = view.has_hints.then(|| (aid(Shortcut::Hint), RoundCommand::Hint.into()));
    [
        clue.into_iter().chain(hint).collect(),
        vec![(aid(Shortcut::Word), Action::Word(WordKey::Open))],
        vec![(aid(Shortcut::GiveUp), Action::give_up(view))],
    ]
}

fn word_keys(entry: &WordEntry, view: &RoundView) -> Buttons {
    let submit = button(t!("word-submit")).primary().id(main_button_id("submit")).tip(t!("key-enter"));
    [
        vec![(button(t!("cancel")).tip(t!("key-escape")), Action::Word(WordKey::Cancel))],
        vec![(submit.enabled(entry.is_full(&view.board)), Action::Word(WordKey::Submit))],
        vec![(button(t!("word-erase")), Action::Word(WordKey::Erase))],
    ]
}

fn afterwards(ui: &mut Ui, cx: &Cx<'_>, room: Rect, view: &RoundView, month: &mut Option<Date>) {
    let days = view.day.map(|_| cx.view.calendar());
    let guessed = !view.board.history.is_empty();
    let mut room = room.shrink2(vec2((room.width() - if days.is_some() { 1000.0 } else { 780.0 }).max(0.0) / 2.0, 0.0));
    if let Some(days) = days.as_ref().filter(|_| !guessed || !layout::is_narrow(ui)) {
        let side = if guessed { Align2::LEFT_TOP } else { Align2::CENTER_TOP };
        let rect = side.align_size_within_rect(vec2(room.width().min(290.0), room.height()), room);
        calendar::calendar(ui, rect, days, cx.view.now.date(), month);
        room.min.x = rect.right() + GAP;
    }
    if guessed {
        let height = if days.is_some() { room.height() } else { review::height(view).min(room.height()) };
        review::review(ui, take_top(&mut room, height, 0.0), view);
    }
}

pub fn retry(view: &RoundView) -> Option<(Button, Action)> {
    let (letter, command) = view.ending.as_ref()?.retry.clone()?;
    Some((button(t!("retry", letter = view.board.alphabet.upper(&letter))), command.into()))
}

fn offers(view: &RoundView, ending: &Ending, narrow: bool) -> Buttons {
    let hide = |hidden: bool| {
        let label = if hidden { t!("word-hidden") } else { t!("hide-word") };
        (button(label).id(Id::unique("hide")), RoundCommand::HideWord.into())
    };
    let alone = view.standings.is_none();
    let retry = retry(view).filter(|_| alone);
    let copy = speech::to_copy(view).filter(|_| alone && (view.day.is_some() || !narrow));
    let copy = copy.map(|text| (button(t!("copy")).tip(Shortcut::Copy.written()), Action::Copy(text)));
    let label = match ending.after {
        After::Again => t!("play-again"),
        After::NextRound | After::Secret(_) => t!("next-round"),
        After::Standings => t!("see-standings"),
        After::TodaysWord => t!("todays-word"),
        After::Elsewhere => t!("keep-playing"),
    };
    let next = button(label).primary().id(main_button_id("next")).tip(t!("key-enter"));
    let (hide, next) = (ending.hidden.map(hide), Action::next(view).map(|action| (next, action)));
    [hide.into_iter().collect(), next.into_iter().collect(), copy.into_iter().chain(retry).collect()]
}
