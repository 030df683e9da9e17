//! Reads the visible sheets of an Excel workbook.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::columns::MAX_COLUMNS;
use super::sheet::{Budget, Form, Row, Sheet, Source};
use super::{ImportError, MAX_BYTES, Progress, tidy};

/// A part that only one other kind of archive has.
const OTHER_ARCHIVES: [(&str, &str); 5] = [
    ("word/document.xml", "DOCX"),
    ("ppt/presentation.xml", "PPTX"),
    ("xl/workbook.bin", "XLSB"),
    ("content.xml", "ODS/ODT"),
    ("collection.anki2", "APKG"),
];

pub(super) fn read(bytes: &[u8], progress: &Progress) -> Result<Source<'static>, ImportError> {
    check_archive(bytes, MAX_BYTES, progress)?;
    // calamine trusts some of the indices that a workbook gives it.
    std::panic::catch_unwind(|| sheets(bytes, progress))
        .unwrap_or_else(|_| Err(ImportError::Workbook("an index is out of range".into())))
}

/// Unpacks every part into nothing, since the sizes that an archive states can be false.
pub(super) fn check_archive(
    bytes: &[u8],
    limit: usize,
    progress: &Progress,
) -> Result<(), ImportError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| ImportError::CutOff)?;
    if archive.index_for_name("xl/workbook.xml").is_none() {
        let other = OTHER_ARCHIVES
            .iter()
            .find(|(part, _)| archive.index_for_name(part).is_some());
        return Err(ImportError::Unsupported(
            other.map_or("ZIP", |&(_, format)| format),
        ));
    }
    let mut left = limit as u64;
    for index in 0..archive.len() {
        progress.reading(0, 1)?;
        let part = archive.by_index(index).map_err(|_| ImportError::CutOff)?;
        let size =
            io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(|_| ImportError::CutOff)?;
        left = left.checked_sub(size).ok_or(ImportError::TooLarge)?;
    }
    Ok(())
}

fn sheets(bytes: &[u8], progress: &Progress) -> Result<Source<'static>, ImportError> {
    let damaged =
        |error: calamine::XlsxError| ImportError::Workbook(tidy::label(&error.to_string()));
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let shown = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = shown
        .filter(|sheet| sheet.typ == SheetType::WorkSheet)
        .map(|sheet| sheet.name.clone())
        .collect();
    let (mut source, mut budget, mut text_bytes) = (Source::default(), Budget::default(), 0);
    for (nth, name) in names.iter().enumerate() {
        // Cell by cell: a whole range would be as large as the distance between its corners.
        let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        let height = cells.dimensions().end.0 as usize + 1;
        let (mut rows, mut row) = (Vec::new(), Row::default());
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (line, column) = (
                cell.get_position().0 as usize + 1,
                cell.get_position().1 as usize,
            );
            progress.reading(
                nth * 100 + line.min(height) * 100 / height,
                names.len() * 100,
            )?;
            let Some(text) = text(cell.get_value()) else {
                continue;
            };
            // One shared string can stand in any number of cells.
            text_bytes += text.len();
            if text_bytes > MAX_BYTES {
                return Err(ImportError::TooLarge);
            }
            if line != row.line {
                budget.push(
                    &mut rows,
                    std::mem::replace(&mut row, Row::new(line, Vec::new())),
                )?;
            }
            let column = column.min(row.cells.len().max(MAX_COLUMNS));
            row.cells
                .resize(row.cells.len().max(column + 1), Cow::from(""));
            row.cells[column] = text.into();
        }
        budget.push(&mut rows, row)?;
        source.sheets.push(Sheet {
            rows,
            form: Form::Table,
            ..Sheet::default()
        });
    }
    Ok(source)
}

fn text(value: &DataRef) -> Option<String> {
    match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            Some(text.clone())
        }
        DataRef::SharedString(text) => Some((*text).into()),
        DataRef::Int(number) => Some(number.to_string()),
        DataRef::Float(number) => Some(number.to_string()),
        // Excel turns the words "true" and "false" into values.
        DataRef::Bool(value) => Some(value.to_string()),
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            Some(format!("{year}-{month:02}-{day:02}"))
        }
        DataRef::Error(_) | DataRef::Empty => None,
    }
}
