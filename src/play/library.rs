//! The player's own lists: reading one for the preview, and keeping them.

use std::path::PathBuf;
use std::sync::Arc;

use super::profiles::{MAX_NAME, tidy_name};
use super::worker::{Reply, Ticket};
use super::{Choice, Pending, Problem, Result, Session, Source};
use crate::game::Alphabet;
use crate::lists::{self, Format, Import, ImportError, Options, Progress, Reason};
use crate::store::ListInfo;
use crate::words::{self, Entry, Pack};

/// Keeps lists' ids apart from those of built-in packs, present and future.
const LIST_PREFIX: &str = "list-";

/// Up to this many bytes, typed text is read between two frames, so that its preview does not flicker.
const READ_AT_ONCE: usize = 8_000;

pub(super) fn is_list(id: &str) -> bool {
    id.starts_with(LIST_PREFIX)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Text(String),
    File(PathBuf),
}

impl Input {
    /// The name that the list states, else its file's, else the title on its first line.
    pub fn suggested_name(&self, import: &Import) -> Option<String> {
        let stem = || {
            if let Self::File(path) = self { path.file_stem().map(|stem| stem.to_string_lossy().into()) } else { None }
        };
        let title = || {
            import
                .skipped
                .first()
                .filter(|first| first.line == 1 && first.reason == Reason::Heading && !import.reading.header)
        };
        let name: String = import
            .name
            .clone()
            .or_else(stem)
            .or_else(|| title().map(|title| title.text.trim_matches(['#', ':', ' ']).into()))?;
        tidy_name(&name.chars().filter(|c| !c.is_control()).take(MAX_NAME).collect::<String>()).ok()
    }
}

#[derive(Default)]
pub struct Library {
    pub lists: Vec<ListInfo>,
    /// The list being read for the preview.
    pub draft: Pending<std::result::Result<Import, ImportError>>,
    pub progress: Arc<Progress>,
    /// The list that Undo would bring back.
    pub deleted: Option<Arc<Pack>>,
    /// The id of the list last saved in this sitting.
    pub newest: Option<String>,
    /// The list last dealt from.
    loaded: Option<Arc<Pack>>,
}

impl Library {
    pub(super) fn take_import(&mut self, ticket: Ticket, import: std::result::Result<Import, ImportError>) {
        if self.draft.awaits(ticket) {
            self.draft = Pending::Ready(import);
        }
    }
}

fn builtin(id: &str) -> Option<&'static Arc<Pack>> {
    words::builtin(id.split('-').next()?).iter().find(|pack| pack.id == id)
}

/// The id that a list of this name gets if no other has it.
fn id_for(name: &str) -> String {
    let parts: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty()).collect();
    format!("{LIST_PREFIX}{}", if parts.is_empty() { "words".into() } else { parts.join("-").to_lowercase() })
}

impl Session {
    pub fn library(&self) -> &Library {
        &self.library
    }

    pub(super) fn load_lists(&mut self) -> Result<()> {
        (self.library.lists, self.library.loaded) = (self.store.lists()?, None);
        Ok(())
    }

    pub fn list(&self, id: &str) -> Option<&ListInfo> {
        self.library.lists.iter().find(|list| list.id == id)
    }

    pub fn pack_name(&self, id: &str) -> Option<&str> {
        builtin(id).map(|pack| pack.name.as_str()).or_else(|| self.list(id).map(|list| list.name.as_str()))
    }

    /// Whether the choice is a list with answers that its rules could never lose.
    pub fn cannot_be_lost(&self, choice: &Choice) -> bool {
        let Source::Pack(id) = &choice.source else { return false };
        self.list(id).is_some_and(|list| choice.rules.too_long(list.longest as usize, list.alphabet.keys().len()))
    }

    /// A built-in pack or a list, with its words.
    pub fn pack(&mut self, id: &str) -> Result<Arc<Pack>> {
        if let Some(pack) = builtin(id).or(self.library.loaded.as_ref().filter(|pack| pack.id == id)) {
            return Ok(pack.clone());
        }
        let unknown = || Problem::UnknownPack(id.into());
        let ListInfo { id, name, alphabet, .. } = self.list(id).ok_or_else(unknown)?.clone();
        let entries = self.store.list_entries(&id, |word, clue| Entry { word, clue })?.ok_or_else(unknown)?;
        Ok(self.library.loaded.insert(Arc::new(Pack::list(id, name, &alphabet, entries))).clone())
    }

    pub(super) fn read(&mut self, input: Input, options: Options) -> Result<()> {
        self.cancel_read()?;
        let (options, progress) =
            (Options { fallback: Some(self.language(&self.choice)), ..options }, self.library.progress.clone());
        let short = matches!(&input, Input::Text(text) if text.len() <= READ_AT_ONCE);
        let read = move || match input {
            Input::Text(text) => lists::read_text(&text, &options, &progress),
            Input::File(path) => lists::read_file(&path, &options, &progress),
        };
        self.library.draft = if short {
            Pending::Ready(read())
        } else {
            Pending::Waiting(self.worker.run(|| Reply::Import(Box::new(read()))))
        };
        self.collect()
    }

    pub(super) fn cancel_read(&mut self) -> Result<()> {
        std::mem::take(&mut self.library.progress).cancel();
        self.library.draft = Pending::Absent;
        Ok(())
    }

    /// Takes the list that has been read.
    pub fn take_draft(&mut self) -> Result<Option<Import>> {
        match std::mem::take(&mut self.library.draft) {
            Pending::Ready(import) => import.map(Some).map_err(Problem::Import),
            Pending::Absent | Pending::Waiting(_) => Ok(None),
        }
    }

    /// A list as it would be stored.
    pub fn new_list(name: &str, alphabet: &Alphabet, entries: Vec<Entry>) -> Result<Pack> {
        let name = tidy_name(name)?;
        Ok(Pack::list(id_for(&name), name, alphabet, entries))
    }

    /// Stores a list. Unless it is to `replace` the one with its id, it may get another id.
    pub fn save_list(&mut self, pack: &mut Pack, replace: bool) -> Result<()> {
        let entries = pack.entries.iter().map(|entry| (&entry.word, entry.clue.as_deref()));
        pack.id = self.store.save_list((pack.id.clone(), replace), pack.name.clone(), &pack.alphabet, entries)?;
        self.load_lists()
    }

    pub(super) fn save_draft(&mut self, id: Option<String>, name: &str, play: bool) -> Result<()> {
        tidy_name(name)?;
        let Some(import) = self.take_draft()? else { return Ok(()) };
        let (mut pack, replace) = (Self::new_list(name, &import.alphabet, import.entries)?, id.is_some());
        pack.id = id.unwrap_or(pack.id);
        self.save_list(&mut pack, replace)?;
        self.library.newest = Some(pack.id.clone());
        self.back_up_daily()?;
        if play { self.play_now(Source::Pack(pack.id)) } else { self.redeal_list(&pack.id) }
    }

    /// Replaces a round that nobody has begun, if its list has just changed.
    fn redeal_list(&mut self, id: &str) -> Result<()> {
        let dealt =
            self.tables.get(&super::Desk::Play).is_some_and(|table| table.record.about.pack.as_deref() == Some(id));
        if dealt { self.redeal_if_untouched() } else { Ok(()) }
    }

    pub(super) fn rename_list(&mut self, id: String, name: &str) -> Result<()> {
        self.store.rename_list(id.clone(), tidy_name(name)?)?;
        self.load_lists()?;
        self.redeal_list(&id)
    }

    pub(super) fn delete_list(&mut self, id: String) -> Result<()> {
        let pack = self.pack(&id)?;
        if pack.builtin {
            return Err(Problem::BuiltinPack(id));
        }
        self.store.delete_list(id.clone())?;
        self.library.deleted = Some(pack);
        self.load_lists()?;
        if self.choice.source == Source::Pack(id.clone()) {
            self.set_choice(Choice { source: Source::All, ..self.choice.clone() })?;
        }
        self.redeal_list(&id)
    }

    pub(super) fn undo_delete(&mut self) -> Result<()> {
        let Some(pack) = self.library.deleted.take() else { return Ok(()) };
        self.load_lists()?;
        // Under its own id, if that is still free, it keeps its dealt and hidden words.
        let free = self.list(&pack.id).is_none();
        self.save_list(&mut Arc::unwrap_or_clone(pack), free)
    }

    /// A list as text for the player to edit: as a person would type it, if that reads back the same.
    pub fn list_text(&mut self, id: &str) -> Result<String> {
        let pack = self.pack(id)?;
        let line = |Entry { word, clue }: &Entry| {
            clue.as_ref().map_or_else(|| format!("{word}\n"), |clue| format!("{word} - {clue}\n"))
        };
        let plain: String = pack.entries.iter().map(line).collect();
        let options = Options { fallback: Some(self.language(&self.choice)), ..Options::default() };
        let same = |read: Import| {
            read.entries == pack.entries && read.alphabet.code() == pack.alphabet.code() && read.doubt.is_none()
        };
        if plain.len() <= READ_AT_ONCE && lists::read_text(&plain, &options, &Progress::default()).is_ok_and(same) {
            return Ok(plain);
        }
        Ok(String::from_utf8_lossy(&lists::export(&pack.name, &pack.alphabet, &pack.entries, Format::Text))
            .into_owned())
    }

    pub(super) fn export_list(&mut self, id: &str, path: PathBuf) -> Result<()> {
        let pack = self.pack(id)?;
        let bytes = lists::export(&pack.name, &pack.alphabet, &pack.entries, Format::for_path(&path));
        self.write_file(path, &bytes)
    }
}
