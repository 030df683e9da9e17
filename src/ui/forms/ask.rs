//! What the player is asked to choose a file for.

use crate::lists::Format;
use crate::play::{HistoryFormat, View, parcel};
use crate::print::{Paper, Sheet};
use crate::store::{How, Work};

#[derive(Clone, Debug, PartialEq)]
pub enum Ask {
    OpenList,
    OpenRegister,
    ExportList(String, Format),
    Pdf(Printed, Paper),
    Csv(Printed),
    History(HistoryFormat),
    Work(Work),
    Results,
    BackUp,
    /// A backup of what could not be saved.
    Rescue,
    Restore,
    /// Any number of backups and results files.
    Merge,
    /// The same, for a class's results.
    BringIn,
}

/// A list's sheet, the slips, or one of the reports as it was last asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Printed {
    Sheet(String, Sheet),
    Slips,
    Words,
    Marks,
    Page,
}

/// With only what every file system allows in a name.
fn plain(name: &str) -> String {
    name.replace(|c: char| !c.is_alphanumeric() && c != ' ', "-")
}

impl Printed {
    fn stem(&self, view: &View<'_>) -> String {
        let reports = view.reports;
        match self {
            Self::Sheet(id, sheet) => {
                let kind = match sheet {
                    Sheet::List => "",
                    Sheet::Practice => "-practice",
                    Sheet::WordSearch => "-wordsearch",
                    Sheet::Test => "-test",
                    Sheet::Script => "-script",
                };
                format!("{}{kind}", view.library.handle(id))
            }
            Self::Slips => plain(&t!("slips")),
            Self::Words => format!(
                "{}-report",
                plain(reports.words.ready.as_ref().map_or("", |it| &it.name))
            ),
            Self::Marks => plain(&t!("marks")),
            Self::Page => plain(reports.page.ready.as_ref().map_or("", |it| &it.pupil.name)),
        }
    }
}

impl Ask {
    pub fn title(&self) -> String {
        match self {
            Self::OpenList | Self::OpenRegister => t!("open-file"),
            Self::ExportList(..) | Self::Csv(_) | Self::History(_) => t!("export"),
            Self::Pdf(..) => t!("save-pdf"),
            Self::Work(_) => t!("save-work"),
            Self::Results => t!("save-results"),
            Self::BackUp | Self::Rescue => t!("back-up"),
            Self::Merge => t!("merge"),
            Self::BringIn => t!("bring-in"),
            Self::Restore => t!("restore"),
        }
    }

    /// The name to suggest for a file that is to be written.
    pub fn file_name(&self, view: &View<'_>) -> Option<String> {
        let of_work = |work: &Work| {
            let list = plain(view.library.pack_name(&work.list).unwrap_or_default());
            let kind = if work.how == How::Test {
                format!(" - {}", t!("test"))
            } else {
                String::new()
            };
            format!("{list}{kind}.{}", parcel::ENDING)
        };
        let player = view.profiles.current();
        Some(match self {
            Self::OpenList | Self::OpenRegister | Self::Restore | Self::Merge | Self::BringIn => {
                return None;
            }
            Self::ExportList(id, format) => {
                format!("{}.{}", view.library.handle(id), format.ending())
            }
            Self::Pdf(what, _) => format!("{}.pdf", what.stem(view)),
            Self::Csv(what) => format!("{}.csv", what.stem(view)),
            Self::Work(work) => of_work(work),
            Self::Results => format!(
                "{} - {}",
                plain(&player.name),
                view.profiles
                    .class
                    .work(player.id)
                    .map(of_work)
                    .unwrap_or_default()
            ),
            Self::History(HistoryFormat::Csv) => "wordveil-history.csv".into(),
            Self::History(HistoryFormat::Json) => "wordveil-history.json".into(),
            Self::BackUp => "wordveil-backup.db".into(),
            Self::Rescue => "wordveil-unsaved.db".into(),
        })
    }
}
