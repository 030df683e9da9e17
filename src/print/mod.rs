//! Black-and-white pages to hand out, as PDF: a list's sheets, and the class report.

mod fonts;
mod pages;
mod puzzle;
mod report;
mod sheets;
mod word_search;

use std::path::PathBuf;
use std::sync::Arc;

use crate::i18n;
use crate::play::{FileCommand, Problem, Rendered, Report};
use crate::words::Pack;
use pages::Pages;

/// The most words that are printed. More would be a book.
pub const MAX_WORDS: usize = 1_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Sheet {
    #[default]
    List,
    Practice,
    #[value(name = "wordsearch")]
    WordSearch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// The usual one in the system's country.
    pub fn usual() -> Self {
        Self::of(i18n::system_locales().first().map_or("", String::as_str))
    }

    fn of(locale: &str) -> Self {
        const LETTER: [&str; 14] = [
            "BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE",
        ];
        if locale
            .split(['-', '_', '.'])
            .any(|part| LETTER.contains(&part))
        {
            Self::Letter
        } else {
            Self::A4
        }
    }

    /// In points.
    fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

pub fn is_pdf(path: &std::path::Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"))
}

/// The command that writes one of a list's sheets.
pub fn sheet(pack: Arc<Pack>, sheet: Sheet, paper: Paper, path: PathBuf) -> FileCommand {
    job(
        pack.entries.len(),
        pack.name.clone(),
        paper,
        path,
        move |pages| match sheet {
            Sheet::List => sheets::list(pages, &pack),
            Sheet::Practice => sheets::practice(pages, &pack),
            Sheet::WordSearch => word_search::draw(pages, &pack),
        },
    )
}

pub fn report(report: Arc<Report>, paper: Paper, path: PathBuf) -> FileCommand {
    job(
        report.words.len(),
        report.name.clone(),
        paper,
        path,
        move |pages| report::draw(pages, &report),
    )
}

fn job(
    words: usize,
    title: String,
    paper: Paper,
    path: PathBuf,
    draw: impl Fn(&mut Pages) + Send + Sync + 'static,
) -> FileCommand {
    let language = i18n::spoken();
    let render = move || -> Result<Rendered, Problem> {
        if words > MAX_WORDS {
            return Err(Problem::TooManyToPrint(MAX_WORDS));
        }
        // The worker has a thread, and so a language, of its own.
        i18n::speak([language]);
        let mut pages = Pages::new(paper.size(), title.clone())?;
        draw(&mut pages);
        pages.finish(language)
    };
    FileCommand::Write(path, Arc::new(render))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_paper_follows_the_country_and_not_the_language() {
        let papers = ["en-US", "en-GB", "es_MX.UTF-8", "ca-ES", "sv", ""].map(Paper::of);
        assert_eq!(
            papers,
            [
                Paper::Letter,
                Paper::A4,
                Paper::Letter,
                Paper::A4,
                Paper::A4,
                Paper::A4
            ]
        );
    }
}
