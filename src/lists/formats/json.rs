//! Finds the words in JSON: arrays, records, word-to-clue objects and categories of any of them.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::game::Alphabet;
use crate::lists::plain;
use crate::lists::rows::names::{self, Role};
use crate::lists::sheet::{ALSO, Budget, Document, Kind, MAX_COLUMNS, Makeup, Row, Sheet};
use crate::lists::{ImportError, Progress, Reason};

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
/// What stands between the keys of a field inside a field.
const NESTED: char = '.';
/// Each level is parsed once for every level above it.
const MAX_DEPTH: usize = 24;

/// A value stays unparsed until it is needed, which keeps its place in the text and takes no memory.
type Value<'a> = &'a RawValue;
type Fields<'a> = Vec<(String, Value<'a>)>;

#[derive(Deserialize)]
struct Object<'a>(#[serde(borrow, with = "tuple_vec_map")] Fields<'a>);

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// Rows of different shapes cannot share their columns.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Pair,
    Array,
    Record,
}

struct Walker<'a> {
    text: &'a str,
    progress: &'a Progress,
    /// The place in the text that was last asked for, and its line.
    place: (usize, usize),
    source: Document<'a>,
    /// The shape of each sheet.
    shapes: Vec<Shape>,
    budget: Budget,
    roles: HashMap<String, Option<Role>>,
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
    let failed = |error: serde_json::Error| {
        if error.is_eof() {
            ImportError::CutOff
        } else {
            ImportError::Malformed { line: error.line() }
        }
    };
    // JSON Lines has a value a line.
    let values: Vec<Value> = serde_json::Deserializer::from_str(text)
        .into_iter()
        .collect::<Result<_, _>>()
        .map_err(failed)?;
    let source = Document::default();
    let budget = Budget::default();
    let mut walker = Walker {
        text,
        progress,
        place: (0, 1),
        source,
        shapes: Vec::new(),
        budget,
        roles: HashMap::new(),
        exact: false,
    };
    match values[..] {
        [value] => walker.container(value, "", 0)?,
        _ => walker.list(values, 1)?,
    }
    Ok(walker.source)
}

fn is_list(value: Value) -> bool {
    value.get().starts_with('[')
}

fn is_object(value: Value) -> bool {
    value.get().starts_with('{')
}

fn is_text(value: Value) -> bool {
    !is_list(value) && !is_object(value)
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
    fn line(&mut self, value: Value<'a>) -> usize {
        let (from, line) = self.place;
        let to = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        let between = self.text[from.min(to)..from.max(to)]
            .bytes()
            .filter(|&byte| byte == b'\n')
            .count();
        self.place = (
            to,
            if to < from {
                line - between
            } else {
                line + between
            },
        );
        self.place.1
    }

    fn parse<T: Deserialize<'a>>(&mut self, value: Value<'a>) -> Result<T, ImportError> {
        serde_json::from_str(value.get()).map_err(|_| ImportError::Malformed {
            line: self.line(value),
        })
    }

    /// The items of a list of texts, or `None` for any other value.
    fn texts(&mut self, value: Value<'a>) -> Result<Option<Vec<Value<'a>>>, ImportError> {
        let items: Option<Vec<Value>> = is_list(value).then(|| self.parse(value)).transpose()?;
        Ok(items.filter(|items| items.iter().all(|item| is_text(item))))
    }

    /// The value as one cell. `null` is empty, and a list or an object stands as it is written.
    fn cell(&mut self, value: Value<'a>) -> Result<Cow<'a, str>, ImportError> {
        Ok(match value.get() {
            "null" => "".into(),
            text if text.starts_with('"') => self.parse::<Text>(value)?.0,
            written => written.into(),
        })
    }

    fn cells(
        &mut self,
        values: impl IntoIterator<Item = Value<'a>>,
    ) -> Result<Vec<Cow<'a, str>>, ImportError> {
        values.into_iter().map(|value| self.cell(value)).collect()
    }

    /// Takes the name and the language from the outermost object.
    fn describe(&mut self, fields: &mut Fields<'a>) -> Result<(), ImportError> {
        self.exact = ["lang", "entries"]
            .iter()
            .all(|wanted| fields.iter().any(|(key, _)| key == wanted));
        let mut take = |keys: &[&str]| {
            let at = fields
                .iter()
                .position(|(key, value)| is_text(value) && rank(keys, key).is_some());
            at.map(|at| self.cell(fields.remove(at).1)).transpose()
        };
        let (name, language) = (
            take(&["name", "title"])?,
            take(&["lang", "language", "locale"])?,
        );
        self.source.name = name.map(String::from);
        *if self.exact {
            &mut self.source.alphabet
        } else {
            &mut self.source.claimed
        } = language.as_deref().and_then(Alphabet::new);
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
        let line = self.line(value);
        if depth > MAX_DEPTH {
            return Err(ImportError::Malformed { line });
        } else if is_text(value) {
            return self
                .cells([value])
                .and_then(|cells| self.push(Shape::Pair, Row::new(line, cells)));
        } else if is_list(value) {
            return self
                .parse(value)
                .and_then(|items| self.list(items, depth + 1));
        }
        let Object(mut fields) = self.parse(value)?;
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
                continue;
            }
            let kind = if flat && !is_about {
                Kind::Plain
            } else {
                Kind::Aside(Reason::Remark)
            };
            let mut cells = vec![key.into(), self.cell(value)?];
            if matches!(value.get(), "true" | "false") {
                cells.insert(1, "".into());
            }
            let line = self.line(value);
            self.push(
                Shape::Pair,
                Row {
                    kind,
                    ..Row::new(line, cells)
                },
            )?;
        }
        Ok(())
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
            return Ok(rank(&LIST_KEYS, key).is_none()
                && self
                    .parse::<Object>(value)?
                    .0
                    .iter()
                    .all(|(_, value)| is_text(value)));
        }
        let names_words =
            key.to_lowercase().ends_with("words") && !key.eq_ignore_ascii_case("keywords");
        let is_more = names_words
            || names::is_title(key)
            || names::is_label(key)
            || (surest.is_some() && rank(&LIST_KEYS, key) == surest);
        Ok(!is_more && self.texts(value)?.is_some())
    }

    /// Reads and removes a list of words that has a list of as many clues beside it, or that is one text with commas.
    fn parallel_lists(&mut self, fields: &mut Fields<'a>) -> Result<bool, ImportError> {
        let mut words = None;
        let mut clues = None;
        for (at, (key, value)) in fields.iter().enumerate().take(MAX_COLUMNS) {
            match self.role(key) {
                _ if key == "words" && is_text(value) && value.get().contains(',') => {
                    let line = self.line(value);
                    for word in self.cell(value)?.split(',') {
                        self.push(Shape::Pair, Row::new(line, vec![word.to_owned().into()]))?;
                    }
                    fields.remove(at);
                    return Ok(true);
                }
                Some(Role::Word { .. }) => {
                    words = self.texts(value)?.map(|items| (at, items)).or(words)
                }
                Some(Role::Clue { .. }) => {
                    clues = self.texts(value)?.map(|items| (at, items)).or(clues)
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
            let row = Row::new(self.line(word), self.cells([word, clue])?);
            self.push(Shape::Pair, row)?;
        }
        fields.remove(first.max(second));
        fields.remove(first.min(second));
        Ok(true)
    }

    fn list(&mut self, items: Vec<Value<'a>>, depth: usize) -> Result<(), ImportError> {
        for item in items {
            let line = self.line(item);
            if let Some(cells) = self.texts(item)? {
                let cells = self.cells(cells)?;
                self.push(Shape::Array, Row::new(line, cells))?;
            } else if is_object(item)
                && let Object(fields) = self.parse(item)?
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
            self.put(&mut cells, "word", word.to_owned().into());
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
            let cell = self.cell(value)?;
            self.put(cells, key, cell);
        } else if is_object(value) {
            for (inner, value) in self.parse::<Object>(value)?.0 {
                self.field(cells, &format!("{key}{NESTED}{inner}"), value, depth + 1)?;
            }
        } else if let [first, rest @ ..] = &self.parse::<Vec<Value>>(value)?[..] {
            self.field(cells, key, first, depth + 1)?;
            let (key, between) = if key == ALSO {
                (key.into(), "/")
            } else {
                (format!("{key}{NESTED}…"), "; ")
            };
            let rest = self.cells(rest.iter().copied())?.join(between);
            self.put(cells, &key, rest.into());
        }
        Ok(())
    }

    /// Adds to the cell under this name. What is beyond the last column goes in that.
    fn put(&mut self, cells: &mut Vec<Cow<'a, str>>, key: &str, cell: Cow<'a, str>) {
        let Sheet {
            names, reserved, ..
        } = self.sheet(Shape::Record);
        let known = names.iter().position(|name| name.eq_ignore_ascii_case(key));
        if known.is_none() && names.len() < MAX_COLUMNS && !cell.is_empty() {
            let is_clue = matches!(
                names::role(key),
                Some(Role::Clue { .. } | Role::Language(_))
            ) && !key.ends_with('…');
            reserved.extend((key.contains(NESTED) && !is_clue).then_some(names.len()));
            names.push(plain::label(key));
        }
        let Some(column) = known
            .or(names.len().checked_sub(1))
            .filter(|_| !cell.is_empty())
        else {
            return;
        };
        cells.resize(cells.len().max(column + 1), Cow::from(""));
        if cells[column].is_empty() {
            cells[column] = cell;
        } else {
            cells[column].to_mut().extend(["/", &cell]);
        }
    }

    fn sheet(&mut self, shape: Shape) -> &mut Sheet<'a> {
        let index = self
            .shapes
            .iter()
            .position(|&known| known == shape)
            .unwrap_or_else(|| {
                let form = if shape == Shape::Pair {
                    Makeup::Pairs
                } else {
                    Makeup::Data
                };
                self.source.sheets.push(Sheet {
                    form,
                    ..Sheet::default()
                });
                self.shapes.push(shape);
                self.shapes.len() - 1
            });
        &mut self.source.sheets[index]
    }

    fn push(&mut self, shape: Shape, mut row: Row<'a>) -> Result<(), ImportError> {
        self.progress.reading(self.place.0, self.text.len())?;
        if self.exact && row.kind == Kind::Plain {
            row.kind = Kind::Exact;
        }
        let mut budget = std::mem::take(&mut self.budget);
        let pushed = budget.push(&mut self.sheet(shape).rows, row);
        self.budget = budget;
        pushed
    }
}
