//! Making a challenge from words of one's own.

use egui::Ui;

use crate::challenge::{Challenge, Clue, MOST_WORDS, Riddle};
use crate::game::{RuleSet, Word};
use crate::i18n::{challenges, problems};
use crate::lists::MAX_CLUE_CHARS;
use crate::play::{Choice, MAX_NAME, Secret, View};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::button::button;
use crate::ui::kit::layout::{self, labelled};
use crate::ui::kit::{field, text};
use crate::ui::screens::{choices, dialogs::finish};
use crate::ui::theme::GAP;

pub struct Compose {
    words: Vec<Secret>,
    name: String,
    choice: Choice,
    problem: Option<String>,
}

impl Compose {
    pub fn new(choice: Choice) -> Self {
        Self {
            words: Vec::new(),
            name: String::new(),
            choice,
            problem: None,
        }
    }

    fn challenge(&self) -> Result<Challenge, String> {
        let is_filled = |(at, it): &(usize, &Secret)| {
            !(it.word.trim().is_empty() && it.clue.trim().is_empty())
                || (*at == 0 && self.words.len() == 1)
        };
        let riddle = |(at, it): (usize, &Secret)| {
            let refused = |why| {
                t!(
                    "labelled",
                    label = t!("word-n", n = at + 1),
                    value = problems::word(why)
                )
            };
            let clue = Some(it.clue.trim()).filter(|clue| !clue.is_empty());
            Ok(Riddle::new(
                Word::new(&it.word).map_err(refused)?,
                clue.map_or(Clue::None, |clue| Clue::Own(clue.into())),
            ))
        };
        let words = self
            .words
            .iter()
            .enumerate()
            .filter(is_filled)
            .map(riddle)
            .collect::<Result<Vec<_>, String>>()?;
        let typed: String = words.iter().map(|it| it.word.as_str()).collect();
        let alphabet = choices::secret_alphabet(&self.choice);
        Ok(Challenge {
            name: self.name.trim().into(),
            ..Challenge::new(&alphabet.or_better_for(&typed), self.choice.rules(), words)
        })
    }

    /// There is always one empty row to go on in, until there are as many as a challenge takes.
    fn rows(&mut self, ui: &mut Ui) -> bool {
        let last_filled = self.words.iter().rposition(|it| *it != Secret::default());
        self.words.resize(
            last_filled.map_or(1, |at| at + 2).min(MOST_WORDS),
            Secret::default(),
        );
        let width = ui.available_width() - GAP - 2.0;
        let mut entered = false;
        for (at, secret) in self.words.iter_mut().enumerate() {
            let name = t!("word-n", n = at + 1);
            let row = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                let word = field::line(&mut secret.word, 4 * Word::MAX_CHARS).hint_text(&name);
                let clue =
                    field::line(&mut secret.clue, MAX_CLUE_CHARS).hint_text(t!("secret-clue"));
                let word = field::show(ui, &name, width * 0.4, word);
                let clue = field::show(
                    ui,
                    &t!("labelled", label = &name, value = t!("secret-clue")),
                    width * 0.6,
                    clue,
                );
                if at == 0 {
                    field::start_here(&word);
                }
                entered |= field::submitted(&word) || field::submitted(&clue);
            };
            ui.push_id(at, |ui| ui.horizontal(row));
        }
        entered
    }
}

impl Dialog for Compose {
    fn title(&self, _: &View<'_>) -> String {
        t!("challenge-friend")
    }

    fn is_wide(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        text::muted(ui, t!("compose-about", most = MOST_WORDS));
        let entered = layout::card(ui, |ui| self.rows(ui));
        layout::card(ui, |ui| {
            let ruled = labelled(ui, &t!("rules"), |ui| {
                choices::rules(ui, &self.choice, &RuleSet::ALL)
            });
            self.choice = ruled.unwrap_or(self.choice.clone());
            choices::secret_language(ui, &mut self.choice);
            labelled(ui, &t!("compose-name"), |ui| {
                field::show(
                    ui,
                    &t!("compose-name"),
                    ui.available_width() - 1.0,
                    field::line(&mut self.name, MAX_NAME),
                )
            });
        });
        if let Some(problem) = &self.problem {
            text::warning(ui, problem);
        }
        let mut message = None;
        let copy = button(t!("copy-challenge")).primary();
        finish(ui, cx, copy, entered, || {
            match self.challenge() {
                Ok(challenge) => message = Some(challenges::message(&challenge)),
                Err(why) => self.problem = Some(why),
            }
            message.is_some().then_some(Action::CloseDialog)
        });
        cx.send(message.map(Action::Copy));
    }
}
