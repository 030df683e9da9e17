//! The picture that tells the rule. Each letter found carries the bear nearer home. Under Countdown each guess moves
//! the sun down a mark, and under Lives a miss pops a balloon.

use egui::accesskit::Role;
use egui::{CursorIcon, Id, Pos2, Rect, Sense, Ui, WidgetInfo, lerp, pos2, vec2};

use super::parts::Parts;
use crate::flight::LEGS;
use crate::game::{Board, RuleSet, Status};
use crate::play::scene::{Company, Flight, Stage};
use crate::play::{Scene, Scenery, View};
use crate::ui::action::{Action, Cx};
use crate::ui::art::backdrop::{Backdrop, Lie};
use crate::ui::art::bear::{self, Flyer};
use crate::ui::art::drawings::{BEAR_GIGGLING, BEAR_THINKING, CAMP, HOUSE};
use crate::ui::art::gallows::gallows;
use crate::ui::art::sun::Course;
use crate::ui::kit::picture::Picture;
use crate::ui::kit::{Pressed, emoji, show_focus, text};
use crate::ui::motion::Motion;
use crate::ui::theme::{CARD_CORNER, GAP, palette};

/// The bunch where balloons count for nothing.
const BALLOONS: usize = 6;
/// Below this scale of the land, the house would stand behind the counter.
const SMALLEST_HOUSE: f32 = 0.3;

pub struct Setting {
    pub backdrop: Backdrop,
    pub scenery: Scenery,
    pub motion: Motion,
    /// Whether the sky and the land are drawn, and not a plain ground.
    pub has_land: bool,
    /// Whether the bear has not got home, and stays out for the night.
    pub is_camping: bool,
    /// Whether home lies at the right, and not just the next stop.
    sees_home: bool,
}

/// The share of the counter that has been spent, with the last guess as far as it has moved.
fn spent(board: &Board, motion: Motion) -> f32 {
    let last = board
        .history
        .last()
        .map_or(0, |played| board.rules.cost(played.hit()));
    (board.budget().saturating_sub(board.guesses) as f32 - last as f32 * (1.0 - motion.guess))
        / board.budget().max(1) as f32
}

/// The same for the letters that have been found.
fn found(board: &Board, motion: Motion) -> f32 {
    let last = board.history.last().map_or(0, |played| played.places);
    ((board.size() - board.hidden()) as f32 - last as f32 * (1.0 - motion.guess))
        / board.size() as f32
}

/// How many balloons the bear has, and how many it has room for.
fn balloons(Stage { board, company, .. }: &Stage) -> (usize, usize) {
    match company {
        Company::Flight(flight) => {
            let earned = flight.log.legs.get(flight.leg).map_or(0, |leg| leg.earned);
            (
                (board.guesses + earned) as usize,
                flight.log.most_balloons() as usize,
            )
        }
        _ if board.rules.set == RuleSet::Lives => (board.guesses as usize, board.budget() as usize),
        _ => (BALLOONS, BALLOONS),
    }
}

impl Setting {
    pub fn of(ui: &Ui, view: &View<'_>, motion: Motion) -> Self {
        let (look, stage) = (view.profiles.look(), view.scene.stage());
        let flight = view.scene.flight();
        // A flight is about its balloons, so it has them in place of the gallows.
        let scenery = match look.picture {
            Scenery::Gallows if flight.is_some() => Scenery::Balloons,
            scenery => scenery,
        };
        let is_camping = scenery == Scenery::Balloons
            && match &view.scene {
                Scene::Result(ending) => !ending.outcome.is_success(),
                Scene::Flight(flight) => flight.solved() < LEGS,
                _ => false,
            };
        let timed = stage
            .filter(|it| it.board.rules.set == RuleSet::Countdown && scenery == Scenery::Balloons);
        let night = match &view.scene {
            _ if palette(ui).is_dark => 1.0,
            Scene::Result(_) if is_camping => motion.ending,
            _ => f32::from(is_camping),
        };
        Self {
            backdrop: Backdrop {
                landscape: flight.map(Flight::landscape),
                dusk: timed.map_or(0.0, |stage| spent(&stage.board, motion)),
                night,
            },
            has_land: !look.high_contrast && scenery != Scenery::None,
            scenery,
            motion,
            is_camping,
            sees_home: flight.is_none_or(|flight| flight.leg + 1 == LEGS),
        }
    }

    /// Whether text on the sky must be light.
    pub fn is_night(&self) -> bool {
        self.has_land && self.backdrop.night > 0.5
    }

    /// Paints all but the bear, has `sun` paint that behind the land, and leaves the `text` clear.
    /// Gives the spot beside the house where the bear lands.
    pub fn paint(
        &self,
        ui: &Ui,
        sky: Rect,
        lie: Lie,
        text: Rect,
        sun: impl FnOnce(Course),
    ) -> Pos2 {
        let house = HOUSE.size * lie.scale * 0.86;
        let right = sky.center().x
            + (250.0 * lie.scale).min(sky.width() / 2.0 - house.x - 20.0 * lie.scale);
        let top = pos2(
            sky.center().x - sky.width() * 0.06,
            sky.top() + 30.0 * lie.scale,
        );
        if self.has_land {
            self.backdrop.air(ui, lie, sky, text);
        }
        if self.scenery != Scenery::None {
            sun(Course {
                rect: Rect::from_min_max(top, pos2(right, lie.footing - 44.0 * lie.scale)),
                scale: lie.scale,
            });
        }
        if self.has_land {
            self.backdrop.land_and_ground(ui, lie);
        }
        if self.scenery == Scenery::Balloons && lie.scale > SMALLEST_HOUSE {
            // Seen from the camp, it is far off in the hills.
            let away = if self.is_camping {
                self.motion.ending
            } else {
                0.0
            };
            self.backdrop.goal(
                ui,
                pos2(
                    sky.right() - house.x / 2.0,
                    lie.footing - 34.0 * lie.scale * away,
                ),
                (lie.scale * 0.86, lerp(1.0..=0.3, away)),
                self.sees_home,
            );
        }
        pos2(sky.right() - house.x - 52.0 * lie.scale, lie.footing)
    }

    /// The setting of a scene that has no board, in which the sun stays up.
    pub fn paint_calm(&self, ui: &Ui, sky: Rect, lie: Lie, text: Rect) -> Pos2 {
        self.paint(ui, sky, lie, text, |course| {
            let corner = Course {
                rect: course.rect.with_min_x(sky.right() - 90.0 * lie.scale),
                ..course
            };
            corner.sun(ui, 0.0, f32::from(!self.is_camping));
        })
    }

    /// The setting of a fork. Gives the foot of the bear's basket, if there is room for the bear.
    pub fn paint_aloft(
        &self,
        ui: &Ui,
        sky: Rect,
        lie: Lie,
        Flight { log, .. }: &Flight,
    ) -> Option<Pos2> {
        self.paint_calm(ui, sky, lie, Rect::NOTHING);
        if self.scenery == Scenery::None || sky.height() <= 60.0 {
            return None;
        }
        let foot = sky.center_bottom() - vec2(0.0, sky.height() * 0.12);
        let (balloons, places) = (log.balloons() as usize, log.most_balloons() as usize);
        let flyer = Flyer {
            mood: BEAR_THINKING,
            balloons,
            places,
            burst: 1.0,
            giggle: 1.0,
        };
        flyer.paint(ui, foot, sky.height() * 0.88 / bear::SIZE.y);
        Some(foot)
    }

    /// The setting of a round, with the sun as low as its guesses have brought it.
    fn paint_hour(&self, ui: &Ui, parts: &Parts, board: &Board, text: Rect) -> Pos2 {
        let is_over = board.status != Status::Playing;
        let is_timed = board.rules.set == RuleSet::Countdown && self.scenery == Scenery::Balloons;
        let at = match (is_timed, is_over) {
            (false, _) => 0.2,
            (true, false) => spent(board, self.motion),
            // At a win it goes down behind the hills, out of the headline's way.
            (true, true) => lerp(spent(board, self.motion)..=1.0, self.motion.ending),
        };
        let mut opacity = f32::from(parts.has_sky());
        if is_over && (self.is_camping || !is_timed) {
            opacity *= 1.0 - self.motion.ending;
        }
        let mut way = None;
        let landing = self.paint(ui, parts.sky, parts.lie(), text, |course| {
            course.sun(ui, at, opacity);
            way = Some(course);
        });
        if is_timed
            && !is_over
            && parts.has_sky()
            && let Some(course) = way
        {
            course.marks(ui, board.guesses, board.budget());
        }
        landing
    }

    /// A round's picture. At its end the bear lands or camps. Gives the bear's room, if it can be tickled.
    pub fn paint_round(
        &self,
        ui: &Ui,
        parts: &Parts,
        stage: &Stage,
        mood: Picture,
        text: Rect,
    ) -> Option<Rect> {
        let (board, motion) = (&stage.board, self.motion);
        let (sky, lie) = (parts.sky, parts.lie());
        let is_over = board.status != Status::Playing;
        let landing = self.paint_hour(ui, parts, board, text);
        let unit = (parts.lane.height() * 0.84 / bear::SIZE.y)
            .min(sky.height() / bear::SIZE.y)
            .min(lie.scale * 0.7);
        match self.scenery {
            _ if !parts.has_sky() => {}
            Scenery::None => {}
            Scenery::Gallows => {
                let place = Rect::from_center_size(
                    pos2(landing.x - 60.0 * unit, sky.center().y),
                    vec2(sky.height(), sky.height()),
                );
                gallows(ui.painter(), place, board, &palette(ui));
            }
            Scenery::Balloons if self.is_camping => {
                CAMP.faded(motion.ending).stand(
                    ui,
                    landing - vec2(110.0 * lie.scale, 0.0),
                    lie.scale * 0.84,
                );
            }
            Scenery::Balloons => {
                let half = bear::SIZE.x * unit * 0.48;
                let way = parts.lane.left() + half..=landing.x.min(parts.corner.left() - half);
                let aloft = pos2(
                    lerp(way, found(board, motion)),
                    (parts.lane.top() + (bear::SIZE.y - 6.0) * unit).max(sky.bottom() - 70.0),
                );
                let foot = aloft.lerp(landing, if is_over { motion.ending } else { 0.0 });
                bear::shadow(ui, pos2(foot.x, landing.y - 4.0), unit);
                return Some(self.flyer(stage, mood).paint(ui, foot, unit));
            }
        }
        None
    }

    fn flyer(&self, stage: &Stage, mood: Picture) -> Flyer {
        let (balloons, places) = balloons(stage);
        let has_missed = stage
            .board
            .history
            .last()
            .is_some_and(|played| !played.hit());
        Flyer {
            mood: if self.motion.is_tickled {
                BEAR_GIGGLING
            } else {
                mood
            },
            balloons,
            places,
            burst: if has_missed { self.motion.guess } else { 1.0 },
            giggle: self.motion.tickle,
        }
    }

    /// The whole bear, where it does not fly.
    pub fn stand(&self, ui: &Ui, bear: Picture, foot: Pos2, height: f32) {
        if self.scenery != Scenery::None && height > 40.0 {
            bear.role("standing")
                .stand(ui, foot + vec2(0.0, height * 0.04), height / bear.size.y);
        }
    }
}

/// Call it last, so that the bear is the last stop of the Tab key.
pub fn tickle(ui: &Ui, cx: &mut Cx<'_>, bear: Option<Rect>) {
    let Some(bear) = bear else { return };
    let response = ui
        .interact(bear, Id::unique("bear"), Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!("tickle")));
    show_focus(ui, &response, CARD_CORNER);
    if response.pressed() {
        cx.act(Action::Tickle);
    }
}

/// The dragon or the twist that a word of a flight has, in the same place as the next.
pub fn hazard(ui: &Ui, parts: &Parts, flight: &Flight) {
    let side = (parts.sky.height() * 0.7).min(parts.sky.width() * 0.17);
    let place = egui::Align2::LEFT_BOTTOM.align_size_within_rect(vec2(side, side), parts.sky);
    match flight.leg + 1 {
        _ if !parts.has_sky() => {}
        LEGS => emoji::paint(ui, place, "🐉"),
        _ if flight.log.is_twisted() => emoji::paint(ui, place, flight.twist.emoji()),
        _ => {}
    }
}

/// The picture of the word, at the left of the sky. A screen reader hears that it is there, and never what it shows.
/// Where there is no sky, it takes its room from the lines.
pub fn thing(ui: &mut Ui, parts: &mut Parts, picture: Option<&'static str>) {
    let Some(picture) = picture else { return };
    let side = (parts.sky.height() - 14.0).min(parts.sky.width() * 0.2);
    let place = if parts.has_sky() {
        egui::Align2::LEFT_CENTER.align_size_within_rect(vec2(side, side), parts.sky)
    } else {
        let edge = parts.lines.left() + parts.lines.height();
        let place = parts.lines.with_max_x(edge);
        parts.lines.min.x = edge + GAP;
        place
    };
    text::describe(ui, place, &t!("picture-clue"));
    crate::ui::kit::raised(
        ui,
        place,
        place.width() * 0.16,
        (egui::Color32::WHITE, palette(ui).lip),
        3.0,
    );
    emoji::paint(ui, place.shrink(place.width() * 0.13), picture);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Round, Rules};
    use crate::play::scene::Heading;

    /// How far the bear and the sun are, and the balloons, after these keys on "otter".
    fn picture(rules: Rules, keys: &str) -> (f32, f32, usize) {
        let stage = Stage {
            uid: 0,
            heading: Heading {
                mode: crate::play::Mode::Solo,
                category: None,
                count: None,
            },
            board: Round::after("otter", rules, keys).board().clone(),
            prompt: Default::default(),
            company: Company::Alone,
        };
        (
            found(&stage.board, Motion::STILL),
            spent(&stage.board, Motion::STILL),
            balloons(&stage).0,
        )
    }

    #[test]
    fn under_countdown_each_guess_moves_the_sun_and_none_pops_a_balloon() {
        assert_eq!(picture(Rules::COUNTDOWN, "toe"), (0.8, 0.3, BALLOONS));
        assert_eq!(picture(Rules::COUNTDOWN, "xyz"), (0.0, 0.3, BALLOONS));
    }

    #[test]
    fn under_lives_only_a_miss_pops_a_balloon() {
        assert_eq!(
            [
                picture(Rules::LIVES, "toe").2,
                picture(Rules::LIVES, "txy").2
            ],
            [6, 4]
        );
        assert_eq!(picture(Rules::GENTLE, "xyz").2, BALLOONS);
    }
}
