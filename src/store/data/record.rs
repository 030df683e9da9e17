//! A round as it is stored: its own answer, alphabet, rule values and moves, loaded by replaying them.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::{Alphabet, Guess, Round, RuleSet, Rules, Status, Turn, Word};

/// What is known of a round besides the play itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct About {
    /// Names the round for good, so that storing it twice counts it once.
    pub uid: i64,
    /// The tag of the way of playing.
    pub mode: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue: Option<String>,
    /// Other answers that are as right when it is spelled.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub also: Vec<String>,
    /// The id and the name that its pack had. The round loads without the pack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    /// The date that a daily word belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// What the adversary of an evil round is rebuilt from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// The answers that an evil round had before its last, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dodged: Vec<String>,
    /// The score that its run of rounds had reached when it ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    pub clue_shown: bool,
    /// How many guesses had been made when the clue was shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clue_at: Option<usize>,
    /// Whether the player had advice, or was shown a letter.
    pub hinted: bool,
    /// The guesses, counted from 0, that were shown letters.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shown: Vec<usize>,
    /// Whether the player heard the word, or had its clue or picture without asking.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub cued: bool,
    /// Its number in a run of words that ends on a summary, and how many the run has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<(usize, usize)>,
    /// The `since` of the set work that it was played for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub work: Option<i64>,
    /// Set if the word is to be spelled whole, and not guessed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spelling: Option<Spelling>,
}

/// One try at spelling a word. Its round is won if the spelling was right.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Spelling {
    /// How many of its first letters the player asked to see.
    pub shown: usize,
    pub typed: String,
    /// The player's date when it was typed.
    pub day: Option<Date>,
}

impl About {
    pub fn helped(&self) -> bool {
        self.clue_shown || self.hinted || self.cued
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Facts", into = "Facts")]
pub struct Record {
    pub about: About,
    pub round: Round,
}

impl Record {
    /// Whether the player has done or learnt anything, so that swapping the round would dodge it.
    pub fn touched(&self) -> bool {
        !self.round.history().is_empty()
            || self.about.clue_shown
            || self.about.hinted
            || self.over()
    }

    pub fn over(&self) -> bool {
        self.round.status() != Status::Playing
    }

    /// Whether it is over, and was the last of its run.
    pub fn ends_run(&self) -> bool {
        self.over()
            && self
                .about
                .place
                .is_some_and(|(number, total)| number >= total)
    }

    /// Whether the player ended the round with guesses to spare.
    pub fn gave_up(&self) -> bool {
        self.round.status() == Status::Lost && self.round.guesses() > 0
    }
}

#[derive(Serialize, Deserialize)]
struct Facts {
    about: About,
    answer: String,
    lang: String,
    keys: String,
    /// Guesses for each letter, guesses besides, and whether a hit costs one.
    rules: (u32, u32, bool),
    /// Whether a miss is free too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    gentle: bool,
    /// The letters guessed.
    moves: String,
    /// Each whole word guessed, with the number of guesses before it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    words: Vec<(usize, String)>,
    gave_up: bool,
}

impl From<Record> for Facts {
    fn from(record: Record) -> Self {
        let gave_up = record.gave_up();
        let Record { about, round } = record;
        let Rules {
            set,
            per_letter,
            fixed,
        } = round.rules();
        let words = round
            .history()
            .iter()
            .enumerate()
            .filter_map(|(at, played)| Some((at, played.word()?.into())));
        Self {
            about,
            answer: round.spelling().to_string(),
            lang: round.alphabet().code().into(),
            keys: round
                .alphabet()
                .keys()
                .iter()
                .map(|key| key.as_char())
                .collect(),
            rules: (per_letter, fixed, set == RuleSet::Countdown),
            gentle: set == RuleSet::Gentle,
            moves: round.board().letters().map(|key| key.as_char()).collect(),
            words: words.collect(),
            gave_up,
        }
    }
}

impl TryFrom<Facts> for Record {
    type Error = &'static str;

    fn try_from(facts: Facts) -> Result<Self, Self::Error> {
        let word = Word::new(&facts.answer).map_err(|_| "the answer is not a word")?;
        let alphabet = Alphabet::stored(&facts.lang, Some(&facts.keys));
        let (per_letter, fixed, _) = facts.rules;
        let set = rule_set(facts.rules, facts.gentle);
        let mut guesses: Vec<Guess> = facts.moves.chars().map(Guess::Letter).collect();
        for (at, word) in facts.words {
            guesses.insert(at.min(guesses.len()), Guess::Word(word));
        }
        let mut round = Round::new(
            word,
            &alphabet,
            Rules {
                set,
                per_letter,
                fixed,
            },
        );
        for guess in guesses {
            if let Turn::Refused(_) = round.turn(guess) {
                return Err("a guess is not a turn");
            }
        }
        if facts.gave_up {
            round.give_up();
        }
        Ok(Self {
            about: facts.about,
            round,
        })
    }
}

/// The rule set that a round's stored values stand for.
pub(super) fn rule_set((_, _, hits_cost): (u32, u32, bool), gentle: bool) -> RuleSet {
    match (hits_cost, gentle) {
        (true, _) => RuleSet::Countdown,
        (false, false) => RuleSet::Lives,
        (false, true) => RuleSet::Gentle,
    }
}
