//! One sitting at the game. The window and the terminal send it commands and show its views.

mod coach;
mod command;
mod contest;
mod daily;
mod dealing;
mod desks;
mod export;
mod library;
mod profiles;
mod records;
mod settings;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod together;
mod turns;
mod view;
mod worker;

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;
use rand::SeedableRng;
use rand::rngs::StdRng;

pub use coach::solver_for;
pub use command::{Command, Notice, Problem, Result};
pub use contest::{MAX_SEATS, Plan, SOLVE_BONUS, Secret};
pub use daily::Calendar;
pub use export::HistoryFormat;
pub use library::{Input, Library};
pub use profiles::MAX_NAME;
pub use records::Book;
pub use settings::{Choice, Look, Picture, Source, Theme};
pub use table::Desk;
pub use view::{After, Ending, Standings, View};
pub use worker::{Pending, Wake};

use crate::game::{Alphabet, Rules, Word};
use crate::store::{self, Clock, Figures, Filter, Mode, Profile, Store, Tally};
use settings::Settings;
use table::Table;
use worker::{Reply, Worker};

/// How often saving is tried again while it fails.
const RETRY: Duration = Duration::from_secs(3);

/// The world outside, passed in so that tests can choose it.
pub struct Setup {
    pub dir: Option<PathBuf>,
    pub clock: Clock,
    pub seed: Option<u64>,
    /// The system's language.
    pub locale: String,
    /// The profile to use for this sitting, instead of the one last switched to.
    pub profile: Option<String>,
    /// What to call the profile that a new data folder starts with.
    pub first_profile: String,
}

impl Setup {
    /// The real clock and generator, and the platform's data folder unless `dir` names another.
    pub fn system(dir: Option<PathBuf>, locale: String, first_profile: String) -> Self {
        let dir = dir.or_else(|| directories::ProjectDirs::from("", "", "Wordveil").map(|dirs| dirs.data_dir().into()));
        Self {
            dir,
            clock: std::sync::Arc::new(jiff::ZonedDateTime::now),
            seed: None,
            locale,
            profile: None,
            first_profile,
        }
    }
}

/// The round options. They hold for this sitting and leave the stored settings alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Launch {
    pub rules: Option<Rules>,
    pub lang: Option<Alphabet>,
    pub pack: Option<String>,
    pub word: Option<Word>,
    pub daily: bool,
}

pub struct Session {
    store: Store,
    clock: Clock,
    rng: StdRng,
    worker: Worker,
    coach: coach::Coach,
    locale: String,
    /// What the profile of a new data folder is called.
    first_profile: String,
    profile: Profile,
    profiles: Vec<Profile>,
    settings: Settings,
    /// The stored choice, with the round options laid over it.
    choice: Choice,
    /// Set while missed words are dealt instead of the choice.
    practice: Option<Filter>,
    desk: Desk,
    tables: HashMap<Desk, Table>,
    /// Why the current desk has no round.
    vacancy: Option<Problem>,
    round_number: u32,
    /// `None` until it is needed, which in the terminal is never.
    tally: Option<(Figures, Tally)>,
    /// Ticks until the tally is counted again. Counting a long record waits until the last guess is on screen.
    recount_in: Option<u8>,
    calendar: Option<Calendar>,
    library: Library,
    book: Option<Book>,
    hidden_words: usize,
    notice: Option<Notice>,
    retried: Timestamp,
}

impl Session {
    /// Opens the stored data. No round is dealt until [`Session::start`].
    pub fn open(setup: Setup) -> Result<Self> {
        let mut session = Self {
            store: Store::open(setup.dir, setup.clock.clone())?,
            retried: (setup.clock)().timestamp(),
            clock: setup.clock,
            rng: setup.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64),
            worker: Worker::default(),
            coach: coach::Coach::default(),
            locale: setup.locale,
            profile: Profile::first(setup.first_profile.clone()),
            first_profile: setup.first_profile,
            profiles: Vec::new(),
            settings: Settings::default(),
            choice: Choice::default(),
            practice: None,
            desk: Desk::Play,
            tables: HashMap::new(),
            vacancy: None,
            round_number: 0,
            tally: None,
            recount_in: None,
            calendar: None,
            library: Library::default(),
            book: None,
            hidden_words: 0,
            notice: None,
        };
        session.load(setup.profile.as_deref())?;
        Ok(session)
    }

    /// From now on slow jobs leave the calling thread, and `wake` is called when one is done.
    pub fn work_in_background(&mut self, wake: Wake) {
        self.worker.go_to_background(wake);
    }

    pub fn apply(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Guess(typed) => self.guess(typed),
            Command::ShowClue => self.show_clue(),
            Command::Hint => self.hint(),
            Command::GiveUp => self.give_up(),
            Command::Next => self.next(),
            Command::HideWord => self.hide_word(),
            Command::UnhideWords => self.unhide_words(),
            Command::Retry => self.retry_worst_guess(),
            Command::Go(desk) => self.go(desk),
            Command::Choose(choice) => self.choose(choice),
            Command::PlayNow(source) => self.play_now(source),
            Command::Practise => self.practise(),
            Command::SetLook(look) => self.set_look(look),
            Command::StartMatch(plan, secret) => self.start_match(plan, secret),
            Command::Secret(secret) => self.next_secret(&secret),
            Command::TakeBack => self.take_back(),
            Command::Pause(paused) => self.pause(paused),
            Command::Step => self.computer_guesses(),
            Command::EndMatch => self.set_ended(true),
            Command::ReopenMatch => self.set_ended(false),
            Command::LeaveMatch => self.leave_match(),
            Command::AddProfile(name) => self.add_profile(&name),
            Command::RenameProfile(id, name) => self.rename_profile(id, &name),
            Command::SwitchProfile(id) => self.switch_profile(id),
            Command::DeleteProfile(id) => self.delete_profile(id),
            Command::Read(input, options) => self.read(input, options),
            Command::CancelRead => self.cancel_read(),
            Command::SaveDraft { id, name, play } => self.save_draft(id, &name, play),
            Command::RenameList(id, name) => self.rename_list(id, &name),
            Command::DeleteList(id) => self.delete_list(id),
            Command::UndoDelete => self.undo_delete(),
            Command::ExportList(id, path) => self.export_list(&id, path),
            Command::OpenBook(filter) => self.open_book(filter),
            Command::TurnTo(rows) => self.turn_to(rows),
            Command::Inspect(uid) => self.inspect(uid),
            Command::ExportHistory(format, path) => self.export_history(format, path),
            Command::BackUp(path) => self.back_up(path),
            Command::Restore(path) => self.restore(path),
        }
    }

    /// Does what time and finished jobs call for, and says how soon it must be called again.
    pub fn tick(&mut self) -> Result<Option<Duration>> {
        let now = (self.clock)().timestamp();
        if self.store.trouble().is_some() && now.duration_since(self.retried).unsigned_abs() >= RETRY {
            self.retried = now;
            self.store.retry();
            self.tally = None;
        }
        let waits = [self.tick_daily()?, self.tick_timer()?, self.store.trouble().map(|_| RETRY)];
        self.ask_coach();
        self.collect()?;
        let evil = self.table().is_some_and(|table| table.record.about.mode == Mode::Evil);
        let figures = if evil { Figures::Evil } else { Figures::Solo };
        if self.recount_in == Some(0) || self.tally.is_none_or(|(counted, _)| counted != figures) {
            self.tally = Some((figures, self.store.tally(&self.profile, figures)?));
        }
        self.recount_in = self.recount_in.and_then(|ticks| ticks.checked_sub(1));
        Ok(waits.into_iter().flatten().chain(self.recount_in.map(|_| Duration::ZERO)).min())
    }

    fn collect(&mut self) -> Result<()> {
        while let Some((ticket, reply)) = self.worker.reply() {
            match reply {
                Reply::Advice(advice) => self.take_advice(ticket, advice),
                Reply::Review(uid, review) => self.take_review(ticket, uid, review)?,
                Reply::Import(import) => self.library.take_import(ticket, *import),
                Reply::Backup(Ok(())) => {}
                Reply::Backup(Err(store::Error::Damaged)) => self.store.mend()?,
                Reply::Backup(Err(error)) => self.notice = Some(Notice::BackupFailed(error)),
            }
        }
        Ok(())
    }

    /// Starts today's automatic backup, if it is still to be made.
    pub fn back_up_daily(&mut self) -> Result<()> {
        if let Some(job) = self.store.daily_backup() {
            self.worker.run(move || Reply::Backup(job()));
        }
        self.collect()
    }

    /// Something to tell the player, once.
    pub fn take_notice(&mut self) -> Option<Notice> {
        let recovery = self.store.take_recovery().map(Notice::Recovered);
        if recovery.is_some() {
            self.tally = None;
        }
        recovery.or_else(|| self.notice.take())
    }

    /// Why the game is not saving, if it is not.
    pub fn trouble(&self) -> Option<&store::Error> {
        self.store.trouble()
    }

    /// An error if the stored record could not be read at all.
    pub fn readable(&self) -> Result<()> {
        Ok(self.store.readable()?)
    }

    pub fn data_dir(&self) -> Option<&std::path::Path> {
        self.store.dir()
    }

    pub fn now(&self) -> jiff::ZonedDateTime {
        (self.clock)()
    }

    pub fn locale(&self) -> &str {
        &self.locale
    }

    /// The figures that the current round counts towards.
    pub fn tally(&self) -> Option<(Figures, Tally)> {
        self.tally
    }

    pub fn desk(&self) -> Desk {
        self.desk
    }

    /// Why there is no round to show.
    pub fn vacancy(&self) -> Option<&Problem> {
        self.vacancy.as_ref()
    }

    pub fn hidden_words(&self) -> usize {
        self.hidden_words
    }

    fn table(&self) -> Option<&Table> {
        self.tables.get(&self.desk)
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        self.tables.get_mut(&self.desk)
    }
}
