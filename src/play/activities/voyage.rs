//! The Voyage as it is played: a word, a fork, the next word. Its rules are in `flight`.

use std::collections::HashSet;
use std::time::Duration;

use jiff::civil::Date;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::evil::{self, Dodger};
use super::{Activity, Flow, run};
use crate::flight::{HEIGHTS, LEGS, Log, Way};
use crate::game::{Alphabet, Word};
use crate::play::dealer::{Dealer, Packed, about, all_but_the_daily, words_of};
use crate::play::scene::{Company, Count, Flight, Fork, Next, Signpost};
use crate::play::table::{Framing, Table};
use crate::play::{Act, Event, Mode, Offer, Problem, Result, Scene, Start};
use crate::store::{About, Mark, Open, Record, Run, stable_id};
use crate::words;

pub(super) struct Voyage {
    table: Table,
    state: State,
    dragon: Dodger,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct State {
    /// As it stood when the word on the table was dealt.
    #[serde(flatten)]
    log: Log,
    /// The best score at its height before this flight, and whether a landing would open the next height.
    best: u32,
    opens: bool,
    landed: bool,
    fork: Option<[Way; 2]>,
    /// That of a daily flight, whose summary is kept until the day is over.
    day: Option<Date>,
}

/// The height that the player's next flight is at.
fn height(dealer: &mut Dealer) -> Result<u8> {
    dealer.ledger()?;
    let highest = dealer
        .figures
        .totals()
        .map_or(0, |totals| totals.flights.highest);
    Ok(dealer
        .profiles
        .choice(Mode::Voyage)
        .height
        .unwrap_or(highest)
        .min(highest))
}

impl State {
    fn mode(&self) -> Mode {
        if self.day.is_some() {
            Mode::DailyVoyage
        } else {
            Mode::Voyage
        }
    }

    /// The words that it may deal. A daily flight's are the same for everyone.
    fn words(&self, alphabet: &Alphabet, dealer: &Dealer) -> Vec<Word> {
        match self.day {
            Some(day) => all_but_the_daily(alphabet, day),
            None => evil::rested(Mode::Voyage, alphabet, dealer),
        }
    }

    /// Words that the player has not been dealt yet come first, while most are such.
    fn ways(&self, alphabet: &Alphabet, dealer: &mut Dealer) -> Result<[Way; 2]> {
        let mut open: HashSet<Word> = self.words(alphabet, dealer).into_iter().collect();
        let player = dealer.profiles.current();
        let dealt = dealer
            .world
            .store
            .marked(player, Mark::Dealt, alphabet.code())?;
        if self.day.is_none() && 2 * dealt.len() < open.len() {
            open.retain(|word| !dealt.contains(word.as_str()));
        }
        // "Music" in the category Music is no riddle.
        let is_fair = |(pack, entry): &Packed<'_>| {
            open.contains(&entry.word)
                && !pack
                    .name
                    .to_lowercase()
                    .contains(&entry.word.as_str().to_lowercase())
        };
        let entries: Vec<_> = words_of(words::builtin(alphabet.code()))
            .filter(is_fair)
            .map(|(_, entry)| entry)
            .collect();
        self.log.ways(&entries).ok_or(Problem::NoWordsLeft)
    }
}

fn found(way: &Way, alphabet: &Alphabet) -> Option<Packed<'static>> {
    words::find(alphabet.code(), &Word::new(&way.word).ok()?).map(|(pack, entry)| (&**pack, entry))
}

impl Voyage {
    pub fn begin(mode: Mode, dealer: &mut Dealer) -> Result<Self> {
        let alphabet = dealer.profiles.choice(mode).language();
        let mut state = State::default();
        if mode == Mode::DailyVoyage {
            let seed = stable_id(format!("voyage {} {}", alphabet.code(), dealer.today()));
            state.log = Log::new(seed as u64, 0, usize::MAX);
            state.day = Some(dealer.today());
        } else {
            let height = height(dealer)?;
            let flights = dealer
                .figures
                .totals()
                .map(|totals| totals.flights.clone())
                .unwrap_or_default();
            state.log = Log::new(dealer.world.rng.random(), height, flights.begun);
            state.best = flights.bests(alphabet.code())[usize::from(height)];
            state.opens = height == flights.highest && usize::from(height) + 1 < HEIGHTS;
        }
        let [first, _] = state.ways(&alphabet, dealer)?;
        Self::deal(state, first, run::first(LEGS).id, &alphabet, dealer)
    }

    pub fn resume(record: Record, state: Value) -> Option<Self> {
        Some(Self::new(record, serde_json::from_value(state).ok()?))
    }

    fn new(record: Record, state: State) -> Self {
        Self {
            table: Table::rationed(record, state.log.clues_here()),
            state,
            dragon: Dodger::default(),
        }
    }

    fn deal(
        mut state: State,
        way: Way,
        run: i64,
        alphabet: &Alphabet,
        dealer: &mut Dealer,
    ) -> Result<Self> {
        let word = found(&way, alphabet).ok_or(Problem::NoWordsLeft)?;
        state.log.way = way;
        state.fork = None;
        let (log, mode) = (&state.log, state.mode());
        let mut about = about(word, mode);
        let mut answer = word.1.word.clone();
        if log.is_at_the_dragon() {
            let words = state.words(alphabet, dealer);
            answer = Dodger::first(&words, alphabet, answer.size(), log.seed).unwrap_or(answer);
            about = About {
                seed: Some(log.seed),
                ..mode.about()
            };
        }
        if state.day.is_some() {
            about.uid = stable_id(format!("leg {} {}", log.seed, log.legs.len()));
        }
        dealer.world.store.mark(
            dealer.profiles.current(),
            Mark::Dealt,
            alphabet.code(),
            Vec::new(),
            Some(answer.to_string()),
        );
        about.run = Some(Run {
            id: run,
            number: log.legs.len() + 1,
            total: LEGS,
        });
        about.height = Some(log.height);
        let mut record = Record::new(about, log.round(answer, alphabet));
        record.help.shown = (0..record.round.history().len()).collect();
        Ok(Self::new(record, state))
    }

    /// With the word on the table behind it, once that is over.
    fn log(&self) -> Log {
        let Record { round, help, .. } = &self.table.record;
        if self.table.is_over() {
            self.state.log.after(round, help.clue_shown)
        } else {
            self.state.log.clone()
        }
    }

    fn flight(&self) -> Flight {
        let Record { round, help, .. } = &self.table.record;
        let log = &self.state.log;
        let now = self.log();
        Flight {
            language: round.alphabet().name(),
            leg: log.legs.len() + usize::from(self.state.fork.is_some()),
            twist: log.way.twist,
            reward: log.way.reward,
            best: self.state.best,
            opened: self.state.opens && now.has_arrived(),
            day: self.state.day,
            prize: Log::prize(round.board().hidden(), help.clue_shown),
            log: now,
        }
    }

    fn fork(&self, ways: &[Way; 2]) -> Fork {
        let flight = self.flight();
        let alphabet = self.table.record.round.alphabet();
        let signpost = |way: &Way| {
            let mut then = flight.log.clone();
            then.way = way.clone();
            Signpost {
                category: found(way, alphabet)
                    .filter(|_| !then.hides_category())
                    .map(|(pack, _)| pack.category()),
                letters: Word::new(&way.word).map_or(0, |word| word.size()),
                twist: way.twist,
                reward: way.reward,
            }
        };
        Fork {
            ways: ways.each_ref().map(signpost),
            flight,
        }
    }

    fn is_begun(&self) -> bool {
        !self.state.log.legs.is_empty() || self.table.record.is_begun()
    }
}

impl Activity for Voyage {
    fn scene(&self, dealer: &Dealer) -> Scene {
        let State {
            log, landed, fork, ..
        } = &self.state;
        if *landed {
            return Scene::Flight(Box::new(self.flight()));
        } else if let Some(ways) = fork {
            return Scene::Fork(Box::new(self.fork(ways)));
        }
        let framing = Framing {
            count: Some(Count::Word(log.legs.len() + 1, LEGS)),
            company: Company::Flight(Box::new(self.flight())),
            note: None,
            next: if log.ends_with(&self.table.record.round) {
                Next::Landing
            } else {
                Next::Leg
            },
        };
        let mut scene = self.table.scene(framing, dealer);
        if let Scene::Guessing(it) = &mut scene
            && log.hides_category()
        {
            it.stage.heading.category = None;
        }
        scene
    }

    fn offers(&self, dealer: &Dealer) -> Vec<Offer> {
        match self.state {
            State {
                landed: true,
                day: Some(_),
                ..
            } => Vec::new(),
            State { landed: true, .. } => vec![Offer::Next],
            State { fork: Some(_), .. } => vec![Offer::Choose],
            _ => self.table.offers(dealer),
        }
    }

    fn act(&mut self, act: Act, dealer: &mut Dealer) -> Result<Flow> {
        let alphabet = self.table.record.round.alphabet().clone();
        let onward = State {
            log: self.log(),
            ..self.state.clone()
        };
        match act {
            Act::Next if self.state.landed => return Ok(Flow::Again),
            Act::Next if self.state.log.ends_with(&self.table.record.round) => {
                self.state.landed = true;
                dealer.tell(Event::Ended);
            }
            Act::Next => {
                self.state.fork = Some(onward.ways(&alphabet, dealer)?);
                dealer.tell(Event::Forked);
            }
            Act::Choose(side) => {
                let Some(way) = self.state.fork.iter().flatten().nth(side).cloned() else {
                    return Ok(Flow::Stay);
                };
                let run = self
                    .table
                    .record
                    .about
                    .run
                    .unwrap_or_else(|| run::first(LEGS));
                *self = Self::deal(onward, way, run.id, &alphabet, dealer)?;
            }
            act => {
                self.dragon.act(&mut self.table, act, dealer, |dealer| {
                    self.state.words(&alphabet, dealer)
                });
                self.table.record.about.score = self.table.is_over().then(|| self.log().score());
            }
        }
        Ok(Flow::Stay)
    }

    fn tick(&mut self, dealer: &mut Dealer) -> Result<Option<Duration>> {
        self.table.tick(dealer).map(|()| None)
    }

    fn open(&self) -> Option<Open> {
        let is_kept = !self.state.landed || self.state.day.is_some();
        Some(self.table.open(is_kept.then(|| json!(self.state))))
    }

    /// Each language has its own flight. One that was begun on an earlier day, or at another height, is finished first.
    fn suits(&mut self, start: &Start, dealer: &mut Dealer) -> Result<bool> {
        let is_idle = self.state.landed || !self.is_begun();
        if is_idle && self.state.day.is_some_and(|day| day != dealer.today()) {
            // Without its day, it does not wait in the store.
            self.state.day = None;
            return Ok(false);
        }
        let is_at_its_height =
            self.state.day.is_some() || self.is_begun() || self.state.log.height == height(dealer)?;
        let chosen = dealer.profiles.choice(start.mode()).language();
        Ok(is_at_its_height && self.table.record.round.alphabet().code() == chosen.code())
    }

    fn waits(&self) -> bool {
        self.is_begun() && (!self.state.landed || self.state.day.is_some())
    }
}
