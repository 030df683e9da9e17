//! A round: the sky, the word, and under them the keyboard or how it went.

mod keyboard;
pub mod result;
pub mod review;
mod scoreboard;
mod scores;
mod sky;
pub mod spelling;
pub mod summaries;
pub mod tiles;
pub mod toolbars;

use egui::{Align2, Rect, Ui, UiBuilder, lerp, vec2};

use super::dialogs::Confirm;
use crate::game::RuleSet;
use crate::i18n::{learning, rounds};
use crate::play::scene::{Company, Ending, Guessing, Note, Stage};
use crate::play::{Act, Event, Offer, Pending, View};
use crate::sound::Voice;
use crate::ui::access::narration;
use crate::ui::action::{Action, Cx};
use crate::ui::forms::{WordEntry, WordKey};
use crate::ui::kit::Style;
use crate::ui::kit::button::{self, Button, Icon, button};
use crate::ui::kit::layout::take_top;
use crate::ui::kit::{Pressed, make_home, text};
use crate::ui::motion::Motion;
use crate::ui::shortcuts::Shortcut;
use crate::ui::theme::{BODY, palette};
use result::Earnings;
use tiles::Fill;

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
    fn new(stage: Rect, view: &Stage, key_rows: usize, note: f32, bare: bool) -> Self {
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

fn key_rows(stage: &Stage, view: &View<'_>) -> Vec<Vec<crate::game::Letter>> {
    let alphabet = &stage.board.alphabet;
    if view.profiles.look().alphabetical {
        alphabet.alphabetical_rows()
    } else {
        alphabet.usual_rows()
    }
}

pub fn guessing(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    height: f32,
    it @ Guessing { stage, .. }: &Guessing,
    entry: Option<&WordEntry>,
    motion: Motion,
) {
    let (look, rows) = (cx.view.profiles.look(), key_rows(stage, cx.view));
    let is_child = look.first_words && !matches!(stage.company, Company::Match(_));
    // A long clue takes more lines, and is not shrunk past reading.
    let note = learning::cue(&stage.prompt).or_else(|| aside(it));
    let note = note.map_or(0.0, |note| {
        Style::Small.of(note).height(ui, ui.available_width())
    });
    let (_, mut room) = ui.allocate_space(vec2(
        ui.available_width(),
        height.max(LOWEST + (note - 24.0).max(0.0)),
    ));
    let heights = Heights::new(room, stage, rows.len(), note, is_child);
    let free = sky::sky(
        ui,
        take_top(&mut room, heights.sky, heights.gap),
        stage,
        None,
        look,
        motion,
    );
    let can_hear = cx.view.offers(Offer::Hear);
    if let Some(free) = free.filter(|_| can_hear) {
        hear_button(ui, cx, free);
    }
    let typed = entry.map(|entry| entry.filled(&stage.board).0);
    let fill = typed.as_deref().map_or(Fill::Nothing, Fill::Typed);
    tiles::tiles(
        ui,
        take_top(&mut room, heights.tiles, heights.gap * 0.5),
        &stage.board,
        fill,
        look.case,
        motion,
    );
    let (mut middle, buttons) = room.split_top_bottom_at_y(room.bottom() - heights.buttons);
    middle.max.y -= heights.gap;
    let two_lines = [
        take_top(&mut middle, heights.line, 0.0),
        take_top(&mut middle, heights.note, heights.gap * 1.5),
    ];
    lines(ui, two_lines, it, entry);
    let keys = keyboard::guesses(
        &rows,
        &stage.board,
        it.advice.ready().map(|advice| advice.letter),
        look.case,
    );
    cx.send(
        keyboard::keyboard(ui, middle, &keys, cx.view.offers(Offer::Guess)).map(Action::Letter),
    );
    let offers = match entry {
        Some(entry) => word_keys(entry, stage),
        None if is_child && cx.view.offers(Offer::Letter) => {
            let letter = button(t!("show-letter"))
                .icon(Icon::Bulb)
                .tip(Shortcut::Letter.written());
            [vec![], vec![(letter, Act::ShowLetter.into())], vec![]]
        }
        None => aids(it, cx.view, can_hear && free.is_none()),
    };
    cx.send(button::around(ui, buttons, offers));
}

pub fn ending(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    height: f32,
    it @ Ending { stage, .. }: &Ending,
    reviewing: bool,
    motion: Motion,
) {
    let (look, earnings) = (cx.view.profiles.look(), Earnings::new(cx, it));
    let reviewing = reviewing && !it.review.is_absent();
    let (_, mut room) = ui.allocate_space(vec2(
        ui.available_width(),
        height.max(LOWEST + if reviewing { 120.0 } else { 0.0 }),
    ));
    let mut heights = Heights::new(room, stage, key_rows(stage, cx.view).len(), 0.0, false);
    // The review takes room from the picture. Without it, the picture gets the keyboard's.
    let sky = if reviewing {
        heights.tiles = heights.tiles.min(heights.tiles * 0.5 + 22.0);
        heights.sky.min(room.height() * 0.2)
    } else {
        room.height()
            - heights.tiles
            - heights.buttons
            - earnings.height(ui, room.width())
            - 3.0 * heights.gap
    };
    let headline = earnings
        .occasion()
        .unwrap_or_else(|| rounds::headline(it, look.no_verdicts));
    let sky = take_top(
        &mut room,
        lerp(heights.sky..=sky.max(64.0), motion.ending),
        heights.gap,
    );
    sky::sky(ui, sky, stage, Some((it, headline)), look, motion);
    tiles::tiles(
        ui,
        take_top(&mut room, heights.tiles, heights.gap),
        &stage.board,
        Fill::Answer(it),
        look.case,
        motion,
    );
    let (mut middle, buttons) = room.split_top_bottom_at_y(room.bottom() - heights.buttons);
    middle.max.y -= heights.gap;
    if reviewing {
        let place = middle.shrink2(vec2((middle.width() - 780.0).max(0.0) / 2.0, 0.0));
        let inside = &mut ui.new_child(UiBuilder::new().max_rect(place));
        make_home(&review::review(inside, it, middle.height() - 84.0));
    } else {
        earnings.show(ui, middle);
    }
    cx.send(button::around(
        ui,
        buttons,
        result::buttons(it, cx.view, reviewing),
    ));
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
            .then_some(Act::Hear),
    );
}

/// What the last key did, and under it the clue or whatever else is worth saying.
fn lines(ui: &mut Ui, [first, second]: [Rect; 2], view: &Guessing, entry: Option<&WordEntry>) {
    let colours = palette(ui);
    let size = (first.height() * 0.64).max(BODY);
    let advice = narration::advice(view);
    let cue = learning::cue(&view.stage.prompt);
    let (advised, plan) = if !view.is_computers() {
        (advice, None)
    } else {
        (None, advice)
    };
    let advised = advised.filter(|_| entry.is_none() && !view.is_paused());
    let (words, ink) = match (entry, &advised, &view.last) {
        (Some(entry), ..) => (
            narration::word_prompt(entry, &view.stage.board),
            if entry.refusal.is_some() {
                colours.warning
            } else {
                colours.text
            },
        ),
        (_, Some(advised), _) => (advised.clone(), colours.text),
        _ if view.is_paused() && !view.is_computers() => {
            (narration::feedback(view), colours.warning)
        }
        (.., Some(Event::Refused(_))) => (narration::feedback(view), colours.muted),
        _ if view.needs_word && !view.is_computers() => (t!("needs-word"), colours.warning),
        (.., Some(Event::Revealed(_))) => (narration::feedback(view), colours.accent),
        (.., Some(Event::Missed(_) | Event::TimedOut)) => {
            (narration::feedback(view), colours.warning)
        }
        _ => (narration::feedback(view), colours.muted),
    };
    // Advice is long, so it takes both lines unless a clue needs the second.
    let alone = advised.is_some() && cue.is_none();
    let said = Style::Strong
        .of(&words)
        .sized(size)
        .centred()
        .ink(ink)
        .put(ui, if alone { first.union(second) } else { first });
    let thinking = view.advice == Pending::Waiting;
    if advised.is_some() && !thinking {
        text::announce(&said);
    }
    if alone {
        return;
    }
    let room = second.with_max_y(second.bottom() + 4.0);
    let spoken =
        plan.is_some() || cue.is_some() || !matches!(view.stage.company, Company::Flight(_));
    let (words, ink) = plan.or(cue).map_or_else(
        || (aside(view), colours.muted),
        |words| (Some(words), colours.text),
    );
    let note = Style::Body
        .of(words.unwrap_or_default())
        .sized(size - 1.0)
        .centred()
        .ink(ink)
        .put(ui, room);
    if spoken && (!view.is_computers() || !thinking) {
        text::announce(&note);
    }
}

fn aside(it @ Guessing { stage, .. }: &Guessing) -> Option<String> {
    if let Company::Flight(_) = stage.company {
        let category = stage.heading.category.as_ref().map(crate::i18n::category);
        return Some(rounds::dotted(
            category.into_iter().chain(rounds::stakes(it)),
        ));
    }
    Some(match (it.note?, stage.board.rules.set) {
        (Note::ChoiceWaits, _) => t!("choice-waits"),
        (Note::TooLong, _) => t!("suggest-lives"),
        (Note::Dodges, _) => t!("evil-about"),
        (Note::Rules, RuleSet::Countdown) => t!("help-countdown"),
        (Note::Rules, RuleSet::Lives) => t!("help-lives"),
        (Note::Rules, RuleSet::Gentle) => t!("help-gentle"),
    })
}

fn aids(it: &Guessing, view: &View<'_>, hear: bool) -> Buttons {
    if view.offers(Offer::Step) {
        return [
            vec![],
            vec![(
                button(t!("next-guess")).tip(t!("key-enter")),
                Act::Step.into(),
            )],
            vec![],
        ];
    }
    let aid = |label: String, shortcut: Shortcut, about: String, act: Act| {
        let tip = format!("{about} ({})", shortcut.written());
        let id = egui::Id::unique("aid").with(shortcut as u8);
        (
            button(label)
                .id(id)
                .tip(tip)
                .enabled(view.offers(act.offer())),
            act.into(),
        )
    };
    let clue = it
        .clues_left
        .map_or(Shortcut::Clue.label(), |left| t!("clues-left", n = left));
    let (mut left, mut right) = (Vec::from_iter(hear.then(result::hear)), Vec::new());
    if view.offers(Offer::Clue) || it.clues_left.is_some() || it.stage.prompt != Default::default()
    {
        left.push(aid(clue, Shortcut::Clue, t!("clue-about"), Act::ShowClue));
    }
    if view.offers(Offer::Advice) {
        left.push(aid(
            Shortcut::Advice.label(),
            Shortcut::Advice,
            t!("advice-about"),
            Act::Advice,
        ));
    }
    if view.offers(Offer::Letter) {
        right.push(aid(
            Shortcut::Letter.label(),
            Shortcut::Letter,
            t!("letter-about"),
            Act::ShowLetter,
        ));
    }
    let plain = |shortcut: Shortcut| {
        button(shortcut.label())
            .tip(shortcut.written())
            .enabled(view.offers(Offer::Guess))
    };
    let word = if it.needs_word {
        plain(Shortcut::Word).primary()
    } else {
        plain(Shortcut::Word)
    };
    right.push((plain(Shortcut::GiveUp), give_up(view)));
    [left, vec![(word, Action::Word(WordKey::Open))], right]
}

fn word_keys(entry: &WordEntry, view: &Stage) -> Buttons {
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
