//! Writing files for the player, backing up and restoring, all on the worker.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::worker::Job;
use super::world::World;
use super::{HistoryFormat, Library, Notice, Problem, Profiles, Result, history_text};
use crate::lists::{self, Format};
use crate::store::{self, Backup, Reader, Restore};

#[derive(Clone)]
pub enum FileCommand {
    ExportList(String, PathBuf),
    ExportHistory(HistoryFormat, PathBuf),
    /// Writes what the function makes, such as a PDF.
    Write(PathBuf, Arc<dyn Fn() -> Result<Rendered> + Send + Sync>),
    BackUp(PathBuf),
    /// Starts today's automatic backup, if it is still to be made.
    BackUpDaily,
    Restore(PathBuf),
}

pub struct Rendered {
    pub bytes: Vec<u8>,
    /// A character that could not be drawn.
    pub lacking: Option<char>,
}

enum Done {
    Wrote(PathBuf, Option<char>),
    DailyBackup(store::Result<()>),
    /// The stored data is damaged, and the command is to be given again once it is mended.
    MetDamage(FileCommand),
    Prepared(Restore),
}

#[derive(Default)]
pub(super) struct Files {
    jobs: Vec<Job<Done>>,
    /// Whether the job under way is already the second try.
    mended: bool,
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
                    Ok(Done::Wrote(path, lacking))
                }));
                Ok(())
            }
            FileCommand::BackUp(path) => {
                world.store.readable()?;
                self.write(command, path, world, Reader::back_up)
            }
            FileCommand::BackUpDaily => {
                self.back_up_daily(world);
                Ok(world.store.sweep_bin()?)
            }
            FileCommand::Restore(path) => {
                let prepare = world.store.prepare_restore();
                self.jobs.push(world.worker.run(move || {
                    let backup =
                        Backup::check(&path).map_err(|error| Problem::File(path, error))?;
                    Ok(Done::Prepared(prepare(backup)?))
                }));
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
                Ok(()) => Ok(Done::Wrote(path, None)),
                Err(store::Error::Damaged) if !mended => Ok(Done::MetDamage(command)),
                Err(error) => Err(Problem::File(path, error)),
            }));
        Ok(())
    }

    pub fn back_up_daily(&mut self, world: &World) {
        self.jobs.extend(
            world
                .store
                .daily_backup()
                .map(|job| world.worker.run(|| Ok(Done::DailyBackup(job())))),
        );
    }

    /// Tells of the jobs that are done. Gives true if one has replaced the stored data.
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
                Done::Wrote(path, lacking) => {
                    world.tell(Notice::Wrote(path));
                    if let Some(lacking) = lacking {
                        world.tell(Notice::NoFont(lacking));
                    }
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
