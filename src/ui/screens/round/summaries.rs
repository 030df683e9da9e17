//! The summaries: of a run of words, of a flight, and of a match.

use egui::{Align2, Ui, vec2};

use crate::i18n::{class, flights, learning, matches, rounds};
use crate::play::scene::{Flight, Landscape, Recap, Standings};
use crate::play::{Act, Filter, Lesson, MatchKind, Secret, SlotCommand, Start, View};
use crate::ui::access::narration::to_copy;
use crate::ui::action::{Action, Cx};
use crate::ui::art::landscape::landscape;
use crate::ui::kit::button::{self, Button, Icon, button};
use crate::ui::kit::layout::take_top;
use crate::ui::kit::rows::{self, Row};
use crate::ui::kit::{Style, emoji, make_home, progress, text};
use crate::ui::theme::{GAP, palette};
use crate::words::Category;

const BANNER: f32 = 150.0;
const BUTTONS: f32 = 44.0;

/// What every summary opens with. The focus rests on its headline, which a screen reader then says.
fn banner(ui: &mut Ui, headline: String, line: String, land: Option<Landscape>) -> egui::Response {
    let (_, scene) = ui.allocate_space(vec2(ui.available_width(), BANNER));
    landscape(
        &ui.painter_at(scene),
        scene,
        land.map(|land| land as usize),
        false,
        &palette(ui),
    );
    let mut room = scene.shrink(GAP);
    let headline = Style::Display
        .of(headline)
        .centred()
        .put(ui, take_top(&mut room, BANNER * 0.4, 0.0));
    make_home(&text::stop(ui, &headline));
    Style::Heading
        .of(line)
        .align(Align2::CENTER_TOP)
        .put(ui, room)
}

fn buttons(ui: &mut Ui, cx: &mut Cx<'_>, buttons: Vec<(Button, Action)>) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), BUTTONS));
    cx.send(button::row(ui, rect, buttons));
}

fn share(view: &View<'_>) -> (Button, Action) {
    (
        button(t!("share")),
        Action::Copy(to_copy(&view.scene).unwrap_or_default()),
    )
}

fn done() -> (Button, Action) {
    (button(t!("done")), SlotCommand::Leave.into())
}

/// The ways on from a run's summary. The last is the main one, which Enter takes.
pub fn ways_on(recap: &Recap, view: &View<'_>) -> Vec<(Button, Action)> {
    let go_on = |label| (button(label), Act::Next.into());
    let mut ways = match view.work.as_ref().filter(|work| work.here) {
        Some(work) if work.left > 0 => vec![go_on(t!("work-more"))],
        Some(_) => vec![done()],
        None if view.profiles.takes_turns() => Vec::new(),
        None if recap.spelled => vec![go_on(t!("learn-more")), done()],
        None if recap.right == recap.total || view.profiles.look().no_verdicts => {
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
    let main = ways
        .pop()
        .map(|(button, action)| (button.primary().icon(Icon::Arrow), action));
    ways.into_iter().chain(main).collect()
}

pub fn recap(ui: &mut Ui, cx: &mut Cx<'_>, recap: &Recap) {
    let (view, no_verdicts) = (cx.view, cx.view.profiles.look().no_verdicts);
    let list = recap
        .heading
        .category
        .as_ref()
        .filter(|it| matches!(it, Category::Named(_)));
    let work = view.work.as_ref().filter(|work| work.here);
    let line = match (work, view.studies.progress(&recap.scope)) {
        (Some(work), _) if work.left == 0 => t!("work-finished", name = &work.name),
        (Some(work), _) => class::work(work),
        (None, Some(learned)) if recap.spelled => learning::progress(learned),
        _ => rounds::origin(recap.heading.mode, list),
    };
    let line = banner(ui, learning::recap_headline(recap, no_verdicts), line, None);
    if work.is_some() {
        text::announce(&line);
    }
    rows::table(ui, |ui| {
        for (number, word) in recap.words.iter().enumerate() {
            let row = if word.right || no_verdicts {
                Row::default()
                    .room(1.0)
                    .cell(10.0, Style::Heading.of(&word.word))
            } else {
                let marked = Style::Heading.of(&word.word).ink(palette(ui).warning);
                Row::default()
                    .room(1.0)
                    .cell(10.0, marked)
                    .said(t!("recap-again", words = &word.word))
            };
            let (_, cells) = row.show(ui, number);
            word.picture
                .iter()
                .for_each(|picture| emoji::framed(ui, cells[0].shrink(2.0), picture));
        }
    });
    if let Some(missed) = learning::recap_missed(recap).filter(|_| !no_verdicts) {
        text::body(ui, missed);
    }
    buttons(ui, cx, ways_on(recap, view));
}

pub fn flight(ui: &mut Ui, cx: &mut Cx<'_>, flight: &Flight) {
    let score = [t!("flight-score", n = flight.score)]
        .into_iter()
        .chain(flights::record(flight));
    banner(
        ui,
        flights::headline(flight),
        rounds::dotted(score),
        Some(flight.landscape),
    );
    // Share is under the pointer that has just pressed the main button, since the other two end the summary.
    let again = (button(t!("fly-again")).primary(), Act::Next.into());
    rows::table(ui, |ui| {
        for (number, leg) in (1..).zip(&flight.legs) {
            let (style, earned) = if leg.solved {
                (Style::Strong, format!("+{}", leg.points))
            } else {
                (Style::Warning, t!("outcome-lost"))
            };
            let row = Row::default()
                .cell(0.5, Style::Small.of(number.to_string()))
                .cell(3.4, style.of(&leg.word))
                .cell(5.0, Style::Muted.of(flights::how(leg)))
                .cell(1.6, style.of(earned).right());
            row.said(flights::leg(number, leg)).show(ui, number);
        }
        flights::spare(flight).map(|spare| Style::Muted.of(spare).right().show(ui));
    });
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), BUTTONS));
    cx.send(button::around(
        ui,
        rect,
        [vec![done()], vec![share(cx.view)], vec![again]],
    ));
}

pub fn standings(ui: &mut Ui, cx: &mut Cx<'_>, standings: &Standings) {
    banner(
        ui,
        matches::winners(standings),
        matches::missed_words(standings),
        None,
    );
    let ranked = standings.ranked();
    let best = ranked.first().map_or(1, |&(.., score)| score.max(1));
    rows::table(ui, |ui| {
        for (seat, (place, name, score)) in ranked.into_iter().enumerate() {
            let row = Row::default()
                .cell(0.6, Style::Title.of(place.to_string()))
                .cell(3.2, Style::Title.of(name))
                .room(3.6)
                .cell(1.0, Style::Title.of(score.to_string()).right());
            let (_, cells) = row
                .said(format!(
                    "{place}. {}",
                    t!("seat-score", name = name, n = score)
                ))
                .show(ui, seat);
            progress(
                ui,
                cells[2].shrink(GAP),
                score as f32 / best as f32,
                palette(ui).accent,
            );
        }
    });
    let plan = standings.plan.clone();
    let again = match plan.kind {
        MatchKind::Teams => Start::Match(plan, Secret::default()).into(),
        _ => Action::SetUp(Box::new(plan.into())),
    };
    let back = (button(t!("back-to-game")), Act::EndMatch(false).into());
    buttons(
        ui,
        cx,
        vec![
            back,
            done(),
            share(cx.view),
            (button(t!("play-again")).primary(), again),
        ],
    );
}
