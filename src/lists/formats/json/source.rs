//! Parses JSON a value at a time, and knows the line that each is on.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::lists::{ImportError, Progress};

/// A value stays unparsed until it is needed, which keeps its place in the text and takes no memory.
pub type Value<'a> = &'a RawValue;
pub type Fields<'a> = Vec<(String, Value<'a>)>;

#[derive(Deserialize)]
pub struct Object<'a>(#[serde(borrow, with = "tuple_vec_map")] pub Fields<'a>);

#[derive(Deserialize)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

pub fn is_list(value: Value) -> bool {
    value.get().starts_with('[')
}

pub fn is_object(value: Value) -> bool {
    value.get().starts_with('{')
}

pub fn is_text(value: Value) -> bool {
    !is_list(value) && !is_object(value)
}

pub struct Source<'a> {
    text: &'a str,
    /// The place in the text that was last asked for, and its line.
    place: usize,
    line: usize,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            place: 0,
            line: 1,
        }
    }

    /// The outermost values. JSON Lines has one a line.
    pub fn values(&self) -> Result<Vec<Value<'a>>, ImportError> {
        let values = serde_json::Deserializer::from_str(self.text).into_iter();
        values.collect::<Result<_, _>>().map_err(|error| {
            if error.is_eof() {
                ImportError::CutOff
            } else {
                ImportError::Malformed { line: error.line() }
            }
        })
    }

    pub fn report(&self, progress: &Progress) -> Result<(), ImportError> {
        progress.reading(self.place, self.text.len())
    }

    pub fn line(&mut self, value: Value<'a>) -> usize {
        let to = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        let ends = |text: &str| text.bytes().filter(|&byte| byte == b'\n').count();
        if to < self.place {
            self.line -= ends(&self.text[to..self.place]);
        } else {
            self.line += ends(&self.text[self.place..to]);
        }
        self.place = to;
        self.line
    }

    /// The items of a list of texts, or `None` for any other value.
    pub fn texts(&mut self, value: Value<'a>) -> Result<Option<Vec<Value<'a>>>, ImportError> {
        if !is_list(value) {
            return Ok(None);
        }
        let items: Vec<Value> = self.parse(value)?;
        Ok(items.iter().all(|item| is_text(item)).then_some(items))
    }

    pub fn parse<T: Deserialize<'a>>(&mut self, value: Value<'a>) -> Result<T, ImportError> {
        serde_json::from_str(value.get()).map_err(|_| ImportError::Malformed {
            line: self.line(value),
        })
    }

    /// The value as one cell. `null` is empty, and a list or an object stands as it is written.
    pub fn cell(&mut self, value: Value<'a>) -> Result<Cow<'a, str>, ImportError> {
        Ok(match value.get() {
            "null" => "".into(),
            text if text.starts_with('"') => self.parse::<Text>(value)?.0,
            written => written.into(),
        })
    }

    pub fn cells(
        &mut self,
        values: impl IntoIterator<Item = Value<'a>>,
    ) -> Result<Vec<Cow<'a, str>>, ImportError> {
        values.into_iter().map(|value| self.cell(value)).collect()
    }
}
