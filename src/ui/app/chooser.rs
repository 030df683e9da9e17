//! Asking the player for a file: with the system's dialog, or by typing where there is none.

use std::path::PathBuf;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use crate::play::View;
use crate::ui::action::Action;
use crate::ui::forms::Ask;
use crate::ui::screens::dialogs::TypePath;

/// A dialog that ends sooner than this was never seen: the system has none to show.
/// `rfd` gives the same answer for that as for Cancel.
const TOO_QUICK: Duration = Duration::from_millis(400);

fn documents() -> PathBuf {
    let dirs = directories::UserDirs::new();
    dirs.map(|dirs| {
        dirs.document_dir()
            .filter(|dir| dir.is_dir())
            .unwrap_or(dirs.home_dir())
            .into()
    })
    .unwrap_or_default()
}

fn typed(ask: Ask, view: &View<'_>) -> Action {
    let suggested = ask
        .file_name(view)
        .map(|name| documents().join(name).display().to_string());
    Action::open(TypePath {
        ask,
        typed: suggested.unwrap_or_default(),
        replacing: false,
    })
}

fn choose(title: &str, name: Option<&str>, several: bool) -> Vec<PathBuf> {
    let dialog = rfd::FileDialog::new()
        .set_title(title)
        .set_directory(documents());
    match name {
        Some(name) => Vec::from_iter(dialog.set_file_name(name).save_file()),
        None if several => dialog.pick_files().unwrap_or_default(),
        None => Vec::from_iter(dialog.pick_file()),
    }
}

#[derive(Default)]
pub struct Chooser {
    native: bool,
    /// The dialog that is open: what it is for, and where its answer will come, with how long it was open.
    open: Option<(Ask, Receiver<Answer>)>,
}

type Answer = (Vec<PathBuf>, Duration);

impl Chooser {
    pub fn native() -> Self {
        Self {
            native: true,
            open: None,
        }
    }

    /// Opens the system's dialog unless one is open, or gives the one to show instead.
    pub fn ask(&mut self, ctx: &egui::Context, ask: Ask, view: &View<'_>) -> Option<Action> {
        if !self.native {
            return Some(typed(ask, view));
        }
        if self.open.is_none() {
            let ctx = ctx.clone();
            let (sender, receiver) = channel();
            let title = ask.title();
            let name = ask.file_name(view);
            let several = matches!(ask, Ask::Merge | Ask::BringIn);
            self.open = Some((ask, receiver));
            std::thread::spawn(move || {
                let opened = Instant::now();
                if sender
                    .send((choose(&title, name.as_deref(), several), opened.elapsed()))
                    .is_ok()
                {
                    ctx.request_repaint();
                }
            });
        }
        None
    }

    pub fn answer(&mut self, view: &View<'_>) -> Option<Action> {
        let answer = self.open.as_ref()?.1.try_recv();
        let (ask, _) = self.open.take_if(|_| answer != Err(TryRecvError::Empty))?;
        match answer {
            Ok((paths, _)) if paths.len() > 1 => Some(Action::Merge(paths)),
            Ok((mut paths, _)) if !paths.is_empty() => Some(Action::Picked(ask, paths.remove(0))),
            Ok((_, open_for)) if open_for >= TOO_QUICK => None,
            _ => Some(typed(ask, view)),
        }
    }
}
