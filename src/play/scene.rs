//! What an activity has to show. The window, the screen reader and the terminal each match on it once.
//! An answer is in it only once its round is over.

use std::time::Duration;

use jiff::civil::Date;

use super::{
    Event, Goal, Judgement, MatchPlan, Mode, Outcome, Pending, Problem, Prompt, Stars, Start,
};
use crate::challenge::Challenge;
use crate::flight::{Landscape, Log, Reward, Twist};
use crate::game::{Alphabet, Board, Place, Status};
use crate::solver::Advice;
use crate::words::{Category, Pack};

#[derive(Clone)]
pub enum Scene {
    /// Nothing is being played in this slot.
    Menu,
    Dealing,
    /// There is nothing to play, for this reason.
    Empty(Problem),
    Guessing(Box<Guessing>),
    Result(Box<Ending>),
    Showing(Box<NewWord>),
    Spelling(Box<Dictation>),
    Correction(Box<Correction>),
    Child(Box<super::child::Child>),
    Recap(Recap),
    Fork(Box<Fork>),
    Flight(Box<Flight>),
    Duel(Box<Duel>),
    Standings(Standings),
}

impl Scene {
    /// The board, in play or at its result.
    pub fn stage(&self) -> Option<&Stage> {
        match self {
            Self::Guessing(guessing) => Some(&guessing.stage),
            Self::Result(ending) => Some(&ending.stage),
            _ => None,
        }
    }

    /// The flight that it is part of.
    pub fn flight(&self) -> Option<&Flight> {
        match (self, self.stage().map(|stage| &stage.company)) {
            (Self::Flight(flight), _) | (_, Some(Company::Flight(flight))) => Some(flight),
            (Self::Fork(fork), _) => Some(&fork.flight),
            _ => None,
        }
    }
}

/// Where a word is from, and which one it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    pub mode: Mode,
    pub category: Option<Category>,
    pub count: Option<Count>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// Its number, and how many there will be if that is known.
    Round(usize, Option<usize>),
    Word(usize, usize),
    /// In Learn, where each word comes more than once.
    Step(usize, usize),
    Day(Date),
}

/// What a round shows, in play and at its result.
#[derive(Clone)]
pub struct Stage {
    /// Differs from round to round.
    pub uid: i64,
    pub heading: Heading,
    pub board: Board,
    /// As much of it as has been asked for, and all of it at the end.
    pub prompt: Prompt,
    pub company: Company,
}

/// What a round is part of.
#[derive(Clone)]
pub enum Company {
    Alone,
    Flight(Box<Flight>),
    Match(Box<Standings>),
}

#[derive(Clone)]
pub struct Guessing {
    pub stage: Stage,
    pub last: Option<Event>,
    /// Advice, or the computer's next guess.
    pub advice: Pending<Advice>,
    pub asked_for_clue: bool,
    /// How many more clues may be shown, if there is a limit.
    pub clues_left: Option<u32>,
    /// The counter has too little left for the letters that are still hidden.
    pub needs_word: bool,
    pub note: Option<Note>,
}

impl Guessing {
    pub fn is_computers(&self) -> bool {
        self.stage.heading.mode == Mode::Computer
    }

    pub fn timer(&self) -> Option<Timer> {
        match &self.stage.company {
            Company::Match(standings) => standings.timer,
            _ => None,
        }
    }

    pub fn is_paused(&self) -> bool {
        self.timer().is_some_and(|timer| timer.paused)
    }
}

/// What stands under the word while there is nothing else to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// The player has chosen something else, which applies after this round.
    ChoiceWaits,
    /// A daily word that was begun on an earlier day stands before today's.
    TodayWaits,
    /// The list has answers too long for the rules.
    TooLong,
    Dodges,
    /// The very first round says its rules.
    Rules,
}

#[derive(Clone)]
pub struct Ending {
    pub stage: Stage,
    pub answer: Vec<Place>,
    pub outcome: Outcome,
    /// `Absent` where the coach has no say.
    pub review: Pending<Judgement>,
    pub stars: Option<Stars>,
    pub album: Option<AlbumEntry>,
    /// The words that the round dodged through before this one.
    pub dodged: Vec<String>,
    /// Whether the word is hidden from now on.
    pub hidden: bool,
    /// The same word for a friend.
    pub challenge: Option<Challenge>,
    pub next: Next,
}

/// Where a word that has just been won stands in the album.
#[derive(Clone)]
pub struct AlbumEntry {
    pub pack: &'static Pack,
    pub found: usize,
    pub new: bool,
}

impl AlbumEntry {
    /// The medal that this word has just won, or else the next one.
    pub fn goal(&self) -> Goal {
        let won =
            Goal::all(self.pack, self.found).find(|goal| self.new && goal.words == self.found);
        won.unwrap_or(Goal::next(self.pack, self.found))
    }
}

/// What going on from a result leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    Again,
    Word,
    Summary,
    Leg,
    Landing,
    Round,
    Standings,
    /// The player with this name must type a word first.
    Secret(String),
    TodaysWord,
    /// Ordinary rounds, after the daily word.
    Elsewhere,
}

/// A word that is shown before it is asked.
#[derive(Clone)]
pub struct NewWord {
    pub heading: Heading,
    pub prompt: Prompt,
    pub word: String,
}

/// A word to spell.
#[derive(Clone)]
pub struct Dictation {
    pub heading: Heading,
    pub prompt: Prompt,
    pub alphabet: Alphabet,
    /// The keys that it may need besides the alphabet's.
    pub keys: Vec<char>,
    /// The first letters, if the player has asked for them or has nothing else to go by.
    pub start: String,
    /// How many letters the word has, if there is nothing else to go by.
    pub letters: Option<usize>,
    /// Those of its letters that tell it from another word with the same cue: `c _ t`.
    pub pattern: Option<String>,
    /// Every other letter, for a word that is asked by ear when there is no voice.
    pub unspoken: Option<String>,
    /// Those to choose among, for a noun that is learned with its article.
    pub articles: &'static [&'static str],
}

impl Dictation {
    /// The rest of a text that starts with one of the articles.
    pub fn after_article<'a>(&self, typed: &'a str) -> Option<&'a str> {
        let (first, rest) = typed.trim_start().split_once(' ')?;
        self.articles
            .contains(&self.alphabet.small(first).as_str())
            .then_some(rest)
    }
}

/// What a spelling is worth, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Right,
    /// Nearly right: it lacks a capital, or has `ue` for `ü`.
    Capital,
    Umlaut,
    /// Only the article is wrong.
    Article,
    Wrong,
}

impl Mark {
    pub fn is_right(self) -> bool {
        self <= Self::Umlaut
    }
}

/// How a spelling went.
#[derive(Clone)]
pub struct Correction {
    pub heading: Heading,
    pub prompt: Prompt,
    pub word: String,
    pub typed: String,
    pub mark: Mark,
    pub helped: bool,
    /// Empty unless it was misspelled, and is still recognisable.
    pub mistake: Vec<Column>,
    /// The right article, if that was wrong.
    pub article: Option<&'static str>,
    pub comes_again: bool,
    pub next: Next,
}

impl Correction {
    pub fn outcome(&self) -> Outcome {
        Outcome::new(self.heading.mode, self.mark.is_right(), self.helped)
    }
}

/// A letter as it was typed, over the one that belongs there. One is missing where a letter was left out or added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub typed: Option<char>,
    pub right: Option<char>,
    pub same: bool,
}

/// The summary that a run ends on.
#[derive(Clone, Debug, PartialEq)]
pub struct Recap {
    pub heading: Heading,
    pub day: Date,
    /// Those that went wrong first.
    pub words: Vec<RecapWord>,
    pub right: usize,
    pub total: usize,
    /// Whether the words were spelled. Each then goes by its first try.
    pub spelled: bool,
    /// The list or the language that the last word is from.
    pub scope: String,
    /// In how many days words of that scope are next due, and how many.
    pub next_due: Option<(i64, usize)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecapWord {
    pub word: String,
    pub prompt: Prompt,
    /// `None` if it was guessed.
    pub typed: Option<String>,
    pub right: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    pub language: &'static str,
    /// With the word on the table behind it, once that is over.
    pub log: Log,
    /// The word on the table, or the one that a fork leads to, from 0.
    pub leg: usize,
    /// Those of the word on the table.
    pub twist: Twist,
    pub reward: Reward,
    /// The best score at its height before this flight.
    pub best: u32,
    /// Whether its landing has opened the next height.
    pub opened: bool,
    pub day: Option<Date>,
    /// What guessing the whole word now would add.
    pub prize: u32,
}

impl Flight {
    pub fn solved(&self) -> usize {
        self.log.legs.iter().filter(|leg| leg.solved).count()
    }

    pub fn landscape(&self) -> Landscape {
        self.log.landscape(self.leg)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fork {
    pub flight: Flight,
    pub ways: [Signpost; 2],
}

/// What a player is told of a way before taking it.
#[derive(Clone, Debug, PartialEq)]
pub struct Signpost {
    pub category: Option<Category>,
    pub letters: usize,
    pub twist: Twist,
    pub reward: Reward,
}

/// The end of a challenge. Of each pair, the first is the player's and the second the friend's.
#[derive(Clone)]
pub struct Duel {
    /// The name that they typed, if they did.
    pub friend: String,
    pub words: Vec<DuelWord>,
    pub second_try: [bool; 2],
    /// What there is to send back.
    pub answer: Option<Challenge>,
    pub rematch: Option<Start>,
}

#[derive(Clone)]
pub struct DuelWord {
    pub word: String,
    /// Whoever made up the words has no side.
    pub sides: [Option<Side>; 2],
}

#[derive(Clone)]
pub struct Side {
    pub board: Board,
    pub helped: bool,
}

impl Side {
    pub fn outcome(&self) -> Outcome {
        Outcome::new(
            Mode::Challenge,
            self.board.status == Status::Won,
            self.helped,
        )
    }
}

impl Duel {
    /// The words solved, those solved without help, and the misses on them. `None` for someone who has not played.
    pub fn tally(&self, side: usize) -> Option<(usize, usize, usize)> {
        let sides = self
            .words
            .iter()
            .map(|word| word.sides[side].as_ref())
            .collect::<Option<Vec<_>>>()?;
        let solved = || sides.iter().filter(|side| side.outcome().is_success());
        Some((
            solved().count(),
            solved().filter(|side| !side.helped).count(),
            solved().map(|side| side.board.misses()).sum(),
        ))
    }

    /// `Greater` if the player did better, which is decided in the order of the tally.
    pub fn verdict(&self) -> Option<std::cmp::Ordering> {
        let merit = |side| {
            self.tally(side)
                .map(|(solved, unaided, misses)| (solved, unaided, std::cmp::Reverse(misses)))
        };
        Some(merit(0)?.cmp(&merit(1)?))
    }
}

#[derive(Clone)]
pub struct Standings {
    pub plan: MatchPlan,
    pub scores: Vec<u32>,
    /// The seat to guess, or that finished the round.
    pub turn: usize,
    pub timer: Option<Timer>,
    pub missed: Vec<String>,
}

/// What is left of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub left: Duration,
    pub paused: bool,
}

impl Timer {
    pub fn seconds(self) -> u64 {
        self.left.as_secs_f32().ceil() as u64
    }
}

impl Standings {
    pub fn name(&self, seat: usize) -> &str {
        self.plan.names.get(seat).map_or("", String::as_str)
    }

    pub fn ranked(&self) -> Vec<(usize, &str, u32)> {
        let names = self.plan.names.iter().map(String::as_str);
        ranked(names.zip(self.scores.iter().copied()))
    }
}

/// Each name with its place and its score, best first. Equal scores share a place.
pub fn ranked<'a>(
    scores: impl Iterator<Item = (&'a str, u32)> + Clone,
) -> Vec<(usize, &'a str, u32)> {
    let place = |score: u32| 1 + scores.clone().filter(|&(_, other)| other > score).count();
    let placed = scores
        .clone()
        .map(|(name, score)| (place(score), name, score));
    let mut ranked: Vec<_> = placed.collect();
    ranked.sort_by_key(|&(place, ..)| place);
    ranked
}
