//! Judges each guess of a round on what could be known when it was made.

use super::candidates::Candidates;
use super::{Advice, BUDGET, Lexicon, Solver, search, untried};
use crate::game::{Board, Letter, Played, Status, Word, display};

/// The least merit of a good guess.
const GOOD: f64 = 0.7;
/// The merit of a common letter that the few fitting words lack.
const FAIR_TRY: f64 = 0.5;
/// The most merit of a guess that is not as good as the best.
const SECOND_BEST: f64 = 0.95;
/// A letter in this share of the fitting words is a sound choice, unless another is twice as likely.
const FAIR_ODDS: f64 = 0.2;
/// With no more words than this, a letter of any of them is a sound choice: the player may have had that one in mind.
const FEW: usize = 12;
/// The letters from this rank up, the commonest being 1, are those that anyone would try.
const COMMON: f64 = 0.6;
const RARE: f64 = 0.25;
/// Fewer guesses than this say nothing of a player's skill or luck.
const ENOUGH: usize = 3;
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
    /// A hit that the odds do not explain, but the player's knowledge does.
    Known,
    /// The game played it.
    Shown,
    /// A long shot that hit.
    Lucky,
    /// A common letter that none of the few fitting words held, tried while much of the word was still hidden.
    Fair,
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

/// What a verdict rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// How many of the fitting words held the letter.
    Odds,
    /// How common the letter is in the language.
    Frequency,
    /// The words of the round's category.
    Topic,
    /// The player had read the clue.
    Clue,
    /// The player went on to finish the word without another miss.
    Finish,
}

/// What the player knew besides the board.
#[derive(Clone, Debug, Default)]
pub struct Knowledge {
    /// How many guesses had been made when the clue was shown.
    pub clue_from: Option<usize>,
    /// The guesses, counted from 0, that the game made when asked to show a letter.
    pub shown: Vec<usize>,
    /// The words of the category that was named, if it is a built-in one.
    pub topic: Vec<Word>,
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
    /// What the advice would have said, or the letter played if that was as good.
    pub best: Letter,
    /// The judgement.
    pub verdict: Verdict,
    pub reason: Reason,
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
}

impl Solver {
    /// Reviews a round from its boards: the one before the first guess, and the one after each.
    pub fn review(&mut self, boards: &[Board], knowledge: &Knowledge) -> Review {
        let Some(last) = boards.last() else {
            return Review::default();
        };
        let mut marking = Marking {
            last,
            knowledge,
            topic: &Lexicon::new(&last.alphabet, knowledge.topic.iter().cloned()),
            answer_known: Candidates::new(&self.lexicon, last).len() > 0,
            merits: Vec::new(),
            chances: Vec::new(),
        };
        let mut steps = Vec::new();
        for (at, (board, played)) in boards.iter().zip(&last.history).enumerate() {
            let Some(advice) = self.advise(board) else {
                break;
            };
            let mut step = Step::new(played, board, &advice);
            if let Some(letter) = played.letter() {
                let all = Candidates::new(&self.lexicon, board);
                marking.mark_letter(&mut step, at, board, letter, &all);
            } else if played.hit() {
                step.verdict = Verdict::Solved;
                marking.merits.push(1.0);
            } else {
                step.verdict = Verdict::WrongWord;
            }
            steps.push(step);
        }
        Review {
            steps,
            skill: marking.skill().map(percent),
            luck: marking.luck().map(percent),
        }
    }
}

impl Step {
    fn new(played: &Played, board: &Board, advice: &Advice) -> Self {
        Self {
            played: played.clone(),
            board: display(&board.word),
            fitting: advice.fitting,
            holding: 0,
            best: advice.letter,
            verdict: Verdict::Unjudged,
            reason: Reason::Odds,
        }
    }
}

/// A round that is being reviewed, and its marks so far.
struct Marking<'a> {
    last: &'a Board,
    knowledge: &'a Knowledge,
    topic: &'a Lexicon,
    /// Whether the lexicon has a word that fits the last board.
    answer_known: bool,
    merits: Vec<f64>,
    /// The odds of each guess that was left to chance, and whether it hit.
    chances: Vec<(f64, bool)>,
}

impl Marking<'_> {
    /// Judges the guess with the index `at`. `all` are the words that fitted its board.
    fn mark_letter(
        &mut self,
        step: &mut Step,
        at: usize,
        board: &Board,
        letter: Letter,
        all: &Candidates,
    ) {
        let hit = step.played.hit();
        let on_topic = Candidates::new(self.topic, board);
        step.holding = all.holding(letter);
        let stand_in = step.fitting >= SAMPLE && (step.holding > 0 || !hit);
        let telling = step.fitting > 0 && (self.answer_known || stand_in);
        let mut merit = None;
        if telling {
            merit = Some(judge(step, [all, &on_topic], board, letter));
        } else {
            step.verdict = by_frequency(board, letter, hit, step.best);
            step.reason = Reason::Frequency;
        }
        let clued = self.knowledge.clue_from.is_some_and(|from| from <= at);
        let finishing = self.last.status == Status::Won
            && self.last.history[at..].iter().all(Played::hit)
            && at > 0;
        let knew = hit && (clued || finishing) && step.verdict != Verdict::Best;
        if self.knowledge.shown.contains(&at) {
            step.verdict = Verdict::Shown;
            merit = None;
        } else if knew && (clued || step.verdict != Verdict::Good) {
            step.verdict = Verdict::Known;
            step.reason = if clued { Reason::Clue } else { Reason::Finish };
            merit = Some(1.0);
        } else if telling && !clued {
            let odds = share(all, letter).unwrap_or(0.0);
            let topic_odds = share(&on_topic, letter).unwrap_or(odds);
            self.chances.push(((odds + topic_odds) / 2.0, hit));
        }
        if matches!(step.verdict, Verdict::Best | Verdict::BestButUnlucky) {
            step.best = letter;
        }
        self.merits.extend(merit);
    }

    fn skill(&self) -> Option<f64> {
        if self.merits.len() < ENOUGH {
            return None;
        }
        // The boards are replayed from the guesses, so those of a round that was given up end with it still open.
        let gave_up = self.last.status == Status::Playing;
        // Cubed, so that a string of merely passable guesses is told from good play.
        let sum: f64 = self.merits.iter().map(|merit| merit.powi(3)).sum();
        Some(sum / (self.merits.len() + usize::from(gave_up)) as f64)
    }

    /// The chance that guesses with these odds hit less often than these did, a tie counting half.
    fn luck(&self) -> Option<f64> {
        if self.chances.len() < ENOUGH {
            return None;
        }
        let mut chance_of_hits = vec![1.0];
        let mut hits = 0;
        for &(odds, hit) in &self.chances {
            chance_of_hits.push(0.0);
            for count in (1..chance_of_hits.len()).rev() {
                chance_of_hits[count] =
                    chance_of_hits[count] * (1.0 - odds) + chance_of_hits[count - 1] * odds;
            }
            chance_of_hits[0] *= 1.0 - odds;
            hits += usize::from(hit);
        }
        Some(chance_of_hits[..hits].iter().sum::<f64>() + chance_of_hits[hits] / 2.0)
    }
}

fn percent(share: f64) -> u8 {
    (share * 100.0).round() as u8
}

fn share(words: &Candidates, letter: Letter) -> Option<f64> {
    (words.len() > 0).then(|| words.holding(letter) as f64 / words.len() as f64)
}

/// Gives a step its verdict, and its merit from 0 to 1. Nobody counts thousands of words, so a letter that a
/// person has good cause to try is a good one, even if the search finds a far better.
fn judge(step: &mut Step, [all, on_topic]: [&Candidates; 2], board: &Board, letter: Letter) -> f64 {
    let hit = step.played.hit();
    let by_search = weigh(all, letter, step.best);
    let commonness = commonness(board, letter);
    let fair = |words: &Candidates| {
        let mut uncertain = words
            .letters
            .iter()
            .filter(|&&(_, holding)| holding < words.len());
        let likeliest = uncertain.next().map_or(0, |&(_, holding)| holding);
        share(words, letter).is_some_and(|share| share >= FAIR_ODDS)
            && 2 * words.holding(letter) >= likeliest
    };
    let in_mind = step.holding > 0 && step.fitting <= FEW && board.hidden() < board.size();
    let cause = if by_search >= GOOD || fair(all) || in_mind {
        Some(Reason::Odds)
    } else if fair(on_topic) {
        Some(Reason::Topic)
    } else {
        (step.holding > 0 && commonness >= COMMON).then_some(Reason::Frequency)
    };
    if cause.is_none()
        && step.holding == 0
        && step.fitting < SAMPLE
        && board.hidden() > 2
        && commonness >= COMMON
    {
        step.verdict = Verdict::Fair;
        step.reason = Reason::Frequency;
        return FAIR_TRY;
    }
    // A long shot is worth its odds, whether or not it hits.
    let merit = if cause.is_some() {
        by_search.max(GOOD)
    } else {
        by_search.max(0.0).powi(2)
    };
    step.verdict = by_merit(merit, hit, step.holding);
    step.reason = cause.unwrap_or(Reason::Odds);
    merit
}

/// Winning chances alone would call almost any letter perfect on a long word, so the odds of a hit count too.
fn weigh(candidates: &Candidates, letter: Letter, best: Letter) -> f64 {
    let fitting = candidates.len();
    let holding = candidates.holding(letter);
    if letter == best || holding == fitting {
        return 1.0;
    }
    let lost = search::compare(candidates, [best, letter], BUDGET / 8).unwrap_or_default();
    let [risk, risk_taken] = lost.map(|lost| lost as f64 / fitting as f64);
    let cost = (risk_taken - risk).max(0.0);
    let best_holding = candidates.holding(best);
    let as_good =
        cost <= CLOSE && (holding >= best_holding || (holding > 0 && (TIGHT..1.0).contains(&risk)));
    if as_good {
        return 1.0;
    }
    // A certain letter keeps, so a guess made ahead of it is measured against the likeliest uncertain one.
    let uncertain = candidates
        .letters
        .iter()
        .map(|&(_, holding)| holding)
        .find(|&holding| holding < fitting);
    let yardstick = uncertain
        .map_or(best_holding, |uncertain| uncertain.min(best_holding))
        .max(1);
    let odds = (holding as f64 / yardstick as f64).sqrt().min(SECOND_BEST);
    odds - WIN * cost
}

fn by_merit(merit: f64, hit: bool, holding: usize) -> Verdict {
    match hit {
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
fn by_frequency(board: &Board, letter: Letter, hit: bool, best: Letter) -> Verdict {
    let commonness = commonness(board, letter);
    match hit {
        true if letter == best => Verdict::Best,
        false if letter == best => Verdict::BestButUnlucky,
        true if commonness >= COMMON => Verdict::Good,
        false if commonness >= COMMON => Verdict::GoodButUnlucky,
        false if commonness <= RARE => Verdict::Poor,
        _ => Verdict::Unjudged,
    }
}

/// 1 for the language's commonest untried letter, down to 0 for its rarest.
fn commonness(board: &Board, letter: Letter) -> f64 {
    let untried = untried(board);
    let rarer = untried
        .iter()
        .rev()
        .position(|&key| key == letter)
        .unwrap_or(0);
    rarer as f64 / untried.len().saturating_sub(1).max(1) as f64
}
