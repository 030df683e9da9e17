//! The summary after a list, a set of five or a sitting of Learn.

use egui::{Align2, Rect, Ui, vec2};

use crate::i18n::{class, learning, rounds};
use crate::play::{Filter, Recap, RoundView, SlotCommand, learn};
use crate::ui::action::{Action, Cx};
use crate::ui::theme::{self, BODY, CORNER, FIGURE, GAP, LEAD, palette};
use crate::ui::widgets::button::{self, Icon, button};
use crate::ui::widgets::landscape::landscape;
use crate::ui::widgets::layout::{self, take_top};
use crate::ui::widgets::{make_home, picture, plate, text};
use crate::words::Category;

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, view: &RoundView, recap: &Recap) {
    let colours = palette(ui);
    let narrow = layout::is_narrow(ui);
    let (_, scene) = ui.allocate_space(vec2(
        ui.available_width(),
        if narrow { 130.0 } else { 190.0 },
    ));
    landscape(&ui.painter_at(scene), scene, None, !narrow, &colours);
    let (top, under) = scene.shrink(GAP).split_top_bottom_at_fraction(0.52);
    let headline = learning::recap_headline(recap, view.no_verdicts);
    let headline = text::put(
        ui,
        top,
        Align2::CENTER_BOTTOM,
        &headline,
        theme::bold(if narrow { FIGURE - 6.0 } else { FIGURE + 6.0 }),
        colours.accent,
    );
    // Not on the main button: one Enter too many would sweep the summary away.
    make_home(&text::stop(ui, &headline));
    let progress = cx
        .view
        .studies
        .progress(&recap.scope)
        .filter(|_| recap.spelled);
    let list = view
        .category
        .as_ref()
        .filter(|category| matches!(category, Category::Named(_)));
    let work = cx.view.work.as_ref().filter(|work| work.here);
    let about = match work {
        Some(work) if work.left == 0 => t!("work-finished", name = &work.name),
        Some(work) => class::work(work),
        None => progress.map_or_else(|| rounds::origin(view.title, list), learning::progress),
    };
    let about = text::put(
        ui,
        under.with_max_y(under.top() + 30.0),
        Align2::CENTER_CENTER,
        &about,
        theme::bold(LEAD),
        colours.text,
    );
    if work.is_some() {
        text::announce(&about);
    }

    let count = recap.words.len();
    let pictured = recap.words.iter().any(|word| word.picture.is_some());
    let large = count <= 5 && recap.words.iter().all(|word| word.picture.is_some());
    let cells = layout::grid(
        ui,
        count.max(if large { 5 } else { 3 }),
        if large { 80.0 } else { 200.0 },
        if !large {
            48.0
        } else if narrow {
            116.0
        } else {
            190.0
        },
    );
    for (number, (rect, word)) in cells.into_iter().zip(&recap.words).enumerate() {
        let wrong = !word.right && !view.no_verdicts;
        plate(
            ui,
            rect,
            CORNER,
            colours.surface,
            if wrong {
                (2.0, colours.warning)
            } else {
                (1.0, colours.line)
            },
        );
        let mut room = rect.shrink(6.0);
        let place = if large {
            take_top(&mut room, rect.height() - 52.0, 0.0).shrink(2.0)
        } else {
            Rect::from_min_size(room.min, vec2(36.0, 36.0))
        };
        if let Some(emoji) = word.picture {
            picture::framed(ui, place, emoji);
        }
        room.min.x += if large {
            0.0
        } else if pictured {
            44.0
        } else {
            6.0
        };
        let align = if large {
            Align2::CENTER_CENTER
        } else {
            Align2::LEFT_CENTER
        };
        let ink = if wrong { colours.warning } else { colours.text };
        text::paint(
            ui,
            room,
            align,
            &word.word,
            theme::bold(if large { LEAD + 4.0 } else { BODY + 1.0 }),
            ink,
        );
        text::describe_stop(ui, rect.shrink(2.0), number, || {
            if wrong {
                t!("recap-again", words = &word.word)
            } else {
                word.word.clone()
            }
        });
    }
    if let Some(missed) = learning::recap_missed(recap).filter(|_| !view.no_verdicts) {
        text::body(ui, missed);
    }
    let next = |label: String| {
        (
            button(label).primary().icon(Icon::Arrow),
            Action::from(SlotCommand::Next),
        )
    };
    let next_player = (
        button(t!("next-player")).primary().icon(Icon::Arrow),
        Action::Who(true),
    );
    let buttons = if let Some(work) = work {
        let (label, command) = if work.left > 0 {
            (t!("work-more"), SlotCommand::Next)
        } else {
            (t!("done"), SlotCommand::Leave)
        };
        if cx.view.profiles.takes_turns() {
            vec![(button(label), command.into()), next_player]
        } else {
            vec![(button(label).primary().icon(Icon::Arrow), command.into())]
        }
    } else if cx.view.profiles.takes_turns() {
        vec![next_player]
    } else if recap.spelled {
        vec![
            (button(t!("learn-more")), SlotCommand::Next.into()),
            (button(t!("done")).primary(), SlotCommand::Leave.into()),
        ]
    } else {
        let missed = (recap.right < recap.total && !view.no_verdicts).then(|| {
            (
                button(t!("learn-missed")),
                learn::missed(Filter::default()).into(),
            )
        });
        missed.into_iter().chain([next(t!("play-again"))]).collect()
    };
    let (_, rect) = ui.allocate_space(vec2(
        ui.available_width(),
        if view.no_verdicts { 56.0 } else { 44.0 },
    ));
    cx.send(button::row(ui, rect, buttons));
}
