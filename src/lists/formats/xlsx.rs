//! Reads the visible sheets of an Excel workbook, with each cell as it is shown.

use std::collections::HashMap;
use std::io::{Cursor, Read, Seek};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};
use ssfmt::{DateSystem, FormatOptions};

use super::archive::Archive;
use super::xml::{self, Part, attribute};
use crate::lists::sheet::{Document, Grid, Hidden};
use crate::lists::{ImportError, Progress};

/// The built-in format that follows the reader's own country. The file does not say which that is.
const LOCAL_DATE: u32 = 14;
/// Excel's own bound.
const MAX_FORMAT_CHARS: usize = 255;

/// What each sheet hides, by its name. calamine does not say.
pub fn hidden(
    archive: &mut Archive<impl Read + Seek>,
    book: &str,
    progress: &Progress,
) -> Result<HashMap<String, Hidden>, ImportError> {
    let (mut links, mut sheets) = (archive.links(book, progress)?, Vec::new());
    xml::walk(&archive.text(book)?, &[], progress, |part| {
        if let Part::Open("sheet", tag) = part {
            let link = links
                .iter()
                .position(|[id, ..]| attribute(tag, "id").as_ref() == Some(id));
            sheets.extend(attribute(tag, "name").zip(link.map(|at| links.swap_remove(at))));
        }
        Ok(())
    })?;
    let mut all = HashMap::<String, Hidden>::new();
    for (name, [.., path]) in sheets {
        let sheet = archive.text(&path)?;
        if sheet.contains("hidden=\"1") || sheet.contains("hidden=\"true") {
            add_hidden(&sheet, all.entry(name).or_default(), progress)?;
        }
    }
    Ok(all)
}

fn add_hidden(sheet: &str, hidden: &mut Hidden, progress: &Progress) -> Result<(), ImportError> {
    xml::walk(sheet, &["c"], progress, |part| {
        if let Part::Open(name, tag) = part
            && attribute(tag, "hidden").is_some_and(|it| xml::is_on(&it))
        {
            let number = |name| attribute(tag, name).and_then(|it| it.parse::<usize>().ok());
            if name == "row" {
                hidden.lines.extend(number("r"));
            }
            if let (Some(min), Some(max)) = (number("min"), number("max")) {
                hidden
                    .columns
                    .push(min.saturating_sub(1)..=max.saturating_sub(1));
            }
        }
        Ok(())
    })
}

pub fn read(
    bytes: &[u8],
    mut hidden: HashMap<String, Hidden>,
    progress: &Progress,
) -> Result<Document<'static>, ImportError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(ImportError::damaged)?;
    let visible = workbook
        .sheets_metadata()
        .iter()
        .filter(|sheet| is_visible(sheet));
    let names: Vec<String> = visible.map(|sheet| sheet.name.clone()).collect();
    let mut grid = Grid::default();
    let from_1904 = workbook.has_1904_epoch();
    for (nth, name) in names.iter().enumerate() {
        grid.hidden = hidden.remove(name).unwrap_or_default();
        // Cell by cell: a whole range would be as large as the distance between its corners.
        let mut cells = workbook
            .worksheet_cells_reader(name)
            .map_err(ImportError::damaged)?;
        let height = cells.dimensions().end.0 as usize + 1;
        while let Some((cell, style)) = cells
            .next_cell_with_style_id()
            .map_err(ImportError::damaged)?
        {
            let line = cell.get_position().0 as usize + 1;
            let column = cell.get_position().1 as usize;
            progress.reading(
                nth * 100 + line.min(height) * 100 / height,
                names.len() * 100,
            )?;
            let format = cells
                .styles()
                .get(style)
                .and_then(|style| style.number_format.as_ref());
            let format =
                format.map(|format| (format.format_id.unwrap_or(0), format.format_code.as_str()));
            let value = Data::from(cell.get_value().clone());
            let is_truth_value = matches!(value, Data::Bool(_));
            if let Some(text) = shown(value, format, from_1904) {
                grid.put(line, column, text, is_truth_value)?;
            }
        }
        grid.end_sheet(name)?;
    }
    Ok(grid.into_document())
}

pub fn is_visible(sheet: &calamine::Sheet) -> bool {
    sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
}

/// A cell's text under its number format, which is an id and a code.
pub fn shown(value: Data, format: Option<(u32, &str)>, from_1904: bool) -> Option<String> {
    let number = match value {
        Data::String(text) | Data::DateTimeIso(text) | Data::DurationIso(text) => {
            return Some(text);
        }
        Data::Bool(value) => return Some(value.to_string()),
        Data::Error(_) | Data::Empty => return None,
        Data::Int(number) => number as f64,
        Data::Float(number) => number,
        Data::DateTime(date) => date.as_f64(),
    };
    let code = match format {
        Some((LOCAL_DATE, _)) => "yyyy-mm-dd",
        Some((_, code))
            if code.len() <= MAX_FORMAT_CHARS && !code.eq_ignore_ascii_case("general") =>
        {
            code
        }
        _ => return Some(number.to_string()),
    };
    let date_system = if from_1904 {
        DateSystem::Date1904
    } else {
        DateSystem::Date1900
    };
    let options = FormatOptions {
        date_system,
        ..FormatOptions::default()
    };
    // A spreadsheet, too, shows the bare number under a format that it cannot read.
    Some(ssfmt::format(number, code, &options).unwrap_or_else(|_| number.to_string()))
}
