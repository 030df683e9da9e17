//! Routes each command to the part of the sitting that it is for. A command ends with one commit and one refresh.

mod reads;

use std::time::Duration;

use jiff::civil::Date;

use super::activities::Past;
use super::class::{pupils, work};
use super::dealer::Dealer;
use super::files::Files;
use super::jobs::Wake;
use super::record::Figures;
use super::record::history::History;
use super::slots::Slots;
use super::world::World;
use super::{
    Act, BinCommand, Choice, Command, Event, HistoryCommand, Launch, Library, Notice, Post,
    PostCommand, Profiles, Reports, Result, Role, Scene, Setup, SlotCommand, Source, Start, View,
    WindowCommand, launch,
};
use crate::store::{Attempt, News, is_list};

/// The names of the window's stored values.
const SIZE: &str = "window";
const FULL_SCREEN: &str = "full screen";

pub struct Session {
    pub(super) dealer: Dealer,
    pub(super) slots: Slots,
    history: History,
    inspected: Option<Past>,
    files: Files,
    reports: Reports,
    post: Post,
    work: Option<work::Left>,
    /// The date, and the ids of what had been erased, when the sitting last looked.
    today: Date,
    erased: Vec<String>,
}

impl Session {
    /// Opens the stored data. No round is dealt until [`SlotCommand::Launch`].
    pub fn open(setup: Setup) -> Result<Self> {
        let mut world = World::open(&setup)?;
        let mut session = Self {
            today: world.began,
            erased: world.store.erased()?,
            dealer: Dealer {
                profiles: Profiles::open(&mut world, setup)?,
                library: Library::default(),
                figures: Figures::default(),
                coach: Default::default(),
                world,
            },
            slots: Slots::default(),
            history: History::default(),
            inspected: None,
            files: Files::default(),
            reports: Reports::default(),
            post: Post::default(),
            work: None,
        };
        session.refresh().map(|()| session)
    }

    /// From now on slow jobs leave the calling thread, and `wake` is called when one is done.
    pub fn work_in_background(&mut self, wake: Wake) {
        self.dealer.world.worker.wake = Some(wake);
    }

    /// Gives what has happened since the last call that succeeded.
    pub fn apply(&mut self, command: impl Into<Command>) -> Result<Vec<Event>> {
        let command = command.into();
        self.look_around()?;
        if !self.profiles().in_terminal {
            self.work = work::Left::renewed(self.work.take(), &mut self.dealer)?;
            self.view().permit(&command)?;
        }
        let done = self.route(command);
        self.settle()?;
        done.map(|()| self.take_events())
    }

    /// Does what time and finished jobs call for. Gives what happened, and how soon it must be called again.
    pub fn tick(&mut self) -> Result<(Vec<Event>, Option<Duration>)> {
        self.look_around()?;
        let dealer = &mut self.dealer;
        let mut wait = self.slots.tick(dealer)?;
        if let Some(Past::Round(table)) = &mut self.inspected {
            table.tick(dealer)?;
        }
        let Dealer {
            world,
            profiles,
            library,
            figures,
            coach,
        } = dealer;
        coach.collect(world, profiles.current())?;
        let shows_album = self
            .history
            .page
            .as_ref()
            .is_some_and(|page| page.shows_album);
        if shows_album && coach.rate(&figures.album, world, profiles.current())? {
            wait = Some(Duration::ZERO);
        }
        figures.catch_up(world, profiles.current())?;
        figures.studies.count(world, profiles.hidden(), library)?;
        self.work = work::Left::renewed(self.work.take(), dealer)?;
        self.settle()?;
        Ok((self.take_events(), wait))
    }

    fn route(&mut self, command: Command) -> Result<()> {
        let before = self.player();
        let Dealer {
            world,
            profiles,
            library,
            ..
        } = &mut self.dealer;
        match command {
            Command::Act(act) => return self.act(act),
            Command::Slot(command) => return self.use_slots(command),
            Command::History(command) => return self.browse(command),
            Command::Draft(command) => {
                return library.draft(command, world, profiles.own_languages());
            }
            Command::Report(command) => return self.reports.ask(&command, &mut self.dealer),
            Command::Post(command) => return self.use_post(command),
            Command::Window(command) => {
                match command {
                    WindowCommand::Resized(size) => world.store.set_app_value(SIZE, size),
                    WindowCommand::FullScreen(on) => world.store.set_app_value(FULL_SCREEN, on),
                }
                return Ok(());
            }
            Command::Class(command) => pupils::manage(command, &mut self.dealer)?,
            Command::Profile(command) => profiles.apply(command, world)?,
            Command::File(command) => self.files.apply(command, &mut self.dealer)?,
            Command::Bin(command) => self.use_bin(command)?,
            Command::List(command) => {
                if let Some(id) = library.apply(command, world)? {
                    return self.use_slots(SlotCommand::StartOn(Start::Words, Source::Pack(id)));
                }
            }
        }
        if self.player() == before {
            self.refresh()
        } else {
            self.start_over()
        }
    }

    /// Whose rounds are in hand, and whether they are a child's.
    fn player(&self) -> (i64, bool) {
        let profiles = self.profiles();
        (profiles.current().id, profiles.role() == Role::Child)
    }

    fn act(&mut self, act: Act) -> Result<()> {
        let profiles = &mut self.dealer.profiles;
        // A pupil who plays on after the teacher has helped must not find everything open.
        if matches!(act, Act::Guess(_) | Act::Spell(_)) && profiles.role() != Role::Teacher {
            profiles.class.door.lock();
        }
        self.slots.act(act, &mut self.dealer)
    }

    fn use_slots(&mut self, command: SlotCommand) -> Result<()> {
        let Self { slots, dealer, .. } = self;
        match command {
            SlotCommand::Launch(launch) => launch.open(slots, dealer),
            SlotCommand::Go(slot) => slots.go(slot, dealer),
            SlotCommand::Start(start) => slots.start(start, dealer),
            SlotCommand::StartOn(start, source) => {
                let choice = Choice {
                    source,
                    ..dealer.profiles.choice(start.mode())
                };
                dealer
                    .profiles
                    .choose(start.mode(), choice, &mut dealer.world);
                slots.start(start, dealer)
            }
            SlotCommand::Work => launch::go_to_work(slots, dealer),
            SlotCommand::Leave => slots.leave(dealer),
            SlotCommand::Choose(mode, choice) => {
                dealer.profiles.choose(mode, choice, &mut dealer.world);
                slots.follow(dealer)
            }
        }
    }

    fn browse(&mut self, command: HistoryCommand) -> Result<()> {
        let Dealer {
            world, profiles, ..
        } = &mut self.dealer;
        match (command, &mut self.history.page) {
            (HistoryCommand::Open(filter), _) => {
                self.reports.outdate();
                self.history = History {
                    filter: Some(filter),
                    page: None,
                }
            }
            (HistoryCommand::Close, _) => (self.history, self.inspected) = Default::default(),
            (HistoryCommand::Inspect(None), _) => self.inspected = None,
            (HistoryCommand::Inspect(Some(uid)), _) => {
                let finished = world.store.finished(profiles.current(), uid)?;
                self.inspected = finished.map(|finished| Past::new(finished, &self.dealer));
            }
            (HistoryCommand::TurnTo(rows), Some(page)) => page.turn_to(rows, world, profiles)?,
            (HistoryCommand::ShowAlbum(shown), Some(page)) => page.shows_album = shown,
            (_, None) => {}
        }
        Ok(())
    }

    fn use_bin(&mut self, command: BinCommand) -> Result<()> {
        let Dealer {
            world, profiles, ..
        } = &mut self.dealer;
        match command {
            BinCommand::BringBack(id) => {
                profiles.has_room_for(usize::from(!is_list(&id)))?;
                world.store.bring_back(id);
            }
            BinCommand::Erase(id) => {
                world.store.erase(vec![id])?;
                self.files.scrub(world)?;
            }
            BinCommand::EraseYear(year) => {
                let pupils = profiles.class.years.get(&year).into_iter().flatten();
                let ids: Vec<String> = pupils.map(|pupil| pupil.id.to_string()).collect();
                ids.iter().for_each(|id| world.store.delete(id.clone()));
                world.store.erase(ids)?;
                self.files.scrub(world)?;
            }
            BinCommand::DeleteDamaged => {
                world.tell(Notice::DamagedDeleted(world.store.delete_damaged()?))
            }
        }
        Ok(())
    }

    fn use_post(&mut self, command: PostCommand) -> Result<()> {
        if self.post.apply(command, &mut self.dealer)? {
            self.start_over()?;
        }
        Ok(())
    }

    /// Takes in what other running games have stored, and a new day.
    fn look_around(&mut self) -> Result<()> {
        let before = std::mem::replace(&mut self.today, self.dealer.today());
        if self.dealer.world.store.changed_elsewhere()? || before != self.today {
            self.refresh()?;
        }
        Ok(())
    }

    /// Reads the profiles and the lists again, and has the activity follow them.
    fn refresh(&mut self) -> Result<()> {
        let Dealer {
            world,
            profiles,
            library,
            ..
        } = &mut self.dealer;
        // The rounds in hand may hold what has been erased, and must not store it again.
        let erased = world.store.erased()?;
        if std::mem::replace(&mut self.erased, erased) != self.erased {
            profiles.find_again(world)?;
            return self.start_over();
        }
        self.reports.outdate();
        library.refresh(world)?;
        profiles.refresh(world)?;
        profiles.forget_lists(|id| library.list(id).is_none());
        self.slots.follow(&mut self.dealer)
    }

    /// Takes up the current profile's record and rounds in place of those in hand.
    fn start_over(&mut self) -> Result<()> {
        self.dealer.coach.forget();
        self.dealer.figures = Figures::default();
        (self.history.page, self.inspected, self.work) = (None, None, None);
        self.reports = Reports::default();
        let was_playing = std::mem::take(&mut self.slots).has_begun();
        self.refresh()?;
        if was_playing {
            Launch::default().open(&mut self.slots, &mut self.dealer)?;
            // The player stays on the screen that they are on.
            self.dealer
                .world
                .events
                .retain(|event| !matches!(event, Event::Moved(_)));
        }
        Ok(())
    }

    /// Commits what has been changed, and takes in the jobs that are done.
    fn settle(&mut self) -> Result<()> {
        let Dealer {
            world,
            profiles,
            library,
            figures,
            ..
        } = &mut self.dealer;
        world.store.commit()?;
        let is_end = |event: &Event| matches!(event, Event::Won | Event::Lost | Event::Ended);
        let is_new_list = |event: &Event| matches!(event, Event::Notice(Notice::ListSaved(_)));
        let has_ended = world.events.iter().any(is_end);
        if has_ended {
            profiles.class.note_turn(profiles.current().id, world);
        }
        if has_ended || world.events.iter().any(is_new_list) {
            self.files.back_up_daily(world);
        }
        if self.history.filter.is_some() || (has_ended && figures.totals().is_some()) {
            figures.catch_up(world, profiles.current())?;
            self.history.renew(figures, world, profiles)?;
        }
        library.collect()?;
        self.reports.collect()?;
        if self.files.collect(world)? || self.post.collect(&mut self.dealer)? {
            let Dealer {
                world, profiles, ..
            } = &mut self.dealer;
            self.erased = world.store.erased()?;
            profiles.find_again(world)?;
            self.start_over()?;
        }
        Ok(self.dealer.world.store.commit()?)
    }

    /// What has happened and not been handed out, as when a command failed halfway.
    pub fn take_events(&mut self) -> Vec<Event> {
        let notice = |news| match news {
            News::Recovered(recovery) => Event::Notice(Notice::Recovered(recovery)),
            News::Merged(gains) => Event::Notice(Notice::Joined(gains)),
        };
        let World { store, events, .. } = &mut self.dealer.world;
        store
            .take_news()
            .into_iter()
            .map(notice)
            .chain(events.drain(..))
            .collect()
    }

    pub fn view(&self) -> View<'_> {
        let dealer @ Dealer {
            world,
            profiles,
            library,
            figures,
            ..
        } = &self.dealer;
        let (scene, offers) = self.slots.show(dealer);
        let (started, asking) = (self.slots.started(), self.slots.asking());
        let on_table = self.slots.attempt(self.slots.slot).map(Attempt::about);
        let mid_sitting = !matches!(scene, Scene::Recap(_) | Scene::Empty(_));
        View {
            slot: self.slots.slot,
            started,
            scene,
            offers,
            asking,
            totals: figures.totals(),
            album: &figures.album,
            studies: &figures.studies,
            work: self
                .work
                .as_ref()
                .map(|work| work.view(started, on_table, mid_sitting, dealer)),
            reports: &self.reports,
            post: &self.post,
            page: self.history.page.as_ref().filter(|_| asking.is_none()),
            inspected: self.inspected.as_ref().map(|past| past.scene(dealer)),
            profiles,
            library,
            trouble: world.store.trouble(),
            data_dir: world.store.dir(),
            now: world.now(),
        }
    }
}
