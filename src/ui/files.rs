//! Asking the player for a file: with the system's dialog, or by typing where there is none.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use super::action::Action;
use super::dialogs::Dialog;
use crate::play::{Command, HistoryFormat};

/// A dialog that ends sooner than this was never seen: the system has no portal and no zenity.
/// `rfd` gives the same answer for that as for Cancel.
const TOO_QUICK: Duration = Duration::from_millis(400);

#[derive(Clone, Debug, PartialEq)]
pub enum Ask {
    OpenList,
    ExportList(String),
    History(HistoryFormat),
    BackUp,
    Restore,
}

impl Ask {
    pub fn title(&self) -> String {
        match self {
            Self::OpenList => t!("open-file"),
            Self::ExportList(_) | Self::History(_) => t!("export"),
            Self::BackUp => t!("back-up"),
            Self::Restore => t!("restore"),
        }
    }

    /// The name to suggest for a file that is to be written.
    pub fn file_name(&self) -> Option<String> {
        match self {
            Self::OpenList | Self::Restore => None,
            Self::ExportList(id) => Some(format!("{id}.json")),
            Self::History(HistoryFormat::Csv) => Some("wordveil-history.csv".into()),
            Self::History(HistoryFormat::Json) => Some("wordveil-history.json".into()),
            Self::BackUp => Some("wordveil-backup.db".into()),
        }
    }

    /// What writes the file.
    pub fn command(self, path: PathBuf) -> Option<Command> {
        match self {
            Self::OpenList | Self::Restore => None,
            Self::ExportList(id) => Some(Command::ExportList(id, path)),
            Self::History(format) => Some(Command::ExportHistory(format, path)),
            Self::BackUp => Some(Command::BackUp(path)),
        }
    }

    fn typed(self) -> Dialog {
        let path = self.file_name().map(|name| documents().join(name).display().to_string()).unwrap_or_default();
        Dialog::Path { ask: self, path, replacing: false }
    }
}

fn documents() -> PathBuf {
    let dirs = directories::UserDirs::new();
    dirs.map(|dirs| dirs.document_dir().filter(|dir| dir.is_dir()).unwrap_or(dirs.home_dir()).into())
        .unwrap_or_default()
}

/// A path as people type or paste it: perhaps in quotes, perhaps from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let from_home = text.strip_prefix("~/").zip(directories::UserDirs::new());
    from_home.map_or_else(|| text.into(), |(rest, dirs)| dirs.home_dir().join(rest))
}

#[derive(Default)]
pub struct Chooser {
    native: bool,
    open: Option<Receiver<Action>>,
}

impl Chooser {
    pub fn native() -> Self {
        Self { native: true, open: None }
    }

    /// Opens the system's dialog, or gives the one to show instead.
    pub fn ask(&mut self, ctx: &egui::Context, ask: Ask) -> Option<Dialog> {
        if !self.native {
            return Some(ask.typed());
        }
        let (ctx, (sender, receiver)) = (ctx.clone(), channel());
        let dialog = rfd::FileDialog::new().set_title(ask.title()).set_directory(documents());
        self.open = Some(receiver);
        std::thread::spawn(move || {
            let opened = Instant::now();
            let path = match ask.file_name() {
                Some(name) => dialog.set_file_name(name).save_file(),
                None => dialog.pick_file(),
            };
            let action = match path {
                Some(path) => Action::Picked(ask, path),
                None if opened.elapsed() < TOO_QUICK => Action::Open(ask.typed()),
                None => return,
            };
            sender.send(action).ok();
            ctx.request_repaint();
        });
        None
    }

    pub fn answer(&mut self) -> Option<Action> {
        let answer = self.open.as_ref()?.try_recv();
        if !matches!(answer, Err(TryRecvError::Empty)) {
            self.open = None;
        }
        answer.ok()
    }
}
