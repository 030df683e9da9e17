//! Reads the notes of an Anki package: a zip with an SQLite database in it.

use std::collections::BTreeMap;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB};
use ruzstd::decoding::StreamingDecoder;

use super::archive::{Archive, unpack};
use super::{anki, html};
use crate::lists::sheet::{Budget, Document, MAX_COLUMNS, Makeup, Row, Sheet};
use crate::lists::{ImportError, Progress};

const PACKED: &str = "collection.anki21b";

/// The newest of its databases. Beside a newer one, the oldest holds only a note that asks for an update.
pub fn collection(archive: &Archive<'_>) -> Option<&'static str> {
    [PACKED, "collection.anki21", "collection.anki2"]
        .into_iter()
        .find(|part| archive.has(part))
}

pub fn read(
    archive: &mut Archive<'_>,
    collection: &str,
    progress: &Progress,
) -> Result<Document<'static>, ImportError> {
    let mut bytes = archive.bytes(collection)?;
    if collection == PACKED {
        bytes = unpack(StreamingDecoder::new(&bytes[..]).map_err(ImportError::damaged)?)?;
    }
    let db = open(&mut bytes).map_err(ImportError::damaged)?;
    let mut query = db
        .prepare("SELECT mid, flds FROM notes ORDER BY rowid")
        .map_err(ImportError::damaged)?;
    let notes = query.query_map([], |note| {
        Ok((note.get::<_, i64>(0)?, note.get::<_, String>(1)?))
    });
    // Each type of note has fields of its own.
    let mut types = BTreeMap::<i64, Vec<Row>>::new();
    let mut budget = Budget::default();
    for (line, note) in (1..).zip(notes.map_err(ImportError::damaged)?) {
        progress.reading(0, 1)?;
        let (kind, fields) = note.map_err(ImportError::damaged)?;
        let cells = fields
            .split('\x1f')
            .take(MAX_COLUMNS)
            .map(|field| html::plain(field).into_owned().into());
        budget.push(
            types.entry(kind).or_default(),
            Row::new(line, cells.collect()),
        )?;
    }
    let mut sheets: Vec<Sheet> = types
        .into_values()
        .map(|rows| Sheet {
            rows,
            form: Makeup::Cards,
            ..Sheet::default()
        })
        .collect();
    sheets.sort_by_key(|sheet| sheet.rows.first().map(|row| row.line));
    Ok(Document {
        sheets: anki::with_clozes_apart(sheets)?,
        ..Document::default()
    })
}

fn open(bytes: &mut [u8]) -> rusqlite::Result<Connection> {
    // These two bytes ask for a write-ahead log, which a database in memory cannot have.
    if let Some(versions) = bytes.get_mut(18..20) {
        versions.fill(1);
    }
    let mut db = Connection::open_in_memory()?;
    // The file's own SQL must not run: a view or a computed column can go on for ever.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    db.deserialize_read_exact(MAIN_DB, &*bytes, bytes.len(), true)?;
    db.query_row(
        "SELECT 1 WHERE NOT EXISTS (SELECT * FROM pragma_table_xinfo('notes') WHERE hidden)",
        [],
        |_| Ok(()),
    )?;
    Ok(db)
}
