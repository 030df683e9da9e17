//! What the player is asked to choose a file for.

use crate::lists::Format;
use crate::play::{HistoryFormat, Library};
use crate::print::{Paper, Sheet};

#[derive(Clone, Debug, PartialEq)]
pub enum Ask {
    OpenList,
    OpenRegister,
    ExportList(String, Format),
    Sheet(String, Sheet, Paper),
    /// The class report on a list: on this paper, or else as CSV.
    Report(String, Option<Paper>),
    History(HistoryFormat),
    BackUp,
    /// A backup of what could not be saved.
    Rescue,
    Restore,
    Merge,
}

impl Ask {
    pub fn title(&self) -> String {
        match self {
            Self::OpenList | Self::OpenRegister => t!("open-file"),
            Self::ExportList(..) | Self::Report(_, None) | Self::History(_) => t!("export"),
            Self::Sheet(..) | Self::Report(..) => t!("save-pdf"),
            Self::BackUp | Self::Rescue => t!("back-up"),
            Self::Merge => t!("merge"),
            Self::Restore => t!("restore"),
        }
    }

    /// The name to suggest for a file that is to be written.
    pub fn file_name(&self, library: &Library) -> Option<String> {
        let of_list = |id: &str, end: &str| format!("{}{end}", library.handle(id));
        Some(match self {
            Self::OpenList | Self::OpenRegister | Self::Restore | Self::Merge => return None,
            Self::ExportList(id, format) => of_list(id, ".") + format.ending(),
            Self::Sheet(id, Sheet::List, _) => of_list(id, ".pdf"),
            Self::Sheet(id, Sheet::Practice, _) => of_list(id, "-practice.pdf"),
            Self::Sheet(id, Sheet::WordSearch, _) => of_list(id, "-wordsearch.pdf"),
            Self::Report(id, Some(_)) => of_list(id, "-report.pdf"),
            Self::Report(id, None) => of_list(id, "-report.csv"),
            Self::History(HistoryFormat::Csv) => "wordveil-history.csv".into(),
            Self::History(HistoryFormat::Json) => "wordveil-history.json".into(),
            Self::BackUp => "wordveil-backup.db".into(),
            Self::Rescue => "wordveil-unsaved.db".into(),
        })
    }
}
