//! What came of the files that were brought in, and the question about a name that the class does not have.

use egui::Ui;

use super::lines;
use crate::play::{Access, Claim, PostCommand, Stranger, View};
use crate::ui::action::{Cx, Dialog};
use crate::ui::kit::Style;
use crate::ui::kit::button::{self, button};
use crate::ui::kit::picker::picker;
use crate::ui::screens::dialogs::close;

pub struct Received {
    news: Vec<String>,
    /// The pupil who has been picked for the first stranger.
    pupil: Option<i64>,
}

impl Received {
    pub fn new(news: Vec<String>) -> Self {
        Self { news, pupil: None }
    }

    fn ask(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, Stranger { name, file, .. }: &Stranger) {
        let profiles = cx.view.profiles;
        let file = file.file_name().unwrap_or_default().to_string_lossy();
        let question = t!("stranger-ask", name = name, file = file);
        Style::Warning.of(question).show_as_stop(ui);
        let chosen = self.pupil.and_then(|id| profiles.with_id(id));
        let shown = chosen.map_or(t!("choose-pupil"), |pupil| pupil.name.clone());
        let pupils = || {
            profiles
                .pupils()
                .map(|pupil| (Some(pupil.id), pupil.name.clone()))
                .collect()
        };
        self.pupil = picker(ui, &t!("pupil"), (&self.pupil, &shown), pupils).unwrap_or(self.pupil);
        let buttons = vec![
            (
                button(t!("stranger-is"))
                    .primary()
                    .enabled(chosen.is_some()),
                chosen.map(|pupil| Claim::Pupil(pupil.id)),
            ),
            (button(t!("stranger-new")), Some(Claim::NewPupil)),
            (button(t!("row-drop")), Some(Claim::Nobody)),
        ];
        if let Some(claim) = button::wrapped(ui, buttons).flatten() {
            self.pupil = None;
            cx.act(PostCommand::Claim(claim));
        }
    }
}

impl Dialog for Received {
    fn title(&self, _: &View<'_>) -> String {
        t!("results")
    }

    fn access(&self, view: &View<'_>) -> Access {
        view.profiles.teaching()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        lines(ui, self.news.clone());
        match cx.view.post.strangers.first() {
            Some(stranger) => self.ask(ui, cx, stranger),
            None => close(ui, cx),
        }
    }
}
