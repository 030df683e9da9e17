//! Finds the words in JSON: arrays, records, word-to-clue objects and categories of any of them.

mod sheets;
mod source;

use std::borrow::Cow;
use std::collections::HashMap;

use crate::game::Alphabet;
use crate::lists::rows::names::{self, Role};
use crate::lists::sheet::{ALSO, Document, Kind, MAX_COLUMNS, Row};
use crate::lists::{ImportError, Progress, Reason};
use sheets::{NESTED, Shape, Sheets};
use source::{Fields, Object, Source, Value, is_list, is_object, is_text};

/// Keys that hold a list, and so mark the keys beside them as being about it. The surest come first.
const LIST_KEYS: [&str; 9] = [
    "entries",
    "words",
    "items",
    "cards",
    "terms",
    "list",
    "vocabulary",
    "data",
    "categories",
];
const ABOUT_KEYS: [&str; 10] = [
    "keys", "skipped", "warnings", "tags", "meta", "metadata", "info", "authors", "reading",
    "settings",
];
/// Keys that are about a list wherever they stand.
const LABEL_KEYS: [&str; 4] = ["tags", "labels", "meta", "metadata"];
/// Each level is parsed once for every level above it.
const MAX_DEPTH: usize = 24;

struct Walker<'a> {
    source: Source<'a>,
    progress: &'a Progress,
    document: Document<'a>,
    sheets: Sheets<'a>,
    roles: HashMap<String, Option<Role>>,
    /// Whether it is an export, whose words are taken as they stand.
    exact: bool,
}

pub fn is_json(text: &str, extension: &str) -> bool {
    let mut text = text.trim_start();
    // JSON with a comment is an error to report, not a typed list.
    while let Some((_, rest)) = text
        .strip_prefix("//")
        .and_then(|comment| comment.split_once('\n'))
    {
        text = rest.trim_start();
    }
    let Some(inside) = text.strip_prefix(['[', '{']).map(str::trim_start) else {
        return extension == "json" && text.starts_with('/');
    };
    // A typed list can open with "[Animals]" or a tick box, and a cloze note with its gap.
    let is_empty = inside
        .strip_prefix([']', '}'])
        .unwrap_or(inside)
        .trim()
        .is_empty();
    extension.starts_with("json")
        || is_empty
        || (inside.starts_with(['"', '\'', '[', '{']) && !text.starts_with("{{c"))
}

pub fn read<'a>(text: &'a str, progress: &'a Progress) -> Result<Document<'a>, ImportError> {
    let mut walker = Walker {
        source: Source::new(text),
        progress,
        document: Document::default(),
        sheets: Sheets::default(),
        roles: HashMap::new(),
        exact: false,
    };
    let values = walker.source.values()?;
    match values[..] {
        [value] => walker.container(value, "", 0)?,
        _ => walker.list(values, 1)?,
    }
    Ok(Document {
        sheets: walker.sheets.all,
        ..walker.document
    })
}

fn rank(keys: &[&str], key: &str) -> Option<usize> {
    keys.iter()
        .position(|known| known.eq_ignore_ascii_case(key))
}

/// The rank of the surest key that holds a list.
fn list_key(fields: &Fields) -> Option<usize> {
    fields
        .iter()
        .filter(|(_, value)| !is_text(value))
        .filter_map(|(key, _)| rank(&LIST_KEYS, key))
        .min()
}

impl<'a> Walker<'a> {
    /// Takes the name and the language from the outermost object.
    fn describe(&mut self, fields: &mut Fields<'a>) -> Result<(), ImportError> {
        self.exact = ["lang", "entries"]
            .iter()
            .all(|wanted| fields.iter().any(|(key, _)| key == wanted));
        let mut take = |keys: &[&str]| {
            let at = fields
                .iter()
                .position(|(key, value)| is_text(value) && rank(keys, key).is_some());
            at.map(|at| self.source.cell(fields.remove(at).1))
                .transpose()
        };
        let name = take(&["name", "title"])?;
        let language = take(&["lang", "language", "locale"])?;
        let alphabet = language.as_deref().and_then(Alphabet::new);
        self.document.name = name.map(String::from);
        if self.exact {
            self.document.alphabet = alphabet;
        } else {
            self.document.claimed = alphabet;
        }
        Ok(())
    }

    fn role(&mut self, key: &str) -> Option<Role> {
        if let Some(&role) = self.roles.get(key) {
            return role;
        }
        *self.roles.entry(key.into()).or_insert(names::role(key))
    }

    /// Whether any text field is named as a word, and whether any is named as a clue.
    fn named(&mut self, fields: &Fields) -> (bool, bool) {
        let texts = fields
            .iter()
            .take(MAX_COLUMNS)
            .filter(|(_, value)| is_text(value));
        texts.fold((false, false), |(word, clue), (key, _)| {
            match self.role(key) {
                Some(Role::Word { .. }) => (true, clue),
                Some(Role::Clue { .. }) => (word, true),
                _ => (word, clue),
            }
        })
    }

    /// Reads a value that stands under `key`, which is empty in a list.
    fn container(&mut self, value: Value<'a>, key: &str, depth: usize) -> Result<(), ImportError> {
        let line = self.source.line(value);
        if depth > MAX_DEPTH {
            Err(ImportError::Malformed { line })
        } else if is_text(value) {
            let cell = self.source.cell(value)?;
            self.push(Shape::Pair, Row::new(line, vec![cell]))
        } else if is_list(value) {
            let items = self.source.parse(value)?;
            self.list(items, depth + 1)
        } else {
            let Object(fields) = self.source.parse(value)?;
            self.object(fields, key, line, depth)
        }
    }

    /// Reads an object as one record, or as words with their clues, or as lists with whatever describes them.
    fn object(
        &mut self,
        mut fields: Fields<'a>,
        key: &str,
        line: usize,
        depth: usize,
    ) -> Result<(), ImportError> {
        let flat = fields.iter().all(|(_, value)| is_text(value));
        if depth == 0 && !flat {
            self.describe(&mut fields)?;
        }
        let was_listed = self.parallel_lists(&mut fields)?;
        let (word, clue) = self.named(&fields);
        let surest = list_key(&fields);
        let listed = was_listed || surest.is_some();
        // A dictionary can define "word" too, but then most of its keys are not the names of columns.
        let known = fields
            .iter()
            .take(MAX_COLUMNS)
            .filter(|(key, _)| self.role(key).is_some())
            .count();
        if !listed && known * 2 >= fields.len() && (word || (clue && !key.is_empty())) {
            return self.record(line, (!word).then_some(key), fields);
        }
        let has_records = fields
            .iter()
            .any(|(key, value)| rank(&LIST_KEYS, key) == surest && value.get().contains('{'));
        // Beside a list of single words under a key such as "items", another is a category like it.
        let is_plain = !has_records && !was_listed && surest.is_some_and(|rank| rank > 1);
        for (key, value) in fields {
            let is_about = (listed && !(is_plain && is_list(value))
                || !flat && rank(&LABEL_KEYS, &key).is_some())
                && self.is_about(&key, value, surest)?;
            if !is_about && !is_text(value) {
                self.container(value, &key, depth + 1)?;
            } else if flat && !is_about {
                self.pair(key, value, Kind::Plain)?;
            } else {
                self.pair(key, value, Kind::Aside(Reason::Remark))?;
            }
        }
        Ok(())
    }

    fn pair(&mut self, key: String, value: Value<'a>, kind: Kind) -> Result<(), ImportError> {
        let mut cells = vec![key.into(), self.source.cell(value)?];
        if matches!(value.get(), "true" | "false") {
            cells.insert(1, "".into());
        }
        let row = Row::new(self.source.line(value), cells);
        self.push(Shape::Pair, Row { kind, ..row })
    }

    /// Whether a value that stands beside a list only describes it, as its settings and labels do.
    fn is_about(
        &mut self,
        key: &str,
        value: Value<'a>,
        surest: Option<usize>,
    ) -> Result<bool, ImportError> {
        if is_text(value) || rank(&ABOUT_KEYS, key).is_some() {
            return Ok(true);
        }
        if is_object(value) {
            if rank(&LIST_KEYS, key).is_some() {
                return Ok(false);
            }
            let Object(fields) = self.source.parse(value)?;
            return Ok(fields.iter().all(|(_, value)| is_text(value)));
        }
        let names_words =
            key.to_lowercase().ends_with("words") && !key.eq_ignore_ascii_case("keywords");
        let is_more = names_words
            || names::is_title(key)
            || names::is_label(key)
            || (surest.is_some() && rank(&LIST_KEYS, key) == surest);
        Ok(!is_more && self.source.texts(value)?.is_some())
    }

    /// Reads and removes a list of words that has a list of as many clues beside it, or that is one text with commas.
    fn parallel_lists(&mut self, fields: &mut Fields<'a>) -> Result<bool, ImportError> {
        let mut words = None;
        let mut clues = None;
        for (at, (key, value)) in fields.iter().enumerate().take(MAX_COLUMNS) {
            match self.role(key) {
                _ if key == "words" && is_text(value) && value.get().contains(',') => {
                    let line = self.source.line(value);
                    for word in self.source.cell(value)?.split(',') {
                        self.push(Shape::Pair, Row::new(line, vec![word.to_owned().into()]))?;
                    }
                    fields.remove(at);
                    return Ok(true);
                }
                Some(Role::Word { .. }) => {
                    words = self.source.texts(value)?.map(|items| (at, items)).or(words)
                }
                Some(Role::Clue { .. }) => {
                    clues = self.source.texts(value)?.map(|items| (at, items)).or(clues)
                }
                _ => {}
            }
        }
        let Some(((first, words), (second, clues))) = words
            .zip(clues)
            .filter(|((_, words), (_, clues))| words.len() == clues.len())
        else {
            return Ok(false);
        };
        for (word, clue) in words.into_iter().zip(clues) {
            let row = Row::new(self.source.line(word), self.source.cells([word, clue])?);
            self.push(Shape::Pair, row)?;
        }
        fields.remove(first.max(second));
        fields.remove(first.min(second));
        Ok(true)
    }

    fn list(&mut self, items: Vec<Value<'a>>, depth: usize) -> Result<(), ImportError> {
        for item in items {
            let line = self.source.line(item);
            if let Some(cells) = self.source.texts(item)? {
                let cells = self.source.cells(cells)?;
                self.push(Shape::Array, Row::new(line, cells))?;
            } else if is_object(item)
                && let Object(fields) = self.source.parse(item)?
                && self.is_record(&fields)
            {
                self.record(line, None, fields)?;
            } else {
                self.container(item, "", depth)?;
            }
        }
        Ok(())
    }

    fn is_record(&mut self, fields: &Fields) -> bool {
        let (word, clue) = self.named(fields);
        let holds_list = fields
            .iter()
            .any(|(key, value)| !is_text(value) && rank(&ABOUT_KEYS, key).is_none());
        let is_pair =
            matches!(&fields[..], [(key, _)] if rank(&["name", "text", "value"], key).is_none());
        let has_many = fields.iter().filter(|(_, value)| is_text(value)).count() > 2;
        word || (list_key(fields).is_none() && (clue || has_many || !holds_list) && !is_pair)
    }

    /// `word` is the key that the record stands under, if it has no field for its word.
    fn record(
        &mut self,
        line: usize,
        word: Option<&str>,
        fields: Fields<'a>,
    ) -> Result<(), ImportError> {
        let mut cells = Vec::with_capacity(fields.len().min(MAX_COLUMNS));
        if let Some(word) = word {
            self.sheets.put(&mut cells, "word", word.to_owned().into());
        }
        for (key, value) in fields {
            self.field(&mut cells, &key, value, 0)?;
        }
        self.push(Shape::Record, Row::new(line, cells))
    }

    /// An object's fields are columns of their own. Of a list, the first is the field, and the rest a column beside it.
    fn field(
        &mut self,
        cells: &mut Vec<Cow<'a, str>>,
        key: &str,
        value: Value<'a>,
        depth: usize,
    ) -> Result<(), ImportError> {
        if is_text(value) || depth > 2 {
            let cell = self.source.cell(value)?;
            self.sheets.put(cells, key, cell);
        } else if is_object(value) {
            for (inner, value) in self.source.parse::<Object>(value)?.0 {
                self.field(cells, &format!("{key}{NESTED}{inner}"), value, depth + 1)?;
            }
        } else if let [first, rest @ ..] = &self.source.parse::<Vec<Value>>(value)?[..] {
            self.field(cells, key, first, depth + 1)?;
            let (key, between) = if key == ALSO {
                (key.into(), "/")
            } else {
                (format!("{key}{NESTED}…"), "; ")
            };
            let rest = self.source.cells(rest.iter().copied())?.join(between);
            self.sheets.put(cells, &key, rest.into());
        }
        Ok(())
    }

    fn push(&mut self, shape: Shape, mut row: Row<'a>) -> Result<(), ImportError> {
        self.source.report(self.progress)?;
        if self.exact && row.kind == Kind::Plain {
            row.kind = Kind::Exact;
        }
        self.sheets.push(shape, row)
    }
}
