//! Setting a list as work: which, how it is to be done, and by whom.

use std::collections::BTreeMap;

use egui::Ui;

use super::{lines, pick_list, roll};
use crate::game::{RuleSet, Rules};
use crate::i18n::class;
use crate::play::{Choice, ClassCommand, View};
use crate::sound::Voice;
use crate::store::{How, Work};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::button::{self, button};

use crate::ui::kit::segmented::segmented;
use crate::ui::kit::{Style, focus_on_arrival, text};
use crate::ui::screens::choices;
use crate::ui::screens::dialogs::{about_list, finish};

pub struct SetWork {
    work: Work,
    /// `None` until the teacher has ticked any, so that it follows the list.
    pupils: Option<Vec<i64>>,
    is_new: bool,
    /// Whether the teacher is being asked about those who have other work.
    is_asking: bool,
}

/// Those who have a list now.
fn having(list: &str, view: &View<'_>) -> Vec<i64> {
    let has_it = |id: &i64| {
        view.profiles
            .class
            .work(*id)
            .is_some_and(|work| work.list == list)
    };
    view.profiles
        .pupils()
        .map(|pupil| pupil.id)
        .filter(has_it)
        .collect()
}

/// A list that is being learned is next tested.
fn next_step(list: &str, view: &View<'_>) -> How {
    let now = having(list, view)
        .first()
        .and_then(|&id| view.profiles.class.work(id));
    if now.is_some_and(|work| work.how != How::Test) {
        How::Test
    } else {
        How::Learn
    }
}

impl SetWork {
    /// On the newest list.
    pub fn new(view: &View<'_>) -> Self {
        let list = view.library.lists.first().map_or("", |list| &list.id);
        let work = Work::new(list.into(), next_step(list, view), view.now.date());
        Self {
            work,
            pupils: None,
            is_new: true,
            is_asking: false,
        }
    }

    pub fn edit(work: Work, pupils: Vec<i64>) -> Self {
        Self {
            work,
            pupils: Some(pupils),
            is_new: false,
            is_asking: false,
        }
    }

    /// The name of the list that this work would take from a pupil.
    fn displaced<'a>(&self, id: i64, view: &View<'a>) -> Option<&'a str> {
        view.library
            .pack_name(&view.profiles.class.displaced(id, &self.work)?.list)
    }

    /// At first, those who have the list or, if nobody has, everyone. But nobody who would lose work by it.
    fn ticked(&self, view: &View<'_>) -> Vec<i64> {
        self.pupils.clone().unwrap_or_else(|| {
            let mut all = having(&self.work.list, view);
            if all.is_empty() {
                all = view.profiles.pupils().map(|pupil| pupil.id).collect();
            }
            all.retain(|&id| self.displaced(id, view).is_none());
            all
        })
    }

    fn what(&mut self, ui: &mut Ui, view: &View<'_>) {
        let Work { list, how, .. } = &mut self.work;
        ui.horizontal_wrapped(|ui| {
            if let Some(picked) = pick_list(ui, view.library, list) {
                *how = next_step(&picked, view);
                *list = picked;
            }
            let play = How::play(how.rules().unwrap_or(Rules::LIVES));
            let ways = vec![
                (How::Learn, t!("mode-learn")),
                (play, t!("play")),
                (How::Test, t!("test")),
            ];
            *how = segmented(ui, &t!("work-how"), how, ways).unwrap_or(*how);
            if let Some(rules) = how.rules()
                && let Some(choice) =
                    choices::rules(ui, &Choice::default().with_rules(rules), &RuleSet::ALL)
            {
                *how = How::play(choice.rules());
            }
        });
        let about = match how {
            How::Learn => t!("work-learn-about"),
            How::Play(..) => t!("work-play-about"),
            How::Test => t!("work-test-about"),
        };
        text::announce(&text::muted(ui, about));
        if *how == How::Test && !Voice::is_installed() {
            text::warning(ui, t!("voice-missing"));
        }
    }

    fn who(&mut self, ui: &mut Ui, view: &View<'_>) {
        let class = &view.profiles.class;
        let those = |is_one: &dyn Fn(i64) -> bool| {
            Vec::from_iter(
                view.profiles
                    .pupils()
                    .map(|it| it.id)
                    .filter(|&id| is_one(id)),
            )
        };
        let mut sets = vec![
            (t!("class-everyone"), those(&|_| true)),
            (t!("nobody"), Vec::new()),
        ];
        for group in class.groups() {
            sets.push((group.into(), those(&|id| class.group(id) == Some(group))));
        }
        let rest = those(&|id| class.group(id).is_none());
        if sets.len() > 2 && !rest.is_empty() {
            sets.push((t!("no-group"), rest));
        }
        let sets = sets
            .into_iter()
            .map(|(name, ids)| (button(name).quiet(), ids));
        if let Some(pupils) = button::wrapped(ui, sets.collect()) {
            self.pupils = Some(pupils);
        }

        let mut ticked = self.ticked(view);
        let note = |id| {
            self.displaced(id, view)
                .map(|list| t!("work-has", name = list))
                .unwrap_or_default()
        };
        if roll::ticks(ui, view, &mut ticked, note) {
            self.pupils = Some(ticked);
        }
    }

    fn give(&self, pupils: Vec<i64>) -> Action {
        Action::submit(ClassCommand::SetWork(self.work.clone(), pupils))
    }

    fn ask(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (view, ticked) = (cx.view, self.ticked(cx.view));
        let mut others = BTreeMap::<&str, Vec<&str>>::new();
        for pupil in view
            .profiles
            .pupils()
            .filter(|pupil| ticked.contains(&pupil.id))
        {
            if let Some(list) = self.displaced(pupil.id, view) {
                others.entry(list).or_default().push(&pupil.name);
            }
        }
        let question = Style::Warning.of(t!("work-replace-ask"));
        focus_on_arrival(&question.show_as_stop(ui));
        lines(
            ui,
            others
                .iter()
                .map(|(list, names)| t!("labelled", label = *list, value = names.join(", "))),
        );
        let free: Vec<i64> = ticked
            .iter()
            .copied()
            .filter(|&id| self.displaced(id, view).is_none())
            .collect();
        let mut buttons = vec![(button(t!("back")), None)];
        let replace = button(t!("work-replace"));
        if free.is_empty() {
            buttons.push((replace.primary(), Some(ticked)));
        } else {
            let others = button(t!("work-only-others", n = free.len())).primary();
            buttons.extend([(others, Some(free)), (replace, Some(ticked))]);
        }
        match button::wrapped(ui, buttons) {
            Some(Some(pupils)) => cx.act(self.give(pupils)),
            Some(None) => self.is_asking = false,
            None => {}
        }
    }
}

impl Dialog for SetWork {
    fn title(&self, view: &View<'_>) -> String {
        if self.is_new && !self.is_asking {
            t!("set-work")
        } else {
            about_list(class::how(self.work.how), &self.work.list, view)
        }
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let view = cx.view;
        if self.is_asking {
            return self.ask(ui, cx);
        }
        if self.is_new {
            self.what(ui, view);
        }
        let ticked = self.ticked(view);
        let give = match ticked.len() {
            0 if !self.is_new => button(t!("work-take-back")),
            n => button(t!("work-give", n = n)).enabled(n > 0),
        };
        finish(ui, cx, give.primary(), false, || {
            self.is_asking = ticked.iter().any(|&id| self.displaced(id, view).is_some());
            (!self.is_asking).then(|| self.give(ticked))
        });
        self.who(ui, view);
    }
}
