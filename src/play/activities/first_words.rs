//! First words: a child goes along a path of stops, and builds each word from letters. How far they have come is
//! known from their finished words.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Activity, Flow};
use crate::game::{Alphabet, Guess, Letter, Played, Round, Rules};
use crate::play::child::{Building, Child, Place, Stop};
use crate::play::dealer::Dealer;
use crate::play::{Act, Event, Mode, Offer, Result, Scene, Start};
use crate::store::{Attempt, Open, Record};
use crate::words::path::{self, PER_STOP, Sticker};

/// The stops from which the whole word is built from a few letters, and from the whole alphabet.
const FEW_LETTERS: usize = 4;
const ALPHABET: usize = 18;
/// The letters on offer that are not needed.
const DECOYS: usize = 2;
/// After so many wrong tries at one place, the right letter shows itself.
const PATIENCE: usize = 2;
/// How many hard letters a grown-up is told of.
const HARDEST: usize = 6;

pub(super) struct FirstWords {
    words: Vec<Sticker>,
    child: Child,
    /// The stop being played, and its words to come. One that comes again after help is asked in the easiest way.
    stop: usize,
    queue: VecDeque<(usize, bool)>,
    table: Option<Asked>,
}

struct Asked {
    word: usize,
    record: Record,
    keys: Vec<Letter>,
    /// The places that are still to fill, and for each that has been, whether help had come.
    places: VecDeque<usize>,
    helped: Vec<bool>,
    choices: Vec<Letter>,
    wrong: Vec<Letter>,
}

impl Asked {
    fn new(
        word: usize,
        sticker: &Sticker,
        stop: usize,
        alphabet: &Alphabet,
        dealer: &mut Dealer,
    ) -> Self {
        let alphabet = alphabet.covering([&sticker.word]);
        let keys = alphabet.keys_of(sticker.word.as_str());
        let chance = &mut dealer.world.rng;
        let places: VecDeque<usize> = match stop {
            0 | 1 => [0].into(),
            2 => [keys.len() - 1].into(),
            _ if stop < FEW_LETTERS => [chance.random_range(0..keys.len())].into(),
            _ => (0..keys.len()).collect(),
        };
        let mut choices: Vec<Letter> = places.iter().map(|&at| keys[at]).collect();
        choices.sort();
        choices.dedup();
        // The rarest letters are no temptation.
        let common = alphabet
            .by_frequency()
            .into_iter()
            .take(alphabet.keys().len() * 3 / 4);
        let mut decoys: Vec<Letter> = common.filter(|key| !keys.contains(key)).collect();
        decoys.shuffle(chance);
        choices.extend(decoys.into_iter().take(DECOYS));
        choices.shuffle(chance);
        if stop >= ALPHABET {
            choices = alphabet.keys().to_vec();
        }
        let record = Record::new(
            Mode::FirstWords.about(),
            Round::new(sticker.word.clone(), &alphabet, Rules::GENTLE),
        );
        Self {
            word,
            record,
            keys,
            places,
            helped: Vec::new(),
            choices,
            wrong: Vec::new(),
        }
    }

    /// A key that is not on offer, or has been tried here, does nothing.
    fn press(&mut self, typed: char, dealer: &mut Dealer) {
        let key = self
            .record
            .round
            .alphabet()
            .fold(typed)
            .filter(|key| self.choices.contains(key) && !self.wrong.contains(key));
        let Some((key, &at)) = key.zip(self.places.front()) else {
            return;
        };
        let is_right = key == self.keys[at];
        dealer.tell(
            Played {
                guess: typed.into(),
                places: is_right.into(),
            }
            .into(),
        );
        if !is_right {
            self.wrong.push(key);
            return self.record.about.slips.push(self.keys[at].as_char());
        }
        self.places.pop_front();
        self.helped
            .push(std::mem::take(&mut self.wrong).len() >= PATIENCE);
        if self.places.is_empty() {
            let Record { round, help, .. } = &mut self.record;
            help.hinted =
                2 * self.helped.iter().filter(|&&helped| helped).count() > self.helped.len();
            round.turn(Guess::Word(round.spelling().to_string()));
            dealer.tell(Event::Won);
            dealer.say(self.record.dealt(), false);
        }
    }

    fn building(&self, sticker: &Sticker, to_come: usize) -> Building {
        let tile =
            |(at, place): (usize, &str)| (!self.places.contains(&at)).then(|| place.to_owned());
        let wanted = self.places.front().map(|&at| self.keys[at]);
        Building {
            sticker: sticker.clone(),
            tiles: sticker.word.places().enumerate().map(tile).collect(),
            choices: self.choices.clone(),
            wrong: self.wrong.clone(),
            shown: wanted.filter(|_| self.wrong.len() >= PATIENCE),
            earned: self.record.is_over().then_some(!self.record.help.hinted),
            to_come,
        }
    }
}

impl FirstWords {
    pub fn begin(dealer: &mut Dealer) -> Result<Self> {
        let alphabet = dealer.profiles.choice(Mode::FirstWords).language();
        let words = path::words(&alphabet);
        let child = survey(&words, alphabet, dealer)?;
        Ok(Self {
            words,
            child,
            stop: 0,
            queue: VecDeque::new(),
            table: None,
        })
    }

    fn go_to(&mut self, place: Place, dealer: &mut Dealer) -> Result<()> {
        self.child = Child {
            place,
            ..survey(&self.words, self.child.alphabet.clone(), dealer)?
        };
        self.table = None;
        Ok(())
    }

    /// A stop asks the words that have no sticker yet, or else all again, and then one from before that was hard.
    fn start_stop(&mut self, stop: usize, dealer: &mut Dealer) {
        let met = |at: usize| {
            dealer
                .figures
                .path
                .of(self.child.alphabet.code(), self.words[at].word.as_str())
        };
        let own = stop * PER_STOP..(stop + 1) * PER_STOP;
        let hard = (0..own.start)
            .filter(|&at| met(at).hard)
            .min_by_key(|&at| met(at).last);
        let asked = own.filter(|&at| self.child.stops[stop].done || !met(at).earned);
        self.queue = asked.chain(hard).map(|at| (at, false)).collect();
        self.stop = stop;
    }

    fn ask_next(&mut self, dealer: &mut Dealer) -> Result<()> {
        let Some((at, is_eased)) = self.queue.pop_front() else {
            dealer.tell(Event::Ended);
            return self.go_to(
                Place::Party(self.words[self.stop * PER_STOP..][..PER_STOP].to_vec()),
                dealer,
            );
        };
        let stop = if is_eased { 0 } else { self.stop };
        let asked = self.table.insert(Asked::new(
            at,
            &self.words[at],
            stop,
            &self.child.alphabet,
            dealer,
        ));
        dealer.say(asked.record.dealt(), false);
        Ok(())
    }
}

/// The path, the stickers and what is hard, as the record has them.
fn survey(words: &[Sticker], alphabet: Alphabet, dealer: &mut Dealer) -> Result<Child> {
    dealer.ledger()?;
    let (lang, figures) = (alphabet.code(), &dealer.figures);
    let met = |it: &Sticker| figures.path.of(lang, it.word.as_str());
    let stop = |five: &[Sticker]| Stop {
        picture: five[0].picture,
        done: five.iter().all(|it| met(it).earned),
    };
    let stops: Vec<Stop> = words.chunks(PER_STOP).map(stop).collect();
    // What was won in ordinary play, as an early reader once did, is in the book too.
    let is_found = |it: &Sticker| figures.album.find(lang, it.word.as_str()).is_some();
    let elsewhere = path::pictured(lang)
        .filter(|it| is_found(it) && words.iter().all(|own| own.word != it.word));
    let stickers = words
        .iter()
        .filter(|it| met(it).earned || is_found(it))
        .cloned()
        .chain(elsewhere)
        .collect();
    let hard: Vec<&Sticker> = words.iter().filter(|it| met(it).hard).collect();
    let hard_words = hard.iter().map(|it| it.word.to_string()).collect();
    let hard_letters = hardest_letters(hard.iter().map(|it| met(it).last.1).collect(), dealer)?;
    let at = stops
        .iter()
        .position(|stop| !stop.done)
        .unwrap_or(stops.len() - 1);
    Ok(Child {
        alphabet,
        place: Place::Path,
        stops,
        at,
        stickers,
        hard_words,
        hard_letters,
    })
}

/// The letters that were wanted most often at the wrong tries of these rounds.
fn hardest_letters(uids: Vec<i64>, dealer: &mut Dealer) -> Result<Vec<char>> {
    let mut slips = BTreeMap::<char, usize>::new();
    for uid in uids {
        let round = dealer.world.store.listed(dealer.profiles.current(), uid)?;
        for letter in round.iter().flat_map(|it| it.record.about().slips.chars()) {
            *slips.entry(letter).or_default() += 1;
        }
    }
    let mut letters: Vec<char> = slips.keys().copied().collect();
    letters.sort_by_key(|letter| std::cmp::Reverse(slips[letter]));
    letters.truncate(HARDEST);
    Ok(letters)
}

impl Activity for FirstWords {
    fn scene(&self, _: &Dealer) -> Scene {
        let building =
            |asked: &Asked| Place::Word(asked.building(&self.words[asked.word], self.queue.len()));
        let place = self
            .table
            .as_ref()
            .map_or_else(|| self.child.place.clone(), building);
        Scene::Child(Box::new(Child {
            place,
            ..self.child.clone()
        }))
    }

    fn offers(&self, _: &Dealer) -> Vec<Offer> {
        let main = match (&self.table, &self.child.place) {
            (Some(asked), _) if !asked.record.is_over() => Offer::Guess,
            (None, Place::Path) => Offer::Choose,
            _ => Offer::Next,
        };
        vec![main, Offer::Hear, Offer::GiveUp]
    }

    fn act(&mut self, act: Act, dealer: &mut Dealer) -> Result<Flow> {
        match (act, &mut self.table) {
            (Act::Guess(Guess::Letter(typed)), Some(asked)) => asked.press(typed, dealer),
            (Act::Choose(stop), _) if stop <= self.child.at => {
                self.start_stop(stop, dealer);
                self.ask_next(dealer)?;
            }
            (Act::Next, Some(asked)) => {
                if asked.record.help.hinted {
                    self.queue.push_back((asked.word, true));
                }
                self.ask_next(dealer)?;
            }
            (Act::Next | Act::GiveUp, _) => {
                self.go_to(Place::Path, dealer)?;
                dealer.tell(Event::Dealt);
            }
            (Act::Hear, Some(asked)) => dealer.say(asked.record.dealt(), true),
            (Act::HearOf(Sticker { word, clue, .. }), _) => dealer.tell(Event::Say {
                text: clue.map_or(word.to_string(), |clue| format!("{word}. {clue}")),
                lang: self.child.alphabet.code(),
                asked: true,
            }),
            _ => {}
        }
        Ok(Flow::Stay)
    }

    fn tick(&mut self, _: &mut Dealer) -> Result<Option<Duration>> {
        Ok(None)
    }

    fn open(&self) -> Option<Open> {
        let record = &self.table.as_ref()?.record;
        Some(Open {
            record: Attempt::Guessed(record.clone()),
            state: None,
        })
    }

    fn suits(&mut self, _: &Start, dealer: &mut Dealer) -> Result<bool> {
        Ok(self.child.alphabet == dealer.profiles.choice(Mode::FirstWords).language())
    }

    fn waits(&self) -> bool {
        false
    }
}
