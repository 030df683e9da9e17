//! `wordveil work` and `wordveil merge`: the files that go between computers.

use std::path::{Path, PathBuf};

use super::args::{WorkKind, WorkTask};
use super::output::{Failure, Outcome, print, send, tell, tell_each};
use crate::game::Rules;
use crate::i18n::{class, dotted, problems};
use crate::play::{BadParcel, Event, FileCommand, Notice, Parcel, PostCommand, Problem, Session};
use crate::store::{How, Work};

pub fn run(session: &mut Session, task: &WorkTask) -> Outcome {
    match task {
        WorkTask::Export { id, file, kind } => {
            let work = work_on(session, id, *kind)?;
            send(session, FileCommand::ExportWork(work, file.clone())).map(drop)
        }
        WorkTask::Import { file } => import(session, file),
        WorkTask::Results { file } => {
            send(session, FileCommand::ExportResults(file.clone())).map(drop)
        }
    }
}

/// That which pupils here have in the same way, so that it counts for them when it comes back, or else a new one.
fn work_on(session: &Session, handle: &str, kind: WorkKind) -> Result<Work, Failure> {
    let view = session.view();
    let how = match kind {
        WorkKind::Learn => How::Learn,
        WorkKind::Play => How::play(Rules::LIVES),
        WorkKind::Test => How::Test,
    };
    let new = Work::new(view.library.id_for(handle)?, how, view.now.date());
    let is_alike = |old: &&Work| {
        old.list == new.list && std::mem::discriminant(&old.how) == std::mem::discriminant(&how)
    };
    let mut given = view
        .profiles
        .pupils()
        .filter_map(|pupil| view.profiles.class.work(pupil.id));
    Ok(given.find(is_alike).cloned().unwrap_or(new))
}

fn import(session: &mut Session, path: &Path) -> Outcome {
    let Parcel::Work(file) = Parcel::open(path)? else {
        return Err(Problem::Parcel(path.into(), BadParcel::NotWork).into());
    };
    let about = dotted([
        file.pack.name.clone(),
        class::how(file.work.how),
        t!("word-count", n = file.pack.entries.len()),
    ]);
    send(session, PostCommand::Offer(Some(Box::new(file))))?;
    send(session, PostCommand::Accept)?;
    session.saving()?;
    let view = session.view();
    let player = view.profiles.current();
    let list = view
        .profiles
        .class
        .work(player.id)
        .map_or("", |work| view.library.handle(&work.list));
    print(&t!(
        "cli-work-taken",
        work = about,
        id = list,
        name = &player.name
    ))
}

/// Every file that can be merged is, even where another fails.
pub fn merge(session: &mut Session, files: Vec<PathBuf>, pupil: Option<String>) -> Outcome {
    let mut failures = Vec::new();
    for event in session.apply(PostCommand::Merge(files, pupil))? {
        match event {
            Event::Notice(Notice::Received(mut receipt)) => {
                failures.extend(receipt.problems.drain(..).map(|it| problems::problem(&it)));
                tell_each(problems::receipt(&receipt));
            }
            Event::Notice(notice) => tell(&problems::notice(&notice)),
            _ => {}
        }
    }
    for stranger in &session.view().post.strangers {
        failures.push(t!(
            "cli-stranger",
            name = &stranger.name,
            path = stranger.file.display().to_string()
        ));
    }
    if failures.is_empty() {
        Ok(())
    } else {
        Err(Failure::Failed(failures.join("\n")))
    }
}
