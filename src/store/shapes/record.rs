//! A try at a word as it is stored: a round, which is loaded by replaying its guesses, or a spelling.

use std::ops::Not;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::{Alphabet, Guess, Round, RuleSet, Rules, Status, Tolls, Turn, Word};

/// What is known of a try besides the play itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    /// Names it for good, so that storing it twice counts it once.
    pub uid: i64,
    /// The tag of the way of playing.
    pub mode: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    /// Other answers that are as right when it is spelled.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<String>,
    /// The id and the name that its pack had. It loads without the pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<Run>,
    /// The date that a daily word belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// What the adversary of an evil round is rebuilt from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// The answers that an evil round had before its last, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dodged: Vec<String>,
    /// The score that its flight had reached when it ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    /// For each wrong try on a child's path, the letter that was wanted.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub slips: String,
    /// The height of its flight, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<u8>,
}

/// A word's place among words that are played through to a summary: a list, a set, set work or a sitting of Learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    pub id: i64,
    /// From 1.
    pub number: usize,
    pub total: usize,
}

impl Run {
    pub fn is_at_end(self) -> bool {
        self.number >= self.total
    }
}

/// The help that a player has had in a round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Help {
    #[serde(skip_serializing_if = "Not::not")]
    pub clue_shown: bool,
    /// How many guesses had been made when the clue was shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue_at: Option<usize>,
    /// Whether the player had advice, or was shown a letter.
    #[serde(skip_serializing_if = "Not::not")]
    pub hinted: bool,
    /// The guesses, counted from 0, that were shown letters.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shown: Vec<usize>,
    /// Whether the player heard the word, or had its clue or picture without asking.
    #[serde(skip_serializing_if = "Not::not")]
    pub cued: bool,
}

impl Help {
    pub fn any(&self) -> bool {
        self.clue_shown || self.hinted || self.cued
    }
}

/// The word that a try is at.
#[derive(Clone, Copy)]
pub struct Dealt<'a> {
    pub about: &'a About,
    pub word: &'a Word,
    pub alphabet: &'a Alphabet,
}

/// A round of guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub about: About,
    pub round: Round,
    pub help: Help,
}

impl Record {
    pub fn new(about: About, round: Round) -> Self {
        let help = Help::default();
        Self { about, round, help }
    }

    pub fn dealt(&self) -> Dealt<'_> {
        Dealt {
            about: &self.about,
            word: self.round.spelling(),
            alphabet: self.round.alphabet(),
        }
    }

    /// Whether the player has done or learnt anything, so that swapping the round would dodge it.
    pub fn is_begun(&self) -> bool {
        !self.round.history().is_empty()
            || self.help.clue_shown
            || self.help.hinted
            || self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.round.status() != Status::Playing
    }

    /// Whether the player ended the round with guesses to spare.
    pub fn gave_up(&self) -> bool {
        self.round.status() == Status::Lost && self.round.guesses() > 0
    }
}

/// A word that is to be typed whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub about: About,
    pub word: Word,
    pub alphabet: Alphabet,
    /// How many of its first letters the player asked to see.
    pub shown: usize,
    pub answer: Option<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    /// Empty if the player asked to be shown the word.
    pub typed: String,
    pub right: bool,
    /// The player's day of study when it was typed.
    pub day: Date,
    /// Whether it was right but for a capital or an umlaut, which counts as aided.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub nearly: bool,
    /// Whether the player has had a slip of the finger counted as right.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub overruled: bool,
}

impl Spelling {
    pub fn dealt(&self) -> Dealt<'_> {
        Dealt {
            about: &self.about,
            word: &self.word,
            alphabet: &self.alphabet,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub enum Attempt {
    Guessed(Record),
    Spelled(Spelling),
}

impl Attempt {
    pub fn dealt(&self) -> Dealt<'_> {
        match self {
            Self::Guessed(record) => record.dealt(),
            Self::Spelled(spelling) => spelling.dealt(),
        }
    }

    pub fn about(&self) -> &About {
        self.dealt().about
    }

    pub fn about_mut(&mut self) -> &mut About {
        match self {
            Self::Guessed(record) => &mut record.about,
            Self::Spelled(spelling) => &mut spelling.about,
        }
    }

    /// What was typed, if it is a spelling that has been answered.
    pub fn answer(&self) -> Option<&Answer> {
        match self {
            Self::Guessed(_) => None,
            Self::Spelled(spelling) => spelling.answer.as_ref(),
        }
    }

    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Guessed(record) => Some(record),
            Self::Spelled(_) => None,
        }
    }

    /// Whether it ended on the word. `None` while it is open.
    pub fn found(&self) -> Option<bool> {
        match self {
            Self::Guessed(record) if !record.is_over() => None,
            Self::Guessed(record) => Some(record.round.status() == Status::Won),
            Self::Spelled(spelling) => Some(spelling.answer.as_ref()?.right),
        }
    }

    pub fn is_over(&self) -> bool {
        self.found().is_some()
    }

    pub fn was_helped(&self) -> bool {
        match self {
            Self::Guessed(record) => record.help.any(),
            Self::Spelled(it) => it.shown > 0 || it.answer.as_ref().is_some_and(|it| it.nearly),
        }
    }

    pub fn misses(&self) -> usize {
        self.record().map_or(0, |it| it.round.board().misses())
    }
}

/// The stored shape. The ledger reads it too, without replaying it.
#[derive(Serialize, Deserialize)]
pub(in crate::store) struct Stored {
    pub about: About,
    pub answer: String,
    pub lang: String,
    keys: String,
    pub play: Play,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::store) enum Play {
    Guessed {
        /// The set, the guesses for each letter, and the guesses besides.
        rules: (RuleSet, u32, u32),
        #[serde(default, skip_serializing_if = "Tolls::is_none")]
        tolls: Tolls,
        /// The letters guessed.
        moves: String,
        /// Each whole word guessed, with the number of guesses before it.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        words: Vec<(usize, String)>,
        gave_up: bool,
        help: Help,
    },
    Spelled {
        shown: usize,
        answer: Option<Answer>,
    },
}

impl From<Attempt> for Stored {
    fn from(attempt: Attempt) -> Self {
        let Dealt {
            about,
            word,
            alphabet,
        } = attempt.dealt();
        let play = match &attempt {
            Attempt::Guessed(record @ Record { round, help, .. }) => {
                let Rules {
                    set,
                    per_letter,
                    fixed,
                    tolls,
                } = round.rules();
                let guesses = round.history().iter().enumerate();
                Play::Guessed {
                    rules: (set, per_letter, fixed),
                    tolls,
                    moves: round.board().letters().map(|key| key.as_char()).collect(),
                    words: guesses
                        .filter_map(|(at, it)| Some((at, it.word()?.into())))
                        .collect(),
                    gave_up: record.gave_up(),
                    help: help.clone(),
                }
            }
            Attempt::Spelled(spelling) => Play::Spelled {
                shown: spelling.shown,
                answer: spelling.answer.clone(),
            },
        };
        Self {
            about: about.clone(),
            answer: word.to_string(),
            lang: alphabet.code().into(),
            keys: alphabet.keys().iter().map(|key| key.as_char()).collect(),
            play,
        }
    }
}

impl TryFrom<Stored> for Attempt {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let word = Word::new(&stored.answer).map_err(|_| "the answer is not a word")?;
        let alphabet = Alphabet::stored(&stored.lang, Some(&stored.keys));
        let about = stored.about;
        match stored.play {
            Play::Spelled { shown, answer } => Ok(Self::Spelled(Spelling {
                about,
                word,
                alphabet,
                shown,
                answer,
            })),
            Play::Guessed {
                rules: (set, per_letter, fixed),
                tolls,
                moves,
                words,
                gave_up,
                help,
            } => {
                let mut guesses: Vec<Guess> = moves.chars().map(Guess::Letter).collect();
                for (at, word) in words {
                    guesses.insert(at.min(guesses.len()), Guess::Word(word));
                }
                let mut round = Round::new(
                    word,
                    &alphabet,
                    Rules {
                        set,
                        per_letter,
                        fixed,
                        tolls,
                    },
                );
                for guess in guesses {
                    if let Turn::Refused(_) = round.turn(guess) {
                        return Err("a guess is not a turn");
                    }
                }
                if gave_up {
                    round.give_up();
                }
                Ok(Self::Guessed(Record { about, round, help }))
            }
        }
    }
}
