//! Setting a list as work: how it is to be done, and by whom.

use egui::accesskit::Role;
use egui::{Align2, Color32, Sense, Ui, WidgetInfo, vec2};

use crate::game::RuleSet;
use crate::play::{Choice, ClassCommand, View};
use crate::store::Profile;
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::Style;
use crate::ui::kit::button::button;
use crate::ui::kit::segmented::segmented;
use crate::ui::kit::{Pressed, emoji, layout, plate, show_focus, text, touched};
use crate::ui::screens::choices;
use crate::ui::screens::dialogs::{about_list, finish};
use crate::ui::theme::{CORNER, GAP, palette};

pub struct SetWork {
    list: String,
    /// With no rules the list is to be learned.
    rules: Option<Choice>,
    pupils: Vec<i64>,
}

/// Whoever sets the first work becomes the teacher.
fn candidates<'a>(view: &View<'a>) -> impl Iterator<Item = &'a Profile> + use<'a> {
    let teacher = view
        .profiles
        .class
        .teacher
        .unwrap_or(view.profiles.current().id);
    view.profiles
        .all()
        .iter()
        .filter(move |profile| profile.id != teacher)
}

impl SetWork {
    /// It shows who has the list now, or else offers it to everyone.
    pub fn new(list: &str, view: &View<'_>) -> Self {
        let work = |id: &i64| {
            view.profiles
                .class
                .work(*id)
                .filter(|work| work.list == list)
        };
        let mut pupils: Vec<i64> = candidates(view).map(|pupil| pupil.id).collect();
        let given = pupils.iter().find_map(work);
        pupils.retain(|id| given.is_none() || work(id).is_some());
        let rules = given.and_then(|work| work.rules).map(|(set, lives)| {
            Choice::default().with_rules(
                Choice {
                    set,
                    lives,
                    ..Choice::default()
                }
                .rules(),
            )
        });
        Self {
            list: list.into(),
            rules,
            pupils,
        }
    }

    fn how(&mut self, ui: &mut Ui) {
        let ways = vec![(false, t!("mode-learn")), (true, t!("play"))];
        ui.horizontal_wrapped(|ui| {
            if let Some(played) = segmented(ui, &t!("work-how"), &self.rules.is_some(), ways) {
                self.rules = played.then(|| Choice {
                    set: RuleSet::Lives,
                    ..Choice::default()
                });
            }
            if let Some(choice) = &mut self.rules {
                *choice = choices::rules(ui, choice, &RuleSet::ALL).unwrap_or(choice.clone());
            }
        });
        text::muted(
            ui,
            if self.rules.is_some() {
                t!("work-play-about")
            } else {
                t!("work-learn-about")
            },
        );
    }

    fn who(&mut self, ui: &mut Ui, view: &View<'_>) {
        let all: Vec<&Profile> = candidates(view).collect();
        let everyone = all.iter().all(|pupil| self.pupils.contains(&pupil.id));
        let label = if everyone {
            t!("work-none")
        } else {
            t!("work-all")
        };
        if ui.add(button(label).quiet()).toggled() {
            self.pupils = if everyone {
                Vec::new()
            } else {
                all.iter().map(|it| it.id).collect()
            };
        }
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        for (rect, pupil) in layout::grid(ui, all.len().max(3), 124.0, 30.0)
            .into_iter()
            .zip(all)
        {
            let given = self.pupils.contains(&pupil.id);
            if tick_box(ui, rect, pupil, view.profiles.class.face(pupil.id), given) {
                self.pupils.retain(|&id| id != pupil.id);
                self.pupils.extend((!given).then_some(pupil.id));
            }
        }
    }
}

impl Dialog for SetWork {
    fn title(&self, view: &View<'_>) -> String {
        about_list(t!("set-work"), &self.list, view)
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.how(ui);
        let label = match self.pupils.len() {
            0 => t!("work-take-back"),
            n => t!("work-give", n = n),
        };
        finish(ui, cx, button(label).primary(), false, || {
            let (list, pupils) = (self.list.clone(), self.pupils.clone());
            let rules = self.rules.as_ref().map(Choice::rules);
            Some(Action::submit(ClassCommand::SetWork {
                list,
                rules,
                pupils,
            }))
        });
        self.who(ui, cx.view);
    }
}

/// Gives true if it was pressed.
fn tick_box(ui: &Ui, rect: egui::Rect, pupil: &Profile, face: &'static str, on: bool) -> bool {
    let colours = palette(ui);
    let response = ui.interact(rect, ui.scope_id().with(pupil.id), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, on, &pupil.name));
    plate(
        ui,
        rect,
        CORNER,
        touched(ui, &response, colours.surface),
        (1.0, if on { colours.accent } else { colours.line }),
    );
    let mark = Align2::LEFT_CENTER.align_size_within_rect(vec2(16.0, 16.0), rect.shrink(7.0));
    plate(
        ui,
        mark,
        4.0,
        if on {
            colours.accent
        } else {
            Color32::TRANSPARENT
        },
        (1.5, if on { colours.accent } else { colours.edge }),
    );
    if on {
        ui.painter().line(
            [vec2(-4.0, 0.0), vec2(-1.0, 3.0), vec2(4.0, -3.5)]
                .map(|at| mark.center() + at)
                .into(),
            (2.0, colours.on_accent),
        );
    }
    emoji::paint(ui, mark.translate(vec2(22.0, 0.0)).expand(1.0), face);
    Style::Muted
        .of(&pupil.name)
        .ink(colours.text)
        .paint(ui, rect.shrink(4.0).with_min_x(mark.right() + 28.0));
    show_focus(ui, &response, CORNER);
    response.toggled()
}
