//! The player's own lists: reading one for the preview, keeping them, and the bin.

use std::path::PathBuf;
use std::sync::Arc;

use super::jobs::Job;
use super::problem::{shortened, tidy_name};
use super::world::World;
use super::{Choice, Notice, Pending, Problem, Result, Source};
use crate::game::Alphabet;
use crate::lists::{self, Change, Import, ImportError, Options, Progress, Reason};
use crate::store::{Binned, Edition, ListInfo, NewList, Store, Year};
use crate::words::{self, Entry, Pack};

/// Keeps lists' handles apart from the ids of built-in packs, present and future.
const LIST_PREFIX: &str = "list-";

/// About the list that is being read for the preview.
#[derive(Clone)]
pub enum DraftCommand {
    Read(Input, Options),
    Cancel,
    /// Changes one row.
    Change(Change),
    /// Stores the text in the editor, or forgets it.
    Keep(Option<Unsaved>),
}

/// The text in the list editor, as it is stored until the list is saved or cancelled.
#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Unsaved {
    pub edited: Option<Edition>,
    pub name: Option<String>,
    pub input: Input,
    #[serde(default)]
    pub changes: Vec<Change>,
}

impl Unsaved {
    const KEY: &str = "unsaved list";

    pub(super) fn stored(world: &mut World) -> Result<Option<Self>> {
        Ok(world.store.app_value(Self::KEY)?.flatten())
    }
}

#[derive(Clone)]
pub enum ListCommand {
    /// Stores the previewed list, over the one that was edited if there is one.
    Save {
        edited: Option<Edition>,
        name: String,
        play: bool,
    },
    Rename(String, String),
    Delete(String),
}

#[derive(Clone)]
pub enum BinCommand {
    /// With the list's or the profile's id, as is the next.
    BringBack(String),
    Erase(String),
    /// Erases a class that has been put away.
    EraseYear(Year),
    /// Deletes the damaged files that erasing could not clean.
    DeleteDamaged,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Input {
    Text(String),
    File(PathBuf),
}

impl Input {
    /// The name that the list states, else its file's, else the title on its first line.
    pub fn suggested_name(&self, import: &Import) -> Option<String> {
        let stem = match self {
            Self::File(path) => path.file_stem().map(|stem| stem.to_string_lossy().into()),
            Self::Text(_) => None,
        };
        let title = import
            .skipped()
            .next()
            .filter(|first| first.line == 1 && first.reason == Reason::Title);
        let title = title.map(|title| title.text.trim_matches(['#', ':', ' ']).into());
        let name: String = import.name.clone().or(stem).or(title)?;
        tidy_name(&shortened(&name.replace(char::is_control, ""))).ok()
    }
}

fn new_list(pack: &Pack) -> Result<NewList> {
    let entries = pack
        .entries
        .iter()
        .map(|entry| (&entry.word, entry.clue.as_deref(), &*entry.also));
    Ok(NewList::new(
        pack.id.clone(),
        pack.name.clone(),
        pack.alphabet.code(),
        entries,
    )?)
}

type Draft = std::result::Result<Import, ImportError>;

#[derive(Default)]
pub struct Library {
    pub lists: Vec<ListInfo>,
    /// The list being read for the preview.
    pub draft: Pending<Draft>,
    pub progress: Arc<Progress>,
    /// The deleted lists and profiles, the latest first.
    pub bin: Vec<Binned>,
    /// The id of the list last deleted in this sitting.
    deleted: Option<String>,
    /// The id of the list last saved in this sitting.
    pub newest: Option<String>,
    reading: Option<Job<Draft>>,
    /// The list last dealt from.
    loaded: Option<Arc<Pack>>,
}

impl Library {
    pub(super) fn refresh(&mut self, world: &mut World) -> Result<()> {
        let lists = world.store.lists()?;
        if lists != self.lists {
            self.loaded = None;
        }
        self.lists = lists;
        self.bin = world.store.bin()?;
        Ok(())
    }

    /// The list that Undo would bring back.
    pub fn just_deleted(&self) -> Option<&Binned> {
        self.bin
            .iter()
            .find(|binned| Some(&binned.id) == self.deleted.as_ref())
    }

    pub fn list(&self, id: &str) -> Option<&ListInfo> {
        self.lists.iter().find(|list| list.id == id)
    }

    /// The list that has this name, in any case.
    pub fn named(&self, name: &str) -> Option<&ListInfo> {
        let name = name.trim().to_lowercase();
        self.lists
            .iter()
            .find(|list| list.name.to_lowercase() == name)
    }

    /// The name, with a number if a list has it already.
    pub fn free_name(&self, wanted: &str) -> String {
        let numbered = (2..).map(|number| format!("{wanted} ({number})"));
        let mut names = [wanted.to_owned()].into_iter().chain(numbered);
        names
            .find(|name| self.named(name).is_none())
            .unwrap_or_default()
    }

    /// The id of the pack or the list that the command line calls so.
    pub fn id_for(&self, handle: &str) -> Result<String> {
        let list = self.lists.iter().find(|list| list.handle == handle);
        let builtin = words::pack(handle).map(|pack| &pack.id);
        let id = builtin.or(list.map(|list| &list.id)).cloned();
        id.ok_or_else(|| Problem::UnknownPack(handle.into()))
    }

    /// What the command line calls a pack or a list. It has only letters, digits and hyphens.
    pub fn handle<'a>(&'a self, id: &'a str) -> &'a str {
        self.list(id).map_or(id, |list| &list.handle)
    }

    pub fn pack_name(&self, id: &str) -> Option<&str> {
        words::pack(id)
            .map(|pack| pack.name.as_str())
            .or_else(|| self.list(id).map(|list| list.name.as_str()))
    }

    /// Whether the choice is a list with answers too long for its rules.
    pub fn too_long(&self, choice: &Choice) -> bool {
        let Source::Pack(id) = &choice.source else {
            return false;
        };
        self.list(id).is_some_and(|list| {
            choice
                .rules()
                .too_long(list.longest as usize, list.alphabet.keys().len())
        })
    }

    /// A built-in pack or a list, with its words.
    pub(super) fn pack(&mut self, id: &str, store: &mut Store) -> Result<Arc<Pack>> {
        if let Some(pack) = words::pack(id).or(self.loaded.as_ref().filter(|pack| pack.id == id)) {
            return Ok(pack.clone());
        }
        let ListInfo {
            id, name, alphabet, ..
        } = self.list(id).ok_or(Problem::ListGone)?.clone();
        let entries = store
            .list_entries(&id, |word, clue, also| Entry {
                also,
                ..Entry::new(word, clue)
            })?
            .ok_or(Problem::ListGone)?;
        Ok(self
            .loaded
            .insert(Arc::new(Pack::list(id, name, &alphabet, entries)))
            .clone())
    }

    /// A list's words or, for a language's code, the built-in ones and those of its courses.
    pub(super) fn packs_in(&mut self, scope: &str, store: &mut Store) -> Result<Vec<Arc<Pack>>> {
        if self.list(scope).is_some() {
            return Ok(vec![self.pack(scope, store)?]);
        }
        let courses = [false, true]
            .into_iter()
            .flat_map(|american| words::courses::all(scope, american));
        Ok(words::builtin(scope)
            .iter()
            .chain(courses)
            .cloned()
            .collect())
    }

    /// An import as it would be stored under this name, with its handle for an id.
    pub fn as_list(import: Import, name: &str) -> Result<Pack> {
        let name = tidy_name(name)?;
        let parts = name.split(|c: char| !c.is_alphanumeric());
        let stem = parts
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("-");
        let handle = format!(
            "{LIST_PREFIX}{}",
            if stem.is_empty() { "words" } else { &stem }
        );
        let alphabet = import.alphabet.clone();
        Ok(Pack::list(
            handle.to_lowercase(),
            name,
            &alphabet,
            import.into_entries(),
        ))
    }

    /// `own` are the languages that the player's lists are likely to be in.
    pub(super) fn draft(
        &mut self,
        command: DraftCommand,
        world: &mut World,
        own: Vec<Alphabet>,
    ) -> Result<()> {
        match (command, &mut self.draft) {
            (DraftCommand::Read(input, options), _) => {
                self.read(input, Options { own, ..options }, world)
            }
            (DraftCommand::Cancel, _) => self.cancel_read(),
            (DraftCommand::Keep(unsaved), _) => world.store.set_app_value(Unsaved::KEY, unsaved),
            (DraftCommand::Change(change), Pending::Ready(Ok(import))) => {
                import.change(&change).map_err(Problem::Row)?
            }
            (DraftCommand::Change(_), _) => {}
        }
        Ok(())
    }

    /// Gives the id of a list that is to be played now.
    pub(super) fn apply(
        &mut self,
        command: ListCommand,
        world: &mut World,
    ) -> Result<Option<String>> {
        match command {
            ListCommand::Save { edited, name, play } => {
                tidy_name(&name)?;
                if let Pending::Ready(Ok(import)) = std::mem::take(&mut self.draft) {
                    let id = self.save(Self::as_list(import, &name)?, edited, world)?;
                    return Ok(play.then_some(id));
                }
            }
            ListCommand::Rename(id, name) => world.store.rename_list(id, tidy_name(&name)?),
            ListCommand::Delete(id) if words::pack(&id).is_some() => {
                return Err(Problem::BuiltinPack(id));
            }
            ListCommand::Delete(id) => {
                world.store.delete(id.clone());
                self.deleted = Some(id);
            }
        }
        Ok(None)
    }

    /// The list that has just these words under this name, or under this name with a number.
    pub(super) fn copy_of(&self, pack: &Pack) -> Result<Option<&ListInfo>> {
        let list = new_list(pack)?;
        let is_it =
            |other: &&ListInfo| list.has_the_words_of(other) && other.name.starts_with(&pack.name);
        Ok(self.lists.iter().find(is_it))
    }

    /// Gives the id of its copy, which is stored if there is none.
    pub(super) fn adopt(&mut self, mut pack: Pack, world: &mut World) -> Result<String> {
        if let Some(copy) = self.copy_of(&pack)? {
            return Ok(copy.id.clone());
        }
        pack.name = self.free_name(&pack.name);
        Ok(world.store.save_list(None, new_list(&pack)?)?.id)
    }

    /// Gives the id that it has got.
    fn save(&mut self, pack: Pack, edited: Option<Edition>, world: &mut World) -> Result<String> {
        let list = new_list(&pack)?;
        let ListInfo { id, name, .. } = world.store.save_list(edited.clone(), list)?;
        world.confirm(Notice::ListSaved(name.clone()));
        if edited.is_some_and(|edited| edited.0 != id && self.list(&edited.0).is_some()) {
            world.tell(Notice::BothKept(name.clone()));
        }
        self.refresh(world)?;
        self.newest = Some(id.clone());
        let pack = self.loaded.insert(Arc::new(Pack { id, name, ..pack }));
        Ok(pack.id.clone())
    }

    fn read(&mut self, input: Input, options: Options, world: &World) {
        self.cancel_read();
        let progress = self.progress.clone();
        let short = matches!(&input, Input::Text(text) if text.len() <= lists::READ_AT_ONCE);
        let read = move || match input {
            Input::Text(text) => lists::read_text(&text, &options, &progress),
            Input::File(path) => lists::read_file(&path, &options, &progress),
        };
        if short {
            self.draft = Pending::Ready(read());
        } else {
            self.draft = Pending::Waiting;
            self.reading = Some(world.worker.run(|| Ok(read())));
        }
    }

    fn cancel_read(&mut self) {
        std::mem::take(&mut self.progress).cancel();
        self.draft = Pending::Absent;
        self.reading = None;
    }

    pub(super) fn collect(&mut self) -> Result<()> {
        let cancelled = |_: &Problem| self.draft = Pending::Ready(Err(ImportError::Cancelled));
        if let Some(draft) = Job::collect(&mut self.reading).inspect_err(cancelled)? {
            self.draft = Pending::Ready(draft);
        }
        Ok(())
    }
}
