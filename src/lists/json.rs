//! Finds the words in JSON: arrays, records, word-to-clue objects and categories of any of them.

use std::borrow::Cow;
use std::collections::HashMap;

use super::columns::MAX_COLUMNS;
use super::json_tree::{self, Node, Value};
use super::names::{self, Role};
use super::sheet::{Budget, Form, Kind, Row, Sheet, Source};
use super::{ImportError, Progress, tidy};
use crate::game::Alphabet;

/// Keys that hold a list, and so mark the keys beside them as being about it.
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
const ABOUT_KEYS: [&str; 9] = [
    "keys", "skipped", "tags", "meta", "metadata", "info", "authors", "reading", "settings",
];

/// Rows of different shapes cannot share their columns.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Pair,
    Array,
    Record,
}

#[derive(Default)]
struct Walker {
    source: Source<'static>,
    /// The shape of each sheet.
    shapes: Vec<Shape>,
    budget: Budget,
    roles: HashMap<String, Option<Role>>,
    exact: bool,
}

pub(super) fn is_json(text: &str, extension: &str) -> bool {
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
    // A typed list can open with "[Animals]" or a tick box.
    let is_empty = inside
        .strip_prefix([']', '}'])
        .unwrap_or(inside)
        .trim()
        .is_empty();
    extension.starts_with("json") || is_empty || inside.starts_with(['"', '\'', '[', '{'])
}

pub(super) fn read(text: &str, progress: &Progress) -> Result<Source<'static>, ImportError> {
    let mut walker = Walker::default();
    let mut nodes = json_tree::parse(text, progress)?;
    if nodes.len() > 1 {
        walker.list(nodes)?;
    } else if let Some(node) = nodes.pop() {
        walker.describe(&node);
        walker.container(node, "")?;
    }
    Ok(walker.source)
}

fn is_text(node: &Node) -> bool {
    matches!(node.value, Value::Text(_))
}

fn is_any(keys: &[&str], key: &str) -> bool {
    keys.iter().any(|known| known.eq_ignore_ascii_case(key))
}

fn has_list(fields: &[(String, Node)]) -> bool {
    fields
        .iter()
        .any(|(key, node)| !is_text(node) && is_any(&LIST_KEYS, key))
}

/// Whether a value that stands beside a list only describes it.
fn is_about(key: &str, node: &Node) -> bool {
    let is_flat =
        matches!(&node.value, Value::Map(fields) if fields.iter().all(|(_, node)| is_text(node)));
    is_any(&ABOUT_KEYS, key) || (is_flat && !is_any(&LIST_KEYS, key))
}

/// The value as one cell: of a list of clues, the first.
fn cell(node: Node) -> Cow<'static, str> {
    match node.value {
        Value::Text(text) => text.into(),
        Value::List(items) => items.into_iter().next().map(cell).unwrap_or_default(),
        Value::Map(_) => "".into(),
    }
}

impl Walker {
    /// Takes the name and the language from the outermost object.
    fn describe(&mut self, node: &Node) {
        let Value::Map(fields) = &node.value else {
            return;
        };
        let text = |keys: &[&str]| {
            fields.iter().find_map(|(key, node)| match &node.value {
                Value::Text(text) if is_any(keys, key) => Some(text.as_str()),
                _ => None,
            })
        };
        if fields.iter().all(|(_, node)| is_text(node)) {
            return;
        }
        self.source.name = text(&["name", "title"]).map(String::from);
        let alphabet = text(&["lang", "language", "locale"]).and_then(Alphabet::new);
        self.exact = text(&["lang"]).is_some() && fields.iter().any(|(key, _)| key == "entries");
        *if self.exact {
            &mut self.source.alphabet
        } else {
            &mut self.source.claimed
        } = alphabet;
    }

    fn role(&mut self, key: &str) -> Option<Role> {
        if let Some(&role) = self.roles.get(key) {
            return role;
        }
        *self.roles.entry(key.into()).or_insert(names::role(key))
    }

    /// Whether any text field is named as a word, and whether any is named as a clue.
    fn named(&mut self, fields: &[(String, Node)]) -> (bool, bool) {
        let texts = fields
            .iter()
            .take(MAX_COLUMNS)
            .filter(|(_, node)| is_text(node));
        texts.fold((false, false), |(word, clue), (key, _)| {
            match self.role(key) {
                Some(Role::Word { .. }) => (true, clue),
                Some(Role::Clue { .. }) => (word, true),
                _ => (word, clue),
            }
        })
    }

    /// Reads a value that stands under `key`, which is empty in a list.
    fn container(&mut self, node: Node, key: &str) -> Result<(), ImportError> {
        let fields = match node.value {
            Value::Text(text) => {
                return self.push(Shape::Pair, Row::new(node.line, vec![text.into()]));
            }
            Value::List(items) => return self.list(items),
            Value::Map(fields) => fields,
        };
        let fields = self.paired(fields)?;
        let (word, clue) = self.named(&fields);
        let (listed, flat) = (
            has_list(&fields),
            fields.iter().all(|(_, node)| is_text(node)),
        );
        // A dictionary can define "word" too, but then most of its keys are not the names of columns.
        let known = fields
            .iter()
            .take(MAX_COLUMNS)
            .filter(|(key, _)| self.role(key).is_some())
            .count();
        if !listed && known * 2 >= fields.len() && (word || (clue && !key.is_empty())) {
            let own = (!word).then(|| {
                (
                    "word".into(),
                    Node {
                        line: node.line,
                        value: Value::Text(key.into()),
                    },
                )
            });
            return self.record(node.line, own.into_iter().chain(fields));
        }
        for (key, node) in fields {
            if flat {
                self.push(
                    Shape::Pair,
                    Row::new(node.line, vec![key.into(), cell(node)]),
                )?;
            } else if !(is_text(&node) || (listed && is_about(&key, &node))) {
                self.container(node, &key)?;
            } else if !listed && !is_any(&["name", "title", "lang", "language", "locale"], &key) {
                let row = Row::new(node.line, vec![key.into(), cell(node)]);
                self.push(
                    Shape::Pair,
                    Row {
                        kind: Kind::Aside,
                        ..row
                    },
                )?;
            }
        }
        Ok(())
    }

    /// Reads a list of words that has a list of as many clues beside it, and gives back the fields still to be read.
    fn paired(
        &mut self,
        mut fields: Vec<(String, Node)>,
    ) -> Result<Vec<(String, Node)>, ImportError> {
        let (mut words, mut clues) = (None, None);
        for (key, node) in &mut fields {
            // "words": "otter, heron" is a list too.
            if let Value::Text(text) = &node.value
                && key == "words"
                && text.contains(',')
            {
                let word = |word: &str| Node {
                    line: node.line,
                    value: Value::Text(word.into()),
                };
                node.value =
                    Value::List(text.split(',').take(Budget::ROWS + 1).map(word).collect());
            }
            if let Value::List(items) = &mut node.value
                && items.iter().all(is_text)
            {
                match self.role(key) {
                    Some(Role::Word { .. }) => words = Some(items),
                    Some(Role::Clue { .. }) => clues = Some(items),
                    _ => {}
                }
            }
        }
        if let Some((words, clues)) = words
            .zip(clues)
            .filter(|(words, clues)| words.len() == clues.len())
        {
            for (word, clue) in words.drain(..).zip(clues.drain(..)) {
                self.push(
                    Shape::Pair,
                    Row::new(word.line, vec![cell(word), cell(clue)]),
                )?;
            }
        }
        Ok(fields)
    }

    fn list(&mut self, items: Vec<Node>) -> Result<(), ImportError> {
        for item in items {
            match item.value {
                Value::List(cells) if cells.iter().all(is_text) => {
                    self.push(
                        Shape::Array,
                        Row::new(item.line, cells.into_iter().map(cell).collect()),
                    )?;
                }
                Value::Map(fields) if self.is_record(&fields) => {
                    self.record(item.line, fields.into_iter())?
                }
                _ => self.container(item, "")?,
            }
        }
        Ok(())
    }

    fn is_record(&mut self, fields: &[(String, Node)]) -> bool {
        let (word, clue) = self.named(fields);
        let holds_list = fields
            .iter()
            .any(|(key, node)| !is_text(node) && !is_any(&ABOUT_KEYS, key));
        let is_pair = matches!(fields, [(key, _)] if !is_any(&["name", "text", "value"], key));
        word || (!has_list(fields) && (clue || !holds_list) && !is_pair)
    }

    fn record(
        &mut self,
        line: usize,
        fields: impl Iterator<Item = (String, Node)>,
    ) -> Result<(), ImportError> {
        let names = &mut self.sheet(Shape::Record).names;
        let mut cells = Vec::new();
        for (key, node) in fields {
            let known = names
                .iter()
                .position(|name| name.eq_ignore_ascii_case(&key));
            let column = known.unwrap_or(names.len());
            if column < MAX_COLUMNS {
                names.extend(known.is_none().then(|| tidy::label(&key)));
                cells.resize(cells.len().max(column + 1), Cow::from(""));
                cells[column] = cell(node);
            }
        }
        self.push(Shape::Record, Row::new(line, cells))
    }

    fn sheet(&mut self, shape: Shape) -> &mut Sheet<'static> {
        let index = self
            .shapes
            .iter()
            .position(|&known| known == shape)
            .unwrap_or_else(|| {
                let form = if shape == Shape::Pair {
                    Form::Pairs
                } else {
                    Form::Data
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

    fn push(&mut self, shape: Shape, mut row: Row<'static>) -> Result<(), ImportError> {
        if self.exact && row.kind == Kind::Plain {
            row.kind = Kind::Exact;
        }
        let mut budget = std::mem::take(&mut self.budget);
        let pushed = budget.push(&mut self.sheet(shape).rows, row);
        self.budget = budget;
        pushed
    }
}
