//! Packs of words, and the built-in ones in `assets/packs`.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, File, include_dir};

use super::{Category, Entry, Level, Thing, things};
use crate::game::{Alphabet, Word};

pub(super) static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/packs");

/// A built-in category or one of the player's lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    pub id: String,
    pub name: String,
    /// Has a key for every letter of every entry, so that a borrowed key gives no word away.
    pub alphabet: Alphabet,
    pub builtin: bool,
    pub entries: Vec<Entry>,
}

impl Pack {
    /// One of the player's lists.
    pub fn list(id: String, name: String, alphabet: &Alphabet, entries: Vec<Entry>) -> Self {
        let alphabet = alphabet.covering(entries.iter().map(|entry| &entry.word));
        Self {
            id,
            name,
            alphabet,
            builtin: false,
            entries,
        }
    }

    pub fn category(&self) -> Category {
        Category::of(Some(&self.id), self.alphabet.code(), &self.name)
    }

    /// What one of its words is a picture of.
    pub fn thing(&self, word: &Word) -> Option<Thing> {
        Thing::named(word, self.alphabet.code(), self.builtin)
    }
}

/// A language's packs are read when they are first needed, which keeps start-up short.
type Shelf = (Alphabet, OnceLock<Vec<Arc<Pack>>>);

static SHELVES: LazyLock<Vec<Shelf>> = LazyLock::new(|| {
    let stocked = Alphabet::all().filter(|alphabet| things::has_things(alphabet.code()));
    stocked
        .map(|alphabet| (alphabet, OnceLock::new()))
        .collect()
});

/// The languages that have built-in words.
pub fn languages() -> impl Iterator<Item = &'static Alphabet> {
    SHELVES.iter().map(|(alphabet, _)| alphabet)
}

/// The alphabet for a code such as `pt-BR`, if its language has built-in words.
pub fn language(code: &str) -> Option<Alphabet> {
    Alphabet::new(code).filter(|alphabet| languages().any(|stocked| stocked == alphabet))
}

/// The built-in packs of a language, by name.
pub fn builtin(code: &str) -> &'static [Arc<Pack>] {
    let Some((alphabet, packs)) = SHELVES.iter().find(|(alphabet, _)| alphabet.code() == code)
    else {
        return &[];
    };
    packs.get_or_init(|| {
        let files = FILES.get_dir(code).into_iter().flat_map(Dir::files);
        let mut packs: Vec<_> = files.filter_map(|file| read(file, alphabet)).collect();
        add_things(&mut packs, alphabet);
        packs.sort_by_cached_key(|pack| {
            pack.name
                .chars()
                .map(|c| alphabet.fold(c))
                .collect::<Vec<_>>()
        });
        packs.into_iter().map(Arc::new).collect()
    })
}

/// Each picture word that no pack has joins its category, which is made if the language lacks it.
fn add_things(packs: &mut Vec<Pack>, alphabet: &Alphabet) {
    let code = alphabet.code();
    let entries = packs.iter().flat_map(|pack| &pack.entries);
    let there: HashSet<&str> = entries
        .filter_map(|entry| Some(Thing::named(&entry.word, code, false)?.word))
        .collect();
    for (stem, entry) in
        things::entries(code).filter(|(_, entry)| !there.contains(entry.word.as_str()))
    {
        let id = format!("{code}-{stem}");
        match packs.iter_mut().find(|pack| pack.id == id) {
            Some(pack) => pack.entries.push(entry),
            None => {
                let name = Category::of(Some(&id), code, stem).name(code).into();
                packs.push(Pack {
                    id,
                    name,
                    alphabet: alphabet.clone(),
                    builtin: true,
                    entries: vec![entry],
                });
            }
        }
    }
}

/// A test holds that no file and no line is passed over here.
fn read(file: &File<'_>, alphabet: &Alphabet) -> Option<Pack> {
    let mut lines = file.contents_utf8()?.trim_start_matches('\u{feff}').lines();
    Some(Pack {
        id: format!("{}-{}", alphabet.code(), file.path().file_stem()?.to_str()?),
        name: lines.next()?.strip_prefix('#')?.trim().into(),
        alphabet: alphabet.clone(),
        builtin: true,
        entries: lines.filter_map(entry).collect(),
    })
}

/// Reads `word | level | clue`.
pub(super) fn entry(line: &str) -> Option<Entry> {
    let (word, rest) = line.split_once(" | ")?;
    let (level, clue) = rest.split_once(" | ")?;
    Some(Entry {
        level: Level::from_id(level)?,
        ..Entry::new(Word::new(word).ok()?, Some(clue.trim().into()))
    })
}

/// Every built-in word of a language.
pub fn familiar(code: &str) -> Vec<Word> {
    builtin(code)
        .iter()
        .flat_map(|pack| &pack.entries)
        .map(|entry| entry.word.clone())
        .collect()
}

/// A built-in word, and the pack that it is in.
pub fn find(code: &str, word: &Word) -> Option<(&'static Arc<Pack>, &'static Entry)> {
    builtin(code)
        .iter()
        .find_map(|pack| Some((pack, pack.entries.iter().find(|entry| entry.word == *word)?)))
}

/// The built-in words of a language, each followed by its clue, without reading its packs.
pub fn texts(code: &str) -> impl Iterator<Item = &'static str> {
    let files = FILES.get_dir(code).into_iter().flat_map(Dir::files);
    let lines = files.filter_map(File::contents_utf8).flat_map(str::lines);
    let packed =
        lines.filter_map(|line| Some([line.split_once(" | ")?.0, line.rsplit_once(" | ")?.1]));
    let pictured = things::all(code)
        .iter()
        .map(|thing| [thing.word, thing.clue]);
    pictured.chain(packed).flatten()
}
