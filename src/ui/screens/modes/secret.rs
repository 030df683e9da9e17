//! Typing a word for another player, or the computer, to guess.

use egui::{Id, Ui};

use crate::game::{Alphabet, Word};
use crate::lists::{MAX_CLUE_CHARS, likely_spelling};
use crate::play::scene::Company;
use crate::play::{Act, Choice, MatchKind, Secret, View};
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::kit::button::{self, button};
use crate::ui::kit::layout::labelled;
use crate::ui::kit::{Pressed, field, text};
use crate::ui::screens::choices;
use crate::ui::screens::dialogs::finish;

/// The next round's word, from the player with this name.
pub struct NextSecret(pub String, pub Secret);

impl Dialog for NextSecret {
    fn title(&self, _: &View<'_>) -> String {
        t!("secret-from", name = &self.0)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(Company::Match(standings)) = cx.view.scene.stage().map(|stage| &stage.company)
        else {
            return cx.act(Action::CloseDialog);
        };
        let entered = secret_fields(ui, &mut self.1, standings.plan.kind);
        let check = SpellCheck::show(ui, &self.1, &standings.plan.choice);
        finish(ui, cx, check.button(), entered, || {
            check
                .passes()
                .then(|| Action::submit(Act::Secret(self.1.clone())))
        });
    }
}

/// Asks once about a secret word that looks misspelled, in words that give nothing away.
pub struct SpellCheck {
    ctx: egui::Context,
    word: String,
    alphabet: Alphabet,
    asked: bool,
}

impl SpellCheck {
    pub fn show(ui: &mut Ui, secret: &Secret, choice: &Choice) -> Self {
        let alphabet = choices::secret_alphabet(choice).or_better_for(&secret.word);
        let doubted = ui
            .data(|data| data.get_temp::<(String, String)>(Id::unique("doubted")))
            .filter(|(word, _)| *word == secret.word);
        if let Some((_, right)) = &doubted {
            let shown = ui
                .data(|data| data.get_temp(Id::unique("peek")))
                .unwrap_or(false);
            text::warning(
                ui,
                if shown {
                    t!("concern-misspelt", word = right)
                } else {
                    t!("secret-misspelt")
                },
            );
        }
        Self {
            ctx: ui.ctx().clone(),
            word: secret.word.clone(),
            alphabet,
            asked: doubted.is_some(),
        }
    }

    pub fn button(&self) -> button::Button {
        button(if self.asked {
            t!("start-anyway")
        } else {
            t!("start")
        })
        .primary()
    }

    /// Whether the round may start. If not, the question is asked.
    pub fn passes(self) -> bool {
        if self.asked {
            return true;
        }
        let Some(right) = likely_spelling(&self.word, &self.alphabet) else {
            return true;
        };
        self.ctx
            .data_mut(|data| data.insert_temp(Id::unique("doubted"), (self.word, right)));
        self.ctx.request_repaint();
        false
    }
}

/// The hidden word and, for a friend, its clue. Gives true if Enter was pressed in either.
pub fn secret_fields(ui: &mut Ui, secret: &mut Secret, kind: MatchKind) -> bool {
    let peek = Id::unique("peek");
    // A new word always starts hidden.
    let shown = !secret.word.is_empty() && ui.data(|data| data.get_temp(peek)).unwrap_or(false);
    let (word, toggled) = labelled(ui, &t!("secret-word"), |ui| {
        let toggle = button(if shown { t!("hide") } else { t!("show") }).id(peek);
        let edit = field::line(&mut secret.word, 4 * Word::MAX_CHARS).password(!shown);
        let width = ui.available_width() - toggle.width(ui) - ui.spacing().item_spacing.x - 1.0;
        (
            field::show(ui, &t!("secret-word"), width, edit),
            ui.add(toggle).pressed(),
        )
    });
    ui.data_mut(|data| data.insert_temp(peek, shown != toggled));
    field::start_here(&word);
    if kind != MatchKind::Friend {
        return field::submitted(&word);
    }
    let clue = labelled(ui, &t!("secret-clue"), |ui| {
        let edit = field::line(&mut secret.clue, MAX_CLUE_CHARS);
        field::show(ui, &t!("secret-clue"), ui.available_width() - 1.0, edit)
    });
    field::submitted(&word) || field::submitted(&clue)
}
