//! A friend's challenge: a run of their words, which ends on both results side by side.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Activity, Flow};
use crate::challenge::{Challenge, Clue, Kind, Riddle, Try};
use crate::game::{Alphabet, Rules};
use crate::play::dealer::{Dealer, about};
use crate::play::scene::{Duel, DuelWord, Next, Side};
use crate::play::table::{Framing, Table};
use crate::play::{Act, Choice, Event, Mode, Offer, Problem, Result, Scene, Start};
use crate::store::{About, Open, Record, Run, stable_id};
use crate::words;

pub(super) struct Contest {
    challenge: Challenge,
    /// The player's, at the words that are over.
    tries: Vec<Try>,
    /// `None` for a reply, in which there is nothing to play.
    table: Option<Table>,
    is_own: bool,
    /// Set once it has ended.
    duel: Option<Duel>,
}

#[derive(Serialize, Deserialize)]
struct State {
    received: String,
    /// A reply's code for each word that is over, since a code has as many tries for one word as for the next.
    done: Vec<String>,
    is_own: bool,
}

/// The challenge that an open round is part of.
pub(super) fn of(state: &Value) -> Option<Challenge> {
    Challenge::read(state["received"].as_str()?).ok()
}

impl Contest {
    pub fn begin(challenge: &Challenge, dealer: &mut Dealer) -> Result<Self> {
        let mut contest = Self::new(challenge.clone());
        if challenge.kind != Kind::ToPlay {
            contest.duel = Some(duel(challenge, None));
        } else if dealer.ledger()?.run(contest.id()).next().is_some() {
            contest.deal(Mode::SecondTry);
        } else {
            contest.deal(Mode::Challenge);
        }
        Ok(contest)
    }

    /// A new word, which the player tries first and then sends.
    pub fn rematch(alphabet: &Alphabet, rules: Rules, dealer: &mut Dealer) -> Result<Self> {
        words::language(alphabet.code()).ok_or(Problem::NoBuiltinWords(alphabet.name()))?;
        let choice = Choice {
            lang: Some(alphabet.code().into()),
            ..Choice::default()
        }
        .with_rules(rules);
        let packs = dealer.packs(&choice)?;
        let pool = dealer.pool(&packs, &choice)?;
        let word = dealer
            .draw(&pool, rules, Mode::Challenge)?
            .round
            .spelling()
            .clone();
        let challenge = Challenge::new(alphabet, rules, vec![Riddle::new(word, Clue::Builtin)]);
        Ok(Self {
            is_own: true,
            ..Self::begin(&challenge, dealer)?
        })
    }

    pub fn resume(record: Record, state: Value) -> Option<Self> {
        let challenge = of(&state)?;
        let State { done, is_own, .. } = serde_json::from_value(state).ok()?;
        let own_try = |code: &String| Challenge::read(code).ok()?.words.pop()?.tries.pop();
        Some(Self {
            tries: done.iter().map(own_try).collect::<Option<_>>()?,
            table: Some(Table::new(record)),
            is_own,
            ..Self::new(challenge)
        })
    }

    fn new(challenge: Challenge) -> Self {
        Self {
            challenge,
            tries: Vec::new(),
            table: None,
            is_own: false,
            duel: None,
        }
    }

    fn id(&self) -> i64 {
        stable_id(self.challenge.code())
    }

    /// Puts the first word that has not been tried on the table.
    fn deal(&mut self, mode: Mode) {
        let Challenge {
            alphabet,
            words: riddles,
            ..
        } = &self.challenge;
        let riddle = &riddles[self.tries.len()];
        let mut about = match &riddle.clue {
            Clue::Builtin
                if let Some((pack, entry)) = words::find(alphabet.code(), &riddle.word) =>
            {
                about((pack, entry), mode)
            }
            Clue::Own(clue) => About {
                clue: Some(clue.clone()),
                ..mode.about()
            },
            _ => mode.about(),
        };
        about.run = Some(Run {
            id: self.id(),
            number: self.tries.len() + 1,
            total: riddles.len(),
        });
        let round = self.challenge.round(riddle);
        self.table = Some(Table::new(Record::new(about, round)));
    }

    /// The words that are over, each with the player's try after the challenger's.
    fn played(&self) -> impl Iterator<Item = Riddle> {
        let riddles = self.challenge.words.iter().cloned();
        riddles.zip(&self.tries).map(|(mut riddle, own)| {
            riddle.tries.push(own.clone());
            riddle
        })
    }

    fn end(&mut self, mode: Mode) {
        let played = Challenge {
            words: self.played().collect(),
            ..self.challenge.clone()
        };
        // It goes back without the name, which was the challenger's.
        let mut answer = Challenge::new(&played.alphabet, played.rules, played.words.clone());
        if !self.is_own {
            answer.kind = match mode {
                Mode::SecondTry => Kind::ReplyToSecondTry,
                _ => Kind::Reply,
            };
            // The clues have done their work.
            answer.words.iter_mut().for_each(|it| it.clue = Clue::None);
        }
        self.duel = Some(Duel {
            answer: Some(answer),
            ..duel(&played, Some(mode))
        });
    }

    fn state(&self) -> Value {
        let code = |riddle| {
            let reply = Challenge {
                kind: Kind::Reply,
                words: vec![riddle],
                ..self.challenge.clone()
            };
            reply.code()
        };
        json!(State {
            received: self.challenge.code(),
            done: self.played().map(code).collect(),
            is_own: self.is_own
        })
    }
}

/// Each word's last try is the player's if it has just been `played_in` a mode here, and else the friend's.
fn duel(challenge: &Challenge, played_in: Option<Mode>) -> Duel {
    let word = |riddle: &Riddle| {
        let side = |tried: &Try| {
            Some(Side {
                board: challenge.replay(riddle, tried)?.board().clone(),
                helped: tried.helped,
            })
        };
        let mut latest = riddle.tries.iter().rev().map(side);
        let mut sides = [latest.next().flatten(), latest.next().flatten()];
        if played_in.is_none() {
            sides.reverse();
        }
        DuelWord {
            word: riddle.word.to_string(),
            sides,
        }
    };
    let language = words::language(challenge.alphabet.code());
    Duel {
        friend: challenge.name.clone(),
        words: challenge.words.iter().map(word).collect(),
        second_try: [
            played_in == Some(Mode::SecondTry),
            challenge.kind == Kind::ReplyToSecondTry,
        ],
        answer: None,
        rematch: language.map(|it| Start::Rematch(it, challenge.rules)),
    }
}

impl Activity for Contest {
    fn scene(&self, dealer: &Dealer) -> Scene {
        let is_last = self.tries.len() + 1 >= self.challenge.words.len();
        let next = if is_last { Next::Summary } else { Next::Word };
        match (&self.duel, &self.table) {
            (Some(duel), _) => Scene::Duel(Box::new(duel.clone())),
            (None, Some(table)) => table.scene(Framing::alone(next), dealer),
            (None, None) => Scene::Dealing,
        }
    }

    fn offers(&self, dealer: &Dealer) -> Vec<Offer> {
        match (&self.duel, &self.table) {
            (None, Some(table)) => table.offers(dealer),
            _ => Vec::new(),
        }
    }

    fn act(&mut self, act: Act, dealer: &mut Dealer) -> Result<Flow> {
        let Some(table) = &mut self.table else {
            return Ok(Flow::Stay);
        };
        if !matches!(act, Act::Next) {
            table.act(act, dealer);
            return table.collect().map(|()| Flow::Stay);
        }
        let Record { about, round, help } = &table.record;
        let mode = Mode::of(about);
        self.tries.push(Try::of(round, help.any()));
        if self.tries.len() < self.challenge.words.len() {
            self.deal(mode);
        } else {
            self.end(mode);
            dealer.tell(Event::Ended);
        }
        Ok(Flow::Stay)
    }

    fn tick(&mut self, dealer: &mut Dealer) -> Result<Option<Duration>> {
        if let Some(table) = &mut self.table {
            table.tick(dealer)?;
        }
        Ok(None)
    }

    fn open(&self) -> Option<Open> {
        let state = self.duel.is_none().then(|| self.state());
        Some(self.table.as_ref()?.open(state))
    }

    fn suits(&mut self, start: &Start, _: &mut Dealer) -> Result<bool> {
        Ok(!matches!(start, Start::Challenge(other) if **other != self.challenge))
    }

    fn waits(&self) -> bool {
        let is_begun = |table: &Table| table.record.is_begun() || !self.tries.is_empty();
        self.duel.is_none() && self.table.as_ref().is_some_and(is_begun)
    }
}
