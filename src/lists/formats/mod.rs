//! The first step: tells a file's format from its content, and has that format's reader turn it into rows.

mod anki;
mod apkg;
pub mod archive;
pub mod delimited;
mod docx;
pub mod exported;
mod html;
mod json;
mod kvtml;
mod ods;
mod odt;
mod page;
mod text;
mod typed;
mod xls;
mod xlsx;
mod xml;
mod yaml;

use std::borrow::Cow;
use std::cell::Cell;
use std::io::{Cursor, Read, Seek};
use std::sync::Once;

use encoding_rs::{UTF_16BE, UTF_16LE};

use super::sheet::Document;
use super::{Choice, Import, ImportError, Options, Progress, Question, Topic, collect, encoding};
use archive::Archive;

/// The first bytes of documents that people pick by mistake.
const UNSUPPORTED: [(&[u8], &str); 3] = [
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"\xff\xfe\0\0", "UTF-32"),
];

pub fn read_bytes(
    bytes: &[u8],
    extension: &str,
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    let import = |document| collect::import(document, options, progress);
    if let Some((_, format)) = UNSUPPORTED.iter().find(|it| bytes.starts_with(it.0)) {
        Err(ImportError::Unsupported(format))
    } else if bytes.starts_with(b"PK\x03\x04") {
        read_archive(bytes, options, progress)
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        import(guarded(|| xls::read(bytes, progress))?)
    } else if bytes.starts_with(b"SQLite format 3\0") {
        import(apkg::read(bytes.to_vec(), progress)?)
    } else {
        read_encoded(bytes, extension, options, progress)
    }
}

/// The database of notes in a file, if that is an Anki package.
pub fn notes_of_deck(file: impl Read + Seek) -> Result<Option<Vec<u8>>, ImportError> {
    Archive::open(file).map_or(Ok(None), |mut archive| apkg::notes(&mut archive))
}

fn read_encoded(
    bytes: &[u8],
    extension: &str,
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    if str::from_utf8(bytes)
        .is_err_and(|it| it.error_len().is_none() && !bytes[..it.valid_up_to()].is_ascii())
        && options.encoding.is_none()
    {
        return Err(ImportError::CutOff);
    }
    let (text, encoding, question) =
        encoding::decode(bytes, kvtml::declared_encoding(bytes), options);
    if is_binary(&text) {
        return unmarked_utf_16(bytes, extension, options, progress);
    }
    let import = read_text(&text, extension, options, progress)?;
    Ok(Import {
        encoding: Some(encoding),
        question: question.or(import.question),
        ..import
    })
}

fn is_binary(text: &str) -> bool {
    let start = || text.trim_end_matches('\0').chars().take(4_000);
    let controls = start().filter(|&c| c < ' ' && !c.is_whitespace() && c != '\x1b');
    controls.count() * 40 > start().count().max(40) || text.starts_with('\0')
}

/// What is not text as it stands can only be a list if the player says that it is UTF-16.
fn unmarked_utf_16(
    bytes: &[u8],
    extension: &str,
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    if options.encoding.is_some() {
        return Err(ImportError::Binary);
    }
    for choice in [UTF_16LE, UTF_16BE].map(Choice::Encoding) {
        match read_encoded(bytes, extension, &options.with(&choice), progress) {
            Ok(import) if import.kept().len() > import.skipped().count() => {
                let question = Some(Question::new(Topic::Encoding, [choice]));
                return Ok(Import { question, ..import });
            }
            Err(ImportError::Cancelled) => return Err(ImportError::Cancelled),
            Ok(_) | Err(_) => {}
        }
    }
    Err(ImportError::Binary)
}

fn read_archive(
    bytes: &[u8],
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    let mut archive = Archive::open(Cursor::new(bytes))?;
    let import = |document| collect::import(document, options, progress);
    let page = |text: String| {
        let stated = options.separator.clone();
        let mut document = text::read(&text, 1, "", stated, options, progress)?;
        for sheet in &mut document.sheets {
            sheet.is_page = true;
        }
        collect::import(document, options, progress)
    };
    if let Some(notes) = apkg::notes(&mut archive)? {
        return import(apkg::read(notes, progress)?);
    } else if archive
        .text("META-INF/manifest.xml")?
        .contains("encryption-data")
    {
        return Err(ImportError::Locked);
    } else if archive.has("content.xml") {
        let content = archive.text("content.xml")?;
        return if content.contains("<office:spreadsheet") {
            import(ods::read(&content, progress)?)
        } else if content.contains("<office:text") {
            page(odt::read(&content, &archive.text("styles.xml")?, progress)?)
        } else {
            Err(ImportError::Unsupported("ODP/ODG"))
        };
    }
    let main = archive
        .main_part(progress)?
        .ok_or(ImportError::Unsupported("ZIP"))?;
    match main.split('/').next() {
        Some("word") => page(docx::read(
            &archive.text(&main)?,
            &archive.text("word/styles.xml")?,
            progress,
        )?),
        Some("ppt") => Err(ImportError::Unsupported("PPTX")),
        _ if main.ends_with(".bin") => Err(ImportError::Unsupported("XLSB")),
        _ => {
            archive.weigh(progress)?;
            let hidden = xlsx::hidden(&mut archive, &main, progress)?;
            import(guarded(|| xlsx::read(bytes, hidden, progress))?)
        }
    }
}

/// The libraries that read workbooks trust some of the numbers in them, and panic. The player gets a message instead.
fn guarded(
    read: impl FnOnce() -> Result<Document<'static>, ImportError> + std::panic::UnwindSafe,
) -> Result<Document<'static>, ImportError> {
    thread_local!(static EXPECTED: Cell<bool> = const { Cell::new(false) });
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if !EXPECTED.get() {
                report(panic)
            }
        }));
    });
    EXPECTED.set(true);
    let read = std::panic::catch_unwind(read);
    EXPECTED.set(false);
    read.unwrap_or_else(|_| Err(ImportError::damaged("a number is out of range")))
}

pub fn read_text(
    text: &str,
    extension: &str,
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    let text = with_plain_line_ends(text);
    let (block, around) = text::fenced(&text).unzip();
    let text = block.as_deref().unwrap_or(&text);
    let mut document = if text.trim().is_empty() {
        return Err(ImportError::Empty);
    } else if kvtml::is_markup(text) {
        kvtml::read(text, progress)?
    } else if json::is_json(text, extension) {
        json::read(text, progress)?
    } else if let Some(document) = exported::read(text, options, progress)? {
        document
    } else if yaml::is_nested(text, extension) {
        return Err(ImportError::Unsupported("YAML"));
    } else {
        anki::read(text, extension, options, progress)?
    };
    if let Some((sheet, around)) = document.sheets.first_mut().zip(around) {
        sheet.rows.extend(around);
        sheet.rows.sort_by_key(|row| row.line);
    }
    collect::import(document, options, progress)
}

/// The text with `\n` for every line ending, and without the marks that open or close a file.
fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    const ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\0', '\x1a']);
    if ENDS.iter().any(|&end| text.contains(end)) {
        text.replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace(ENDS, "\n")
            .into()
    } else {
        text.into()
    }
}
