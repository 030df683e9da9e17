//! The screens, one to a tab, and what they keep between frames.

mod bar;
mod choices;
pub mod editor;
pub mod help;
mod history;
mod lists;
mod preview;
mod record;
pub mod round;
mod settings;
pub mod setup;
mod together;
mod toolbars;

use egui::Ui;

use super::action::Cx;
use super::motion::Motion;
use super::theme::PAGE;
use super::widgets::layout::page;
use crate::play::{Desk, View};
pub use bar::{Banner, top_bar};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Daily,
    Together,
    Lists,
    Record,
    Settings,
}

impl Tab {
    pub const ALL: [Self; 6] = [Self::Play, Self::Daily, Self::Together, Self::Lists, Self::Record, Self::Settings];

    pub fn of(desk: Desk) -> Self {
        match desk {
            Desk::Play | Desk::Retry => Self::Play,
            Desk::Daily => Self::Daily,
            Desk::Together => Self::Together,
        }
    }

    pub fn desk(self) -> Option<Desk> {
        [Desk::Play, Desk::Daily, Desk::Together].into_iter().find(|&desk| Self::of(desk) == self)
    }

    pub fn label(self) -> String {
        match self {
            Self::Play => t!("tab-play"),
            Self::Daily => t!("tab-daily"),
            Self::Together => t!("tab-together"),
            Self::Lists => t!("tab-lists"),
            Self::Record => t!("tab-record"),
            Self::Settings => t!("tab-settings"),
        }
    }
}

/// What the player has typed or turned to, and the session knows nothing of.
#[derive(Default)]
pub struct Forms {
    pub setup: Option<setup::Setup>,
    pub editor: Option<editor::Editor>,
    /// A day in the calendar's month, if not this one.
    pub month: Option<jiff::civil::Date>,
    /// Whether the Record screen shows the whole history, not the overview.
    whole_history: bool,
}

pub fn show(ui: &mut Ui, cx: &mut Cx<'_>, tab: Tab, view: Option<&View>, forms: &mut Forms, motion: Motion) {
    match (tab, view, &mut forms.setup, &mut forms.editor) {
        (Tab::Together, _, Some(setup), _) => page(ui, "setup", 720.0, |ui, _| setup::show(ui, cx, setup)),
        (Tab::Together, None, ..) => page(ui, "together", PAGE, |ui, _| together::menu(ui, cx)),
        (Tab::Together, Some(view), ..) if round::shows_standings(view) => {
            page(ui, "standings", 720.0, |ui, _| together::standings(ui, cx, view));
        }
        (Tab::Play | Tab::Daily | Tab::Together, ..) => page(ui, "round", f32::INFINITY, |ui, height| {
            let bottom = ui.cursor().top() + height;
            // Where large text leaves little room, the word comes first and the pickers are scrolled to.
            let pickers_last = height < round::LOWEST + 100.0 && view.is_some_and(|view| view.standings.is_none());
            if !pickers_last {
                toolbars::show(ui, cx, view);
            }
            round::show(ui, cx, view, bottom - ui.cursor().top(), &mut forms.month, motion);
            if pickers_last {
                toolbars::show(ui, cx, view);
            }
        }),
        (Tab::Lists, _, _, Some(editor)) => {
            page(ui, "editor", 1100.0, |ui, height| editor::show(ui, cx, editor, height))
        }
        (Tab::Lists, ..) => page(ui, "lists", PAGE, |ui, _| lists::show(ui, cx)),
        (Tab::Record, ..) => {
            let id = if forms.whole_history { "history" } else { "record" };
            page(ui, id, 1100.0, |ui, _| record::show(ui, cx, &mut forms.whole_history));
        }
        (Tab::Settings, ..) => page(ui, "settings", 760.0, |ui, _| settings::show(ui, cx)),
    }
}
