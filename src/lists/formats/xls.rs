//! Reads the visible sheets of an Excel 97 workbook (MS-XLS). calamine gives the values, but not their number formats
//! or which are hidden.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Data, Reader, Xls, XlsOptions};
use encoding_rs::{UTF_16LE, mem::decode_latin1};

use super::archive::unpack;
use super::xlsx::{is_visible, shown};
use crate::lists::sheet::{Document, Grid, Hidden};
use crate::lists::{ImportError, Limit, Progress};

const FORMULA: u16 = 0x0006;
const COLUMNS: u16 = 0x007d;
const BOUND_SHEET: u16 = 0x0085;
const MUL_RK: u16 = 0x00bd;
const XF: u16 = 0x00e0;
const NUMBER: u16 = 0x0203;
const ROW: u16 = 0x0208;
const RK: u16 = 0x027e;
const FORMAT: u16 = 0x041e;

pub fn read(bytes: &[u8], progress: &Progress) -> Result<Document<'static>, ImportError> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(|_| ImportError::CutOff)?;
    let Some(name) = ["Workbook", "Book"]
        .into_iter()
        .find(|name| file.is_stream(name))
    else {
        return Err(if file.is_stream("EncryptedPackage") {
            ImportError::Locked
        } else if file.is_stream("WordDocument") {
            ImportError::Unsupported("DOC")
        } else {
            ImportError::Unsupported("OLE")
        });
    };
    let mut formats = Formats::of(&unpack(
        file.open_stream(name).map_err(ImportError::damaged)?,
    )?);

    let mut options = XlsOptions::default();
    options.max_cells = Limit::Cells.most();
    let mut workbook =
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            calamine::XlsError::CellLimitExceeded { .. } => ImportError::Over(Limit::Cells),
            calamine::XlsError::Password => ImportError::Locked,
            error => ImportError::damaged(error),
        })?;
    let sheets = workbook.sheets_metadata().to_vec();
    let mut grid = Grid::default();
    for (nth, sheet) in sheets
        .iter()
        .enumerate()
        .filter(|(_, sheet)| is_visible(sheet))
    {
        progress.reading(nth, sheets.len())?;
        let range = workbook
            .worksheet_range(&sheet.name)
            .map_err(ImportError::damaged)?;
        grid.hidden = formats.hidden.remove(&nth).unwrap_or_default();
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let (row, column) = (row + top as usize, column + left as usize);
            if let Some(text) = shown(
                value.clone(),
                formats.at((nth, row, column)),
                workbook.has_1904_epoch(),
            ) {
                grid.put(row + 1, column, text, matches!(value, Data::Bool(_)))?;
            }
        }
        grid.end_sheet(&sheet.name)?;
    }
    Ok(grid.into_document())
}

#[derive(Default)]
struct Formats {
    /// The workbook's own format codes, by id.
    codes: HashMap<u16, String>,
    /// The format id of each style.
    styles: Vec<u16>,
    /// The style of each number, by sheet, row and column.
    cells: HashMap<(usize, usize, usize), u16>,
    /// By sheet.
    hidden: HashMap<usize, Hidden>,
}

impl Formats {
    fn of(stream: &[u8]) -> Self {
        let mut formats = Self::default();
        let mut sheets = HashMap::new();
        let mut sheet = 0;
        let mut at = 0;
        let word = |bytes: &[u8], at: usize| {
            bytes
                .get(at..at + 2)
                .map_or(0, |pair| u16::from_le_bytes([pair[0], pair[1]]))
        };
        while let Some(record) = stream.get(at + 4..at + 4 + usize::from(word(stream, at + 2))) {
            sheet = sheets.get(&at).copied().unwrap_or(sheet);
            let (row, column) = (usize::from(word(record, 0)), usize::from(word(record, 2)));
            match word(stream, at) {
                BOUND_SHEET => _ = sheets.insert(column << 16 | row, sheets.len()),
                FORMAT if let [_, _, _, _, wide, code @ ..] = record => {
                    let code = if wide & 1 == 1 {
                        UTF_16LE.decode_without_bom_handling(code).0
                    } else {
                        decode_latin1(code)
                    };
                    formats.codes.insert(word(record, 0), code.into());
                }
                ROW if word(record, 12) & 0x20 != 0 => {
                    let hidden = formats.hidden.entry(sheet).or_default();
                    hidden.lines.insert(row + 1);
                }
                COLUMNS if word(record, 8) & 1 != 0 => {
                    let hidden = formats.hidden.entry(sheet).or_default();
                    hidden.columns.push(row..=column);
                }
                XF => formats.styles.push(word(record, 2)),
                NUMBER | RK | FORMULA => {
                    _ = formats.cells.insert((sheet, row, column), word(record, 4))
                }
                MUL_RK => {
                    let numbers = record
                        .get(4..)
                        .unwrap_or_default()
                        .chunks_exact(6)
                        .zip(column..);
                    formats.cells.extend(
                        numbers.map(|(number, column)| ((sheet, row, column), word(number, 0))),
                    );
                }
                _ => {}
            }
            at += 4 + record.len();
        }
        formats
    }

    fn at(&self, cell: (usize, usize, usize)) -> Option<(u32, &str)> {
        let id = *self.styles.get(usize::from(*self.cells.get(&cell)?))?;
        Some((
            id.into(),
            self.codes
                .get(&id)
                .map(String::as_str)
                .or_else(|| ssfmt::format_code_from_id(id.into()))?,
        ))
    }
}
