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
    /// As it came, and with the player's tries added so far.
    received: Challenge,
    played: Challenge,
    /// `None` for a reply, in which there is nothing to play.
    table: Option<Table>,
    is_own: bool,
    ended: bool,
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
        if challenge.kind == Kind::ToPlay {
            let is_again = dealer.ledger()?.run(contest.id()).next().is_some();
            contest.deal(
                0,
                if is_again {
                    Mode::SecondTry
                } else {
                    Mode::Challenge
                },
            );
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
        let mut contest = Self::new(of(&state)?);
        let state: State = serde_json::from_value(state).ok()?;
        for (riddle, code) in contest.played.words.iter_mut().zip(state.done) {
            *riddle = Challenge::read(&code).ok()?.words.pop()?;
        }
        Some(Self {
            table: Some(Table::new(record)),
            is_own: state.is_own,
            ..contest
        })
    }

    fn new(received: Challenge) -> Self {
        Self {
            played: received.clone(),
            ended: received.kind != Kind::ToPlay,
            received,
            table: None,
            is_own: false,
        }
    }

    fn id(&self) -> i64 {
        stable_id(self.received.code())
    }

    fn deal(&mut self, at: usize, mode: Mode) {
        let riddle = &self.received.words[at];
        let about = match &riddle.clue {
            Clue::Builtin
                if let Some((pack, entry)) =
                    words::find(self.received.alphabet.code(), &riddle.word) =>
            {
                about((pack, entry), mode)
            }
            Clue::Own(clue) => About {
                clue: Some(clue.clone()),
                ..mode.about()
            },
            _ => mode.about(),
        };
        let run = Some(Run {
            id: self.id(),
            number: at + 1,
            total: self.received.words.len(),
        });
        self.table = Some(Table::new(Record::new(
            About { run, ..about },
            self.received.round(riddle),
        )));
    }

    /// How many words came before the one on the table, and whether that is the last.
    fn place(&self) -> (usize, bool) {
        let run = self.table.as_ref().and_then(|table| table.record.about.run);
        let before = run
            .map_or(0, |run| run.number.saturating_sub(1))
            .min(self.received.words.len() - 1);
        (before, before + 1 == self.received.words.len())
    }

    fn duel(&self) -> Duel {
        let (played, mode) = (
            &self.played,
            self.table
                .as_ref()
                .map(|table| Mode::of(&table.record.about)),
        );
        let word = |riddle: &Riddle| {
            let side = |tried: &Try| {
                Some(Side {
                    board: played.replay(riddle, tried)?.board().clone(),
                    helped: tried.helped,
                })
            };
            let mut latest = riddle.tries.iter().rev().map(side);
            let (last, first) = (latest.next().flatten(), latest.next().flatten());
            DuelWord {
                word: riddle.word.to_string(),
                sides: if mode.is_some() {
                    [last, first]
                } else {
                    [first, last]
                },
            }
        };
        let kind = match mode {
            _ if self.is_own => Kind::ToPlay,
            Some(Mode::SecondTry) => Kind::ReplyToSecondTry,
            _ => Kind::Reply,
        };
        // The clues have done their work, and the name was the challenger's.
        let bare = |it: &Riddle| Riddle {
            clue: if self.is_own {
                it.clue.clone()
            } else {
                Clue::None
            },
            ..it.clone()
        };
        let answer = Challenge {
            kind,
            ..Challenge::new(
                &played.alphabet,
                played.rules,
                played.words.iter().map(bare).collect(),
            )
        };
        Duel {
            friend: played.name.clone(),
            words: played.words.iter().map(word).collect(),
            second_try: [
                mode == Some(Mode::SecondTry),
                played.kind == Kind::ReplyToSecondTry,
            ],
            answer: mode.map(|_| answer),
            rematch: words::language(played.alphabet.code())
                .map(|it| Start::Rematch(it, played.rules)),
        }
    }
}

impl Activity for Contest {
    fn scene(&self, dealer: &Dealer) -> Scene {
        match self.table.as_ref().filter(|_| !self.ended) {
            Some(table) => table.scene(
                Framing::alone(if self.place().1 {
                    Next::Summary
                } else {
                    Next::Word
                }),
                dealer,
            ),
            None => Scene::Duel(Box::new(self.duel())),
        }
    }

    fn offers(&self, dealer: &Dealer) -> Vec<Offer> {
        self.table
            .as_ref()
            .filter(|_| !self.ended)
            .map_or(Vec::new(), |table| table.offers(dealer))
    }

    fn act(&mut self, act: Act, dealer: &mut Dealer) -> Result<Flow> {
        let (at, is_last) = self.place();
        let Some(table) = &mut self.table else {
            return Ok(Flow::Stay);
        };
        if !matches!(act, Act::Next) {
            table.act(act, dealer);
            return table.collect().map(|()| Flow::Stay);
        }
        let Record { about, round, help } = &table.record;
        self.played.words[at].tries.push(Try::of(round, help.any()));
        if is_last {
            self.ended = true;
            dealer.tell(Event::Ended);
        } else {
            let mode = Mode::of(about);
            self.deal(at + 1, mode);
        }
        Ok(Flow::Stay)
    }

    fn tick(&mut self, dealer: &mut Dealer) -> Result<Option<Duration>> {
        self.table
            .as_mut()
            .map_or(Ok(()), |table| table.tick(dealer))
            .map(|()| None)
    }

    fn open(&self) -> Option<Open> {
        let code = |riddle: &Riddle| {
            Challenge {
                kind: Kind::Reply,
                words: vec![riddle.clone()],
                ..self.played.clone()
            }
            .code()
        };
        let done = self.played.words[..self.place().0]
            .iter()
            .map(code)
            .collect();
        let state = || {
            json!(State {
                received: self.received.code(),
                done,
                is_own: self.is_own
            })
        };
        Some(self.table.as_ref()?.open((!self.ended).then(state)))
    }

    fn suits(&mut self, start: &Start, _: &mut Dealer) -> Result<bool> {
        Ok(!matches!(start, Start::Challenge(other) if **other != self.received))
    }

    fn waits(&self) -> bool {
        let is_begun = |table: &Table| table.record.is_begun() || self.place().0 > 0;
        !self.ended && self.table.as_ref().is_some_and(is_begun)
    }
}
