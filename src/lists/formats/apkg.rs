//! Reads the notes of an Anki package: a zip with an SQLite database in it.

use std::collections::BTreeMap;
use std::io::{Read, Seek};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB};
use ruzstd::decoding::StreamingDecoder;

use super::archive::{Archive, unpack};
use super::{anki, html};
use crate::lists::sheet::{Budget, Document, MAX_COLUMNS, Makeup, Row, Sheet};
use crate::lists::{ImportError, Progress, plain};

/// The names of a note type's fields. Newer decks have a table of them, and older ones JSON.
const FIELDS: &str = "SELECT name FROM fields NOT INDEXED WHERE ntid = ?1 ORDER BY ord";
const OLDER_FIELDS: &str = "SELECT value ->> 'name' FROM (SELECT models FROM col LIMIT 1), json_each(models, '$.' || ?1 || '.flds')";

/// The newest of a package's databases. Beside a newer one, the oldest holds only a note that asks for an update.
pub fn notes(archive: &mut Archive<impl Read + Seek>) -> Result<Option<Vec<u8>>, ImportError> {
    let parts = [
        "collection.anki21b",
        "collection.anki21",
        "collection.anki2",
    ];
    let Some(part) = parts.into_iter().find(|part| archive.has(part)) else {
        return Ok(None);
    };
    let bytes = archive.bytes(part)?;
    if part != parts[0] {
        return Ok(Some(bytes));
    }
    unpack(StreamingDecoder::new(&bytes[..]).map_err(ImportError::damaged)?).map(Some)
}

pub fn read(mut bytes: Vec<u8>, progress: &Progress) -> Result<Document<'static>, ImportError> {
    let db = open(&mut bytes).map_err(ImportError::damaged)?;
    let mut query = db
        .prepare("SELECT mid, flds FROM notes ORDER BY rowid")
        .map_err(ImportError::damaged)?;
    let notes = query.query_map([], |note| {
        Ok((note.get::<_, i64>(0)?, note.get::<_, String>(1)?))
    });
    let mut types = BTreeMap::<i64, Vec<Row>>::new();
    let mut budget = Budget::default();
    for (line, note) in (1..).zip(notes.map_err(ImportError::damaged)?) {
        progress.reading(0, 1)?;
        let (kind, fields) = note.map_err(ImportError::damaged)?;
        let cells = fields
            .splitn(MAX_COLUMNS, '\x1f')
            .map(|field| html::plain(field).into_owned().into());
        budget.push(
            types.entry(kind).or_default(),
            Row::new(line, cells.collect()),
        )?;
    }
    let mut sheets = Vec::new();
    for (kind, rows) in types {
        progress.reading(0, 1)?;
        let names = if sheets.len() < MAX_COLUMNS {
            field_names(&db, kind)
        } else {
            Vec::new()
        };
        sheets.push(Sheet {
            rows,
            names,
            form: Makeup::Cards,
            ..Sheet::default()
        });
    }
    sheets.sort_by_key(|sheet| sheet.rows.first().map(|row| row.line));
    Ok(Document::of(anki::with_clozes_apart(sheets)?))
}

/// Empty for a deck that names no fields, which is read by their order.
fn field_names(db: &Connection, kind: i64) -> Vec<String> {
    let names = |sql| -> rusqlite::Result<Vec<String>> {
        db.prepare(sql)?
            .query_map([kind], |it| Ok(plain::label(&it.get::<_, String>(0)?)))?
            .take(MAX_COLUMNS)
            .collect()
    };
    names(FIELDS)
        .or_else(|_| names(OLDER_FIELDS))
        .unwrap_or_default()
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
    for table in ["notes", "fields", "col"] {
        let plain = "SELECT 1 WHERE NOT EXISTS (SELECT * FROM pragma_table_xinfo(?1) WHERE hidden)";
        db.query_row(plain, [table], |_| Ok(()))?;
    }
    Ok(db)
}
