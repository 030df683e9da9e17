//! Parses JSON into a tree that keeps the order of keys and the line of each value, which `serde_json::Value` drops.

use std::cell::Cell;
use std::{fmt, io};

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::sheet::Budget;
use super::{ImportError, Progress};

pub(super) struct Node {
    pub line: usize,
    pub value: Value,
}

pub(super) enum Value {
    /// A string, or a number as text. `null` and booleans are empty.
    Text(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

/// How far the parser has come.
#[derive(Default)]
struct Position {
    bytes: Cell<usize>,
    line_ends: Cell<usize>,
    nodes: Cell<usize>,
    stopped: Cell<Option<ImportError>>,
}

/// Hands the text to the parser, which asks for a byte at a time.
struct Feed<'a>(&'a [u8], &'a Position);

#[derive(Clone, Copy)]
struct Seed<'a> {
    position: &'a Position,
    progress: &'a Progress,
    length: usize,
}

/// Every value in the text: one for JSON, one a line for JSON Lines.
pub(super) fn parse(text: &str, progress: &Progress) -> Result<Vec<Node>, ImportError> {
    let position = Position::default();
    let seed = Seed {
        position: &position,
        progress,
        length: text.len(),
    };
    let mut parser = serde_json::Deserializer::from_reader(Feed(text.as_bytes(), &position));
    let mut nodes = Vec::new();
    while parser.end().is_err() {
        nodes.push(seed.deserialize(&mut parser).map_err(
            |error| match position.stopped.take() {
                Some(stopped) => stopped,
                None if error.is_eof() => ImportError::CutOff,
                None => ImportError::Malformed { line: error.line() },
            },
        )?);
    }
    Ok(nodes)
}

impl io::Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Self(bytes, position) = self;
        let (Some(&byte), Some(slot)) = (bytes.get(position.bytes.get()), buffer.first_mut())
        else {
            return Ok(0);
        };
        *slot = byte;
        position.bytes.update(|count| count + 1);
        position
            .line_ends
            .update(|count| count + usize::from(byte == b'\n'));
        Ok(1)
    }
}

impl Seed<'_> {
    fn line(self) -> usize {
        self.position.line_ends.get() + 1
    }

    fn text<E>(self, text: impl ToString) -> Result<Node, E> {
        Ok(Node {
            line: self.line(),
            value: Value::Text(text.to_string()),
        })
    }
}

impl<'de> DeserializeSeed<'de> for Seed<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<Node, D::Error> {
        self.position.nodes.update(|count| count + 1);
        let too_many = (self.position.nodes.get() > Budget::CELLS).then_some(ImportError::TooMany);
        if let Some(stopped) = too_many.or(self
            .progress
            .reading(self.position.bytes.get(), self.length)
            .err())
        {
            self.position.stopped.set(Some(stopped));
            return Err(D::Error::custom("stopped"));
        }
        parser.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Seed<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        self.text("")
    }

    fn visit_bool<E>(self, _: bool) -> Result<Node, E> {
        self.text("")
    }

    fn visit_i64<E>(self, number: i64) -> Result<Node, E> {
        self.text(number)
    }

    fn visit_u64<E>(self, number: u64) -> Result<Node, E> {
        self.text(number)
    }

    fn visit_f64<E>(self, number: f64) -> Result<Node, E> {
        self.text(number)
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        self.text(text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let (line, mut items) = (self.line(), Vec::new());
        while let Some(item) = access.next_element_seed(self)? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Node {
            line,
            value: Value::List(items),
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let (line, mut fields) = (self.line(), Vec::new());
        while let Some(key) = access.next_key()? {
            fields.push((key, access.next_value_seed(self)?));
        }
        fields.shrink_to_fit();
        Ok(Node {
            line,
            value: Value::Map(fields),
        })
    }
}
