//! How a round went, guess by guess.

use egui::{Align2, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::keyboard::tried_key;
use super::{layout, text};
use crate::game::{Alphabet, Played};
use crate::i18n::grouped;
use crate::play::{Pending, RoundView};
use crate::solver::{Review, Step, Verdict};
use crate::ui::theme::{self, BODY, GAP, SMALL, palette};

const TITLE: f32 = 26.0;
const HEAD: f32 = 20.0;
const ROW: f32 = 29.0;

/// The height at which no row has to scroll.
pub fn height(view: &RoundView) -> f32 {
    2.0 * GAP + TITLE + HEAD + ROW * view.board.history.len() as f32 + 2.0
}

/// The guesses show at once; the coach's columns fill in when its review is ready.
pub fn review(ui: &mut Ui, rect: Rect, view: &RoundView) {
    let (colours, mut room) = (palette(ui), layout::card_at(ui, rect));
    let pending = view.ending.as_ref().map(|ending| &ending.review);
    let review = pending.and_then(Pending::ready);
    let [title, marks] = layout::cells(layout::take_top(&mut room, TITLE, 0.0), [1.0, 1.1]);
    text::put(ui, title, Align2::LEFT_CENTER, &t!("how-it-went"), theme::bold(BODY + 1.0), colours.text);
    let summary = match review {
        Some(Review { skill: Some(skill), luck: Some(luck), .. }) => t!("skill-and-luck", skill = *skill, luck = *luck),
        _ if matches!(pending, Some(Pending::Waiting)) => t!("thinking"),
        _ => String::new(),
    };
    let marks = text::put(ui, marks, Align2::RIGHT_CENTER, &summary, theme::regular(BODY - 1.0), colours.muted)
        .on_hover_text(t!("skill-and-luck-about"));
    if !summary.is_empty() {
        text::stop(ui, &marks);
    }
    let shares = if room.width() < 520.0 { [1.25, 0.0, 2.1, 1.35, 3.3] } else { [0.9, 2.3, 2.6, 1.25, 2.7] };
    let heads = [t!("column-guess"), t!("column-board"), t!("column-fitting"), t!("column-best"), t!("column-verdict")];
    let cells = layout::cells(layout::take_top(&mut room, HEAD, 0.0), shares);
    for (cell, head) in
        cells.into_iter().zip(heads).take(if review.is_some() { 5 } else { 1 }).filter(|(cell, _)| cell.width() > 0.0)
    {
        text::paint(ui, cell, Align2::LEFT_CENTER, &head, theme::regular(SMALL - 1.0), colours.muted);
    }
    let most = review.and_then(|review| review.steps.first()).map_or(1, |step| step.fitting);
    let mut rows = ui.new_child(UiBuilder::new().id_salt(view.uid).max_rect(room.expand2(vec2(GAP, 0.0))));
    ScrollArea::vertical().min_scrolled_height(0.0).show(&mut rows, |ui| {
        let (_, area) = ui.allocate_space(vec2(ui.available_width(), ROW * view.board.history.len() as f32));
        let mut area = area.shrink2(vec2(GAP, 0.0));
        for (index, played) in view.board.history.iter().enumerate() {
            let row = layout::take_top(&mut area, ROW, 0.0);
            let (step, alphabet) = (review.and_then(|review| review.steps.get(index)), &view.board.alphabet);
            text::describe_stop(ui, row.shrink2(vec2(-3.0, 4.0)), index, || in_words(played, step, alphabet));
            if ui.is_rect_visible(row) {
                ui.painter().hline(row.x_range(), row.top() + 0.5, (1.0, colours.line));
                paint_row(ui, layout::cells(row, shares), played, step, most, alphabet);
            }
        }
    });
}

fn paint_row(ui: &Ui, cells: [Rect; 5], played: &Played, step: Option<&Step>, most: usize, alphabet: &Alphabet) {
    let (colours, [guess, board, fitting, best, judged]) = (palette(ui), cells);
    let write = |cell: Rect, words: &str, font, ink| text::paint(ui, cell, Align2::LEFT_CENTER, words, font, ink);
    let (label, plain) = (alphabet.upper(&played.guess.to_string()), theme::regular(BODY - 1.0));
    if played.word().is_some() {
        write(guess | best, &label, theme::bold(BODY), if played.hit() { colours.accent } else { colours.muted });
        write(judged, &word_verdict(played), plain, colours.text);
        return;
    }
    tried_key(ui, Align2::LEFT_CENTER.align_size_within_rect(vec2(28.0, ROW - 4.0), guess), &label, played.hit());
    let Some(step) = step else {
        write(board | fitting, &t!("places", n = played.places), plain, colours.text);
        return;
    };
    if board.width() > 0.0 {
        let spaced: String = alphabet.upper(&step.board).chars().flat_map(|c| [c, '\u{202f}']).collect();
        write(board.shrink2(vec2(0.0, 4.0)), &spaced, plain.clone(), colours.text);
    }
    let share = (step.fitting as f32).ln_1p() / (most.max(1) as f32).ln_1p();
    let bar = Align2::LEFT_CENTER.align_size_within_rect(vec2((fitting.width() - 54.0).max(0.0) * share, 9.0), fitting);
    ui.painter().rect_filled(bar, 4.5, colours.accent);
    write(fitting.with_min_x(bar.right() + 6.0), &grouped(step.fitting as u64), theme::regular(SMALL), colours.muted);
    write(best, &alphabet.label(step.best), theme::bold(BODY), colours.text);
    let poor = matches!(step.verdict, Verdict::Poor | Verdict::Wasted);
    let (font, ink) = if poor { (theme::bold(BODY - 1.0), colours.warning) } else { (plain, colours.text) };
    write(judged, &verdict(step, &label), font, ink);
}

fn word_verdict(played: &Played) -> String {
    if played.hit() { t!("verdict-solved") } else { t!("verdict-wrong-word") }
}

fn verdict(step: &Step, letter: &str) -> String {
    match step.verdict {
        Verdict::Best => t!("verdict-best"),
        Verdict::BestButUnlucky => t!("verdict-best-unlucky"),
        Verdict::Good => t!("verdict-good"),
        Verdict::GoodButUnlucky => t!("verdict-good-unlucky"),
        Verdict::Lucky => t!("verdict-lucky"),
        Verdict::Poor => t!("verdict-poor"),
        Verdict::Wasted => t!("verdict-wasted", letter = letter),
        Verdict::Solved | Verdict::WrongWord => word_verdict(&step.played),
        Verdict::Unjudged => t!("verdict-unjudged"),
    }
}

fn in_words(played: &Played, step: Option<&Step>, alphabet: &Alphabet) -> String {
    if let Some(word) = played.word() {
        return t!("labelled", label = word, value = word_verdict(played));
    }
    let letter = alphabet.upper(&played.guess.to_string());
    let guess = t!("labelled", label = &letter, value = t!("places", n = played.places));
    let Some(step) = step else { return guess };
    let (verdict, best) = (verdict(step, &letter), alphabet.label(step.best));
    t!("step-in-words", guess = guess, verdict = verdict, holding = step.holding, fitting = step.fitting, best = best)
}
