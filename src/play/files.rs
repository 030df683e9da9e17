//! Writing files for the player, backing up and restoring, all on the worker.

use std::path::PathBuf;

use super::worker::Job;
use super::world::World;
use super::{HistoryFormat, Library, Notice, Problem, Profiles, Result, history_text};
use crate::lists::{self, Format};
use crate::store::{self, Backup};

#[derive(Clone)]
pub enum FileCommand {
    ExportList(String, PathBuf),
    ExportHistory(HistoryFormat, PathBuf),
    BackUp(PathBuf),
    /// Starts today's automatic backup, if it is still to be made.
    BackUpDaily,
    Restore(PathBuf),
}

enum Done {
    Wrote(PathBuf),
    DailyBackup(store::Result<()>),
    Checked(Backup),
}

#[derive(Default)]
pub(super) struct Files(Vec<Job<Done>>);

impl Files {
    pub fn apply(
        &mut self,
        command: FileCommand,
        world: &mut World,
        profiles: &Profiles,
        library: &mut Library,
    ) -> Result<()> {
        match command {
            FileCommand::ExportList(id, path) => {
                let pack = library.pack(&id, &mut world.store)?;
                self.write(path, world, move |path| {
                    store::write_export(
                        path,
                        &lists::export(&pack.name, &pack.alphabet, &pack.entries, Format::for_path(path)),
                    )
                });
            }
            FileCommand::ExportHistory(format, path) => {
                let (reader, profile) = (world.store.reader()?, profiles.current().clone());
                // Without the mark, Excel reads a UTF-8 file in the Windows code page.
                let mark = if format == HistoryFormat::Csv { "\u{feff}" } else { "" };
                self.write(path, world, move |path| {
                    store::write_export(path, format!("{mark}{}", history_text(&reader, &profile, format)?).as_bytes())
                });
            }
            FileCommand::BackUp(path) => {
                world.store.readable()?;
                let reader = world.store.reader()?;
                self.write(path, world, move |path| reader.back_up(path));
            }
            FileCommand::BackUpDaily => self.back_up_daily(world),
            FileCommand::Restore(path) => {
                let check = move || Backup::check(&path).map(Done::Checked).map_err(|error| Problem::File(path, error));
                self.0.push(world.worker.run(check));
            }
        }
        Ok(())
    }

    fn write(
        &mut self,
        path: PathBuf,
        world: &World,
        write: impl FnOnce(&std::path::Path) -> store::Result<()> + Send + 'static,
    ) {
        self.0.push(world.worker.run(move || match write(&path) {
            Ok(()) => Ok(Done::Wrote(path)),
            Err(error) => Err(Problem::File(path, error)),
        }));
    }

    pub fn back_up_daily(&mut self, world: &World) {
        self.0.extend(world.store.daily_backup().map(|job| world.worker.run(|| Ok(Done::DailyBackup(job())))));
    }

    /// Tells of the jobs that are done. Gives true if one has replaced the stored data.
    pub fn collect(&mut self, world: &mut World) -> Result<bool> {
        while let Some((at, done)) = self.0.iter().enumerate().find_map(|(at, job)| Some((at, job.poll()?))) {
            self.0.remove(at);
            match done? {
                Done::Wrote(path) => world.tell(Notice::Wrote(path)),
                Done::DailyBackup(Ok(())) => {}
                Done::DailyBackup(Err(store::Error::Damaged)) => world.store.mend()?,
                Done::DailyBackup(Err(error)) => world.tell(Notice::BackupFailed(error)),
                Done::Checked(backup) => {
                    let kept = world.store.restore(&backup)?;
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
        self.0.drain(..).for_each(|job| drop(job.wait()));
    }
}
