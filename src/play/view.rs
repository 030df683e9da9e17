//! What a front end may show. A round's answer is in it only once the round is over.

use std::borrow::Cow;
use std::path::Path;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::active::ActiveRound;
use super::modes::{self, voyage::Flight};
use super::{
    Album, Calendar, Case, Judgement, Prompt, Recap, SpellingView, Stars, Studies, Summary, prompt,
};
use super::{
    Controls, Event, Figures, Form, HistoryPage, Library, Pending, Plan, Problem, Profiles, Slot,
};
use crate::game::{Board, Place, Round, Status};
use crate::solver::Advice;
use crate::store::{self, Record};
use crate::words::{self, Category};

/// The id of a message in `assets/i18n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caption(pub &'static str);

/// The whole sitting, to read.
pub struct View<'a> {
    pub slot: Slot,
    pub round: Option<RoundView>,
    /// Why there is no round. With neither, and with controls, one is being dealt.
    pub vacancy: Option<&'a Problem>,
    /// `None` where no mode is being played.
    pub controls: Option<Controls>,
    /// The figures that the mode counts toward.
    pub figures: Option<Figures>,
    /// The figures of the whole record, once they have been worked out.
    pub totals: Option<&'a Summary>,
    pub album: &'a Album,
    pub studies: &'a Studies,
    /// The work that the player has been set.
    pub work: Option<super::WorkView>,
    /// Where a word is being asked. Until it is answered, there is no `page`, and nothing else may show words.
    pub asking: Option<Slot>,
    pub reports: &'a super::Reports,
    pub page: Option<&'a HistoryPage>,
    /// The round opened from the history.
    pub inspected: Option<RoundView>,
    pub profiles: &'a Profiles,
    pub library: &'a Library,
    /// Why the game is not saving, if it is not.
    pub trouble: Option<&'a store::Error>,
    pub data_dir: Option<&'a Path>,
    pub now: ZonedDateTime,
}

/// Where a word that has just been won stands in the album.
pub struct AlbumEntry {
    pub pack: &'static words::Pack,
    pub found: usize,
    pub new: bool,
}

impl AlbumEntry {
    pub fn completes(&self) -> bool {
        self.new && self.found == self.pack.entries.len()
    }
}

impl View<'_> {
    pub fn album_entry(&self, round: &RoundView) -> Option<AlbumEntry> {
        let word = round.ending.as_ref()?.collected.as_ref()?;
        let lang = round.board.alphabet.code();
        let (find, (pack, _)) = (
            self.album.find(lang, word.as_str())?,
            words::find(lang, word)?,
        );
        Some(AlbumEntry {
            pack,
            found: self.album.finds(pack).count(),
            new: find.first == round.uid,
        })
    }
    /// The daily words played in the chosen language.
    pub fn calendar(&self) -> Cow<'_, Calendar> {
        let played = self.totals.and_then(|totals| {
            totals
                .calendars
                .get(self.profiles.choice().language().code())
        });
        played.map_or_else(Cow::default, Cow::Borrowed)
    }
}

#[derive(Clone)]
pub struct RoundView {
    /// Differs from round to round.
    pub uid: i64,
    /// The name of the way of playing, unless it is the ordinary one.
    pub title: Option<Caption>,
    pub note: Option<Caption>,
    pub board: Board,
    pub last: Option<Event>,
    pub category: Option<Category>,
    pub case: Case,
    /// No stars, advice, review or "Game over".
    pub no_verdicts: bool,
    /// Whether it is a step of Learn, where each word comes more than once.
    pub teaches: bool,
    pub day: Option<Date>,
    /// The round's number, and how many there will be.
    pub number: Option<(usize, Option<usize>)>,
    /// As much of it as has been asked for, and all of it at the end.
    pub prompt: Prompt,
    /// Set if the word is to be spelled whole. The board is then not for the player's eyes.
    pub spelling: Option<SpellingView>,
    pub recap: Option<Recap>,
    pub can_hear: bool,
    pub has_letters: bool,
    /// Advice, or the computer's next guess.
    pub advice: Pending<Advice>,
    /// False while the computer has the seat.
    pub can_guess: bool,
    pub has_clue: bool,
    pub clue_shown: bool,
    /// How many more clues may be shown, if there is a limit.
    pub clues_left: Option<u32>,
    /// The counter has too little left for the letters that are still hidden.
    pub needs_word: bool,
    pub has_advice: bool,
    /// Whether moves can be undone, giving up among them.
    pub has_take_back: bool,
    pub can_take_back: bool,
    /// The pickers show something other than this round, which they will apply after.
    pub choice_waits: bool,
    /// The list has answers too long for the rules.
    pub too_long: bool,
    /// The seconds left of this turn, and whether the timer is paused.
    pub timer: Option<(u64, bool)>,
    pub standings: Option<Standings>,
    pub flight: Option<Flight>,
    pub ending: Option<Ending>,
}

#[derive(Clone)]
pub struct Ending {
    pub answer: Vec<Place>,
    /// Whether it went as the player would wish.
    pub success: bool,
    pub outcome: Caption,
    pub review: Pending<Judgement>,
    pub stars: Option<Stars>,
    /// The word, if this round puts it in the album.
    collected: Option<crate::game::Word>,
    /// The words that the round dodged through before this one.
    pub dodged: Vec<String>,
    /// Whether the word is hidden from now on; `None` if it cannot be.
    pub hidden: Option<bool>,
    pub after: After,
}

/// What saying yes at the end of a round leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum After {
    Again,
    NextRound,
    NextWord,
    Standings,
    Summary,
    TodaysWord,
    /// Ordinary rounds, after the daily word.
    Elsewhere,
    /// The player in this seat must type a word first.
    Secret(usize),
}

#[derive(Clone)]
pub struct Standings {
    /// What starts another such match.
    pub form: &'static Form,
    pub plan: Plan,
    pub scores: Vec<u32>,
    /// The seat to guess, or that finished the round.
    pub turn: usize,
    pub ended: bool,
    pub missed: Vec<String>,
}

impl Standings {
    pub fn name(&self, seat: usize) -> &str {
        self.plan.names.get(seat).map_or("", String::as_str)
    }

    /// Each seat's place, name and score, best first. Equal scores share a place.
    pub fn ranked(&self) -> Vec<(usize, &str, u32)> {
        ranked(
            self.plan
                .names
                .iter()
                .map(String::as_str)
                .zip(self.scores.iter().copied()),
        )
    }
}

/// Each name with its place and its score, best first.
pub fn ranked<'a>(
    scores: impl Iterator<Item = (&'a str, u32)> + Clone,
) -> Vec<(usize, &'a str, u32)> {
    let place = |score: u32| 1 + scores.clone().filter(|&(_, other)| other > score).count();
    let mut ranked: Vec<_> = scores
        .clone()
        .map(|(name, score)| (place(score), name, score))
        .collect();
    ranked.sort_by_key(|&(place, ..)| place);
    ranked
}

impl RoundView {
    pub fn awaits_computer(&self) -> bool {
        !self.can_guess && self.ending.is_none() && !self.shows_standings()
    }

    pub fn paused(&self) -> bool {
        self.timer.is_some_and(|(_, paused)| paused)
    }

    /// Whether keys now go into a spelling.
    pub fn is_spelling(&self) -> bool {
        self.spelling.is_some() && self.ending.is_none()
    }

    /// Whether a person's guess would be played now.
    pub fn takes_guesses(&self) -> bool {
        self.can_guess && self.ending.is_none() && !self.paused() && !self.shows_standings()
    }

    /// Whether a match, a flight or a run is over, and its summary is shown in place of the round.
    pub fn shows_standings(&self) -> bool {
        self.standings
            .as_ref()
            .is_some_and(|standings| standings.ended)
            || self.flight.as_ref().is_some_and(|flight| flight.landed)
            || self.recap.is_some()
    }

    /// A round by itself, as the history shows it.
    pub(super) fn of(
        record: &Record,
        review: &Pending<Judgement>,
        profiles: &Profiles,
        clues_left: Option<u32>,
    ) -> Self {
        let Record { about, round } = record;
        let mode = modes::info(&record.about.mode);
        let over = record.over();
        let look = profiles.look();
        let collected = mode.album
            && round.status() == Status::Won
            && super::dealer::scope_of(record) == round.alphabet().code();
        Self {
            uid: about.uid,
            title: mode.name,
            note: mode.note,
            board: round.board().clone(),
            last: None,
            category: category(record),
            case: look.case,
            no_verdicts: look.no_verdicts,
            teaches: mode.teaches,
            day: about.day,
            number: about.place.map(|(number, total)| (number, Some(total))),
            prompt: Prompt::of(record, profiles, clues_left.is_some()),
            spelling: SpellingView::of(record, profiles),
            recap: None,
            can_hear: false,
            has_letters: mode.coach || mode.teaches,
            advice: Pending::Absent,
            can_guess: !mode.computer,
            has_clue: prompt::exists(record, profiles)
                && !prompt::unasked(record, profiles, clues_left.is_some()).0,
            clue_shown: about.clue_shown,
            clues_left,
            needs_word: !over && letters_cost_too_much(round),
            has_advice: mode.coach && !look.no_verdicts,
            has_take_back: false,
            can_take_back: false,
            choice_waits: false,
            too_long: false,
            timer: None,
            standings: None,
            flight: None,
            ending: over.then(|| Ending {
                answer: round.answer().to_vec(),
                success: mode.is_success(record),
                outcome: mode.outcome(record),
                review: review.clone(),
                stars: (mode.has_stars() && !look.no_verdicts)
                    .then(|| Stars::of(record, review.ready().and_then(|judged| judged.par))),
                collected: collected.then(|| round.spelling().clone()),
                dodged: about.dodged.clone(),
                hidden: None,
                after: After::Again,
            }),
        }
    }

    pub(super) fn of_active(
        active: &ActiveRound,
        now: &ZonedDateTime,
        profiles: &Profiles,
    ) -> Self {
        let record = &active.record;
        let mut view = Self {
            last: active.last.clone(),
            recap: active.recap.clone(),
            can_hear: active.can_hear(profiles.look()),
            advice: active.advice.clone(),
            has_take_back: active.has_take_back(),
            can_take_back: active.can_take_back(),
            timer: active
                .timer(now.timestamp())
                .map(|(left, paused)| (left.as_secs_f32().ceil() as u64, paused)),
            ..Self::of(
                record,
                &active.review,
                profiles,
                active.mode.clues_left(record),
            )
        };
        if let Pending::Ready(advice) = &mut view.advice {
            advice.only.take_if(|_| view.can_guess);
        }
        if let Some(ending) = &mut view.ending {
            ending.hidden = active.mode.info().hiding.then_some(active.word_hidden);
            ending.after = if record.ends_run() {
                After::Summary
            } else {
                active.mode.after(record, now.date())
            };
        }
        active.mode.dress(record, &mut view);
        view
    }
}

pub(super) fn category(Record { about, round }: &Record) -> Option<Category> {
    Some(Category::of(
        about.pack.as_deref(),
        round.alphabet().code(),
        about.category.as_ref()?,
    ))
}

fn letters_cost_too_much(round: &Round) -> bool {
    let hidden = round
        .word()
        .iter()
        .zip(round.answer())
        .filter(|(shown, _)| **shown == Place::Hidden);
    let keys: std::collections::HashSet<_> = hidden.map(|(_, letter)| letter.key()).collect();
    keys.len() as u32 * round.rules().cost(true) > round.guesses()
}
