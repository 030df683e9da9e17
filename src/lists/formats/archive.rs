//! Opens the zip files that documents, workbooks and decks come in, and unpacks no more than the limit.

use std::io::{self, Read, Seek};

use zip::ZipArchive;

use super::xml::{self, Part};
use crate::lists::{ImportError, Limit, Progress};

pub struct Archive<R>(ZipArchive<R>);

/// The sizes that an archive states can be false, so they are counted.
pub fn unpack(packed: impl Read) -> Result<Vec<u8>, ImportError> {
    let mut bytes = Vec::new();
    packed
        .take(Limit::Unpacked.most() as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|_| ImportError::CutOff)?;
    Limit::Unpacked.allows(bytes.len()).map(|()| bytes)
}

impl<R: Read + Seek> Archive<R> {
    pub fn open(file: R) -> Result<Self, ImportError> {
        ZipArchive::new(file)
            .map(Self)
            .map_err(|_| ImportError::CutOff)
    }

    pub fn has(&self, part: &str) -> bool {
        self.0.index_for_name(part).is_some()
    }

    pub fn bytes(&mut self, part: &str) -> Result<Vec<u8>, ImportError> {
        unpack(self.0.by_name(part).map_err(ImportError::damaged)?)
    }

    /// Empty for a part that is not there.
    pub fn text(&mut self, part: &str) -> Result<String, ImportError> {
        let bytes = if self.has(part) {
            self.bytes(part)?
        } else {
            Vec::new()
        };
        String::from_utf8(bytes).map_err(ImportError::damaged)
    }

    /// The id, the type and the path of each part that this one refers to. The package itself has no name.
    pub fn links(
        &mut self,
        part: &str,
        progress: &Progress,
    ) -> Result<Vec<[String; 3]>, ImportError> {
        let (folder, name) = part.split_at(part.rfind('/').map_or(0, |slash| slash + 1));
        let mut links = Vec::new();
        let xml = self.text(&format!("{folder}_rels/{name}.rels"))?;
        xml::walk(&xml, &[], progress, |part| {
            if let Part::Open("Relationship", tag) = part {
                let value = |name| xml::attribute(tag, name).unwrap_or_default();
                let target = value("Target");
                let path = match target.strip_prefix('/') {
                    Some(from_the_top) => from_the_top.into(),
                    None => format!("{folder}{target}"),
                };
                links.push([value("Id"), value("Type"), path]);
            }
            Ok(())
        })?;
        Ok(links)
    }

    /// The part that an Office file names as its document, whatever it is called.
    pub fn main_part(&mut self, progress: &Progress) -> Result<Option<String>, ImportError> {
        let named = self
            .links("", progress)?
            .into_iter()
            .find(|[_, kind, _]| kind.ends_with("/officeDocument"));
        let usual = ["word/document.xml", "xl/workbook.xml"]
            .into_iter()
            .find(|part| self.has(part));
        Ok(named.map(|[.., path]| path).or(usual.map(String::from)))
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
