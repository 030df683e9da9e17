//! One sitting at the game. The window and the terminal send it commands, hear its events and show its views.

mod active;
mod album;
mod coach;
mod dealer;
mod event;
mod export;
mod figures;
mod files;
mod history;
mod launch;
mod library;
mod matches;
mod modes;
mod problem;
mod profiles;
mod rounds;
mod session;
mod settings;
#[cfg(test)]
pub(crate) mod tests;
mod view;
mod waiting;
mod worker;
mod world;

pub use active::RoundCommand;
pub use album::{Album, Stars};
pub use coach::{Judgement, solver_for};
pub use event::{Event, Notice};
pub use export::{HistoryFormat, history_text};
pub use figures::{Calendar, Day, Figures, Filter, Summary};
pub use files::FileCommand;
pub use history::{HistoryCommand, HistoryPage, HistoryRow};
pub use launch::Launch;
pub use library::{BinCommand, Input, Library, ListCommand};
pub use matches::{MAX_SEATS, Plan, SOLVE_BONUS, Secret};
pub use modes::{Begin, Controls, Form, Slot, offers, teams_form, voyage};
pub use problem::{MAX_NAME, Problem, Result};
pub use profiles::{ProfileCommand, Profiles};
pub use rounds::SlotCommand;
pub use session::{Command, Session};
pub use settings::{Choice, Look, Picture, Source, Theme};
pub use view::{After, AlbumEntry, Caption, Ending, RoundView, Standings, View};
pub use worker::Pending;
pub use world::Setup;
