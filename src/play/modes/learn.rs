//! Learn: new words are met in Gentle rounds and spelled later in the sitting, along with the words that are due.

use std::collections::VecDeque;

use jiff::civil::Date;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Begin, Controls, Deal, Info, Mode, Offer, Slot};
use crate::game::{Round, Rules, Status};
use crate::play::dealer::{Dealer, fresh, round_on, scope_of};
use crate::play::{
    After, Caption, Choice, Filter, Problem, Result, RoundView, SlotCommand, Source, spelling,
};
use crate::store::{About, Open, Record, Spelling};
use crate::words;

/// The most new words in a sitting, and the most that are due.
const NEW: usize = 5;
const DUE: usize = 20;
/// A word that is misspelled comes again, until it has been tried this often in the sitting.
const TRIES: usize = 3;

pub(super) const INFO: Info = Info {
    tag: "learn",
    name: Some(Caption("mode-learn")),
    slot: Slot::Modes,
    teaches: true,
    controls: Controls {
        leave: Some(Caption("all-modes")),
        words: true,
        progress: true,
        ..Controls::NONE
    },
    offer: Some(Offer {
        about: Caption("learn-about"),
        emblem: "abc",
        begin: Begin::AtOnce(start),
        has_due: true,
    }),
    resume: Some(|open| Some(Box::new(Learn::deserialize(open.state.as_ref()?).ok()?))),
    ..Info::PLAIN
};

/// The same on words from anywhere, so with no pickers.
pub(super) const REVIEW: Info = Info {
    tag: "review",
    controls: Controls {
        words: false,
        progress: false,
        ..INFO.controls
    },
    offer: None,
    ..INFO
};

/// On the chosen category or list.
pub fn start() -> SlotCommand {
    super::start(|dealer| {
        Ok(Learn {
            chosen: Some(subject(dealer.choice())),
            ..Learn::default()
        })
    })
}

/// On the words that are due, whatever they are from.
pub fn due() -> SlotCommand {
    super::start(|_| Ok(Learn::default()))
}

/// On those, and the words that were lost or needed help in the rounds that the filter shows.
pub fn missed(filter: Filter) -> SlotCommand {
    super::start(move |_| {
        Ok(Learn {
            missed: true,
            filter,
            ..Learn::default()
        })
    })
}

/// The choice without its rules, which Learn has no use for.
fn subject(choice: &Choice) -> Choice {
    Choice {
        lives: 0,
        ..choice.with_rules(Rules::GENTLE)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Learn {
    chosen: Option<Choice>,
    missed: bool,
    #[serde(skip)]
    filter: Filter,
    /// The day that the sitting was planned for.
    day: Option<Date>,
    /// The rounds after the one on the table.
    queue: VecDeque<Record>,
    /// The word of each spelling that has been dealt.
    tried: Vec<String>,
    /// The keys that the spelling on the table needs besides the alphabet's.
    keys: String,
}

impl Learn {
    fn round(&self, like: &Record, spell: bool) -> Record {
        let About {
            clue,
            also,
            pack,
            category,
            ..
        } = like.about.clone();
        let round = &like.round;
        let clue = clue.or_else(|| Some(crate::play::prompt::thing(like)?.clue.into()));
        Record {
            about: About {
                clue,
                also,
                pack,
                category,
                spelling: spell.then(Spelling::default),
                ..fresh(self.info())
            },
            round: Round::new(round.spelling().clone(), round.alphabet(), Rules::GENTLE),
        }
    }

    /// The chosen words that are due, the longest overdue first, and those to begin next.
    fn chosen_words(choice: &Choice, dealer: &mut Dealer<'_>) -> Result<[Vec<Record>; 2]> {
        let packs = dealer.packs(choice)?;
        let (pool, scope) = dealer.pool(&packs, choice)?;
        let today = dealer.today();
        let mut due = Vec::new();
        let mut new = Vec::new();
        for card @ (_, entry) in pool {
            match dealer
                .history
                .studies
                .due_on(scope, entry.word.as_str(), today)
            {
                Some(day) => due.extend((day <= today).then_some((day, card))),
                None => new.push(card),
            }
        }
        due.sort_by_key(|&(day, _)| day);
        // A list is learned in its own order, and built-in words from the easiest up.
        if packs.iter().all(|pack| pack.builtin) {
            new.shuffle(&mut dealer.world.rng);
            new.sort_by_key(|(_, entry)| entry.level);
        }
        let round = |card| round_on(card, Rules::GENTLE, &INFO);
        Ok([
            due.into_iter()
                .take(DUE)
                .map(|(_, card)| round(card))
                .collect(),
            new.into_iter().take(NEW).map(round).collect(),
        ])
    }

    fn any_words(&self, dealer: &mut Dealer<'_>) -> Result<[Vec<Record>; 2]> {
        let mut due = Vec::new();
        let mut new = Vec::new();
        dealer
            .history
            .studies
            .count(dealer.world, dealer.profiles, dealer.library)?;
        for (scope, word) in dealer
            .history
            .studies
            .due()
            .iter()
            .take(DUE)
            .cloned()
            .collect::<Vec<_>>()
        {
            let source = if words::language(&scope).is_some() {
                Source::All
            } else {
                Source::Pack(scope.clone())
            };
            let packs = dealer.packs(&Choice {
                source,
                lang: Some(scope),
                ..Choice::default()
            })?;
            let mut cards = packs
                .iter()
                .flat_map(|pack| pack.entries.iter().map(move |entry| (&**pack, entry)));
            due.extend(
                cards
                    .find(|(_, entry)| entry.word.as_str() == word)
                    .map(|card| round_on(card, Rules::GENTLE, &INFO)),
            );
        }
        if self.missed {
            let missed = dealer
                .history
                .summary(self.filter, dealer.world, dealer.profiles.current())?
                .missed;
            for uid in missed.into_iter().take(NEW) {
                new.extend(
                    dealer
                        .world
                        .store
                        .finished(dealer.profiles.current(), uid)?
                        .map(|round| round.record),
                );
            }
        }
        Ok([due, new])
    }

    fn planned(&self, dealer: &mut Dealer<'_>) -> Result<Self> {
        dealer
            .history
            .current_ledger(dealer.world, dealer.profiles.current())?;
        let chosen = self.chosen.as_ref().map(|_| subject(dealer.choice()));
        let [due, mut new] = match &chosen {
            Some(choice) => Self::chosen_words(choice, dealer)?,
            None => self.any_words(dealer)?,
        };
        // A word that was missed, and is due as well, is spelled once.
        let key = |record: &Record| (scope_of(record).to_owned(), record.round.spelling().clone());
        new.retain(|new| due.iter().all(|due| key(due) != key(new)));
        let meetings = new.iter().map(|record| self.round(record, false));
        let queue = meetings
            .chain(
                due.iter()
                    .chain(&new)
                    .map(|record| self.round(record, true)),
            )
            .collect();
        Ok(Self {
            chosen,
            queue,
            day: Some(dealer.today()),
            tried: Vec::new(),
            ..self.clone()
        })
    }

    fn comes_again(&self, Record { about, round }: &Record) -> bool {
        let tries = self
            .tried
            .iter()
            .filter(|word| *word == round.spelling().as_str())
            .count();
        about.spelling.is_some()
            && (round.status() == Status::Lost || about.helped())
            && tries < TRIES
    }
}

impl Mode for Learn {
    fn info(&self) -> &'static Info {
        if self.chosen.is_some() {
            &INFO
        } else {
            &REVIEW
        }
    }

    fn deal(&mut self, dealer: &mut Dealer<'_>, last: Option<&Record>) -> Result<Deal> {
        let mut next = self.clone();
        next.queue.extend(
            last.filter(|last| self.comes_again(last))
                .map(|last| self.round(last, true)),
        );
        let before = last
            .filter(|_| !next.queue.is_empty())
            .and_then(|last| last.about.place);
        if before.is_none() {
            next = self.planned(dealer)?;
        }
        let mut record = next.queue.pop_front().ok_or(Problem::NothingDue)?;
        let number = before.map_or(0, |(number, _)| number) + 1;
        record.about.place = Some((number, number + next.queue.len()));
        if record.about.spelling.is_some() {
            next.tried.push(record.round.spelling().to_string());
            let list = record
                .about
                .pack
                .as_ref()
                .filter(|id| dealer.library.list(id).is_some());
            let list = list
                .map(|id| dealer.library.pack(id, &mut dealer.world.store))
                .transpose()?;
            next.keys = spelling::more_keys(&record.round, list.as_deref());
        }
        *self = next;
        Ok(record.into())
    }

    /// Today's sitting on the same words, unless it has come to its end.
    fn takes_up(&self, open: &Open, dealer: &Dealer<'_>) -> bool {
        let same = |other: Self| {
            let chosen = self.chosen.as_ref().map(|_| subject(dealer.choice()));
            (other.chosen, other.missed, other.day) == (chosen, self.missed, Some(dealer.today()))
        };
        let state = open
            .state
            .as_ref()
            .filter(|_| open.record.about.mode == self.info().tag && !open.record.ends_run());
        state
            .and_then(|state| Self::deserialize(state).ok())
            .is_some_and(same)
    }

    fn finish(&self, record: &mut Record) {
        let again = usize::from(self.comes_again(record));
        record.about.place = record
            .about
            .place
            .map(|(number, _)| (number, number + self.queue.len() + again));
    }

    fn dress(&self, record: &Record, view: &mut RoundView) {
        if let Some(spelling) = &mut view.spelling {
            spelling.keys = self.keys.chars().collect();
            spelling.comes_again = record.over() && self.comes_again(record);
        }
    }

    fn after(&self, _: &Record, _: Date) -> After {
        After::NextWord
    }

    fn state(&self) -> Option<serde_json::Value> {
        Some(serde_json::json!(self))
    }

    /// Every spelling is in the history, so the next sitting can be planned afresh.
    fn ends_on_leaving(&self) -> bool {
        true
    }
}
