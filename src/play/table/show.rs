//! What a round on the table shows, in play and at its result.

use std::collections::HashSet;

use super::Table;
use crate::challenge::{Challenge, Clue, Riddle, Try};
use crate::game::Letter;
use crate::play::dealer::Dealer;
use crate::play::hidden::scope_of;
use crate::play::scene::{
    AlbumEntry, Company, Count, Ending, Guessing, Heading, Next, Note, Stage,
};
use crate::play::{Mode, Pending, Prompt, Scene, Stars};
use crate::store::{Dealt, Record, is_list};
use crate::words::courses::Basic;
use crate::words::{self, Category};

/// What an activity sets a round in.
pub(in crate::play) struct Framing {
    /// Unless the round's own run or day says which it is.
    pub count: Option<Count>,
    pub company: Company,
    pub note: Option<Note>,
    pub next: Next,
}

impl Framing {
    pub fn alone(next: Next) -> Self {
        Self {
            count: None,
            company: Company::Alone,
            note: None,
            next,
        }
    }
}

pub(in crate::play) fn heading(dealt: Dealt<'_>) -> Heading {
    let (about, mode) = (dealt.about, Mode::of(dealt.about));
    let category =
        |name: &String| match Category::of(about.pack.as_deref(), dealt.alphabet.code(), name) {
            Category::Basics if let Some(basic) = Basic::of(dealt.word, dealt.alphabet.code()) => {
                Category::Topic(basic.topic)
            }
            category => category,
        };
    let count = match about.run {
        Some(run) if mode.teaches() => Some(Count::Step(run.number, run.total)),
        Some(run) if run.total == 1 && about.pack.as_deref().is_none_or(|id| !is_list(id)) => None,
        Some(run) => Some(Count::Word(run.number, run.total)),
        None => about.day.map(Count::Day),
    };
    Heading {
        mode,
        category: about.category.as_ref().map(category),
        count,
    }
}

impl Table {
    pub fn scene(&self, framing: Framing, dealer: &Dealer) -> Scene {
        let dealt = self.record.dealt();
        let mut heading = heading(dealt);
        heading.count = heading.count.or(framing.count);
        let prompt = if self.is_over() {
            Prompt::whole(dealt, dealer.profiles.meanings())
        } else {
            self.prompt(dealer)
        };
        let board = self.record.round.board().clone();
        let stage = Stage {
            uid: dealt.about.uid,
            heading,
            board,
            prompt,
            company: framing.company,
        };
        if self.is_over() {
            Scene::Result(Box::new(self.ending(stage, framing.next, dealer)))
        } else {
            Scene::Guessing(Box::new(self.guessing(stage, framing.note, dealer)))
        }
    }

    fn guessing(&self, stage: Stage, note: Option<Note>, dealer: &Dealer) -> Guessing {
        let round = &self.record.round;
        let letters = HashSet::<Letter>::from_iter(self.hidden_letters()).len() as u32;
        let is_first = dealer
            .figures
            .totals()
            .is_some_and(|totals| totals.rounds == 0);
        let mut advice = self.advice.clone();
        // Only the computer is told the one word that fits.
        if let Pending::Ready(advice) = &mut advice
            && self.mode() != Mode::Computer
        {
            advice.only = None;
        }
        Guessing {
            stage,
            last: self.last.clone(),
            advice,
            asked_for_clue: self.record.help.clue_shown,
            clues_left: self.clues_left(),
            needs_word: letters * round.rules().cost(true) > round.guesses(),
            note: note.or((is_first && self.mode().has_stars()).then_some(Note::Rules)),
        }
    }

    fn ending(&self, stage: Stage, next: Next, dealer: &Dealer) -> Ending {
        let dealt = self.record.dealt();
        let par = self.review.ready().and_then(|judged| judged.par);
        let has_review = self.mode().has_coach() && !stage.board.history.is_empty();
        let review = match &self.review {
            _ if !has_review => Pending::Absent,
            Pending::Absent => Pending::Waiting,
            review => review.clone(),
        };
        Ending {
            stage,
            answer: self.record.round.answer().to_vec(),
            outcome: self.outcome(),
            review,
            stars: self
                .mode()
                .has_stars()
                .then(|| Stars::of(&self.record, par)),
            album: self.album_entry(dealer),
            dodged: dealt.about.dodged.clone(),
            hidden: dealer
                .profiles
                .hidden()
                .has(scope_of(dealt), dealt.word.as_str()),
            challenge: self.mode().can_challenge().then(|| self.challenge()),
            next,
        }
    }

    fn challenge(&self) -> Challenge {
        let Record { about, round, help } = &self.record;
        let clue = match &about.clue {
            Some(clue) if about.pack.as_deref().is_some_and(is_list) => Clue::Own(clue.clone()),
            Some(_) => Clue::Builtin,
            None => Clue::None,
        };
        let riddle = Riddle {
            tries: vec![Try::of(round, help.any())],
            ..Riddle::new(round.spelling().clone(), clue)
        };
        Challenge::new(round.alphabet(), round.rules(), vec![riddle])
    }

    fn album_entry(&self, dealer: &Dealer) -> Option<AlbumEntry> {
        let dealt = self.record.dealt();
        let lang = dealt.alphabet.code();
        if !self.mode().fills_album() || !self.outcome().is_success() || scope_of(dealt) != lang {
            return None;
        }
        let album = &dealer.figures.album;
        let (pack, _) = words::find(lang, dealt.word)?;
        Some(AlbumEntry {
            pack,
            found: album.finds(pack).count(),
            new: album.find(lang, dealt.word.as_str())?.first == dealt.about.uid,
        })
    }
}
