//! Routes each command to the part of the sitting that it is for, and passes on what the parts need of each other.

use std::time::Duration;

use super::dealer::Dealer;
use super::files::Files;
use super::history::History;
use super::modes::work::Measured;
use super::rounds::Rounds;
use super::worker::Wake;
use super::world::World;
use super::{BinCommand, Filter, Result, RoundCommand, Setup, SlotCommand, Summary, View};
use super::{ClassCommand, ReportCommand, Reports};
use super::{
    Event, FileCommand, HistoryCommand, Launch, Library, ListCommand, Notice, ProfileCommand,
    Profiles,
};
use crate::store::{News, Store, is_list};

/// A command that the current view does not offer is ignored, and one that the player's role does not allow refused.
#[derive(Clone)]
pub enum Command {
    Round(RoundCommand),
    Slot(SlotCommand),
    Profile(ProfileCommand),
    List(ListCommand),
    Bin(BinCommand),
    History(HistoryCommand),
    File(FileCommand),
    Class(ClassCommand),
    Report(ReportCommand),
}

macro_rules! command_from {
    ($($part:ident($command:ty)),*) => {$(
        impl From<$command> for Command {
            fn from(command: $command) -> Self {
                Self::$part(command)
            }
        }
    )*};
}

command_from! {
    Round(RoundCommand), Slot(SlotCommand), Profile(ProfileCommand),
    List(ListCommand), Bin(BinCommand), History(HistoryCommand), File(FileCommand),
    Class(ClassCommand), Report(ReportCommand)
}

pub struct Session {
    world: World,
    profiles: Profiles,
    library: Library,
    history: History,
    files: Files,
    reports: Reports,
    work: Option<Measured>,
    /// The ids of what had been erased when the sitting last looked.
    erased: Vec<String>,
    pub(super) rounds: Rounds,
}

impl Session {
    /// Opens the stored data. No round is dealt until [`SlotCommand::Launch`].
    pub fn open(setup: Setup) -> Result<Self> {
        let mut world = World::open(&setup)?;
        Ok(Self {
            profiles: Profiles::open(&mut world, setup)?,
            library: Library::open(&mut world)?,
            history: History::default(),
            files: Files::default(),
            reports: Reports::default(),
            work: None,
            erased: world.store.erased()?,
            rounds: Rounds::default(),
            world,
        })
    }

    /// From now on slow jobs leave the calling thread, and `wake` is called when one is done.
    pub fn work_in_background(&mut self, wake: Wake) {
        self.world.worker.wake = Some(wake);
    }

    pub(super) fn for_dealing(&mut self) -> (&mut Rounds, Dealer<'_>) {
        let Self {
            world,
            profiles,
            library,
            history,
            rounds,
            ..
        } = self;
        (
            rounds,
            Dealer {
                world,
                profiles,
                library,
                history,
            },
        )
    }

    /// Gives what has happened since the last call that succeeded.
    pub fn apply(&mut self, command: impl Into<Command>) -> Result<Vec<Event>> {
        self.refresh()?;
        let command = command.into();
        if !self.profiles.in_terminal {
            self.view().permit(&command)?;
        }
        self.route(command)?;
        self.collect()?;
        Ok(self.take_events())
    }

    fn route(&mut self, command: Command) -> Result<()> {
        let (rounds, mut dealer) = self.for_dealing();
        match command {
            Command::Round(command) => {
                // A pupil who plays on after the teacher has helped must not find everything open.
                if matches!(command, RoundCommand::Guess(_) | RoundCommand::Spell(_))
                    && dealer.profiles.class.teacher != Some(dealer.profiles.current().id)
                {
                    dealer.profiles.class.lock();
                }
                rounds.play(command, &mut dealer)
            }
            Command::Class(command) => {
                self.profiles
                    .manage(command, &mut self.world, &self.library)
            }
            Command::Report(command) => {
                self.reports
                    .ask(command, &mut self.world, &self.profiles, &mut self.library)
            }
            Command::Slot(command) => rounds.apply(command, &mut dealer),
            Command::Profile(command @ ProfileCommand::FirstWords(_)) => {
                self.profiles.apply(command, &mut self.world)?;
                self.route(SlotCommand::Choose(self.profiles.choice().clone()).into())
            }
            Command::Profile(command) => match self.profiles.apply(command, &mut self.world)? {
                true => self
                    .library
                    .refresh(&mut self.world)
                    .and_then(|()| self.start_over()),
                false => self.library.refresh(&mut self.world),
            },
            Command::List(command) => {
                match self
                    .library
                    .apply(command, &mut self.world, &self.profiles)?
                {
                    Some(next) => self.route(next.into()),
                    None => Ok(()),
                }
            }
            Command::Bin(command) => {
                self.use_bin(command)?;
                self.take_in_changes()
            }
            Command::History(command) => {
                self.history
                    .apply(command, &mut self.world, self.profiles.current())
            }
            Command::File(command) => {
                self.files
                    .apply(command, &mut self.world, &self.profiles, &mut self.library)?;
                self.take_in_changes()
            }
        }
    }

    /// Takes in what other copies of the game have stored.
    fn refresh(&mut self) -> Result<()> {
        if self.world.store.changed_elsewhere()? {
            self.take_in_changes()?;
        }
        Ok(())
    }

    /// The rounds in hand may hold what has been erased, and must not store it again.
    fn take_in_changes(&mut self) -> Result<()> {
        let erased = self.world.store.erased()?;
        if std::mem::replace(&mut self.erased, erased) != self.erased {
            return self.read_afresh();
        }
        self.profiles.refresh(&mut self.world)?;
        self.library.refresh(&mut self.world)
    }

    fn read_afresh(&mut self) -> Result<()> {
        self.profiles.find_again(&mut self.world)?;
        self.library.refresh(&mut self.world)?;
        self.start_over()
    }

    fn use_bin(&mut self, command: BinCommand) -> Result<()> {
        match command {
            BinCommand::BringBack(id) => {
                self.profiles.has_room_for(usize::from(!is_list(&id)))?;
                Ok(self.world.store.bring_back(id)?)
            }
            BinCommand::Erase(id) => {
                self.world.store.erase(vec![id])?;
                self.files.scrub(&mut self.world, true)
            }
            BinCommand::DeleteDamaged => {
                let count = self.world.store.delete_damaged()?;
                self.world.tell(Notice::DamagedDeleted(count));
                Ok(())
            }
        }
    }

    /// Takes up the current profile's record and rounds in place of those in hand.
    fn start_over(&mut self) -> Result<()> {
        self.history.start_over();
        self.reports = Reports::default();
        self.work = None;
        let playing = std::mem::take(&mut self.rounds).has_begun();
        if playing {
            self.route(
                SlotCommand::Launch(Launch {
                    matches: true,
                    ..Launch::default()
                })
                .into(),
            )?;
            // The player stays on the screen that they are on.
            self.world
                .events
                .retain(|event| !matches!(event, Event::Moved(_)));
        }
        Ok(())
    }

    /// Takes in the jobs that are done.
    fn collect(&mut self) -> Result<()> {
        let worth_a_backup = |event: &Event| {
            matches!(
                event,
                Event::Won | Event::Lost | Event::Notice(Notice::ListSaved(_))
            )
        };
        if self.world.events.iter().any(worth_a_backup) {
            self.files.back_up_daily(&mut self.world);
        }
        if self
            .files
            .collect(&mut self.world, &self.profiles, &mut self.library)?
        {
            self.erased = self.world.store.erased()?;
            self.read_afresh()?;
        }
        self.library.collect()?;
        self.reports
            .collect(&mut self.world, &self.profiles, &mut self.library)?;
        let (rounds, mut dealer) = self.for_dealing();
        rounds.collect(&mut dealer)
    }

    /// Does what time and finished jobs call for. Gives what happened, and how soon it must be called again.
    pub fn tick(&mut self) -> Result<(Vec<Event>, Option<Duration>)> {
        self.refresh()?;
        let (rounds, mut dealer) = self.for_dealing();
        let wait = rounds.tick(&mut dealer)?;
        let more = self.history.ask_coach(
            &mut self.world,
            self.profiles.current(),
            &mut self.rounds.coach,
        )?;
        self.collect()?;
        self.history
            .catch_up(&mut self.world, self.profiles.current())?;
        self.history
            .studies
            .count(&mut self.world, &self.profiles, &mut self.library)?;
        self.work = Measured::renewed(self.work.take(), &mut self.for_dealing().1)?;
        Ok((
            self.take_events(),
            if more { Some(Duration::ZERO) } else { wait },
        ))
    }

    /// What has happened and not been handed out, as when a command failed halfway.
    pub fn take_events(&mut self) -> Vec<Event> {
        let notice = |news| match news {
            News::Recovered(recovery) => Notice::Recovered(recovery),
            News::Merged(gains) => Notice::Joined(gains),
        };
        let news = self.world.store.take_news().into_iter();
        news.map(|news| Event::Notice(notice(news)))
            .chain(self.world.events.drain(..))
            .collect()
    }

    pub fn view(&self) -> View<'_> {
        let now = self.world.now();
        let round = self.rounds.view(&now, &self.profiles, &self.library);
        let asking = self.rounds.asking().map(|(slot, _)| slot);
        let at_work = self.rounds.is_at_work(&self.profiles);
        let mid_sitting = round.as_ref().is_some_and(|round| round.recap.is_none());
        let work = self
            .work
            .as_ref()
            .map(|work| work.view(at_work, mid_sitting));
        View {
            slot: self.rounds.slot(),
            round,
            vacancy: self.rounds.vacancy(),
            controls: self.rounds.controls(),
            figures: self.rounds.figures(),
            totals: self.history.totals(),
            album: self.history.album(),
            asking,
            page: self.history.page().filter(|_| asking.is_none()),
            inspected: self.history.inspected(&self.profiles),
            studies: &self.history.studies,
            work,
            reports: &self.reports,
            profiles: &self.profiles,
            library: &self.library,
            trouble: self.world.store.trouble(),
            data_dir: self.world.store.dir(),
            now,
        }
    }

    /// The figures of the whole record, waited for if need be.
    pub fn totals(&mut self) -> Result<Summary> {
        self.history
            .summary(Filter::default(), &mut self.world, self.profiles.current())
    }

    pub fn profiles(&self) -> &Profiles {
        &self.profiles
    }

    /// For the terminal's commands and the window's own values, which read and write without a view.
    pub fn store(&mut self) -> &mut Store {
        &mut self.world.store
    }

    /// The library, with the store that its lists' words are read from.
    pub fn library(&mut self) -> (&mut Library, &mut Store) {
        (&mut self.library, &mut self.world.store)
    }
}
