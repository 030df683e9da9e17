//! Opens the zip files that documents, workbooks and decks come in, and unpacks no more than the limit.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::xml::{self, Part};
use crate::lists::{ImportError, Limit, Progress};

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

/// The sizes that an archive states can be false, so they are counted.
pub fn unpack(packed: impl Read) -> Result<Vec<u8>, ImportError> {
    let mut bytes = Vec::new();
    packed
        .take(Limit::Unpacked.most() as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|_| ImportError::CutOff)?;
    Limit::Unpacked.allows(bytes.len()).map(|()| bytes)
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, ImportError> {
        ZipArchive::new(Cursor::new(bytes))
            .map(Self)
            .map_err(|_| ImportError::CutOff)
    }

    pub fn has(&self, part: &str) -> bool {
        self.0.index_for_name(part).is_some()
    }

    pub fn bytes(&mut self, part: &str) -> Result<Vec<u8>, ImportError> {
        unpack(self.0.by_name(part).map_err(ImportError::damaged)?)
    }

    pub fn text(&mut self, part: &str) -> Result<String, ImportError> {
        String::from_utf8(self.bytes(part)?).map_err(ImportError::damaged)
    }

    /// The part that an Office file names as its document, whatever it is called.
    pub fn main_part(&mut self, progress: &Progress) -> Result<Option<String>, ImportError> {
        const RELATIONSHIPS: &str = "_rels/.rels";
        let mut main = None;
        if self.has(RELATIONSHIPS) {
            xml::walk(&self.text(RELATIONSHIPS)?, &[], progress, |part| {
                if let Part::Open("Relationship", tag) = part
                    && xml::attribute(tag, "Type")
                        .is_some_and(|kind| kind.ends_with("/officeDocument"))
                {
                    main = xml::attribute(tag, "Target")
                        .map(|path| path.trim_start_matches('/').to_owned());
                }
                Ok(())
            })?;
        }
        let usual = || {
            ["word/document.xml", "xl/workbook.xml"]
                .into_iter()
                .find(|part| self.has(part))
        };
        Ok(main.or_else(|| usual().map(String::from)))
    }

    /// Unpacks every part into nothing, before a library that has no limit reads them.
    pub fn weigh(&mut self, progress: &Progress) -> Result<(), ImportError> {
        let mut size = 0;
        for index in 0..self.0.len() {
            progress.reading(0, 1)?;
            let part = self.0.by_index(index).map_err(|_| ImportError::CutOff)?;
            let mut part = part.take((Limit::Unpacked.most() - size) as u64 + 1);
            size += io::copy(&mut part, &mut io::sink()).map_err(|_| ImportError::CutOff)? as usize;
            Limit::Unpacked.allows(size)?;
        }
        Ok(())
    }
}
