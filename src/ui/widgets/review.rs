//! How a round went, guess by guess.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Rect, ScrollArea, Sense, Stroke, Ui, UiBuilder, WidgetInfo, vec2};

use super::keyboard::tried_key;
use super::{Pressed, layout, plate, show_focus, text, touched};
use crate::game::{Alphabet, Played};
use crate::i18n::grouped;
use crate::play::{Pending, RoundView};
use crate::solver::{Reason, Review, Step, Verdict};
use crate::ui::theme::{self, BODY, CORNER, GAP, SMALL, palette};

const TITLE: f32 = 26.0;
const HEAD: f32 = 20.0;
const ROW: f32 = 29.0;
/// The room for the reason under a row that is open.
const REASON: f32 = 44.0;

/// The height at which no row has to scroll.
pub fn height(view: &RoundView) -> f32 {
    2.0 * GAP + TITLE + HEAD + ROW * view.board.history.len() as f32 + REASON
}

/// The guesses show at once; the coach's columns fill in when its review is ready.
pub fn review(ui: &mut Ui, rect: Rect, view: &RoundView) {
    let colours = palette(ui);
    let mut room = layout::card_at(ui, rect);
    let pending = view.ending.as_ref().map(|ending| &ending.review);
    let review = pending
        .and_then(Pending::ready)
        .map(|judged| &judged.review);
    let [title, marks] = layout::cells(layout::take_top(&mut room, TITLE, 0.0), [1.0, 1.1]);
    text::put(
        ui,
        title,
        Align2::LEFT_CENTER,
        &t!("how-it-went"),
        theme::bold(BODY + 1.0),
        colours.text,
    );
    let summary = match review {
        Some(&Review { skill, luck, .. }) => {
            let marks = [
                skill.map(|n| t!("skill", n = n)),
                luck.map(|n| t!("luck", n = n)),
            ];
            marks.into_iter().flatten().collect::<Vec<_>>().join(" · ")
        }
        _ if matches!(pending, Some(Pending::Waiting)) => t!("thinking"),
        _ => String::new(),
    };
    let marks = text::put(
        ui,
        marks,
        Align2::RIGHT_CENTER,
        &summary,
        theme::regular(BODY - 1.0),
        colours.muted,
    )
    .on_hover_text(t!("skill-and-luck-about"));
    if !summary.is_empty() {
        text::stop(ui, &marks);
    }
    let shares = if room.width() < 520.0 {
        [1.25, 0.0, 2.1, 1.35, 3.3]
    } else {
        [0.9, 2.3, 2.6, 1.25, 2.7]
    };
    let heads = [
        t!("column-guess"),
        t!("column-board"),
        t!("column-fitting"),
        t!("column-best"),
        t!("column-verdict"),
    ];
    let cells = layout::cells(layout::take_top(&mut room, HEAD, 0.0), shares);
    for (cell, head) in cells
        .into_iter()
        .zip(heads)
        .take(if review.is_some() { 5 } else { 1 })
        .filter(|(cell, _)| cell.width() > 0.0)
    {
        text::paint(
            ui,
            cell,
            Align2::LEFT_CENTER,
            &head,
            theme::regular(SMALL - 1.0),
            colours.muted,
        );
    }
    let most = review
        .and_then(|review| review.steps.first())
        .map_or(1, |step| step.fitting);
    let mut rows = ui.new_child(
        UiBuilder::new()
            .id_salt(view.uid)
            .max_rect(room.expand2(vec2(GAP, 0.0))),
    );
    ScrollArea::vertical()
        .min_scrolled_height(0.0)
        .show(&mut rows, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let key = ui.scope_id().with("open row");
            let alphabet = &view.board.alphabet;
            let mut open: Option<usize> = ui.data(|data| data.get_temp(key)).flatten();
            let line = |ui: &mut Ui, height| {
                ui.allocate_space(vec2(ui.available_width(), height))
                    .1
                    .shrink2(vec2(GAP, 0.0))
            };
            for (index, played) in view.board.history.iter().enumerate() {
                let row = line(ui, ROW);
                let step = review.and_then(|review| review.steps.get(index));
                let response = ui.interact(
                    row.expand2(vec2(3.0, -1.0)),
                    key.with(index),
                    Sense::click(),
                );
                response.widget_info(|| {
                    WidgetInfo::labeled(Role::Button, true, in_words(played, step, alphabet))
                });
                if response.pressed() {
                    open = Some(index).filter(|_| open != Some(index));
                    ui.data_mut(|data| data.insert_temp(key, open));
                    ui.scroll_to_rect(row.with_max_y(row.bottom() + REASON), None);
                    ui.request_repaint();
                }
                ui.accesskit_node_builder(response.id, |node| {
                    node.set_expanded(open == Some(index))
                });
                plate(
                    ui,
                    response.rect,
                    CORNER / 2.0,
                    touched(ui, &response, colours.surface),
                    Stroke::NONE,
                );
                ui.painter()
                    .hline(row.x_range(), row.top() + 0.5, (1.0, colours.line));
                paint_row(
                    ui,
                    layout::cells(row.with_max_x(row.right() - GAP), shares),
                    played,
                    step,
                    most,
                    alphabet,
                );
                show_focus(
                    ui,
                    &response.on_hover_cursor(CursorIcon::PointingHand),
                    CORNER / 2.0,
                );
                let Some(step) = step else { continue };
                let tip = row.right_center() - vec2(6.0, 0.0);
                let up = if open == Some(index) { -2.0 } else { 2.0 };
                ui.painter().line(
                    vec![
                        tip + vec2(-4.0, -up),
                        tip + vec2(0.0, up),
                        tip + vec2(4.0, -up),
                    ],
                    (1.4, colours.muted),
                );
                if open == Some(index) {
                    let room = line(ui, REASON);
                    let reason = reason(step, alphabet);
                    text::announce(&text::put(
                        ui,
                        room,
                        Align2::LEFT_CENTER,
                        &reason,
                        theme::regular(BODY - 1.0),
                        colours.muted,
                    ));
                }
            }
        });
}

fn reason(step: &Step, alphabet: &Alphabet) -> String {
    let letter = alphabet.upper(&step.played.guess.to_string());
    let best = alphabet.label(step.best);
    let odds = match step.fitting {
        0 => t!("why-no-words"),
        fitting => t!(
            "why-odds",
            letter = &letter,
            holding = step.holding,
            fitting = fitting
        ),
    };
    let more = match (step.verdict, step.reason) {
        (Verdict::Solved | Verdict::WrongWord, _) => return t!("why-word", n = step.fitting),
        (Verdict::Shown, _) => return t!("why-shown"),
        (Verdict::Best | Verdict::BestButUnlucky, _) => t!("why-best"),
        (_, Reason::Clue) => t!("why-clue"),
        (_, Reason::Finish) => t!("why-finish"),
        (_, Reason::Topic) => t!("why-topic"),
        (Verdict::Good | Verdict::GoodButUnlucky | Verdict::Fair, Reason::Frequency) => {
            t!("why-common", letter = letter)
        }
        _ => t!("why-better", best = best),
    };
    format!("{odds} {more}")
}

fn paint_row(
    ui: &Ui,
    cells: [Rect; 5],
    played: &Played,
    step: Option<&Step>,
    most: usize,
    alphabet: &Alphabet,
) {
    let colours = palette(ui);
    let [guess, board, fitting, best, judged] = cells;
    let write = |cell: Rect, words: &str, font, ink| {
        text::paint(ui, cell, Align2::LEFT_CENTER, words, font, ink)
    };
    let label = alphabet.upper(&played.guess.to_string());
    let plain = theme::regular(BODY - 1.0);
    if played.word().is_some() {
        write(
            guess | best,
            &label,
            theme::bold(BODY),
            if played.hit() {
                colours.accent
            } else {
                colours.muted
            },
        );
        write(judged, &word_verdict(played), plain, colours.text);
        return;
    }
    tried_key(
        ui,
        Align2::LEFT_CENTER.align_size_within_rect(vec2(28.0, ROW - 4.0), guess),
        &label,
        played.hit(),
    );
    let Some(step) = step else {
        write(
            board | fitting,
            &t!("places", n = played.places),
            plain,
            colours.text,
        );
        return;
    };
    if board.width() > 0.0 {
        let spaced: String = alphabet
            .upper(&step.board)
            .chars()
            .flat_map(|c| [c, '\u{202f}'])
            .collect();
        write(
            board.shrink2(vec2(0.0, 4.0)),
            &spaced,
            plain.clone(),
            colours.text,
        );
    }
    let share = (step.fitting as f32).ln_1p() / (most.max(1) as f32).ln_1p();
    let bar = Align2::LEFT_CENTER.align_size_within_rect(
        vec2((fitting.width() - 54.0).max(0.0) * share, 9.0),
        fitting,
    );
    ui.painter().rect_filled(bar, 4.5, colours.accent);
    write(
        fitting.with_min_x(bar.right() + 6.0),
        &grouped(step.fitting as u64),
        theme::regular(SMALL),
        colours.muted,
    );
    write(
        best,
        &alphabet.label(step.best),
        theme::bold(BODY),
        colours.text,
    );
    let poor = step.verdict == Verdict::Poor;
    let (font, ink) = if poor {
        (theme::bold(BODY - 1.0), colours.warning)
    } else {
        (plain, colours.text)
    };
    write(judged, &verdict(step), font, ink);
}

fn word_verdict(played: &Played) -> String {
    if played.hit() {
        t!("verdict-solved")
    } else {
        t!("verdict-wrong-word")
    }
}

fn verdict(step: &Step) -> String {
    match step.verdict {
        Verdict::Best => t!("verdict-best"),
        Verdict::BestButUnlucky => t!("verdict-best-unlucky"),
        Verdict::Good => t!("verdict-good"),
        Verdict::GoodButUnlucky => t!("verdict-good-unlucky"),
        Verdict::Known => t!("verdict-known"),
        Verdict::Shown => t!("verdict-shown"),
        Verdict::Lucky => t!("verdict-lucky"),
        Verdict::Fair => t!("verdict-fair"),
        Verdict::Poor => t!("verdict-poor"),
        Verdict::Wasted => t!("verdict-wasted"),
        Verdict::Solved | Verdict::WrongWord => word_verdict(&step.played),
        Verdict::Unjudged => t!("verdict-unjudged"),
    }
}

fn in_words(played: &Played, step: Option<&Step>, alphabet: &Alphabet) -> String {
    if let Some(word) = played.word() {
        return t!("labelled", label = word, value = word_verdict(played));
    }
    let letter = alphabet.upper(&played.guess.to_string());
    let guess = t!(
        "labelled",
        label = &letter,
        value = t!("places", n = played.places)
    );
    let Some(step) = step else { return guess };
    let verdict = verdict(step);
    let best = alphabet.label(step.best);
    t!(
        "step-in-words",
        guess = guess,
        verdict = verdict,
        holding = step.holding,
        fitting = step.fitting,
        best = best
    )
}
