//! The end of a run of words: which were right, and the ways on.

use egui::{Rect, Stroke, Ui, vec2};

use super::moment::{Moment, WIDEST, done};
use super::setting::Setting;
use crate::i18n::{class, dotted, learning, rounds};
use crate::play::scene::{Recap, RecapWord};
use crate::play::{Act, Filter, Lesson, Mode, Start, View};
use crate::ui::action::{Action, Cx};
use crate::ui::art::confetti::confetti;
use crate::ui::art::drawings::{BEAR_READING, BEAR_ROSETTE};
use crate::ui::forms::Ask;
use crate::ui::kit::button::{Button, Icon, button};
use crate::ui::kit::{Style, controls, emoji, layout, plate, text};
use crate::ui::theme::{CONTROL, CORNER, GAP, PADDING, palette};
use crate::words::Category;

const WORD: egui::Vec2 = vec2(210.0, 54.0);

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, room: Rect, setting: &Setting, recap: &Recap) {
    let view = cx.view;
    let line = subtitle(recap, view);
    if view.work.as_ref().is_some_and(|work| work.here) {
        text::say(ui, line.clone());
    }
    let columns = ((room.width().min(WIDEST) - 2.0 * PADDING) / (WORD.x + GAP)).max(1.0);
    let rows = recap.words.len().div_ceil(columns as usize);
    let needed = rows as f32 * (WORD.y + GAP) + 6.0 * PADDING;
    let headline = learning::recap_headline(recap);
    let moment = Moment::new(ui, room, setting, (headline, line), needed);
    let went_well = 2 * recap.right >= recap.total;
    let bear = if went_well {
        BEAR_ROSETTE
    } else {
        BEAR_READING
    };
    setting.stand(ui, bear, moment.foot, moment.tall);
    moment.fill(ui, |ui| layout::card(ui, |ui| words(ui, recap)));
    let buttons = ways_on(recap, view);
    cx.send(controls::row(ui, moment.buttons, buttons, Vec::new()));
    if went_well {
        confetti(ui, setting.motion.party);
    }
}

fn subtitle(recap: &Recap, view: &View<'_>) -> String {
    let category = recap.heading.category.as_ref();
    let list = category.filter(|it| matches!(it, Category::Named(_)));
    let work = view.work.as_ref().filter(|work| work.here);
    match (work, view.studies.progress(&recap.scope)) {
        _ if recap.heading.mode.is_test() => learning::test_title(recap),
        (Some(work), _) if work.left == 0 => t!("work-finished", name = &work.name),
        (Some(work), _) => class::work(work),
        (None, Some(learned)) if recap.spelled => learning::progress(learned),
        _ => rounds::origin(recap.heading.mode, list),
    }
}

fn words(ui: &mut Ui, recap: &Recap) {
    let is_test = recap.heading.mode.is_test();
    let places = layout::grid(ui, recap.words.len(), WORD.x, WORD.y);
    for (nth, (rect, word)) in places.into_iter().zip(&recap.words).enumerate() {
        let note = match word.typed.as_deref() {
            Some(typed) if is_test && !word.right && !typed.is_empty() => {
                Some(t!("labelled", label = t!("spell-yours"), value = typed))
            }
            _ => None,
        };
        word_card(ui, rect, nth, word, note);
    }
    if !is_test && let Some(missed) = learning::recap_missed(recap) {
        text::muted(ui, missed);
    }
    if let Some(due) = learning::next_due(recap) {
        text::muted(ui, due);
    }
}

fn word_card(ui: &Ui, rect: Rect, nth: usize, word: &RecapWord, note: Option<String>) {
    let colours = palette(ui);
    plate(ui, rect, CORNER, colours.background, Stroke::NONE);
    let (mut room, sign) = rect
        .shrink(6.0)
        .split_left_right_at_x(rect.right() - CONTROL);
    if let Some(picture) = word.prompt.picture {
        emoji::framed(ui, room.with_max_x(room.left() + room.height()), picture);
        room.min.x += room.height();
    }
    room.min.x += GAP;
    if let Some(meaning) = note.as_ref().or(word.prompt.meaning.as_ref()) {
        let (top, bottom) = room.split_top_bottom_at_fraction(0.55);
        Style::Small.of(meaning).paint(ui, bottom);
        room = top;
    }
    Style::Strong
        .of(word.prompt.headword.as_ref().unwrap_or(&word.word))
        .paint(ui, room);
    let (icon, ink) = if word.right {
        (Icon::Tick, colours.accent)
    } else {
        (Icon::Cross, colours.warning)
    };
    icon.paint(ui, sign.shrink(4.0), ink);
    text::describe_stop(ui, rect, nth, || {
        let entry = learning::entry(&word.word, &word.prompt);
        if word.right {
            entry
        } else {
            dotted(
                [
                    t!("recap-again", words = entry),
                    learning::spelled_out(&word.word),
                ]
                .into_iter()
                .chain(note.clone()),
            )
        }
    });
}

/// The ways on from a run's summary. The last is the main one, which Enter takes.
pub fn ways_on(recap: &Recap, view: &View<'_>) -> Vec<(Button, Action)> {
    let go_on = |label| (button(label), Act::Next.into());
    let has_reviewed_all = recap.heading.mode == Mode::Review
        && view.started == Some(&Start::Learn(Lesson::Due))
        && view.studies.due().is_empty();
    let mut ways = match view.work.as_ref().filter(|work| work.here) {
        Some(work) if work.left > 0 => vec![go_on(t!("work-more"))],
        Some(_) => vec![done()],
        None if recap.heading.mode.is_test() => vec![done()],
        None if view.profiles.takes_turns() => Vec::new(),
        None if has_reviewed_all => vec![
            (
                button(t!("learn-more")),
                Start::Learn(Lesson::Chosen).into(),
            ),
            done(),
        ],
        None if recap.spelled => vec![go_on(t!("learn-more")), done()],
        None if recap.right == recap.total => {
            vec![go_on(t!("play-again"))]
        }
        None => {
            let missed = Start::Learn(Lesson::Missed(Filter::default()));
            vec![
                (button(t!("learn-missed")), missed.into()),
                go_on(t!("play-again")),
            ]
        }
    };
    if view.profiles.takes_turns() {
        ways.push((button(t!("next-player")), Action::Who(true)));
    }
    if let Some(work) = view
        .work
        .as_ref()
        .filter(|work| work.here && work.is_from_file)
    {
        let place = if work.left == 0 { ways.len() } else { 0 };
        ways.insert(
            place,
            (button(t!("save-results")), Action::Ask(Ask::Results)),
        );
    }
    let main = ways
        .pop()
        .map(|(button, action)| (button.primary().icon(Icon::Arrow), action));
    ways.into_iter().chain(main).collect()
}
