//! What the window does at each event of the sitting.

use egui::Context;

use super::App;
use crate::i18n::problems;
use crate::play::{BinCommand, Event, Notice};
use crate::ui::action::Action;
use crate::ui::forms::{Banner, Tab, WordEntry};
use crate::ui::screens::dialogs::Confirm;

impl App {
    pub(super) fn hear(&mut self, ctx: &Context, events: impl IntoIterator<Item = Event>) {
        let now = ctx.input(|input| input.time);
        for event in events {
            if let Event::Say { .. } = event {
                if self.forms.who {
                    self.unsaid = Some(event);
                    continue;
                }
                self.unsaid = None;
            }
            self.motion.hear(&event, now);
            self.announcer.hear(&event);
            self.keys.hear(&event, now);
            self.effects
                .hear(ctx, &event, self.session.profiles().look());
            self.follow(ctx, event);
        }
    }

    /// Brings the forms into line with what has happened.
    fn follow(&mut self, ctx: &Context, event: Event) {
        match event {
            Event::Notice(notice) => self.notice(ctx, notice),
            Event::Moved(slot) => {
                self.banner
                    .take_if(|banner| !banner.warning && !banner.lasting);
                self.forms.tab = Tab::of(slot);
                self.forms.word = None;
            }
            Event::Refused(refusal) if let Some(word) = &mut self.forms.word => {
                word.refusal = Some(refusal)
            }
            // The rest of a word that is still being typed must not become the next team's guesses.
            Event::TimedOut if let Some(word) = &mut self.forms.word => {
                *word = WordEntry::default()
            }
            Event::Won | Event::Lost => {
                self.forms.word = None;
                self.go_home = true;
            }
            Event::Dealt => {
                self.forms.word = None;
                self.forms.spelled.clear();
            }
            Event::Say { .. } | Event::Starred(_) => {}
            _ => self.forms.word = None,
        }
    }

    fn notice(&mut self, ctx: &Context, notice: Notice) {
        match notice {
            Notice::Rescued(_) => self.quit(ctx),
            Notice::NotCleaned(_) => self.offer = Some(delete_damaged(&notice)),
            Notice::OtherWord(_) => {
                self.forms.spelled.clear();
                self.banner = Some(Banner::news(problems::notice(&notice)));
            }
            Notice::Received(receipt) => self.receive(&receipt),
            _ => self.banner = Some(banner(&notice)),
        }
    }
}

fn delete_damaged(notice: &Notice) -> Action {
    Action::open(Confirm {
        title: t!("delete-damaged"),
        warning: problems::notice(notice),
        yes: t!("delete"),
        command: BinCommand::DeleteDamaged.into(),
    })
}

fn banner(notice: &Notice) -> Banner {
    let text = problems::notice(notice);
    match notice {
        Notice::Wrote(_)
        | Notice::ListSaved(_)
        | Notice::Restored(_)
        | Notice::PupilsAdded(_)
        | Notice::DamagedDeleted(_)
        | Notice::WorkSet(..) => Banner::news(text),
        Notice::Joined(_) => Banner {
            lasting: true,
            ..Banner::news(text)
        },
        _ => Banner {
            lasting: matches!(notice, Notice::Recovered(_) | Notice::BothKept(_)),
            ..Banner::warning(text)
        },
    }
}
