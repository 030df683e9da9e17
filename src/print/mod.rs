//! Pages to hand out, as PDF: a list's sheets, the reports and the sign-in slips.

mod fonts;
mod ink;
mod pages;
mod pupil;
mod puzzle;
mod report;
mod sheets;
mod test;
mod word_search;

use std::path::PathBuf;
use std::sync::Arc;

use crate::i18n;
use crate::play::{FileCommand, Markbook, Page, Problem, Profiles, Rendered, Report};
use crate::store::Profile;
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
    Test,
    Script,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// The usual one in the country that the system names for paper, or else in that of its language.
    pub fn usual() -> Self {
        let variable = |name: &&str| std::env::var(name).ok().filter(|value| !value.is_empty());
        let for_paper = ["LC_ALL", "LC_PAPER", "LANG"].iter().find_map(variable);
        Self::of(
            &for_paper
                .or_else(sys_locale::get_locale)
                .unwrap_or_default(),
        )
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
            Sheet::Test => test::sheet(pages, &pack),
            Sheet::Script => test::script(pages, &pack),
        },
    )
}

pub fn report(report: Arc<Report>, paper: Paper, path: PathBuf) -> FileCommand {
    job(
        report.words.len(),
        report.name.clone(),
        paper,
        path,
        move |pages| report::words(pages, &report),
    )
}

pub fn marks(book: Arc<Markbook>, paper: Paper, path: PathBuf) -> FileCommand {
    job(0, t!("marks"), paper, path, move |pages| {
        report::marks(pages, &book)
    })
}

pub fn page(page: Arc<Page>, paper: Paper, path: PathBuf) -> FileCommand {
    job(0, page.pupil.name.clone(), paper, path, move |pages| {
        pupil::page(pages, &page)
    })
}

pub fn slips(profiles: &Profiles, paper: Paper, path: PathBuf) -> FileCommand {
    let class = &profiles.class;
    let slip = |pupil: &Profile| {
        (
            pupil.name.clone(),
            class.face(pupil.id),
            class.door.secret(pupil.id),
        )
    };
    let slips: Vec<_> = profiles.pupils().map(slip).collect();
    job(0, t!("slips"), paper, path, move |pages| {
        pupil::slips(pages, &slips)
    })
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
