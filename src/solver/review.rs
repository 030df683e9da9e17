//! Judges each guess of a round on what could be known when it was made.

use super::candidates::Candidates;
use super::{BUDGET, Solver, search, untried};
use crate::game::{Board, Letter, Move, Played, display};

/// The least merit of a good guess.
const GOOD: f64 = 0.7;
/// The most merit of a guess that is not as good as the best.
const SECOND_BEST: f64 = 0.95;
/// The least merit of a hit: the player may know more than the board shows, from the clue or the pack.
const HIT: f64 = 0.5;
/// The least merit of the language's commonest untried letter: the player knows words that the lexicon lacks.
const PLAUSIBLE: f64 = 0.4;
/// The merit taken off for throwing away a certain win.
const WIN: f64 = 2.0;
/// Winning chances this close count as equal.
const CLOSE: f64 = 0.005;
/// If even the best letter loses this often, any letter that wins as often is as good, however rare.
const TIGHT: f64 = 0.05;
/// How many fitting words it takes to stand in for an answer that the lexicon lacks.
const SAMPLE: usize = 20;

/// What a guess was worth, and how it turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The best letter or its equal, and a hit.
    Best,
    /// The best letter or its equal, but a miss.
    BestButUnlucky,
    /// A sound choice, and a hit.
    Good,
    /// A sound choice, but a miss.
    GoodButUnlucky,
    /// A long shot that hit.
    Lucky,
    /// A long shot that missed.
    Poor,
    /// No word that fitted held the letter.
    Wasted,
    /// The whole word, and right.
    Solved,
    /// The whole word, and wrong.
    WrongWord,
    /// The lexicon lacks the answer, and the letter was neither plainly sound nor plainly poor.
    Unjudged,
}

/// One guess, reviewed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The guess.
    pub played: Played,
    /// The masked word before it.
    pub board: String,
    /// How many words fitted that board.
    pub fitting: usize,
    /// How many of them held the letter played; 0 for a word.
    pub holding: usize,
    /// What a hint would have said, or the letter played if that was as good.
    pub best: Letter,
    /// The judgement.
    pub verdict: Verdict,
}

/// A round, reviewed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Review {
    /// One for each guess, in order.
    pub steps: Vec<Step>,
    /// The mean merit of the guesses, from 0 to 100; `None` if none could be weighed.
    pub skill: Option<u8>,
    /// The percentile of the number of hits, given each guess's odds: 50 is even luck.
    pub luck: Option<u8>,
    /// The index of the guess most worth retrying, if any was poor.
    pub worst: Option<usize>,
}

/// A guess weighed against the words that fitted.
#[derive(Clone, Copy)]
struct Weighed {
    /// From 0 to 1, which is for the best letter and its equals.
    merit: f64,
    /// The winning chance that it gave up.
    cost: f64,
}

impl Solver {
    /// Reviews a round from its boards: the one before the first guess, and the one after each.
    pub fn review(&mut self, boards: &[Board]) -> Review {
        let answer_known = boards.last().is_some_and(|last| Candidates::new(&self.lexicon, last).len() > 0);
        let mut steps = Vec::new();
        let mut weights = Vec::new();
        for (board, after) in boards.iter().zip(boards.iter().skip(1)) {
            let (Some(advice), Some(guess)) = (self.advise(board), after.history.last()) else { break };
            let step = Step {
                played: guess.clone(),
                board: display(&board.word),
                fitting: advice.fitting,
                holding: 0,
                best: advice.letter,
                verdict: if guess.hit() { Verdict::Solved } else { Verdict::WrongWord },
            };
            let Some(&played) = after.moves.last().filter(|_| guess.word().is_none()) else {
                steps.push(step);
                continue;
            };
            let candidates = Candidates::new(&self.lexicon, board);
            let (fitting, holding) = (candidates.len(), candidates.holding(played.letter));
            let telling = answer_known || (fitting >= SAMPLE && (holding > 0 || !played.hit()));
            let weighed = (telling && fitting > 0).then(|| weigh(&candidates, board, played, advice.letter));
            let verdict = match weighed {
                Some(weighed) => by_merit(weighed.merit, played, holding),
                None => by_frequency(board, played, advice.letter),
            };
            let as_good = matches!(verdict, Verdict::Best | Verdict::BestButUnlucky);
            let best = if as_good { played.letter } else { advice.letter };
            weights.extend(weighed.map(|weighed| (steps.len(), weighed)));
            steps.push(Step { holding, best, verdict, ..step });
        }

        let percent = |share: f64| (!weights.is_empty()).then(|| (share * 100.0).round() as u8);
        let skill = percent(weights.iter().map(|(_, weighed)| weighed.merit).sum::<f64>() / weights.len() as f64);
        let luck = percent(luck(weights.iter().map(|&(at, _)| &steps[at])));
        let poor = weights.iter().filter(|&&(at, _)| matches!(steps[at].verdict, Verdict::Poor | Verdict::Wasted));
        let harm = |weighed: &Weighed| WIN * weighed.cost - weighed.merit;
        let worst = poor.min_by(|(_, a), (_, b)| harm(b).total_cmp(&harm(a))).map(|&(at, _)| at);
        Review { steps, skill, luck, worst }
    }
}

/// Winning chances alone would call almost any letter perfect on a long word, so the odds of a hit count too.
fn weigh(candidates: &Candidates, board: &Board, played: Move, best: Letter) -> Weighed {
    let (fitting, holding) = (candidates.len(), candidates.holding(played.letter));
    if played.letter == best || holding == fitting {
        return Weighed { merit: 1.0, cost: 0.0 };
    }
    let lost = search::compare(candidates, [best, played.letter], BUDGET / 8).unwrap_or_default();
    let [risk, risk_taken] = lost.map(|lost| lost as f64 / fitting as f64);
    let cost = (risk_taken - risk).max(0.0);
    let best_holding = candidates.holding(best);
    let as_good = cost <= CLOSE && (holding >= best_holding || (holding > 0 && (TIGHT..1.0).contains(&risk)));
    if as_good {
        return Weighed { merit: 1.0, cost };
    }
    // A certain letter keeps, so a guess made ahead of it is measured against the likeliest uncertain one.
    let uncertain = candidates.letters.iter().map(|&(_, holding)| holding).find(|&holding| holding < fitting);
    let yardstick = uncertain.map_or(best_holding, |uncertain| uncertain.min(best_holding)).max(1);
    let odds = (holding as f64 / yardstick as f64).sqrt().min(SECOND_BEST);
    let least = if played.hit() { HIT } else { PLAUSIBLE * commonness(board, played.letter) };
    Weighed { merit: (odds - WIN * cost).max(least), cost }
}

fn by_merit(merit: f64, played: Move, holding: usize) -> Verdict {
    match played.hit() {
        true if merit > SECOND_BEST => Verdict::Best,
        true if merit >= GOOD => Verdict::Good,
        true => Verdict::Lucky,
        false if merit > SECOND_BEST => Verdict::BestButUnlucky,
        false if merit >= GOOD => Verdict::GoodButUnlucky,
        false if holding > 0 => Verdict::Poor,
        false => Verdict::Wasted,
    }
}

/// The little that can be said when the words that fit are no guide.
fn by_frequency(board: &Board, played: Move, best: Letter) -> Verdict {
    let commonness = commonness(board, played.letter);
    match played.hit() {
        true if played.letter == best => Verdict::Best,
        false if played.letter == best => Verdict::BestButUnlucky,
        true if commonness > 2.0 / 3.0 => Verdict::Good,
        false if commonness > 2.0 / 3.0 => Verdict::GoodButUnlucky,
        false if commonness <= 1.0 / 3.0 => Verdict::Poor,
        _ => Verdict::Unjudged,
    }
}

/// 1 for the language's commonest untried letter, down to 0 for its rarest.
fn commonness(board: &Board, letter: Letter) -> f64 {
    let untried = untried(board);
    let rarer = untried.iter().rev().position(|&key| key == letter).unwrap_or(0);
    rarer as f64 / untried.len().saturating_sub(1).max(1) as f64
}

/// The chance that guesses with these odds hit less often than these did, a tie counting half.
fn luck<'a>(steps: impl Iterator<Item = &'a Step>) -> f64 {
    let mut chance_of_hits = vec![1.0];
    let mut hits = 0;
    for step in steps {
        let odds = step.holding as f64 / step.fitting as f64;
        chance_of_hits.push(0.0);
        for count in (1..chance_of_hits.len()).rev() {
            chance_of_hits[count] = chance_of_hits[count] * (1.0 - odds) + chance_of_hits[count - 1] * odds;
        }
        chance_of_hits[0] *= 1.0 - odds;
        hits += usize::from(step.played.hit());
    }
    chance_of_hits[..hits].iter().sum::<f64>() + chance_of_hits[hits] / 2.0
}
