//! Reading a list or a register from a file, and saying what became of all that is in it.

use std::path::Path;

use serde::Serialize;

use super::output::{Failure, send};
use crate::i18n::imports;
use crate::lists::{Import, Options, Reason};
use crate::play::{DraftCommand, Input, Session};

/// What an import has to say besides its entries.
#[derive(Serialize)]
pub struct Remarks {
    skipped: Vec<Remark>,
    warnings: Vec<Remark>,
    unused: Vec<Unused>,
    encoding: Option<&'static str>,
}

#[derive(Serialize)]
struct Remark {
    line: usize,
    text: String,
    reason: String,
}

#[derive(Serialize)]
struct Unused {
    sheet: usize,
    column: usize,
    name: String,
}

impl Remarks {
    pub fn of(import: &Import) -> Self {
        let skipped = import.skipped().map(|it| Remark {
            line: it.line,
            text: it.text,
            reason: imports::reason(it.reason),
        });
        Self {
            skipped: skipped.collect(),
            warnings: warnings(import).collect(),
            unused: unused(import).collect(),
            encoding: import.encoding.map(|encoding| encoding.name()),
        }
    }
}

fn warnings(import: &Import) -> impl Iterator<Item = Remark> {
    import.items().filter_map(|(line, item)| {
        Some(Remark {
            reason: imports::concern(item.concern()?),
            line: line.number,
            text: item.key().into(),
        })
    })
}

fn unused(import: &Import) -> impl Iterator<Item = Unused> {
    import.tables.iter().flat_map(|table| {
        let columns = table.unused().into_iter();
        columns.map(|(column, name)| Unused {
            sheet: table.number,
            column: column + 1,
            name,
        })
    })
}

/// For stderr: the encoding, what was left out, and the warnings.
pub fn messages(import: &Import) -> Vec<String> {
    let off = import.tables.iter().filter(|table| !table.is_read);
    let skipped = import.skipped().filter(|it| it.reason != Reason::Sheet);
    let mut messages = Vec::from_iter(imports::encoding(import));
    messages.extend(off.map(|it| t!("cli-sheet-off", n = it.number, name = imports::sheet(it))));
    messages
        .extend(unused(import).map(|it| t!("cli-column-unused", n = it.column, name = it.name)));
    messages.extend(skipped.map(|it| imports::skipped(&it)));
    messages.extend(warnings(import).map(warning));
    messages
}

/// The same without what was left out, which JSON has in its [`Remarks`].
pub fn messages_beside_json(import: &Import) -> Vec<String> {
    let warnings = warnings(import).map(warning);
    imports::encoding(import)
        .into_iter()
        .chain(warnings)
        .collect()
}

fn warning(Remark { line, text, reason }: Remark) -> String {
    t!(
        "warning-line",
        line = line.to_string(),
        text = text,
        reason = reason
    )
}

/// Fails with the question, and the flag for each of its readings, if the file raises one.
pub fn read<'a>(
    session: &'a mut Session,
    file: &Path,
    options: Options,
) -> Result<&'a Import, Failure> {
    let about_file = |message: String| Failure::Failed(format!("{}: {message}", file.display()));
    send(
        session,
        DraftCommand::Read(Input::File(file.into()), options),
    )?;
    let draft = session.view().library.draft.ready();
    let draft = draft.ok_or_else(|| about_file(t!("import-cancelled")))?;
    let import = draft
        .as_ref()
        .map_err(|error| about_file(imports::error(error)))?;
    let Some(question) = &import.question else {
        return Ok(import);
    };
    let mut message = t!("cli-settle", question = imports::topic(question.topic));
    for reading in question.readings.iter() {
        message += &format!(
            "\n  {:<24} {}",
            reading.choice.to_string(),
            imports::reading(reading)
        );
    }
    Err(about_file(message))
}
