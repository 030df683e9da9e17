//! What a front end may show of a table. The answer is in it only once the round is over.

use jiff::civil::Date;

use super::table::Table;
use super::{Desk, Pending, Plan, Session};
use crate::game::{Board, Letter, Place, Turn};
use crate::solver::{Advice, Review};
use crate::store::{Mode, Record};
use crate::words;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Differs from round to round.
    pub uid: i64,
    /// For naming the mode. What it allows is in the other fields.
    pub mode: Mode,
    pub board: Board,
    pub last: Option<Turn>,
    pub timed_out: bool,
    pub taken_back: Option<Letter>,
    pub category: Option<String>,
    pub day: Option<Date>,
    /// The round's number, and how many there will be.
    pub number: Option<(usize, Option<usize>)>,
    /// Once asked for, with the answer masked in it, and in full at the end.
    pub clue: Option<String>,
    pub helped: bool,
    /// A hint, or the computer's next guess.
    pub advice: Pending<Advice>,
    /// False while the computer has the seat.
    pub can_guess: bool,
    pub has_clue: bool,
    pub has_hints: bool,
    pub can_take_back: bool,
    /// The pickers show something other than this round, which they will apply after.
    pub choice_waits: bool,
    /// The seconds left of this turn, and whether the timer is paused.
    pub timer: Option<(u64, bool)>,
    pub standings: Option<Standings>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub answer: Vec<Place>,
    pub review: Pending<Review>,
    /// Whether the word is hidden from now on; `None` if it cannot be.
    pub hidden: Option<bool>,
    pub after: After,
}

/// What saying yes at the end of a round leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Again,
    NextRound,
    Standings,
    TodaysWord,
    /// Ordinary rounds, after the daily word or a second try.
    Elsewhere,
    /// The player in this seat must type a word first.
    Secret(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub plan: Plan,
    pub scores: Vec<u32>,
    /// The seat to guess, or that finished the round.
    pub turn: usize,
    /// Whether the seats take turns within a round.
    pub shared: bool,
    pub ended: bool,
    pub missed: Vec<String>,
}

impl Standings {
    pub fn name(&self, seat: usize) -> &str {
        self.plan.names.get(seat).map_or("", String::as_str)
    }

    /// Each seat's place, name and score, best first. Equal scores share a place.
    pub fn ranked(&self) -> Vec<(usize, &str, u32)> {
        let place = |score: u32| 1 + self.scores.iter().filter(|&&other| other > score).count();
        let mut ranked: Vec<_> =
            self.scores.iter().enumerate().map(|(seat, &score)| (place(score), self.name(seat), score)).collect();
        ranked.sort_by_key(|&(place, ..)| place);
        ranked
    }
}

impl Session {
    /// The round at the current desk.
    pub fn view(&self) -> Option<View> {
        let table = self.table()?;
        let mut view = self.view_of(table);
        if self.desk == Desk::Play {
            let chosen = table.record.about.mode == Mode::Chosen;
            view.number = Some((self.round_number as usize, None));
            view.choice_waits = !table.record.over()
                && (table.record.round.rules() != self.choice.rules
                    || table.level != self.choice.level
                    || !(chosen || self.fits()(&table.record)));
        }
        Some(view)
    }

    /// The round opened from the history.
    pub fn inspected(&self) -> Option<View> {
        Some(self.view_of(self.book.as_ref()?.inspected.as_ref()?))
    }

    fn view_of(&self, table: &Table) -> View {
        let (Record { about, round }, allows) = (&table.record, table.allows());
        let over = table.record.over();
        let clue =
            |clue: &String| if over { clue.clone() } else { words::masked(clue, round.spelling(), round.alphabet()) };
        let now = self.now().timestamp();
        View {
            uid: about.uid,
            mode: about.mode,
            board: round.board(),
            last: table.last,
            timed_out: table.timed_out,
            taken_back: table.taken_back.filter(|_| table.last.is_none()),
            category: about.category.clone(),
            day: about.day,
            number: table.contest.as_ref().map(|contest| (contest.words.len() + 1, contest.total)),
            clue: about.clue.as_ref().filter(|_| over || about.clue_shown).map(clue),
            helped: about.helped(),
            advice: table.advice.clone(),
            can_guess: allows.guessing,
            has_clue: about.clue.is_some(),
            has_hints: allows.coach,
            can_take_back: table.can_take_back(),
            choice_waits: false,
            timer: table
                .timer
                .filter(|_| table.live())
                .map(|timer| (timer.left(now).as_secs_f32().ceil() as u64, timer.paused())),
            standings: table.contest.as_ref().map(|contest| Standings {
                plan: contest.plan.clone(),
                scores: contest.scores(round),
                turn: contest.turn,
                shared: contest.dealt(),
                ended: contest.ended,
                missed: contest.missed(round),
            }),
            ending: over.then(|| Ending {
                answer: round.answer().to_vec(),
                review: table.review.clone(),
                hidden: allows.hiding.then_some(table.word_hidden),
                after: self.after(table),
            }),
        }
    }

    fn after(&self, table: &Table) -> After {
        match (&table.contest, self.desk) {
            (Some(contest), _) if !contest.dealt() => After::Secret(contest.next_setter()),
            (Some(contest), _) if contest.is_last_round() => After::Standings,
            (Some(_), _) => After::NextRound,
            (None, Desk::Daily) if self.daily_is_stale() => After::TodaysWord,
            (None, Desk::Daily | Desk::Retry) => After::Elsewhere,
            (None, Desk::Play | Desk::Together) => After::Again,
        }
    }
}
