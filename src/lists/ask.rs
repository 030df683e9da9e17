//! Tries each answer to a question, so that it can show what they give, and is not asked if they all give the same.

use super::{
    Choice, Import, ImportError, Item, Options, Question, Reading, Topic, language, plain,
};

/// How many readings a question shows, and how many rows of each.
const READINGS: usize = 4;
const ROWS: usize = 2;

type Read<'a> = &'a dyn Fn(&Options) -> Result<Import, ImportError>;

pub fn with_readings(read: Read<'_>, options: &Options) -> Result<Import, ImportError> {
    let mut import = read(options)?;
    let Some(Question { topic, readings }) = import.question.take() else {
        return Ok(import);
    };
    let mut tried: Vec<(Choice, Vec<String>)> = Vec::new();
    for Reading { choice, .. } in readings {
        let rows = match read(&options.with(&choice)) {
            Err(ImportError::Cancelled) => return Err(ImportError::Cancelled),
            Err(_) => continue,
            Ok(import) => rows(&import, &choice),
        };
        if tried.iter().all(|(_, other)| *other != rows) && tried.len() < READINGS {
            tried.push((choice, rows));
        }
    }
    match (&tried[..], topic) {
        ([], _) => return Ok(import),
        ([_], Topic::Irregular | Topic::Encoding) | ([_, _, ..], _) => {}
        // That may leave another question.
        ([(only, _)], _) => return with_readings(read, &options.with(only)),
    }
    let first = &tried[0].1;
    let differs = |&at: &usize| tried.iter().any(|(_, rows)| rows.get(at) != first.get(at));
    let from = (0..=first.len()).find(differs).unwrap_or(0);
    let reading = |(choice, rows): &(Choice, Vec<String>)| {
        let shown = rows
            .iter()
            .skip(from.min(rows.len().saturating_sub(ROWS)))
            .take(ROWS);
        Reading {
            choice: choice.clone(),
            count: rows.len(),
            rows: shown.map(|row| plain::label(row)).collect(),
        }
    };
    import.question = Some(Question {
        topic,
        readings: tried.iter().map(reading).collect(),
    });
    Ok(import)
}

/// What a reading gives. That of a language has the words first that are most like it.
fn rows(import: &Import, choice: &Choice) -> Vec<String> {
    let mut kept = import.kept();
    if let Choice::Language(alphabet) = choice {
        kept.sort_by_cached_key(|item| {
            (language::fit(alphabet, item.key()) / item.key().len() as f32 * -100.0) as i32
        });
    }
    let row = |item: &Item| match item.entry().and_then(|entry| entry.clue.as_ref()) {
        Some(clue) => format!("{} → {clue}", item.key()),
        None => item.key().into(),
    };
    kept.into_iter().map(row).collect()
}
