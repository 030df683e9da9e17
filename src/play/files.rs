//! Writing files for the player, backing up and restoring, all on the worker.

use std::path::PathBuf;
use std::sync::Arc;

use super::class::{parcel, work};
use super::dealer::Dealer;
use super::jobs::Job;
use super::record::export;
use super::world::World;
use super::{HistoryFormat, Notice, Problem, Result};
use crate::lists::{self, Format};
use crate::store::{self, Backup, Restore, Work};

#[derive(Clone)]
pub enum FileCommand {
    ExportList(String, PathBuf),
    ExportHistory(HistoryFormat, PathBuf),
    ExportWork(Work, PathBuf),
    /// The player's tries at the work that they have.
    ExportResults(PathBuf),
    /// Writes what the function makes, such as a PDF.
    Write(PathBuf, Arc<dyn Fn() -> Result<Rendered> + Send + Sync>),
    BackUp(PathBuf),
    /// Backs up what is in memory while nothing is being saved, even if the stored record could not be read.
    Rescue(PathBuf),
    /// Starts the automatic backups that are due, and erases what has had its time in the bin.
    BackUpDaily,
    Restore(PathBuf),
}

pub struct Rendered {
    pub bytes: Vec<u8>,
    /// A character that could not be drawn.
    pub lacking: Option<char>,
}

impl From<String> for Rendered {
    fn from(text: String) -> Self {
        Self {
            bytes: text.into(),
            lacking: None,
        }
    }
}

impl Rendered {
    /// Without the mark in front, Excel reads a UTF-8 file in the Windows code page.
    pub fn csv(parts: impl IntoIterator<Item = String>) -> Self {
        String::from_iter(["\u{feff}".into()].into_iter().chain(parts)).into()
    }
}

enum Done {
    Told(Vec<Notice>),
    Prepared(Restore),
}

#[derive(Default)]
pub(super) struct Files {
    jobs: Vec<Job<Done>>,
}

impl Files {
    pub fn apply(&mut self, command: FileCommand, dealer: &mut Dealer) -> Result<()> {
        let world = &mut dealer.world;
        match command {
            FileCommand::ExportList(id, path) => self.export_list(&id, path, dealer)?,
            FileCommand::ExportHistory(format, path) => {
                self.export_history(format, path, dealer)?
            }
            FileCommand::ExportWork(work, path) => {
                let pack = dealer.pack(&work.list)?;
                self.write(path, &dealer.world, move || {
                    Ok(parcel::write_work(&work, &pack)?.into())
                });
            }
            FileCommand::ExportResults(path) => self.export_results(path, dealer)?,
            FileCommand::Write(path, render) => self.write(path, world, move || render()),
            FileCommand::BackUp(path) => {
                world.store.readable()?;
                self.back_up(path, world, Notice::Wrote)?;
            }
            FileCommand::Rescue(path) => self.back_up(path, world, Notice::Rescued)?,
            FileCommand::BackUpDaily => self.do_the_days_chores(world)?,
            FileCommand::Restore(path) => {
                let prepare = world.store.prepare_restore();
                self.start(world, move || {
                    let backup =
                        Backup::check(&path).map_err(|error| Problem::File(path, error))?;
                    Ok(Done::Prepared(prepare(backup)?))
                });
            }
        }
        Ok(())
    }

    fn export_list(&mut self, id: &str, path: PathBuf, dealer: &mut Dealer) -> Result<()> {
        let pack = dealer.pack(id)?;
        let format = Format::for_path(&path).map_err(Problem::OtherFormat)?;
        self.write(path, &dealer.world, move || {
            Ok(lists::export(&pack.name, &pack.alphabet, &pack.entries, format).into())
        });
        Ok(())
    }

    fn export_history(
        &mut self,
        format: HistoryFormat,
        path: PathBuf,
        dealer: &mut Dealer,
    ) -> Result<()> {
        Format::for_path(&path).map_err(Problem::OtherFormat)?;
        dealer.world.store.readable()?;
        let reader = dealer.world.store.reader()?;
        let player = dealer.profiles.current().clone();
        self.write(path, &dealer.world, move || {
            let text = export::text(&reader, &player, format)?;
            Ok(match format {
                HistoryFormat::Csv => Rendered::csv([text]),
                HistoryFormat::Json => text.into(),
            })
        });
        Ok(())
    }

    fn export_results(&mut self, path: PathBuf, dealer: &mut Dealer) -> Result<()> {
        let (work, list) = work::given(dealer).ok_or(Problem::NoWork)?;
        let reader = dealer.world.store.reader()?;
        let player = dealer.profiles.current().clone();
        self.write(path, &dealer.world, move || {
            let history = reader.map_history(&player, |finished| finished)?;
            Ok(parcel::write_results(&player.name, &work, &list.name, history)?.into())
        });
        Ok(())
    }

    /// The player has not asked for this erasing, so they do not hear of the files that it cannot clean.
    fn do_the_days_chores(&mut self, world: &mut World) -> Result<()> {
        if world.store.trouble().is_none() {
            let overdue = world.store.age_bin()?;
            world.store.erase(overdue)?;
        }
        self.back_up_daily(world);
        let scrub = world.store.scrub()?;
        self.start(world, move || Ok(scrub().map(|_| Done::Told(Vec::new()))?));
        Ok(())
    }

    fn start(&mut self, world: &World, job: impl FnOnce() -> Result<Done> + Send + 'static) {
        self.jobs.push(world.worker.run(job));
    }

    fn write(
        &mut self,
        path: PathBuf,
        world: &World,
        render: impl FnOnce() -> Result<Rendered> + Send + 'static,
    ) {
        self.start(world, move || {
            let Rendered { bytes, lacking } = render()?;
            store::write_export(&path, &bytes)
                .map_err(|error| Problem::File(path.clone(), error))?;
            let notices = [Some(Notice::Wrote(path)), lacking.map(Notice::NoFont)];
            Ok(Done::Told(notices.into_iter().flatten().collect()))
        });
    }

    fn back_up(
        &mut self,
        path: PathBuf,
        world: &mut World,
        told: fn(PathBuf) -> Notice,
    ) -> Result<()> {
        let reader = world.store.reader()?;
        self.start(world, move || match reader.back_up(&path) {
            Ok(()) => Ok(Done::Told(vec![told(path)])),
            Err(error) => Err(Problem::File(path, error)),
        });
        Ok(())
    }

    /// Takes what has been erased out of the backups, and tells of those that cannot be cleaned.
    pub fn scrub(&mut self, world: &mut World) -> Result<()> {
        let scrub = world.store.scrub()?;
        self.start(world, move || {
            let unreadable = scrub()?;
            Ok(Done::Told(if unreadable.is_empty() {
                Vec::new()
            } else {
                vec![Notice::NotCleaned(unreadable)]
            }))
        });
        Ok(())
    }

    pub fn back_up_daily(&mut self, world: &mut World) {
        if let Some(job) = world.store.backups_due() {
            let failure = || Vec::from_iter(job().err().map(Notice::BackupFailed));
            self.start(world, || Ok(Done::Told(failure())));
        }
    }

    /// Tells of the jobs that are done. Gives true if one has replaced the stored data.
    pub fn collect(&mut self, world: &mut World) -> Result<bool> {
        let done = |(at, job): (usize, &Job<Done>)| Some((at, job.poll()?));
        while let Some((at, done)) = self.jobs.iter().enumerate().find_map(done) {
            self.jobs.remove(at);
            match done? {
                Done::Told(notices) => notices.into_iter().for_each(|notice| world.tell(notice)),
                Done::Prepared(restore) => {
                    let replaced = world.store.restore(restore)?;
                    world.tell(Notice::Restored(replaced));
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

impl Drop for Files {
    /// A file that the player asked for is finished before the game ends. Nobody is left to hear how it went.
    fn drop(&mut self) {
        for job in self.jobs.drain(..) {
            drop(job.wait());
        }
    }
}
