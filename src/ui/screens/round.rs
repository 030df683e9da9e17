//! A round: the sky, the word, and under them the keyboard or how it went.

use egui::{Align2, Id, Rect, Ui, lerp, vec2};

use super::result::{self, Card};

use crate::game::RuleSet;
use crate::i18n::{self, learning, problems, rounds};
use crate::play::{Event, Pending, RoundCommand, RoundView};
use crate::sound::Voice;
use crate::ui::action::{Action, Cx};
use crate::ui::forms::Forms;
use crate::ui::motion::Motion;
use crate::ui::shortcuts::Shortcut;
use crate::ui::speech;
use crate::ui::theme::{self, BODY, LEAD, SMALL, palette};
use crate::ui::widgets::Pressed;
use crate::ui::widgets::button::{self, Button, Icon, button};
use crate::ui::widgets::layout::take_top;
use crate::ui::widgets::{keyboard, review, sky, text, tiles};
use crate::ui::word_entry::{WordEntry, WordKey};

/// With less height than this, the page scrolls.
pub const LOWEST: f32 = 276.0;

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
    buttons: f32,
}

impl Heights {
    fn new(stage: Rect, view: &RoundView, key_rows: usize, note: f32, bare: bool) -> Self {
        let height = stage.height();
        let long = tiles::is_long(&view.board.word, vec2(stage.width(), height * 0.15));
        let gap = (height * 0.017).min(14.0);
        let line = (height * 0.05).clamp(22.0, 32.0);
        let buttons = (height * 0.072).clamp(34.0, 44.0);
        let keys = (height * if long { 0.26 } else { 0.295 } * (key_rows as f32 / 3.0).sqrt())
            .min(220.0)
            .min(height * 0.42);
        // Where no clue or advice can come, the picture has their room.
        let note = if bare { note } else { note.max(line) };
        let rest = height - line - note - keys - buttons - 4.0 * gap;
        let tiles = tiles::height(
            &view.board.word,
            vec2(
                stage.width(),
                (rest * if long { 0.62 } else { 0.36 }).min(rest - 60.0),
            ),
        );
        Self {
            gap,
            sky: rest - tiles,
            tiles,
            line,
            note,
            buttons,
        }
    }
}

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, height: f32, forms: &mut Forms, motion: Motion) {
    let view = cx.view.round.as_ref();
    let entry = forms.word.as_ref();
    // A long clue takes more lines, and is not shrunk past reading.
    let note = view.and_then(|view| learning::cue(&view.prompt).or_else(|| aside(cx, view)));
    let note = note.map_or(0.0, |note| {
        text::height(ui, &note, theme::regular(SMALL), ui.available_width())
    });
    let look = cx.view.profiles.look();
    let reviewing = view.is_some_and(|view| view.ending.is_some() && result::has_review(view))
        && look.review != forms.review_turned;
    let lowest = LOWEST + (note - 24.0).max(0.0) + if reviewing { 90.0 } else { 0.0 };
    let (_, mut stage) = ui.allocate_space(vec2(ui.available_width(), height.max(lowest)));
    let Some(view) = view else {
        let why = cx
            .view
            .vacancy
            .map_or_else(|| t!("thinking"), problems::problem);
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
    let alphabet = &view.board.alphabet;
    let rows = if look.alphabetical {
        alphabet.alphabetical_rows()
    } else {
        alphabet.usual_rows()
    };
    let mut heights = Heights::new(
        stage,
        view,
        rows.len(),
        note,
        look.first_words && view.standings.is_none(),
    );
    let card = view
        .ending
        .as_ref()
        .map(|ending| Card::new(cx, view, ending));
    if let Some(card) = &card {
        // The review takes room from the picture. Without it, the picture gets the keyboard's.
        let tiles = if reviewing {
            heights.tiles.min(heights.tiles * 0.5 + 22.0)
        } else {
            heights.tiles
        };
        let rest = stage.height()
            - tiles
            - heights.buttons
            - card.height(ui, stage.width())
            - 3.0 * heights.gap;
        let sky = if reviewing {
            heights.sky.min(stage.height() * 0.2)
        } else {
            rest
        };
        heights.sky = lerp(heights.sky..=sky.max(64.0), motion.ending);
        heights.tiles = lerp(heights.tiles..=tiles, motion.ending);
    }
    let occasion = card.as_ref().and_then(Card::occasion);
    let free = sky::sky(
        ui,
        take_top(&mut stage, heights.sky, heights.gap),
        view,
        look.picture,
        occasion,
        motion,
    );
    for room in free.into_iter().filter(|_| view.can_hear) {
        hear_button(ui, cx, room);
    }
    let typed = entry.map(|entry| entry.filled(&view.board).0);
    tiles::tiles(
        ui,
        take_top(&mut stage, heights.tiles, heights.gap * 0.5),
        view,
        typed.as_deref(),
        motion,
    );
    let (mut middle, buttons) = stage.split_top_bottom_at_y(stage.bottom() - heights.buttons);
    middle.max.y -= heights.gap;

    let Some((ending, card)) = view.ending.as_ref().zip(card) else {
        lines(
            ui,
            cx,
            [
                take_top(&mut middle, heights.line, 0.0),
                take_top(&mut middle, heights.note, heights.gap * 1.5),
            ],
            view,
            entry,
        );
        let advised = view.advice.ready().map(|advice| advice.letter);
        let keys = keyboard::guesses(&rows, &view.board, advised, view.case);
        cx.send(keyboard::keyboard(ui, middle, &keys, view.takes_guesses()).map(Action::Letter));
        let offers = match entry {
            Some(entry) => word_keys(entry, view),
            None if look.first_words && view.has_letters && view.standings.is_none() => {
                let letter = button(t!("show-letter"))
                    .icon(Icon::Bulb)
                    .tip(Shortcut::Letter.written());
                [
                    vec![],
                    vec![(letter, RoundCommand::ShowLetter.into())],
                    vec![],
                ]
            }
            None => aids(view, view.can_hear && free.is_none()),
        };
        cx.send(button::around(ui, buttons, offers));
        return;
    };
    if reviewing {
        let line = take_top(
            &mut middle,
            heights.note.max(heights.line * 1.25),
            heights.gap * 0.5,
        );
        let clue = view.prompt.clue.as_deref();
        text::put(
            ui,
            line,
            Align2::CENTER_CENTER,
            clue.unwrap_or_default(),
            theme::regular(heights.line * 0.62),
            palette(ui).text,
        );
        let size = vec2(
            middle.width().min(780.0),
            review::height(view).min(middle.height()),
        );
        review::review(
            ui,
            Align2::CENTER_TOP.align_size_within_rect(size, middle),
            view,
        );
    } else {
        card.show(ui, middle);
    }
    cx.send(button::around(
        ui,
        buttons,
        result::offers(view, ending, reviewing, look.first_words),
    ));
}

/// With no voice, it says what to install.
pub fn hear_button(ui: &Ui, cx: &mut Cx<'_>, room: Rect) {
    let hear = button(if Voice::is_installed() {
        t!("hear-it")
    } else {
        t!("voice-install")
    });
    let hear = hear.icon(Icon::Speaker).tip(Shortcut::Hear.written());
    let size = vec2(
        (hear.width(ui) + 24.0).min(room.width()),
        room.height().min(56.0),
    );
    cx.send(
        hear.at(ui, Align2::LEFT_CENTER.align_size_within_rect(size, room))
            .pressed()
            .then_some(RoundCommand::Hear),
    );
}

/// What the last key did, and under it the clue or whatever else is worth saying.
fn lines(
    ui: &mut Ui,
    cx: &Cx<'_>,
    [first, second]: [Rect; 2],
    view: &RoundView,
    entry: Option<&WordEntry>,
) {
    let colours = palette(ui);
    let size = (first.height() * 0.64).max(BODY);
    let advice = speech::advice(view);
    let cue = learning::cue(&view.prompt);
    let (advised, plan) = if view.can_guess {
        (advice, None)
    } else {
        (None, advice)
    };
    let advised = advised.filter(|_| entry.is_none() && !view.paused());
    let (words, ink) = match (entry, &advised, &view.last) {
        (Some(entry), ..) => (
            speech::word_prompt(entry, &view.board),
            if entry.refusal.is_some() {
                colours.warning
            } else {
                colours.text
            },
        ),
        (_, Some(advised), _) => (advised.clone(), colours.text),
        _ if view.paused() && view.can_guess => (speech::feedback(view), colours.warning),
        (.., Some(Event::Refused(_))) => (speech::feedback(view), colours.muted),
        _ if view.needs_word && view.can_guess => (t!("needs-word"), colours.warning),
        (.., Some(Event::Revealed(_))) => (speech::feedback(view), colours.accent),
        (.., Some(Event::Missed(_) | Event::TimedOut)) => (speech::feedback(view), colours.warning),
        _ => (speech::feedback(view), colours.muted),
    };
    // Advice is long, so it takes both lines unless a clue needs the second.
    let alone = advised.is_some() && cue.is_none();
    let said = text::put(
        ui,
        if alone { first.union(second) } else { first },
        Align2::CENTER_CENTER,
        &words,
        theme::bold(size),
        ink,
    );
    let thinking = view.advice == Pending::Waiting;
    if advised.is_some() && !thinking {
        text::announce(&said);
    }
    if alone {
        return;
    }
    let room = second.with_max_y(second.bottom() + 4.0);
    let spoken = plan.is_some() || cue.is_some() || view.flight.is_none();
    let (words, ink) = plan.or(cue).map_or_else(
        || (aside(cx, view), colours.muted),
        |words| (Some(words), colours.text),
    );
    let note = text::put(
        ui,
        room,
        Align2::CENTER_CENTER,
        &words.unwrap_or_default(),
        theme::regular(size - 1.0),
        ink,
    );
    if spoken && (view.can_guess || !thinking) {
        text::announce(&note);
    }
}

fn aside(cx: &Cx<'_>, view: &RoundView) -> Option<String> {
    if view.flight.is_some() {
        return rounds::stakes(view)
            .map(|stakes| rounds::origin(None, view.category.as_ref()) + " · " + &stakes);
    }
    if view.choice_waits {
        return Some(t!("choice-waits"));
    }
    if view.too_long && view.ending.is_none() {
        return Some(t!("suggest-lives"));
    }
    // The very first round says its rules.
    let first = !view.no_verdicts
        && !view.teaches
        && view.standings.is_none()
        && cx
            .view
            .totals
            .is_some_and(|totals| totals.rounds.is_empty());
    let rules = first.then(|| match view.board.rules.set {
        RuleSet::Countdown => t!("help-countdown"),
        RuleSet::Lives => t!("help-lives"),
        RuleSet::Gentle => t!("help-gentle"),
    });
    view.note.map(i18n::caption).or(rules)
}

fn aids(view: &RoundView, hear: bool) -> Buttons {
    if !view.can_guess {
        return [
            vec![],
            vec![(
                button(t!("next-guess")).tip(t!("key-enter")),
                RoundCommand::Step.into(),
            )],
            vec![],
        ];
    }
    let aid = |shortcut: Shortcut| {
        button(shortcut.label())
            .tip(shortcut.written())
            .enabled(!view.paused())
    };
    let explained = |button: Button, shortcut: Shortcut, about: String| {
        button.tip(format!("{about} ({})", shortcut.written()))
    };
    let clue = view.clues_left.map_or_else(
        || aid(Shortcut::Clue),
        |left| button(t!("clues-left", n = left)).id(Id::unique("clue")),
    );
    let clue = explained(clue, Shortcut::Clue, t!("clue-about"));
    let clue = clue.enabled(!view.clue_shown && view.clues_left != Some(0) && !view.paused());
    let clue = view.has_clue.then(|| (clue, RoundCommand::ShowClue.into()));
    let helper = |shortcut, about, command: RoundCommand| {
        (explained(aid(shortcut), shortcut, about), command.into())
    };
    let advice = view
        .has_advice
        .then(|| helper(Shortcut::Advice, t!("advice-about"), RoundCommand::Advice));
    let letter = view.has_letters.then(|| {
        helper(
            Shortcut::Letter,
            t!("letter-about"),
            RoundCommand::ShowLetter,
        )
    });
    let word = if view.needs_word {
        aid(Shortcut::Word).primary()
    } else {
        aid(Shortcut::Word)
    };
    [
        hear.then(result::hear)
            .into_iter()
            .chain(clue)
            .chain(advice)
            .collect(),
        vec![(word, Action::Word(WordKey::Open))],
        letter
            .into_iter()
            .chain([(aid(Shortcut::GiveUp), Action::give_up(view))])
            .collect(),
    ]
}

fn word_keys(entry: &WordEntry, view: &RoundView) -> Buttons {
    let submit = button(t!("word-submit")).primary().tip(t!("key-enter"));
    [
        vec![(
            button(t!("cancel")).tip(t!("key-escape")),
            Action::Word(WordKey::Cancel),
        )],
        vec![(
            submit.enabled(entry.is_full(&view.board)),
            Action::Word(WordKey::Submit),
        )],
        vec![(button(t!("word-erase")), Action::Word(WordKey::Erase))],
    ]
}
