//! One word after another: ordinary play, the words that the album lacks, set work, and a word that was given.

use std::collections::HashSet;
use std::time::Duration;

use super::{Activity, Flow, run};
use crate::game::{Round, RuleSet};
use crate::play::class::work;
use crate::play::dealer::{Dealer, Packed, is_from};
use crate::play::scene::{Count, Next, Note, Recap};
use crate::play::table::{Framing, Table};
use crate::play::{Act, Choice, Event, Mode, Offer, Problem, Result, Scene, Source, Start};
use crate::store::{Card, Open, Record, Run, is_list};

/// How many words make a set, for a pupil whose turn is to end.
const SET: usize = 5;

pub(super) struct Words {
    table: Table,
    /// Whether the player has chosen something else since they began this round.
    choice_waits: bool,
    recap: Option<Recap>,
}

/// The list that ordinary play is on, unless it is on built-in words.
fn chosen_list(dealer: &Dealer) -> Option<String> {
    match dealer.profiles.choice(Mode::Solo).source {
        Source::Pack(id) if is_list(&id) => Some(id),
        _ => None,
    }
}

/// Whether ordinary play takes up an open round before it deals. One that has been begun and would count cannot be
/// dodged by choosing another category, though one of the player's lists may go ahead of it.
pub(super) fn comes_first(record: &Record, dealer: &Dealer) -> bool {
    let mode = Mode::of(&record.about);
    match chosen_list(dealer) {
        _ if !record.is_begun() => mode == Mode::Solo,
        Some(list) => mode == Mode::Solo && record.about.pack == Some(list),
        None => matches!(mode, Mode::Solo | Mode::Album | Mode::Work),
    }
}

/// The next round. `None` if there is none left.
pub(super) fn deal(start: &Start, dealer: &mut Dealer) -> Result<Option<Record>> {
    let choice = dealer.profiles.choice(Mode::Solo);
    match start {
        Start::Missing(pack) => deal_missing(pack, &choice, dealer),
        Start::Work => work::deal(dealer),
        Start::Chosen(word, alphabet) => {
            let round = Round::new(word.clone(), &alphabet.for_typed(word), choice.rules());
            Ok(Some(Record::new(Mode::Chosen.about(), round)))
        }
        _ => {
            let packs = dealer.packs(&choice)?;
            let mut pool = dealer.pool(&packs, &choice)?;
            let run = next_in_run(&mut pool, dealer)?;
            let mut record = dealer.draw(&pool, choice.rules(), Mode::Solo)?;
            record.about.run = run;
            Ok(Some(record))
        }
    }
}

/// The next word's place in a list that is played through, or in a set. Leaves in the pool what that can be.
fn next_in_run(pool: &mut Vec<Packed<'_>>, dealer: &mut Dealer) -> Result<Option<Run>> {
    let is_solo = |card: &Card| Mode::tagged(&card.mode) == Mode::Solo;
    if let Some(list) = chosen_list(dealer) {
        let ledger = dealer.ledger()?;
        let run = run::under_way(ledger, |card| {
            is_solo(card) && card.pack.as_ref() == Some(&list)
        });
        let rounds = run.into_iter().flat_map(|run| ledger.run(run.id));
        let played: HashSet<&str> = rounds.map(|round| &*ledger.card(round).answer).collect();
        let is_left = |(_, entry): &Packed<'_>| !played.contains(entry.word.as_str());
        let Some(run) = run.filter(|_| pool.iter().any(is_left)) else {
            return Ok(Some(run::first(pool.len())));
        };
        pool.retain(is_left);
        Ok(Some(Run {
            number: played.len() + 1,
            total: played.len() + pool.len(),
            ..run
        }))
    } else if dealer.profiles.takes_turns() {
        let is_builtin = |card: &Card| is_solo(card) && !card.pack.as_deref().is_some_and(is_list);
        let set = run::under_way(dealer.ledger()?, is_builtin);
        Ok(Some(set.map_or(run::first(SET), |set| Run {
            number: set.number + 1,
            ..set
        })))
    } else {
        Ok(None)
    }
}

fn deal_missing(pack: &str, choice: &Choice, dealer: &mut Dealer) -> Result<Option<Record>> {
    let packs = [dealer.pack(pack)?];
    dealer.ledger()?;
    // The words too long for Countdown come last, with lives.
    for set in [choice.set, RuleSet::Lives] {
        let choice = Choice {
            set,
            lives: choice.lives,
            ..Choice::default()
        };
        let mut pool = dealer.pool(&packs, &choice).unwrap_or_default();
        let album = &dealer.figures.album;
        pool.retain(|(pack, it)| album.find(pack.alphabet.code(), it.word.as_str()).is_none());
        if !pool.is_empty() {
            return dealer.draw(&pool, choice.rules(), Mode::Album).map(Some);
        }
    }
    Ok(None)
}

/// Whether ordinary play could deal this round now.
fn could_be_dealt(record: &Record, dealer: &mut Dealer) -> Result<bool> {
    let choice = dealer.profiles.choice(Mode::Solo);
    let packs = dealer.packs(&choice)?;
    let mut pool = match dealer.pool(&packs, &choice) {
        Err(Problem::NoWordsFit) => return Ok(false),
        pool => pool?,
    };
    let place = |run: Option<Run>| run.map(|run| (run.number, run.total));
    let is_in_place =
        record.is_begun() || place(next_in_run(&mut pool, dealer)?) == place(record.about.run);
    Ok(is_in_place
        && record.round.rules() == choice.rules()
        && pool.iter().any(|&word| is_from(word, record.dealt())))
}

impl Words {
    pub fn new(record: Record) -> Self {
        Self {
            table: Table::new(record),
            choice_waits: false,
            recap: None,
        }
    }

    fn next(&self) -> Next {
        match self.table.record.about.run {
            Some(run) if run.is_at_end() => Next::Summary,
            Some(_) => Next::Word,
            None => Next::Again,
        }
    }
}

impl Activity for Words {
    fn scene(&self, dealer: &Dealer) -> Scene {
        if let Some(recap) = &self.recap {
            return Scene::Recap(recap.clone());
        }
        let is_solo = Mode::of(&self.table.record.about) == Mode::Solo;
        let note = if self.choice_waits {
            Some(Note::ChoiceWaits)
        } else {
            let too_long = dealer.library.too_long(&dealer.profiles.choice(Mode::Solo));
            (is_solo && too_long).then_some(Note::TooLong)
        };
        let totals = dealer.figures.totals().filter(|_| is_solo);
        let number = totals.map(|totals| totals.solo_rounds + usize::from(!self.table.is_over()));
        let count = number.map(|number| Count::Round(number, None));
        self.table.scene(
            Framing {
                count,
                note,
                ..Framing::alone(self.next())
            },
            dealer,
        )
    }

    fn offers(&self, dealer: &Dealer) -> Vec<Offer> {
        match self.recap {
            Some(_) => vec![Offer::Next],
            None => self.table.offers(dealer),
        }
    }

    fn act(&mut self, act: Act, dealer: &mut Dealer) -> Result<Flow> {
        match act {
            Act::Next if self.next() == Next::Summary && self.recap.is_none() => {
                self.recap = Some(run::recap(&self.table.open(None).record, dealer)?);
                dealer.tell(Event::Ended);
            }
            Act::Next if Mode::of(&self.table.record.about) == Mode::Chosen => {
                return Ok(Flow::Done);
            }
            Act::Next => return Ok(Flow::Again),
            act => self.table.act(act, dealer),
        }
        self.table.collect().map(|()| Flow::Stay)
    }

    fn tick(&mut self, dealer: &mut Dealer) -> Result<Option<Duration>> {
        self.table.tick(dealer).map(|()| None)
    }

    fn open(&self) -> Option<Open> {
        Some(self.table.open(None))
    }

    fn suits(&mut self, start: &Start, dealer: &mut Dealer) -> Result<bool> {
        let record = &self.table.record;
        let has_the_rules = record.round.rules() == dealer.profiles.choice(Mode::Solo).rules();
        let is_as_chosen = match start {
            _ if record.is_over() => true,
            Start::Work => return Ok(work::is_of_the_work(record, dealer)),
            Start::Missing(pack) if record.about.pack.as_ref() != Some(pack) => return Ok(false),
            Start::Chosen(word, _) => return Ok(record.round.spelling() == word && has_the_rules),
            Start::Words => could_be_dealt(record, dealer)?,
            _ => has_the_rules,
        };
        self.choice_waits = !is_as_chosen;
        Ok(is_as_chosen || record.is_begun())
    }

    fn waits(&self) -> bool {
        self.table.record.is_begun()
    }
}
