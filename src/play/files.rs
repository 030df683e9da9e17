//! Writing files for the player, backing up and restoring, all on the worker.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::worker::Job;
use super::world::World;
use super::{Event, HistoryFormat, Library, Notice, Problem, Profiles, Result, history_text};
use crate::lists::{self, Format};
use crate::store::{self, Backup, Reader, Restore};

#[derive(Clone)]
pub enum FileCommand {
    ExportList(String, PathBuf),
    ExportHistory(HistoryFormat, PathBuf),
    /// Writes what the function makes, such as a PDF.
    Write(PathBuf, Arc<dyn Fn() -> Result<Rendered> + Send + Sync>),
    BackUp(PathBuf),
    /// Backs up what is in memory while nothing is being saved, even if the stored record could not be read.
    Rescue(PathBuf),
    /// Starts the automatic backups that are due, and erases what has had its time in the bin.
    BackUpDaily,
    Restore(PathBuf),
    Merge(PathBuf),
}

pub struct Rendered {
    pub bytes: Vec<u8>,
    /// A character that could not be drawn.
    pub lacking: Option<char>,
}

enum Done {
    Told(Vec<Notice>),
    DailyBackup(store::Result<()>),
    /// The stored data is damaged, and the command is to be given again once it is mended.
    MetDamage(FileCommand),
    Prepared(Restore),
    Checked(Backup),
}

#[derive(Default)]
pub(super) struct Files {
    jobs: Vec<Job<Done>>,
    /// Whether the job under way is already the second try.
    mended: bool,
}

fn checked(path: PathBuf) -> Result<Backup> {
    Backup::check(&path).map_err(|error| Problem::File(path, error))
}

impl Files {
    pub fn apply(
        &mut self,
        command: FileCommand,
        world: &mut World,
        profiles: &Profiles,
        library: &mut Library,
    ) -> Result<()> {
        match command.clone() {
            FileCommand::ExportList(id, path) => {
                let pack = library.pack(&id, &mut world.store)?;
                let format = Format::for_path(&path).map_err(Problem::OtherFormat)?;
                self.write(command, path, world, move |_, path| {
                    store::write_export(
                        path,
                        lists::export(&pack.name, &pack.alphabet, &pack.entries, format).as_bytes(),
                    )
                })
            }
            FileCommand::ExportHistory(format, path) => {
                Format::for_path(&path).map_err(Problem::OtherFormat)?;
                world.store.readable()?;
                // Without the mark, Excel reads a UTF-8 file in the Windows code page.
                let profile = profiles.current().clone();
                let mark = if format == HistoryFormat::Csv {
                    "\u{feff}"
                } else {
                    ""
                };
                self.write(command, path, world, move |reader, path| {
                    store::write_export(
                        path,
                        format!("{mark}{}", history_text(reader, &profile, format)?).as_bytes(),
                    )
                })
            }
            FileCommand::Write(path, render) => {
                self.jobs.push(world.worker.run(move || {
                    let Rendered { bytes, lacking } = render()?;
                    store::write_export(&path, &bytes)
                        .map_err(|error| Problem::File(path.clone(), error))?;
                    let notices = [Notice::Wrote(path)].into_iter();
                    Ok(Done::Told(
                        notices.chain(lacking.map(Notice::NoFont)).collect(),
                    ))
                }));
                Ok(())
            }
            FileCommand::BackUp(path) => {
                world.store.readable()?;
                self.write(command, path, world, Reader::back_up)
            }
            FileCommand::Rescue(path) => self.write(command, path, world, Reader::back_up),
            FileCommand::BackUpDaily => {
                if world.store.trouble().is_none() {
                    let overdue = world.store.age_bin()?;
                    world.store.erase(overdue)?;
                }
                self.back_up_daily(world);
                self.scrub(world, false)
            }
            FileCommand::Merge(path) => {
                let check = move || Ok(Done::Checked(checked(path)?));
                self.jobs.push(world.worker.run(check));
                Ok(())
            }
            FileCommand::Restore(path) => {
                let prepare = world.store.prepare_restore();
                let prepare = move || Ok(Done::Prepared(prepare(checked(path)?)?));
                self.jobs.push(world.worker.run(prepare));
                Ok(())
            }
        }
    }

    fn write(
        &mut self,
        command: FileCommand,
        path: PathBuf,
        world: &mut World,
        write: impl FnOnce(&Reader, &Path) -> store::Result<()> + Send + 'static,
    ) -> Result<()> {
        let reader = world.store.reader()?;
        let mended = std::mem::take(&mut self.mended);
        self.jobs
            .push(world.worker.run(move || match write(&reader, &path) {
                Ok(()) if matches!(command, FileCommand::Rescue(_)) => {
                    Ok(Done::Told(vec![Notice::Rescued(path)]))
                }
                Ok(()) => Ok(Done::Told(vec![Notice::Wrote(path)])),
                Err(store::Error::Damaged) if !mended => Ok(Done::MetDamage(command)),
                Err(error) => Err(Problem::File(path, error)),
            }));
        Ok(())
    }

    /// Takes what has been erased out of the backups. If the player `asked` for that, they hear of what is left.
    pub fn scrub(&mut self, world: &mut World, asked: bool) -> Result<()> {
        let scrub = world.store.scrub()?;
        self.jobs.push(world.worker.run(move || {
            let unreadable = scrub()?;
            let is_news = asked && !unreadable.is_empty();
            Ok(Done::Told(Vec::from_iter(
                is_news.then_some(Notice::NotCleaned(unreadable)),
            )))
        }));
        Ok(())
    }

    pub fn back_up_daily(&mut self, world: &mut World) {
        self.jobs.extend(
            world
                .store
                .backups_due()
                .map(|job| world.worker.run(|| Ok(Done::DailyBackup(job())))),
        );
    }

    /// Tells of the jobs that are done. Gives true if one has replaced the stored data, or added to it.
    pub fn collect(
        &mut self,
        world: &mut World,
        profiles: &Profiles,
        library: &mut Library,
    ) -> Result<bool> {
        while let Some((at, done)) = self
            .jobs
            .iter()
            .enumerate()
            .find_map(|(at, job)| Some((at, job.poll()?)))
        {
            self.jobs.remove(at);
            match done? {
                Done::Told(notices) => world.events.extend(notices.into_iter().map(Event::Notice)),
                Done::Checked(backup) => {
                    let gains = world.store.merge(backup)?;
                    world.tell(Notice::Merged(gains));
                    return Ok(true);
                }
                Done::DailyBackup(Ok(())) => {}
                Done::DailyBackup(Err(store::Error::Damaged)) => world.store.mend()?,
                Done::DailyBackup(Err(error)) => world.tell(Notice::BackupFailed(error)),
                Done::MetDamage(command) => {
                    world.store.mend()?;
                    self.mended = true;
                    self.apply(command, world, profiles, library)?;
                }
                Done::Prepared(restore) => {
                    let kept = world.store.restore(restore)?;
                    world.tell(Notice::Restored(kept));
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
