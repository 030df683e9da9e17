//! A round or a spelling of the history, over the screen that it was opened from.

use egui::{Ui, vec2};

use crate::i18n::{dotted, learning, rounds};
use crate::play::scene::{Correction, Ending, Heading};
use crate::play::{Scene, View};
use crate::ui::action::{Cx, Dialog};
use crate::ui::art::stars::stars;
use crate::ui::kit::{Style, text};
use crate::ui::motion::Motion;
use crate::ui::screens::dialogs::close;
use crate::ui::screens::round::{review, tiles};

const TILES: f32 = 52.0;
const STARS: f32 = 84.0;

pub struct Past;

impl Dialog for Past {
    fn title(&self, view: &View<'_>) -> String {
        match &view.inspected {
            Some(Scene::Result(it)) => rounds::outcome(it.outcome),
            Some(Scene::Correction(it)) => rounds::outcome(it.outcome()),
            _ => String::new(),
        }
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        match &cx.view.inspected {
            Some(Scene::Result(ending)) => round(ui, cx, ending),
            Some(Scene::Correction(correction)) => spelling(ui, correction),
            _ => {}
        }
        close(ui, cx);
    }
}

fn origin(heading: &Heading) -> String {
    rounds::origin(heading.mode, heading.category.as_ref())
}

fn round(ui: &mut Ui, cx: &Cx<'_>, ending @ Ending { stage, .. }: &Ending) {
    let (board, width) = (&stage.board, ui.available_width());
    text::muted(
        ui,
        dotted([
            origin(&stage.heading),
            rounds::rules(board.rules),
            board.alphabet.name().into(),
        ]),
    );
    let lines = if tiles::is_long(&board.word, vec2(width, TILES)) {
        2.0
    } else {
        1.0
    };
    let (_, rect) = ui.allocate_space(vec2(width, TILES * lines));
    tiles::tiles(
        ui,
        rect,
        board,
        tiles::Fill::Answer(ending),
        cx.view.profiles.look().case,
        Motion::STILL,
    );
    for line in learning::cue(&stage.prompt)
        .into_iter()
        .chain(rounds::afterword(ending))
    {
        text::body(ui, line);
    }
    if ending.outcome.is_success()
        && let Some(earned) = ending.stars
    {
        let (_, rect) = ui.allocate_space(vec2(width, STARS));
        stars(ui, rect, earned, 1.0);
    }
    if !board.history.is_empty() {
        review::review(ui, ending, ui.content_rect().height() / 3.0);
    }
}

fn spelling(ui: &mut Ui, it: &Correction) {
    text::muted(ui, origin(&it.heading));
    Style::Figure.of(&it.word).show(ui);
    let slips = (!it.mistake.is_empty()).then(|| learning::slips(&it.mistake));
    for line in slips.into_iter().chain(learning::cue(&it.prompt)) {
        text::body(ui, line);
    }
}
