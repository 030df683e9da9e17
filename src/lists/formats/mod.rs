//! The first step: tells a file's format from its content, and has that format's reader turn it into rows.

mod anki;
mod apkg;
pub mod archive;
mod decode;
pub mod delimited;
mod docx;
pub mod exported;
mod html;
mod json;
mod kvtml;
mod ods;
mod odt;
mod prose;
mod text;
mod typed;
mod xls;
mod xlsx;
mod xml;
mod yaml;

use std::cell::Cell;
use std::sync::Once;

use super::sheet::Document;
use super::{Doubt, Import, ImportError, Options, Progress, collect};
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
    if let Some(&(_, format)) = UNSUPPORTED
        .iter()
        .find(|(start, _)| bytes.starts_with(start))
    {
        return Err(ImportError::Unsupported(format));
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return read_archive(bytes, options, progress);
    }
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return collect::entries(guarded(|| xls::read(bytes, progress))?, options, progress);
    }
    let decoded = decode::decode(bytes, options)?;
    let mut import = read_text(&decoded.text, extension, options, progress)?;
    import.reading.encoding = Some(decoded.encoding);
    if decoded.damaged && options.encoding.is_none() {
        import.doubt = Some(Doubt::Encoding);
    }
    Ok(import)
}

fn read_archive(
    bytes: &[u8],
    options: &Options,
    progress: &Progress,
) -> Result<Import, ImportError> {
    let mut archive = Archive::open(bytes)?;
    let entries = |source| collect::entries(source, options, progress);
    let document = |text: String| {
        collect::entries(text::read(&text, "", options, progress)?, options, progress)
    };
    if let Some(collection) = apkg::collection(&archive) {
        return entries(apkg::read(&mut archive, collection, progress)?);
    }
    if archive.has("content.xml") {
        let content = archive.text("content.xml")?;
        return match () {
            () if content.contains("<office:spreadsheet") => {
                entries(ods::read(&content, progress)?)
            }
            () if content.contains("<office:text") => document(odt::read(&content, progress)?),
            () => Err(ImportError::Unsupported("ODP/ODG")),
        };
    }
    let main = archive
        .main_part(progress)?
        .ok_or(ImportError::Unsupported("ZIP"))?;
    match main.split('/').next() {
        Some("word") => document(docx::read(&archive.text(&main)?, progress)?),
        Some("ppt") => Err(ImportError::Unsupported("PPTX")),
        _ if main.ends_with(".bin") => Err(ImportError::Unsupported("XLSB")),
        _ => {
            archive.weigh(progress)?;
            entries(guarded(|| xlsx::read(bytes, progress))?)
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
    let text = decode::with_plain_line_ends(text);
    let text = text::fenced(&text).map_or(text, Into::into);
    let source = if text.trim().is_empty() {
        return Err(ImportError::Empty);
    } else if kvtml::is_markup(&text) {
        kvtml::read(&text, progress)?
    } else if json::is_json(&text, extension) {
        json::read(&text, progress)?
    } else if let Some(source) = exported::read(&text, options, progress)? {
        source
    } else if yaml::is_nested(&text, extension) {
        return Err(ImportError::Unsupported("YAML"));
    } else {
        anki::read(&text, extension, options, progress)?
    };
    collect::entries(source, options, progress)
}
