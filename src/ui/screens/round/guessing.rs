//! A round in play: the picture and the counter, the word, what the last key did, the keyboard and three buttons.

use egui::{Align2, Color32, Rect, Ui};

use super::parts::Parts;
use super::scores::match_items;
use super::setting::{self, Setting};
use super::tiles::{self, Fill};
use super::{counter, header, keyboard, result};
use crate::i18n::{flights, learning, rounds};
use crate::play::scene::{Company, Guessing, Note};
use crate::play::{Act, Event, Offer, Pending, View};
use crate::ui::access::narration;
use crate::ui::action::{Action, Cx};
use crate::ui::art::drawings::*;
use crate::ui::forms::{WordEntry, WordKey};
use crate::ui::kit::button::{Button, button};
use crate::ui::kit::menu::Item;
use crate::ui::kit::picture::Picture;
use crate::ui::kit::{Style, controls, layout, text};
use crate::ui::screens::dialogs::Confirm;
use crate::ui::shortcuts::Shortcut;
use crate::ui::theme::{LEAD, palette};

pub fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    room: Rect,
    setting: &Setting,
    it: &Guessing,
    entry: Option<&WordEntry>,
) {
    let (view, look, stage) = (cx.view, cx.view.profiles.look(), &it.stage);
    let rows = keyboard::rows(&stage.board.alphabet, look);
    let header = header::show(ui, cx);
    // A long clue takes more lines, and is not shrunk past reading.
    let cue = learning::cue(&stage.prompt)
        .map_or(0.0, |cue| note_style(ui).of(cue).height(ui, room.width()));
    let mut parts = Parts::new(ui, room, header, &stage.board.word, rows.len(), cue);
    let bear = setting.paint_round(ui, &parts, stage, mood(it, entry), parts.corner);
    setting::thing(ui, &mut parts, stage.prompt.picture);
    if stage.prompt.picture.is_none()
        && let Some(flight) = view.scene.flight()
    {
        setting::hazard(ui, &parts, flight);
    }
    counter::show(ui, parts.corner, stage);
    let typed = entry.map(|entry| entry.filled(&stage.board).0);
    let fill = typed.as_deref().map_or(Fill::Nothing, Fill::Typed);
    tiles::tiles(
        ui,
        parts.word,
        &stage.board,
        fill,
        look.case,
        setting.motion,
    );
    lines(ui, parts.lines, it, entry);
    let advised = it.advice.ready().map(|advice| advice.letter);
    let keys = keyboard::guesses(&rows, &stage.board, advised, look.case, setting.motion);
    cx.send(
        keyboard::keyboard(ui, parts.keys, &keys, view.offers(Offer::Guess)).map(Action::Letter),
    );
    let (buttons, more) = match entry {
        Some(entry) => (word_keys(entry.is_full(&stage.board)), Vec::new()),
        None => aids(it, view),
    };
    cx.send(controls::row(ui, parts.buttons, buttons, more));
    setting::tickle(ui, cx, bear);
}

/// A right guess always pleases the bear.
fn mood(it: &Guessing, entry: Option<&WordEntry>) -> Picture {
    match it.stage.board.history.last() {
        _ if entry.is_some() || !it.advice.is_absent() && !it.is_computers() => BEAR_THINKING,
        _ if it.last == Some(Event::TimedOut) => BEAR_SORRY,
        None => BEAR_CALM,
        Some(played) if played.hit() => BEAR_PLEASED,
        Some(_) if it.needs_word || counter::is_low(&it.stage) => BEAR_WORRIED,
        Some(_) => BEAR_OOPS,
    }
}

pub fn note_style(ui: &Ui) -> Style {
    if layout::is_narrow(ui) {
        Style::Muted
    } else {
        Style::Body
    }
}

/// What the last key did, and under it the clue or whatever else is worth saying.
fn lines(ui: &mut Ui, rect: Rect, it: &Guessing, entry: Option<&WordEntry>) {
    let (first, second) = rect.split_top_bottom_at_y(rect.top() + Parts::FIRST_LINE);
    let cue = learning::cue(&it.stage.prompt);
    let is_thinking = it.advice == Pending::Waiting;
    let (advice, plan) = match narration::advice(it) {
        plan if it.is_computers() => (None, plan),
        _ if entry.is_some() || it.is_paused() => (None, None),
        advice => (advice, None),
    };
    let (words, ink) = match &advice {
        Some(advice) => (advice.clone(), palette(ui).text),
        None => feedback(ui, it, entry),
    };
    // What is long takes both lines, unless a clue needs the second.
    let is_long = advice.is_some() || Style::Strong.of(&words).width(ui) > rect.width();
    let has_both = is_long && cue.is_none() && plan.is_none();
    let line = Style::Strong.of(words).centred().ink(ink);
    let line = if is_long || layout::is_narrow(ui) {
        line
    } else {
        line.sized(LEAD - 1.0)
    };
    let said = line.put(ui, if has_both { rect } else { first });
    if advice.is_some() && !is_thinking {
        text::announce(&said);
    }
    if has_both {
        return;
    }
    let is_news =
        plan.is_some() || cue.is_some() || !matches!(it.stage.company, Company::Flight(_));
    let (words, ink) = match plan.or(cue) {
        Some(words) => (words, palette(ui).text),
        None => (aside(it).unwrap_or_default(), palette(ui).muted),
    };
    let note = note_style(ui)
        .of(words)
        .align(Align2::CENTER_TOP)
        .ink(ink)
        .put(ui, second);
    if is_news && !(it.is_computers() && is_thinking) {
        text::announce(&note);
    }
}

fn feedback(ui: &Ui, it: &Guessing, entry: Option<&WordEntry>) -> (String, Color32) {
    let colours = palette(ui);
    if let Some(entry) = entry {
        let ink = if entry.refusal.is_some() {
            colours.warning
        } else {
            colours.text
        };
        return (narration::word_prompt(entry, &it.stage.board), ink);
    }
    let ink = match &it.last {
        _ if it.is_paused() && !it.is_computers() => colours.warning,
        Some(Event::Refused(_)) => colours.muted,
        _ if it.needs_word && !it.is_computers() => return (t!("needs-word"), colours.warning),
        Some(Event::Revealed(_)) => colours.accent,
        Some(Event::Missed(_) | Event::TimedOut) => colours.warning,
        _ => colours.text,
    };
    (narration::feedback(it), ink)
}

fn aside(it: &Guessing) -> Option<String> {
    if let Company::Flight(flight) = &it.stage.company {
        return flights::hazards(flight).or_else(|| rounds::stakes(it));
    }
    Some(match it.note? {
        Note::ChoiceWaits => t!("choice-waits"),
        Note::TodayWaits => t!("today-waits"),
        Note::TooLong => t!("suggest-lives"),
        Note::Dodges => t!("evil-about"),
        Note::Rules => rounds::rules_about(it.stage.board.rules.set),
    })
}

/// The buttons, and what is in the menu beside them.
fn aids(it: &Guessing, view: &View<'_>) -> (Vec<(Button, Action)>, Vec<Item<Action>>) {
    let mut more = match_items(view);
    if view.offers(Offer::Step) {
        let pause = button(if it.is_paused() {
            t!("resume")
        } else {
            t!("pause")
        })
        .tip(Shortcut::Pause.written());
        let step = button(t!("next-guess")).primary().tip(t!("key-enter"));
        return (
            vec![
                (pause, Act::Pause(!it.is_paused()).into()),
                (step, Act::Step.into()),
            ],
            more,
        );
    }
    if it.is_paused() {
        let resume = button(t!("resume"))
            .primary()
            .tip(Shortcut::Pause.written());
        return (vec![(resume, Act::Pause(false).into())], more);
    }
    let mut hear = view.offers(Offer::Hear).then(result::hear);
    let first = clue(it, view).or_else(|| hear.take());
    let word = button(Shortcut::Word.label()).tip(Shortcut::Word.written());
    let word = (
        if it.needs_word { word.primary() } else { word },
        Action::Word(WordKey::Open),
    );
    if view.offers(Offer::Advice) {
        more.push(Shortcut::Advice.item(Act::Advice).tip(t!("advice-about")));
    }
    if view.offers(Offer::Letter) {
        let letter = Shortcut::Letter.item(Act::ShowLetter);
        more.push(letter.tip(t!("letter-about")));
    }
    more.extend(hear.map(|(_, action)| Shortcut::Hear.item(action)));
    more.push(Shortcut::GiveUp.item(give_up(view)));
    (first.into_iter().chain([word]).collect(), more)
}

/// It stays once it has been pressed, so that the row does not move. A clue that comes unasked has no button.
fn clue(it: &Guessing, view: &View<'_>) -> Option<(Button, Action)> {
    let is_offered = view.offers(Offer::Clue);
    if !is_offered && it.clues_left.is_none() && !it.asked_for_clue {
        return None;
    }
    let label = it
        .clues_left
        .map_or(Shortcut::Clue.label(), |left| t!("clues-left", n = left));
    let tip = format!("{} ({})", t!("clue-about"), Shortcut::Clue.written());
    let clue = button(label).tip(tip).enabled(is_offered);
    Some((clue, Act::ShowClue.into()))
}

fn word_keys(is_full: bool) -> Vec<(Button, Action)> {
    let keys = [
        (button(t!("cancel")).tip(t!("key-escape")), WordKey::Cancel),
        (
            button(t!("word-submit"))
                .primary()
                .tip(t!("key-enter"))
                .enabled(is_full),
            WordKey::Submit,
        ),
        (button(t!("word-erase")), WordKey::Erase),
    ];
    keys.map(|(button, key)| (button, Action::Word(key))).into()
}

/// Asks first, unless it can be taken back.
pub fn give_up(view: &View<'_>) -> Action {
    let warning = match view.scene.stage().map(|stage| &stage.company) {
        Some(Company::Alone) => t!("give-up-warning"),
        Some(Company::Flight(_)) => t!("give-up-flight"),
        Some(Company::Match(_)) | None => return Act::GiveUp.into(),
    };
    Action::open(Confirm {
        title: t!("give-up-ask"),
        warning,
        yes: t!("give-up"),
        command: Act::GiveUp.into(),
    })
}
