//! Flies the Voyage as the coach, choosing well and at random, at each height. It also scores three players' skill.
//!
//! `cargo bench --bench voyage` flies in English; add `-- CODE` for another language.

use std::collections::{BTreeMap, HashMap};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use wordveil::bench::*;
use wordveil::game::{Alphabet, Guess, Round, Rules, Status, Word};

const FLIGHTS: u64 = 300;
/// The coach spends a clue when it is down to this many balloons, and then knows the word.
const NERVE: u32 = 2;
/// So many words of a length tell what a way costs.
const SAMPLE: usize = 40;
const SCORED: usize = 200;

struct Coach {
    alphabet: Alphabet,
    entries: Vec<&'static Entry>,
    words: Vec<Word>,
    solver: Solver,
    guesses: HashMap<String, Guess>,
    dragons: HashMap<(usize, u64), Adversary>,
    /// The balloons that a word costs, by its letters, its twist, the basket, and whether it is the dragon's.
    costs: HashMap<(usize, Twist, Vec<Keepsake>, bool), f64>,
}

impl Coach {
    /// It advises as if it had six lives, and says the word once only one fits.
    fn guess(&mut self, round: &Round) -> Guess {
        let mut board = round.board().clone();
        let mut tried: Vec<String> = board
            .history
            .iter()
            .map(|it| it.guess.to_string())
            .collect();
        tried.sort();
        (board.rules, board.guesses) = (Rules::LIVES, 6);
        let key = wordveil::game::display(&board.word) + &tried.concat();
        let advise = || {
            let advice = self.solver.advise(&board).expect("an open round");
            advice
                .only
                .map_or(advice.letter.as_char().into(), Guess::Word)
        };
        self.guesses.entry(key).or_insert_with(advise).clone()
    }

    /// The flight after the word of its way.
    fn play(&mut self, log: &Log, may_ask: bool) -> Log {
        let mut word = Word::new(&log.way.word).expect("a built-in word");
        let dragon = log.is_at_the_dragon().then(|| {
            let (letters, seed) = (word.size(), log.seed % 20);
            let new = || Adversary::new(&self.words, &self.alphabet, letters, seed);
            self.dragons
                .entry((letters, seed))
                .or_insert_with(new)
                .clone()
        });
        word = dragon.as_ref().and_then(Adversary::first).unwrap_or(word);
        let (mut round, mut clued) = (log.round(word, &self.alphabet), false);
        while round.status() == Status::Playing {
            clued = may_ask && round.guesses() <= NERVE && log.clues_here() > 0;
            let guess = if clued {
                Guess::Word(round.spelling().to_string())
            } else {
                self.guess(&round)
            };
            dragon.iter().for_each(|it| _ = it.swap(&mut round, &guess));
            round.turn(guess);
        }
        log.after(&round, clued)
    }

    /// What such a way costs on average, net of what the keepsakes give back. It does not look at the word itself.
    fn cost(&mut self, log: &Log, letters: usize, twist: Twist, is_dragon: bool) -> f64 {
        let mut basket = log.basket.clone();
        basket.sort();
        let key = (letters, twist, basket, is_dragon);
        if let Some(&cost) = self.costs.get(&key) {
            return cost;
        }
        let alike: Vec<String> = self
            .words
            .iter()
            .filter(|it| it.size() == letters)
            .map(Word::to_string)
            .collect();
        let mut trial = Log::new(0, 2, 9);
        (trial.way.word, trial.basket) = (alike[0].clone(), log.basket.clone());
        let mut leg = self.play(&trial, false).legs.remove(0);
        leg.balloons = 7;
        trial.legs = vec![leg; if is_dragon { LEGS - 1 } else { 1 }];
        let sample = alike
            .iter()
            .step_by(alike.len() / if is_dragon { 6 } else { SAMPLE } + 1);
        let mut lost = Vec::new();
        for (seed, word) in (0..).zip(sample) {
            (trial.seed, trial.way) = (
                seed,
                Way {
                    word: word.clone(),
                    twist,
                    reward: Reward::Points(0),
                },
            );
            lost.push(7.0 - f64::from(self.play(&trial, false).balloons()));
        }
        *self
            .costs
            .entry(key)
            .or_insert(lost.iter().sum::<f64>() / lost.len() as f64)
    }

    /// What the words after the next would cost with this basket.
    fn rest(&mut self, log: &Log) -> f64 {
        let twisted = Twist::all()
            .map(|twist| self.cost(log, 6, twist, false))
            .sum::<f64>()
            / Twist::all().count() as f64;
        let each = 0.6 * self.cost(log, 7, Twist::None, false) + 0.4 * twisted;
        each * (LEGS - 2 - log.legs.len()) as f64 + self.cost(log, 8, Twist::None, true)
    }

    /// In balloons. A loss counts for more when few are left.
    fn worth(&mut self, log: &Log, way: &Way) -> f64 {
        let letters = Word::new(&way.word).expect("a built-in word").size();
        let cost = self.cost(log, letters, way.twist, log.is_at_the_dragon());
        let room = f64::from(log.most_balloons()) - f64::from(log.balloons()) + cost;
        let gain = match way.reward {
            Reward::Balloons(n) => f64::from(n).min(room.max(0.0)),
            Reward::Points(_) => 0.0,
            Reward::Clue => 2.5,
            Reward::Keepsake(new) => {
                let mut then = log.clone();
                then.basket.retain(|it| Some(*it) != log.next_to_go());
                then.basket.push(new);
                let more_room = f64::from(then.most_balloons()) - f64::from(log.most_balloons());
                0.8 * (self.rest(log) - self.rest(&then)) + more_room
            }
        };
        gain - cost * (1.0 + 4.0 / f64::from(log.balloons()))
    }

    /// Whether it lands. `taken` counts how often each keepsake was taken, and was on offer.
    fn fly(
        &mut self,
        seed: u64,
        height: u8,
        chooses_well: bool,
        taken: &mut BTreeMap<Keepsake, [u32; 2]>,
    ) -> bool {
        let mut chance = StdRng::seed_from_u64(seed);
        let mut log = Log::new(chance.random(), height, 9);
        while log.legs.len() < LEGS && log.legs.iter().all(|leg| leg.solved) {
            let ways = log.ways(&self.entries).expect("enough words");
            let side = match (log.legs.len(), chooses_well) {
                (0, _) => 0,
                (_, true) => usize::from(self.worth(&log, &ways[1]) > self.worth(&log, &ways[0])),
                (_, false) => chance.random_range(0..2),
            };
            for (at, way) in ways
                .iter()
                .enumerate()
                .filter(|_| chooses_well && !log.legs.is_empty())
            {
                if let Reward::Keepsake(it) = way.reward {
                    let [yes, all] = taken.entry(it).or_default();
                    (*yes, *all) = (*yes + u32::from(at == side), *all + 1);
                }
            }
            log.way = ways[side].clone();
            log = self.play(&log, true);
        }
        log.has_arrived()
    }

    /// The mean skill of a player who tries these letters in turn or, with none, follows the advice.
    fn skill(&mut self, letters: &[char]) -> f64 {
        let mut skills = Vec::new();
        let packs = builtin(self.alphabet.code()).iter();
        let all = packs.flat_map(|pack| pack.entries.iter().map(move |entry| (pack, entry)));
        for (pack, entry) in all.step_by(self.words.len() / SCORED).take(SCORED) {
            let mut round = Round::new(entry.word.clone(), &self.alphabet, Rules::COUNTDOWN);
            let mut boards = vec![round.board().clone()];
            while let Some(advice) = self.solver.advise(round.board()) {
                round.turn(
                    letters
                        .get(boards.len() - 1)
                        .copied()
                        .unwrap_or(advice.letter.as_char()),
                );
                boards.push(round.board().clone());
            }
            let topic = pack.entries.iter().map(|it| it.word.clone()).collect();
            skills.extend(
                self.solver
                    .review(
                        &boards,
                        &Knowledge {
                            topic,
                            ..Knowledge::default()
                        },
                    )
                    .skill,
            );
        }
        skills.iter().map(|&it| f64::from(it)).sum::<f64>() / skills.len() as f64
    }
}

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let lang = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    let alphabet = Alphabet::new(lang.as_deref().unwrap_or("en")).expect("a language");
    let entries: Vec<_> = builtin(alphabet.code())
        .iter()
        .flat_map(|pack| &pack.entries)
        .collect();
    let mut coach = Coach {
        words: entries.iter().map(|entry| entry.word.clone()).collect(),
        solver: solver_for(&alphabet),
        guesses: HashMap::new(),
        dragons: HashMap::new(),
        costs: HashMap::new(),
        entries,
        alphabet,
    };
    let mut taken = BTreeMap::new();
    for height in 0..HEIGHTS as u8 {
        let [well, random] = [true, false].map(|well| {
            let landed = (0..FLIGHTS).filter(|&seed| coach.fly(seed, height, well, &mut taken));
            landed.count() as u64 * 100 / FLIGHTS
        });
        println!(
            "height {}: lands {well}% choosing well, {random}% at random",
            height + 1
        );
    }
    for (keepsake, [yes, all]) in taken {
        println!(
            "{keepsake:?}: the better way at {}% of {all} forks",
            yes * 100 / all
        );
    }
    let mut keys: Vec<char> = coach
        .alphabet
        .keys()
        .iter()
        .map(|key| key.as_char())
        .collect();
    println!("skill of the alphabet: {:.0}", coach.skill(&keys));
    keys.sort_by_cached_key(|&key| {
        std::cmp::Reverse(
            coach
                .words
                .iter()
                .filter(|it| it.as_str().contains(key))
                .count(),
        )
    });
    println!("skill of letter frequency: {:.0}", coach.skill(&keys));
    println!("skill of the coach: {:.0}", coach.skill(&[]));
}
