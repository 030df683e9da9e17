//! A match: teams on dealt words, two friends, or the player against the computer.

use std::collections::HashSet;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::match_log::{Entry, Position};
use super::{Activity, Flow};
use crate::game::{Alphabet, Guess, Round, Status, Word};
use crate::play::act::offered;
use crate::play::dealer::Dealer;
use crate::play::problem::tidy_name;
use crate::play::scene::{Company, Count, Next, Note, Standings, Timer};
use crate::play::table::{Framing, Table};
use crate::play::{
    Act, Event, MatchKind, MatchPlan, Mode, Offer, Problem, Result, Scene, Secret, Start,
};
use crate::store::{About, Open, PastMatch, Record};

/// Long enough to read the computer's reason.
const COMPUTERS_PACE: Duration = Duration::from_millis(2500);

pub(super) struct Match {
    table: Table,
    state: State,
    /// How much of the turn had been used when the timer last started or stopped.
    used: Duration,
    /// When the timer started; `None` while it is paused.
    since: Option<Timestamp>,
}

#[derive(Clone, Serialize, Deserialize)]
struct State {
    /// Names it among the past matches.
    #[serde(default)]
    id: i64,
    plan: MatchPlan,
    /// How many rounds there will be, if that is known.
    total: Option<usize>,
    /// The scores before this round.
    banked: Vec<u32>,
    /// The earlier rounds' words, and whether each was found.
    words: Vec<(String, bool)>,
    log: Vec<Entry>,
    ended: bool,
}

fn with_tidy_names(mut plan: MatchPlan) -> Result<MatchPlan> {
    let mut seen = HashSet::new();
    for name in &mut plan.names {
        *name = tidy_name(name)?;
        if !seen.insert(name.to_lowercase()) {
            return Err(Problem::NameTaken(name.clone()));
        }
    }
    Ok(plan)
}

fn secret_round(secret: &Secret, plan: &MatchPlan) -> Result<Record> {
    let word = Word::new(&secret.word)?;
    let chosen = plan.choice.lang.as_deref().and_then(Alphabet::new);
    let alphabet = chosen
        .unwrap_or_else(Alphabet::english)
        .or_better_for(word.as_str());
    let parts = secret
        .clue
        .split(|c: char| c.is_whitespace() || c.is_control());
    let clue = parts
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" ");
    let about = About {
        clue: Some(clue).filter(|clue| !clue.is_empty()),
        ..plan.kind.mode().about()
    };
    let round = Round::new(
        word.clone(),
        &alphabet.for_typed(&word),
        plan.choice.rules(),
    );
    Ok(Record::new(about, round))
}

impl Match {
    pub fn begin(plan: MatchPlan, secret: &Secret, dealer: &mut Dealer) -> Result<Self> {
        let mut plan = with_tidy_names(plan)?;
        plan.choice.lang = plan.choice.lang.or(dealer.profiles.choice(Mode::Solo).lang);
        let mut total = None;
        if plan.kind == MatchKind::Teams {
            let packs = dealer.packs(&plan.choice)?;
            let words = dealer.pool(&packs, &plan.choice)?.len();
            total = Some(plan.rounds.unwrap_or(words).min(words));
        }
        let id = rand::random_range(1..i64::MAX);
        let banked = vec![0; plan.names.len()];
        let state = State {
            id,
            plan,
            total,
            banked,
            words: Vec::new(),
            log: Vec::new(),
            ended: false,
        };
        let begun = Self::deal(state, secret, dealer)?;
        if total.is_some() {
            dealer
                .profiles
                .class
                .keep_teams(&begun.state.plan, &mut dealer.world);
        }
        Ok(begun)
    }

    pub fn resume(record: Record, state: Value) -> Option<Self> {
        Some(Self::new(record, serde_json::from_value(state).ok()?, None))
    }

    fn new(record: Record, state: State, since: Option<Timestamp>) -> Self {
        Self {
            table: Table::new(record),
            state,
            used: Duration::ZERO,
            since,
        }
    }

    fn deal(state: State, secret: &Secret, dealer: &mut Dealer) -> Result<Self> {
        let plan = &state.plan;
        let record = if plan.kind == MatchKind::Teams {
            let packs = dealer.packs(&plan.choice)?;
            let mut pool = dealer.pool(&packs, &plan.choice)?;
            pool.retain(|(_, it)| state.words.iter().all(|(word, _)| word != it.word.as_str()));
            dealer.draw(&pool, plan.choice.rules(), Mode::Teams)?
        } else {
            secret_round(secret, plan)?
        };
        Ok(Self::new(record, state, Some(dealer.now())))
    }

    fn kind(&self) -> MatchKind {
        self.state.plan.kind
    }

    fn position(&self) -> Position {
        let State {
            banked, words, log, ..
        } = &self.state;
        let start = Position::at_start(self.kind(), words.len(), banked.clone());
        start.fold(self.kind(), log, &self.table.record.round)
    }

    fn is_last_round(&self) -> bool {
        self.state
            .total
            .is_some_and(|total| self.state.words.len() + 1 >= total)
    }

    /// `None` unless a timed turn is under way.
    fn timer(&self, now: Timestamp) -> Option<Timer> {
        let length = match self.kind() {
            _ if self.table.is_over() || self.state.ended => return None,
            MatchKind::Computer => COMPUTERS_PACE,
            _ => Duration::from_secs(self.state.plan.turn_seconds?.into()),
        };
        let left = length.saturating_sub(self.used_by(now));
        Some(Timer {
            left,
            paused: self.since.is_none(),
        })
    }

    /// A clock that was set back has run for no time.
    fn used_by(&self, now: Timestamp) -> Duration {
        let run = self
            .since
            .and_then(|since| now.duration_since(since).try_into().ok());
        self.used + run.unwrap_or_default()
    }

    fn pause(&mut self, paused: bool, now: Timestamp) {
        self.used = self.used_by(now);
        self.since = (!paused).then_some(now);
    }

    /// Gives the turn its full time again, leaving a paused timer paused.
    fn wind(&mut self, now: Timestamp) {
        self.used = Duration::ZERO;
        self.since = self.since.map(|_| now);
    }

    /// An act at the table, by the seat whose turn it is.
    fn play(&mut self, act: Act, dealer: &mut Dealer) {
        let guesses = |table: &Table| table.record.round.history().len();
        let seat = self.position().turn;
        let before = guesses(&self.table);
        let gives_up = matches!(act, Act::GiveUp);
        self.table.act(act, dealer);
        if gives_up {
            self.state.log.push(Entry::GaveUp);
        } else if guesses(&self.table) > before {
            self.state.log.push(Entry::Guess(seat));
            self.wind(dealer.now());
        }
    }

    fn computer_guesses(&mut self, dealer: &mut Dealer) {
        if let Some(advice) = self.table.advice() {
            let letter = Guess::Letter(advice.letter.as_char());
            self.play(
                Act::Guess(advice.only.clone().map_or(letter, Guess::Word)),
                dealer,
            );
        }
    }

    fn take_back(&mut self, dealer: &mut Dealer) {
        let undone = match self.state.log.pop() {
            Some(Entry::Adjust(..)) | None => return,
            Some(Entry::Guess(_)) => self.table.take_back(),
            Some(Entry::Timeout(_) | Entry::GaveUp) => {
                self.table.reopen();
                None
            }
        };
        self.wind(dealer.now());
        self.table.happen(Event::TakenBack(undone), dealer);
    }

    fn next_round(&mut self, secret: &Secret, dealer: &mut Dealer) -> Result<()> {
        let round = &self.table.record.round;
        let mut state = State {
            banked: self.position().scores,
            log: Vec::new(),
            ..self.state.clone()
        };
        state
            .words
            .push((round.spelling().to_string(), round.status() == Status::Won));
        match Self::deal(state, secret, dealer) {
            // Its list was shortened or deleted in the middle.
            Err(Problem::NoWordsLeft | Problem::ListGone) => self.end(true, dealer),
            next => *self = next?,
        }
        Ok(())
    }

    fn end(&mut self, ended: bool, dealer: &mut Dealer) {
        self.pause(true, dealer.now());
        self.state.ended = ended;
        dealer.tell(if ended { Event::Ended } else { Event::Dealt });
    }

    /// Keeps how it stands among the past matches, at the end of a round that people have played.
    fn keep_result(&self, dealer: &mut Dealer) {
        let State {
            id,
            plan,
            words,
            ended,
            ..
        } = &self.state;
        let scores = self.position().scores;
        let rounds = words.len() + usize::from(self.table.is_over());
        let has_result =
            (*ended || self.table.is_over()) && (rounds > 0 || scores.iter().any(|&it| it > 0));
        if has_result && plan.kind != MatchKind::Computer {
            let past = PastMatch {
                mode: plan.kind.mode().tag().into(),
                at: dealer.now(),
                // Points may have been won in a round that was left.
                rounds: rounds.max(1),
                scores: plan.names.iter().cloned().zip(scores).collect(),
            };
            dealer
                .world
                .store
                .keep_match(dealer.profiles.current(), *id, past);
        }
    }

    fn standings(&self, now: Timestamp) -> Standings {
        let round = &self.table.record.round;
        let Position { turn, scores } = self.position();
        let earlier = self.state.words.iter().filter(|(_, found)| !found);
        let mut missed: Vec<String> = earlier.map(|(word, _)| word.clone()).collect();
        if round.status() == Status::Lost {
            missed.push(round.spelling().to_string());
        }
        Standings {
            plan: self.state.plan.clone(),
            scores,
            turn,
            timer: self.timer(now),
            missed,
        }
    }

    fn next(&self, standings: &Standings) -> Next {
        match self.kind() {
            MatchKind::Teams if self.is_last_round() => Next::Standings,
            MatchKind::Teams => Next::Round,
            MatchKind::Friend => Next::Secret(standings.name(standings.turn).into()),
            MatchKind::Computer => Next::Secret(standings.name(0).into()),
        }
    }
}

impl Activity for Match {
    fn scene(&self, dealer: &Dealer) -> Scene {
        let standings = self.standings(dealer.now());
        if self.state.ended {
            return Scene::Standings(standings);
        }
        let framing = Framing {
            count: Some(Count::Round(self.state.words.len() + 1, self.state.total)),
            note: dealer
                .library
                .too_long(&self.state.plan.choice)
                .then_some(Note::TooLong),
            next: self.next(&standings),
            company: Company::Match(Box::new(standings)),
        };
        self.table.scene(framing, dealer)
    }

    fn offers(&self, dealer: &Dealer) -> Vec<Offer> {
        if self.state.ended {
            return vec![Offer::EndMatch];
        }
        let timer = self.timer(dealer.now());
        let is_over = self.table.is_over();
        let has_people = self.kind() != MatchKind::Computer;
        let mut offers = offered([
            (Offer::Step, !has_people && !is_over),
            (Offer::Secret, is_over && self.kind() != MatchKind::Teams),
            (Offer::Pause, timer.is_some()),
            (Offer::TakeBack, has_people && !self.state.log.is_empty()),
            (Offer::Adjust, has_people),
            (Offer::EndMatch, true),
        ]);
        if is_over || (has_people && !timer.is_some_and(|timer| timer.paused)) {
            let own = self.table.offers(dealer).into_iter();
            offers.extend(own.filter(|&it| it != Offer::Next || self.kind() == MatchKind::Teams));
        }
        offers
    }

    fn act(&mut self, act: Act, dealer: &mut Dealer) -> Result<Flow> {
        match act {
            Act::Next if self.is_last_round() => self.end(true, dealer),
            Act::Next => self.next_round(&Secret::default(), dealer)?,
            Act::Secret(secret) => self.next_round(&secret, dealer)?,
            Act::EndMatch(ended) => self.end(ended, dealer),
            Act::Pause(paused) => self.pause(paused, dealer.now()),
            Act::TakeBack => self.take_back(dealer),
            Act::Step => self.computer_guesses(dealer),
            Act::Adjust(seat, points) => {
                let score = self.position().scores.get(seat).copied();
                if score.is_some_and(|score| score.checked_add_signed(points).is_some()) {
                    self.state.log.push(Entry::Adjust(seat, points));
                }
            }
            act => self.play(act, dealer),
        }
        self.keep_result(dealer);
        self.table.collect().map(|()| Flow::Stay)
    }

    /// When the timer runs out, the computer guesses or a team's turn passes, at no cost.
    fn tick(&mut self, dealer: &mut Dealer) -> Result<Option<Duration>> {
        self.table.tick(dealer)?;
        let now = dealer.now();
        let running = |it: &Self| {
            it.timer(now)
                .filter(|timer| !timer.paused)
                .map(|timer| timer.left)
        };
        match (running(self), self.kind()) {
            (Some(Duration::ZERO), MatchKind::Computer) => self.computer_guesses(dealer),
            (Some(Duration::ZERO), _) => {
                self.state.log.push(Entry::Timeout(self.position().turn));
                self.wind(now);
                self.table.happen(Event::TimedOut, dealer);
            }
            _ => {}
        }
        if self.kind() == MatchKind::Computer && !self.table.is_over() {
            self.table.ask_advice(dealer);
            self.table.collect()?;
        }
        let to_next_second =
            |left: Duration| Duration::from_millis(u64::from(left.subsec_millis()) + 10);
        Ok(running(self)
            .filter(|left| !left.is_zero())
            .map(to_next_second))
    }

    fn open(&self) -> Option<Open> {
        Some(self.table.open(Some(json!(self.state))))
    }

    fn suits(&mut self, _: &Start, _: &mut Dealer) -> Result<bool> {
        Ok(true)
    }

    fn waits(&self) -> bool {
        false
    }
}
