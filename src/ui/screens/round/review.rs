//! How a round went, guess by guess.

use egui::{Align2, Response, ScrollArea, Ui, vec2};

use super::keyboard::tried_key;
use crate::game::{Alphabet, Played};
use crate::i18n::{dotted, grouped, rounds};
use crate::play::scene::Ending;
use crate::play::{Pending, Scene, View};
use crate::solver::{Reason, Review, Step, Verdict};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::rows::{self, Row};
use crate::ui::kit::{Pressed, Style, layout, make_home, progress, text};
use crate::ui::screens::dialogs::close;
use crate::ui::theme::{GAP, ROW, palette};

/// Over the result that is on screen.
pub struct HowItWent;

impl Dialog for HowItWent {
    fn title(&self, _: &View<'_>) -> String {
        t!("open-review")
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Scene::Result(ending) = &cx.view.scene else {
            return cx.act(Action::CloseDialog);
        };
        let heading = review(ui, ending, ui.content_rect().height() - 6.5 * ROW);
        close(ui, cx);
        make_home(&heading);
    }
}

/// Those of the guess, the board, the words that fit, the best letter and the verdict.
fn shares(ui: &Ui) -> [f32; 5] {
    if layout::is_narrow(ui) {
        [1.25, 0.0, 2.1, 1.35, 3.3]
    } else {
        [0.9, 2.3, 2.6, 1.25, 2.7]
    }
}

/// The guesses show at once; the coach's columns fill in when its review is ready. Gives its heading, which comes
/// before the rows for the Tab key. The rows scroll if they need more than `height`.
pub fn review(ui: &mut Ui, ending: &Ending, height: f32) -> Response {
    let review = ending.review.ready().map(|judged| &judged.review);
    let marks = match review {
        Some(&Review { skill, luck, .. }) => [
            skill.map(|n| t!("skill", n = n)),
            luck.map(|n| t!("luck", n = n)),
        ],
        None => [
            (ending.review == Pending::Waiting).then(|| t!("thinking")),
            None,
        ],
    };
    rows::table(ui, |ui| {
        let title = dotted(
            [t!("how-it-went")]
                .into_iter()
                .chain(marks.into_iter().flatten()),
        );
        let heading = Style::Strong
            .of(title)
            .show(ui)
            .on_hover_text(t!("skill-and-luck-about"));
        let heading = text::stop(ui, &heading);
        let names = [
            t!("column-guess"),
            t!("column-board"),
            t!("column-fitting"),
            t!("column-best"),
            t!("column-verdict"),
        ];
        let margin = egui::Margin::symmetric(GAP as i8, 0);
        egui::Frame::new()
            .inner_margin(margin)
            .show(ui, |ui| rows::head(ui, shares(ui).into_iter().zip(names)));
        let scrolled = ScrollArea::vertical()
            .id_salt(ending.stage.uid)
            .content_margin(margin);
        scrolled
            .max_height(height)
            .min_scrolled_height(0.0)
            .show(ui, |ui| guesses(ui, ending, review));
        heading
    })
}

/// A row each, which opens on the reason for its verdict.
fn guesses(ui: &mut Ui, Ending { stage, .. }: &Ending, review: Option<&Review>) {
    let (key, alphabet) = (ui.scope_id().with(stage.uid), &stage.board.alphabet);
    let steps = review.map_or(&[][..], |review| &review.steps);
    let mut open: Option<usize> = ui.data(|data| data.get_temp(key)).flatten();
    for (index, played) in stage.board.history.iter().enumerate() {
        let step = steps.get(index);
        let said = in_words(played, step, alphabet);
        let (response, cells) = row(ui, played, step, alphabet)
            .said(said)
            .button()
            .show(ui, index);
        if played.word().is_none() {
            let place =
                Align2::LEFT_CENTER.align_size_within_rect(vec2(ROW - GAP, ROW - GAP), cells[0]);
            tried_key(
                ui,
                place,
                &rounds::guess(&played.guess, alphabet),
                played.hit(),
            );
        }
        if played.word().is_none()
            && let Some(step) = step
        {
            let share = (step.fitting as f32).ln_1p() / (steps[0].fitting.max(1) as f32).ln_1p();
            progress(
                ui,
                cells[2].shrink2(vec2(0.0, ROW * 0.38)),
                share,
                palette(ui).accent,
            );
        }
        if response.pressed() {
            open = (open != Some(index)).then_some(index);
            ui.data_mut(|data| data.insert_temp(key, open));
        }
        ui.accesskit_node_builder(response.id, |node| node.set_expanded(open == Some(index)));
        if open == Some(index)
            && let Some(step) = step
        {
            let reason = text::muted(ui, reason(step, alphabet));
            text::announce(&reason);
            if response.clicked() {
                reason.scroll_to_me(None);
            }
            ui.add_space(GAP);
        }
    }
}

fn row(ui: &Ui, played: &Played, step: Option<&Step>, alphabet: &Alphabet) -> Row {
    let [guess, board, fitting, best, judged] = shares(ui);
    match (played.word(), step) {
        (Some(word), _) => Row::default()
            .cell(
                guess + board + fitting + best,
                Style::Strong.of(alphabet.upper(word)),
            )
            .cell(judged, Style::Body.of(word_verdict(played))),
        (None, None) => Row::default().room(guess).cell(
            board + fitting + best + judged,
            Style::Body.of(t!("places", n = played.places)),
        ),
        (None, Some(step)) => {
            let spaced: String = alphabet
                .upper(&step.board)
                .chars()
                .flat_map(|c| [c, '\u{202f}'])
                .collect();
            let style = if step.verdict == Verdict::Poor {
                Style::Warning
            } else {
                Style::Body
            };
            Row::default()
                .room(guess)
                .cell(board, Style::Body.of(spaced))
                .room(fitting / 2.0)
                .cell(fitting / 2.0, Style::Small.of(grouped(step.fitting as u64)))
                .cell(best, Style::Strong.of(alphabet.label(step.best)))
                .cell(judged, style.of(verdict(step)))
        }
    }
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
