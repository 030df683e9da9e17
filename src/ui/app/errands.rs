//! What is done with a file once the player has chosen it.

use std::path::PathBuf;
use std::sync::Arc;

use crate::lists::Format;
use crate::play::{FileCommand, Problem, Rendered, Result, Session};
use crate::print::{self, Paper, Sheet};
use crate::ui::forms::{Ask, Printed};

/// `None` if there is more to ask first, or if the report is not there.
pub fn command(session: &mut Session, ask: Ask, mut path: PathBuf) -> Result<Option<FileCommand>> {
    let suggested = ask.file_name(&session.view()).map(PathBuf::from);
    if let Some(ending) = suggested.as_ref().and_then(|name| name.extension())
        && path.extension().is_none()
        // The player was not asked about replacing a file of that name.
        && !path.with_extension(ending).exists()
    {
        path.set_extension(ending);
    }
    Ok(match ask {
        Ask::OpenList | Ask::OpenRegister | Ask::Restore | Ask::Merge | Ask::BringIn => None,
        Ask::ExportList(id, _) if print::is_pdf(&path) => {
            let list = Printed::Sheet(id, Sheet::List);
            pdf(session, list, Paper::usual(), path)?
        }
        Ask::ExportList(id, _) => Some(FileCommand::ExportList(id, path)),
        Ask::Pdf(what, paper) => pdf(session, what, paper, path)?,
        Ask::Csv(what) if print::is_pdf(&path) => pdf(session, what, Paper::usual(), path)?,
        Ask::Csv(what) => {
            Format::for_path(&path).map_err(Problem::OtherFormat)?;
            csv(session, &what, path)
        }
        Ask::History(format) => Some(FileCommand::ExportHistory(format, path)),
        Ask::Work(work) => Some(FileCommand::ExportWork(work, path)),
        Ask::Results => Some(FileCommand::ExportResults(path)),
        Ask::BackUp => Some(FileCommand::BackUp(path)),
        Ask::Rescue => Some(FileCommand::Rescue(path)),
    })
}

fn pdf(
    session: &mut Session,
    what: Printed,
    paper: Paper,
    path: PathBuf,
) -> Result<Option<FileCommand>> {
    let reports = session.view().reports;
    let words = reports.words.ready.clone();
    let marks = reports.marks.ready.clone();
    let page = reports.page.ready.clone();
    Ok(match what {
        Printed::Sheet(id, sheet) => Some(print::sheet(session.pack(&id)?, sheet, paper, path)),
        Printed::Slips => Some(print::slips(session.profiles(), paper, path)),
        Printed::Words => words.map(|it| print::report(it, paper, path)),
        Printed::Marks => marks.map(|it| print::marks(it, paper, path)),
        Printed::Page => page.map(|it| print::page(it, paper, path)),
    })
}

fn csv(session: &Session, what: &Printed, path: PathBuf) -> Option<FileCommand> {
    fn write<T: Send + Sync + 'static>(
        report: Option<Arc<T>>,
        path: PathBuf,
        text: fn(&T) -> Rendered,
    ) -> Option<FileCommand> {
        report.map(|report| FileCommand::Write(path, Arc::new(move || Ok(text(&report)))))
    }
    let reports = session.view().reports;
    match what {
        Printed::Words => write(reports.words.ready.clone(), path, |it| {
            Rendered::csv(it.csv())
        }),
        Printed::Marks => write(reports.marks.ready.clone(), path, |it| {
            Rendered::csv([it.csv()])
        }),
        Printed::Page => write(reports.page.ready.clone(), path, |it| {
            Rendered::csv([it.csv()])
        }),
        Printed::Sheet(..) | Printed::Slips => None,
    }
}
