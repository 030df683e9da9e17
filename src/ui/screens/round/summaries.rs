//! The big moments: the end of a run of words, of a flight and of a match. Each has the scene and the bear.

use egui::{Align2, Pos2, Rect, ScrollArea, Stroke, Ui, UiBuilder, pos2, vec2};

use super::header;
use super::parts::lie;
use super::setting::Setting;
use crate::flight::{LEGS, Leg};
use crate::i18n::{class, dotted, flights, learning, matches, rounds};
use crate::play::scene::{Flight, Recap, RecapWord, Standings};
use crate::play::{
    Act, Filter, Lesson, MatchKind, Medal, Mode, Offer, Secret, SlotCommand, Start, View,
};
use crate::ui::access::narration::to_copy;
use crate::ui::action::{Action, Cx};
use crate::ui::art::confetti::confetti;
use crate::ui::art::drawings::{BEAR_FLAG, BEAR_READING, BEAR_ROSETTE, BEAR_TROPHY, CAMP};
use crate::ui::art::stars;
use crate::ui::forms::Ask;
use crate::ui::kit::button::{Button, Icon, button};
use crate::ui::kit::layout::{self, take_top};
use crate::ui::kit::rows::Row;
use crate::ui::kit::{Pressed, Style, controls, emoji, make_home, plate, raised, stops, text};
use crate::ui::theme::{self, BRIGHTS, CONTROL, CORNER, FIGURE, GAP, PADDING, ROW, TITLE, palette};
use crate::words::Category;

const LOWEST: f32 = 270.0;
const BUTTONS: f32 = 42.0;
const WIDEST: f32 = 760.0;
const PODIUM: f32 = 190.0;
const WORD: egui::Vec2 = vec2(210.0, 54.0);

/// The stage of a summary, once its scenery and its headline are there.
pub struct Moment {
    /// Where the bear stands, and how tall it may be.
    pub foot: Pos2,
    pub tall: f32,
    /// On the ground.
    body: Rect,
    pub buttons: Rect,
}

impl Moment {
    /// The sky has what the body does not need. The focus rests on the headline, which a screen reader then says.
    pub fn new(
        ui: &mut Ui,
        room: Rect,
        setting: &Setting,
        (headline, line): (String, String),
        needed: f32,
    ) -> Self {
        let (_, mut rest) = ui.allocate_space(vec2(room.width(), room.height().max(LOWEST)));
        let (sky_height, size) = if layout::is_narrow(ui) {
            (rest.height() * 0.46, TITLE + 4.0)
        } else {
            (rest.height() * 0.52, FIGURE + 10.0)
        };
        let spare = (rest.height() - needed - BUTTONS - 3.0 * GAP).min(rest.height() * 0.66);
        let mut sky = take_top(&mut rest, sky_height.max(spare), GAP);
        let words = take_top(&mut sky, size * 1.35 + 26.0, 0.0).shrink2(vec2(CONTROL + GAP, 0.0));
        setting.paint_calm(ui, sky, lie(sky, sky.bottom() + 70.0), words);
        let (first, second) = words.split_top_bottom_at_y(words.bottom() - 26.0);
        let headline = Style::Display
            .of(headline)
            .sized(size)
            .centred()
            .put(ui, first);
        make_home(&text::stop(ui, &headline));
        let style = if layout::is_narrow(ui) {
            Style::Strong
        } else {
            Style::Heading
        };
        style.of(line).centred().put(ui, second);
        let (body, buttons) =
            rest.split_top_bottom_at_y(rest.bottom() - BUTTONS.min(rest.height() * 0.25));
        let body = Align2::CENTER_TOP
            .align_size_within_rect(vec2(body.width().min(WIDEST), body.height() - GAP), body);
        Self {
            foot: sky.center_bottom(),
            tall: (sky.height() - 4.0).min(sky.width() * 0.4).min(230.0),
            body,
            buttons,
        }
    }

    /// Lays out what is on the ground, and scrolls it if there is too much.
    pub fn fill(&self, ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(self.body));
        ScrollArea::vertical()
            .min_scrolled_height(0.0)
            .content_margin(3.0)
            .show(ui, add);
    }
}

fn share(view: &View<'_>) -> (Button, Action) {
    (
        button(t!("share")),
        Action::Copy(to_copy(&view.scene).unwrap_or_default()),
    )
}

pub fn done() -> (Button, Action) {
    (button(t!("done")), SlotCommand::Leave.into())
}

/// While there is nothing to play.
pub fn waiting(ui: &mut Ui, cx: &mut Cx<'_>, room: Rect, setting: &Setting, why: String) {
    stops::page(ui, "waiting", &t!("what-to-play"));
    header::show(ui, cx);
    let (_, mut rest) = ui.allocate_space(vec2(
        room.width(),
        (room.bottom() - ui.cursor().top()).max(LOWEST - 50.0),
    ));
    let sky_height = rest.height() * 0.45;
    let sky = take_top(&mut rest, sky_height, 2.0 * GAP);
    setting.paint_calm(ui, sky, lie(sky, sky.bottom() + 70.0), Rect::NOTHING);
    setting.stand(
        ui,
        BEAR_READING,
        sky.center_bottom(),
        sky.height().min(sky.width() * 0.4) * 0.85,
    );
    let place = Align2::CENTER_TOP
        .align_size_within_rect(vec2(rest.width().min(560.0), rest.height()), rest);
    layout::card(&mut ui.new_child(UiBuilder::new().max_rect(place)), |ui| {
        text::announce(&Style::Lead.of(why).centred().show(ui))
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

pub fn recap(ui: &mut Ui, cx: &mut Cx<'_>, room: Rect, setting: &Setting, recap: &Recap) {
    let view = cx.view;
    let list = recap
        .heading
        .category
        .as_ref()
        .filter(|it| matches!(it, Category::Named(_)));
    let work = view.work.as_ref().filter(|work| work.here);
    let line = match (work, view.studies.progress(&recap.scope)) {
        _ if recap.heading.mode.is_test() => learning::test_title(recap),
        (Some(work), _) if work.left == 0 => t!("work-finished", name = &work.name),
        (Some(work), _) => class::work(work),
        (None, Some(learned)) if recap.spelled => learning::progress(learned),
        _ => rounds::origin(recap.heading.mode, list),
    };
    if work.is_some() {
        text::say(ui, line.clone());
    }
    let rows = recap
        .words
        .len()
        .div_ceil(((room.width().min(WIDEST) - 2.0 * PADDING) / (WORD.x + GAP)).max(1.0) as usize);
    let words = (learning::recap_headline(recap), line);
    let moment = Moment::new(
        ui,
        room,
        setting,
        words,
        rows as f32 * (WORD.y + GAP) + 6.0 * PADDING,
    );
    let went_well = 2 * recap.right >= recap.total;
    setting.stand(
        ui,
        if went_well {
            BEAR_ROSETTE
        } else {
            BEAR_READING
        },
        moment.foot,
        moment.tall,
    );
    moment.fill(ui, |ui| {
        layout::card(ui, |ui| {
            let places = layout::grid(ui, recap.words.len(), WORD.x, WORD.y);
            for (nth, (rect, word)) in places.into_iter().zip(&recap.words).enumerate() {
                word_card(ui, rect, nth, word, recap.heading.mode.is_test());
            }
            learning::recap_missed(recap)
                .filter(|_| !recap.heading.mode.is_test())
                .into_iter()
                .chain(learning::next_due(recap))
                .for_each(|line| _ = text::muted(ui, line));
        });
    });
    cx.send(controls::row(
        ui,
        moment.buttons,
        ways_on(recap, view),
        Vec::new(),
    ));
    if went_well {
        confetti(ui, setting.motion.party);
    }
}

fn word_card(ui: &Ui, rect: Rect, nth: usize, word: &RecapWord, is_test: bool) {
    let typed = word
        .typed
        .as_deref()
        .filter(|typed| is_test && !word.right && !typed.is_empty());
    let note = typed.map(|typed| t!("labelled", label = t!("spell-yours"), value = typed));
    let (colours, is_right) = (palette(ui), word.right);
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
    let (icon, ink) = if is_right {
        (Icon::Tick, colours.accent)
    } else {
        (Icon::Cross, colours.warning)
    };
    icon.paint(ui, sign.shrink(4.0), ink);
    text::describe_stop(ui, rect, nth, || {
        let entry = learning::entry(&word.word, &word.prompt);
        if is_right {
            entry
        } else {
            dotted(
                [t!("recap-again", words = entry)]
                    .into_iter()
                    .chain(note.clone()),
            )
        }
    });
}

pub fn flight(ui: &mut Ui, cx: &mut Cx<'_>, room: Rect, setting: &Setting, flight: &Flight) {
    let words = (flights::headline(flight), dotted(flights::standing(flight)));
    let moment = Moment::new(
        ui,
        room,
        setting,
        words,
        flight.log.legs.len() as f32 * ROW + 3.0 * PADDING,
    );
    let (bear, tall) = if flight.solved() == LEGS {
        (BEAR_FLAG, moment.tall)
    } else {
        (CAMP, moment.tall * 0.8)
    };
    setting.stand(ui, bear, moment.foot, tall);
    moment.fill(ui, |ui| {
        layout::card(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(3.0 * GAP, 0.0);
            let count = if layout::is_narrow(ui) || flight.log.legs.len() <= LEGS / 2 {
                1
            } else {
                2
            };
            ui.columns(count, |columns| {
                for (nth, leg) in flight.log.legs.iter().enumerate() {
                    leg_row(&mut columns[nth * count / LEGS], nth + 1, leg);
                }
            });
            flights::spare(flight).map(|spare| Style::Muted.of(spare).right().show(ui));
        });
    });
    // Share is under the pointer that has just pressed the main button, since the other two end the summary.
    let again = cx
        .view
        .offers(Offer::Next)
        .then(|| (button(t!("fly-again")).primary(), Act::Next.into()));
    let buttons = [done(), share(cx.view)].into_iter().chain(again).collect();
    cx.send(controls::row(ui, moment.buttons, buttons, Vec::new()));
    if flight.solved() == LEGS {
        confetti(ui, setting.motion.party);
    }
}

fn leg_row(ui: &mut Ui, number: usize, leg: &Leg) {
    let earned = if leg.solved {
        Style::Strong
            .of(format!("+{}", leg.points))
            .ink(palette(ui).accent)
    } else {
        Style::Warning.of(t!("outcome-lost"))
    };
    let row = Row::default()
        .cell(0.7, Style::Small.of(number.to_string()))
        .cell(3.8, Style::Strong.of(&leg.word))
        .cell(4.0, Style::Small.of(flights::how(leg)))
        .cell(2.0, earned.right());
    row.said(flights::leg(number, leg)).show(ui, number);
}

pub fn standings(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    room: Rect,
    setting: &Setting,
    standings: &Standings,
) {
    let moment = Moment::new(
        ui,
        room,
        setting,
        (matches::winners(standings), String::new()),
        PODIUM,
    );
    let corner = Rect::from_min_size(room.min, vec2(CONTROL, CONTROL));
    cx.send(
        header::way_out(t!("back-to-game"))
            .at(ui, corner)
            .pressed()
            .then_some(Act::EndMatch(false)),
    );
    let ranked = standings.ranked();
    let said: Vec<_> = ranked
        .iter()
        .map(|&(place, name, n)| format!("{place}. {}", matches::seat_score(name, n)))
        .collect();
    let others = said.iter().skip(3).cloned();
    let notes = Style::Body
        .of(dotted(others.chain([matches::missed_words(standings)])))
        .centred();
    let for_notes = notes
        .height(ui, moment.body.width())
        .min(moment.body.height() * 0.4)
        + GAP;
    let (steps, below) = moment
        .body
        .with_min_y(moment.foot.y)
        .split_top_bottom_at_y(moment.body.bottom() - for_notes);
    let width = (steps.width() / 3.0).min(190.0);
    let shift = if ranked.len() == 2 { 0.5 } else { 0.0 };
    for (nth, (&(place, name, score), across)) in ranked.iter().zip([0.0, -1.0, 1.0]).enumerate() {
        let top = steps.top() + steps.height() * 0.2 * (place - 1) as f32;
        let left = steps.center().x + (across + shift - 0.5) * width;
        let step = Rect::from_min_max(
            pos2(left + 3.0, top),
            pos2(left + width - 3.0, steps.bottom() - 4.0),
        );
        let seat = standings
            .plan
            .names
            .iter()
            .position(|it| it == name)
            .unwrap_or(0);
        podium_step(ui, step, BRIGHTS[seat % BRIGHTS.len()], name, score);
        text::describe_stop(ui, step, nth, || said[nth].clone());
        match [Medal::Gold, Medal::Silver, Medal::Bronze].get(place - 1) {
            _ if nth == 0 => setting.stand(ui, BEAR_TROPHY, step.center_top(), moment.tall + 20.0),
            Some(&medal) => drop(stars::medal(medal).stand(
                ui,
                step.center_top(),
                (moment.tall / 220.0).min(1.0),
            )),
            None => {}
        }
    }
    let notes = notes.put(ui, below);
    text::stop(ui, &notes);
    let plan = standings.plan.clone();
    let again = match plan.kind {
        MatchKind::Teams => Start::Match(plan, Secret::default()).into(),
        _ => Action::SetUp(Box::new(plan.into())),
    };
    let buttons = vec![
        done(),
        share(cx.view),
        (button(t!("play-again")).primary(), again),
    ];
    cx.send(controls::row(ui, moment.buttons, buttons, Vec::new()));
    confetti(ui, setting.motion.party);
}

fn podium_step(ui: &Ui, rect: Rect, colour: egui::Color32, name: &str, score: u32) {
    raised(ui, rect, CORNER, (colour, theme::shade(colour)), 4.0);
    let sign = Align2::CENTER_CENTER.align_size_within_rect(
        vec2(
            rect.width() - 2.0 * GAP,
            (rect.height() - 2.0 * GAP).min(92.0),
        ),
        rect.shrink(GAP),
    );
    plate(ui, sign, CORNER, palette(ui).surface, Stroke::NONE);
    let (top, bottom) = sign.shrink(4.0).split_top_bottom_at_fraction(0.42);
    Style::Strong.of(name).centred().paint(ui, top);
    Style::Title
        .of(t!("points", n = score))
        .centred()
        .paint(ui, bottom);
}
