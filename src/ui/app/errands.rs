//! What is done with a file once the player has chosen it.

use std::path::PathBuf;
use std::sync::Arc;

use crate::lists::Format;
use crate::play::{FileCommand, Problem, Rendered, Result, Session};
use crate::print::{self, Paper, Sheet};
use crate::ui::forms::Ask;

/// `None` if there is more to ask first, or if the report is not there.
pub fn command(session: &mut Session, ask: Ask, mut path: PathBuf) -> Result<Option<FileCommand>> {
    let suggested = ask.file_name(session.view().library).map(PathBuf::from);
    if let Some(ending) = suggested
        .as_ref()
        .and_then(|name| name.extension())
        .filter(|_| path.extension().is_none())
    {
        // The player was not asked about replacing a file of that name.
        path = Some(path.with_extension(ending))
            .filter(|named| !named.exists())
            .unwrap_or(path);
    }
    let report = session.view().reports.report.ready().cloned();
    Ok(match ask {
        Ask::OpenList | Ask::OpenRegister | Ask::Restore => None,
        Ask::Merge => Some(FileCommand::Merge(path)),
        Ask::Rescue => Some(FileCommand::Rescue(path)),
        Ask::ExportList(id, _) if print::is_pdf(&path) => Some(print::sheet(
            session.pack(&id)?,
            Sheet::List,
            Paper::usual(),
            path,
        )),
        Ask::ExportList(id, _) => Some(FileCommand::ExportList(id, path)),
        Ask::Sheet(id, sheet, paper) => Some(print::sheet(session.pack(&id)?, sheet, paper, path)),
        Ask::Report(_, None) if !print::is_pdf(&path) => {
            Format::for_path(&path).map_err(Problem::OtherFormat)?;
            report.map(|report| {
                FileCommand::Write(path, Arc::new(move || Ok(Rendered::csv(report.csv()))))
            })
        }
        Ask::Report(_, paper) => {
            report.map(|report| print::report(report, paper.unwrap_or_else(Paper::usual), path))
        }
        Ask::History(format) => Some(FileCommand::ExportHistory(format, path)),
        Ask::BackUp => Some(FileCommand::BackUp(path)),
    })
}
