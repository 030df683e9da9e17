//! Taking in what happened outside a frame: time, finished jobs, a chosen file, a new size.

use egui::Context;

use super::{App, guard};
use crate::play::{Act, FileCommand, HistoryCommand, Offer, Scene};
use crate::sound::Voice;
use crate::ui::action::Action;
use crate::ui::forms::{Banner, Tab};
use crate::ui::screens::class::pin::NewPin;

impl App {
    pub(super) fn catch_up(&mut self, ctx: &Context) {
        if let Some(action) = self.chooser.answer(&self.session.view()) {
            self.act(ctx, action);
        }
        self.check_voice();
        for change in self.size.changes(ctx) {
            self.send(ctx, change);
        }
        self.make_offers(ctx);
        guard::leave_guarded(&mut self.forms, &self.session.view());
        self.dictate_unsaid(ctx);
        // Not before the first picture is up, which it would compete with.
        if ctx.cumulative_pass_nr() == 2 {
            self.send(ctx, FileCommand::BackUpDaily);
        }
        self.close_record(ctx);
        if self.forms.tab.slot().is_some() {
            self.forms.tab = Tab::of(self.session.view().slot);
        }
        self.wait_for_the_listener(ctx);
        self.tick(ctx);
    }

    fn check_voice(&mut self) {
        let Some(was_spoken) = self.effects.voice.outcome() else {
            return;
        };
        let is_news = self.effects.was_asked || !self.forms.is_silent;
        self.forms.is_silent = !was_spoken;
        if !was_spoken && is_news {
            let why = if Voice::is_installed() {
                t!("voice-failed")
            } else {
                t!("voice-missing")
            };
            self.banner = Some(Banner::warning(why));
        }
    }

    fn dictate_unsaid(&mut self, ctx: &Context) {
        if !self.forms.who
            && let Some(word) = self.unsaid.take()
            && matches!(
                self.forms.scene(&self.session.view()),
                Some(Scene::Spelling(_))
            )
        {
            self.hear(ctx, [word]);
        }
    }

    /// Lets go of the history once the player has left the Record screen.
    fn close_record(&mut self, ctx: &Context) {
        if self.forms.tab != Tab::Record
            && let Some(page) = self.session.view().page
        {
            self.filter = page.summary.filter;
            self.send(ctx, HistoryCommand::Close);
        }
    }

    /// Opens the dialogs that nobody has asked for.
    fn make_offers(&mut self, ctx: &Context) {
        let must_choose = self.session.profiles().must_choose_pin() && !self.forms.who;
        let was_asked = std::mem::replace(&mut self.asked_to_choose_pin, must_choose);
        if must_choose && !was_asked && self.forms.dialog.is_none() {
            self.offer = Some(Action::open(NewPin::default()));
        }
        if self.forms.dialog.is_none()
            && let Some(dialog) = self.offer.take()
        {
            ctx.request_repaint();
            self.perform(ctx, dialog);
        }
    }

    /// The computer guesses faster than a screen reader can say why, so each round then starts paused.
    fn wait_for_the_listener(&mut self, ctx: &Context) {
        if self.announcer.has_new_round(ctx) && self.session.view().offers(Offer::Step) {
            self.send(ctx, Act::Pause(true));
        }
    }

    fn tick(&mut self, ctx: &Context) {
        let ticked = self.session.tick();
        let (events, wait) = self.report(ticked).unwrap_or_default();
        self.hear(ctx, events);
        if let Some(wait) = wait {
            ctx.request_repaint_after(wait);
        }
    }
}
