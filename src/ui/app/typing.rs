//! Where a typed letter goes: to the round as a guess, into the whole word, or into a spelling.

use egui::Context;

use super::App;
use crate::game::Word;
use crate::play::{Act, Offer, Scene};
use crate::ui::access::narration::{self, Detail};
use crate::ui::forms::{Banner, WordEntry, WordKey};

impl App {
    pub(super) fn letter(&mut self, ctx: &Context, typed: char) {
        match (self.session.view().scene, &mut self.forms.word) {
            (Scene::Spelling(_), _) if self.forms.spelled.chars().count() >= Word::MAX_CHARS => {}
            (Scene::Spelling(_), _) => self.forms.spelled.push(typed),
            (Scene::Guessing(it), Some(word)) => word.push(typed, &it.stage.board),
            (Scene::Fork(_), _) if let Some(side) = "12".find(typed) => {
                self.send(ctx, Act::Choose(side))
            }
            _ => self.send(ctx, Act::Guess(typed.into())),
        }
    }

    pub(super) fn article(&mut self, article: &str) {
        if let Scene::Spelling(it) = self.session.view().scene {
            let word = it
                .after_article(&self.forms.spelled)
                .unwrap_or(&self.forms.spelled);
            self.forms.spelled = format!("{article} {word}");
            self.go_home = true;
        }
    }

    pub(super) fn word_key(&mut self, ctx: &Context, key: WordKey) {
        let view = self.session.view();
        let can_guess = view.offers(Offer::Guess);
        match (view.scene, key, &mut self.forms.word) {
            (Scene::Spelling(_), WordKey::Erase, _) => _ = self.forms.spelled.pop(),
            (Scene::Spelling(it), WordKey::Submit, _)
                if !it.articles.is_empty() && it.after_article(&self.forms.spelled).is_none() =>
            {
                self.banner = Some(Banner::news(t!("spell-with-article")));
            }
            (Scene::Spelling(_), WordKey::Submit, _) => {
                self.send(ctx, Act::Spell(self.forms.spelled.clone()))
            }
            (Scene::Guessing(_), WordKey::Open, None) if can_guess => {
                self.forms.word = Some(WordEntry::default())
            }
            (Scene::Guessing(it), WordKey::Erase, Some(word)) => word.erase(&it.stage.board),
            (Scene::Guessing(it), WordKey::Submit, Some(word)) => {
                let guess = word.guess(&it.stage.board);
                self.send(ctx, Act::Guess(guess));
            }
            _ => self.forms.word = None,
        }
        match key {
            WordKey::Open | WordKey::Cancel => {
                self.go_home = true;
                self.announcer.detail = Detail::Arrival;
            }
            WordKey::Erase => {
                let (view, forms) = (self.session.view(), &self.forms);
                if let Some(typed) = narration::typed(&view, forms.word.as_ref(), &forms.spelled) {
                    self.announcer.say(typed);
                }
            }
            WordKey::Submit => {}
        }
    }
}
