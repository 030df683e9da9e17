//! The history as CSV or JSON.

use serde::Serialize;

use crate::game::{Played, Rules};
use crate::lists::csv;
use crate::store::{self, Attempt, Finished, Profile, Reader};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryFormat {
    Csv,
    Json,
}

/// A new column goes last, here and in `HEADER`.
#[derive(Serialize)]
struct Line {
    finished_at: String,
    word: String,
    rules: &'static str,
    won: bool,
    guesses: Vec<char>,
    misses: usize,
    lang: &'static str,
    mode: String,
    category: Option<String>,
    helped: bool,
    gave_up: bool,
    word_guesses: Vec<String>,
    lives: Option<u32>,
    spelled: Option<String>,
}

const HEADER: &str = "finished_at,word,rules,won,guesses,misses,lang,mode,category,helped,gave_up,word_guesses,lives,spelled";

impl Line {
    /// A spelling has the columns of a Gentle round, whose one guess is the word if it was right.
    fn of(
        Finished {
            record: attempt,
            at,
            ..
        }: Finished,
    ) -> Self {
        let (dealt, won) = (attempt.dealt(), attempt.found() == Some(true));
        let round = attempt.record().map(|record| &record.round);
        let rules = round.map_or(Rules::GENTLE, |round| round.rules());
        let (gave_up, word_guesses, spelled) = match &attempt {
            Attempt::Guessed(record) => {
                let words = record.round.history().iter().filter_map(Played::word);
                (record.gave_up(), words.map(str::to_owned).collect(), None)
            }
            Attempt::Spelled(spelling) => {
                let typed = spelling.answer.as_ref().map(|answer| answer.typed.clone());
                let guess = won.then(|| spelling.word.to_string());
                let gave_up =
                    typed.as_deref() == Some("") && spelling.about.mode != store::PAPER_TEST;
                (gave_up, Vec::from_iter(guess), typed)
            }
        };
        Self {
            finished_at: format!("{at:.0}"),
            word: dealt.word.to_string(),
            rules: rules.id(),
            won,
            guesses: round
                .iter()
                .flat_map(|it| it.board().letters())
                .map(|key| key.as_char())
                .collect(),
            misses: attempt.misses(),
            lang: dealt.alphabet.code(),
            mode: dealt.about.mode.clone(),
            category: dealt.about.category.clone(),
            helped: attempt.was_helped(),
            gave_up,
            word_guesses,
            lives: rules.lives(),
            spelled,
        }
    }

    fn cells(self) -> Vec<String> {
        vec![
            self.finished_at,
            self.word,
            self.rules.into(),
            self.won.to_string(),
            String::from_iter(self.guesses),
            self.misses.to_string(),
            self.lang.into(),
            self.mode,
            self.category.unwrap_or_default(),
            self.helped.to_string(),
            self.gave_up.to_string(),
            self.word_guesses.join(" | "),
            self.lives
                .map(|lives| lives.to_string())
                .unwrap_or_default(),
            self.spelled.unwrap_or_default(),
        ]
    }
}

/// Every finished round, oldest first.
pub(in crate::play) fn text(
    reader: &Reader,
    profile: &Profile,
    format: HistoryFormat,
) -> store::Result<String> {
    let lines = reader.map_history(profile, Line::of)?;
    Ok(match format {
        HistoryFormat::Json => serde_json::to_string(&lines)? + "\n",
        HistoryFormat::Csv => {
            let rows = csv(
                lines.into_iter().map(Line::cells),
                csv::Terminator::Any(b'\n'),
            );
            format!("{HEADER}\n{rows}")
        }
    })
}
