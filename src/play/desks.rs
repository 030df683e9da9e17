//! Moving between desks, and which round comes to the Play desk: one left open, or a new one.

use std::collections::HashSet;

use super::dealing::{fresh, scope};
use super::table::Table;
use super::{Choice, Desk, Launch, Notice, Problem, Result, Session, Source};
use crate::game::Round;
use crate::store::{Filter, Mark, Mode, Record};
use crate::words;

/// Whether a round has been begun and would count in the solo figures, so that it must not be dodged.
fn owed(record: &Record) -> bool {
    matches!(record.about.mode, Mode::Solo | Mode::Practice) && record.touched()
}

impl Session {
    /// Resumes or deals the first round of the sitting.
    pub fn start(&mut self, launch: Launch) -> Result<()> {
        self.keep_profile()?;
        let asked = launch.rules.is_some() || launch.lang.is_some() || launch.pack.is_some();
        self.choice.rules = launch.rules.unwrap_or(self.choice.rules);
        if let Some(lang) = &launch.lang {
            if launch.word.is_none() && launch.pack.is_none() && words::builtin(lang.code()).is_empty() {
                return Err(Problem::NoBuiltinWords(lang.name()));
            }
            (self.choice.lang, self.choice.source) = (Some(lang.code().into()), Source::All);
        }
        if let Some(id) = launch.pack {
            let pack = self.pack(&id)?;
            if pack.builtin {
                self.choice.lang = Some(pack.alphabet.code().into());
            }
            self.choice.source = Source::Pack(id);
        }
        if launch.daily {
            return self.go(Desk::Daily);
        }
        if let Some(word) = launch.word {
            let alphabet = launch.lang.unwrap_or_else(|| self.language(&self.choice).or_better_for(word.as_str()));
            let round = Round::new(word, &alphabet, self.choice.rules);
            let same = |record: &Record| record.about.mode == Mode::Chosen && record.round.rewound(0) == round;
            let table = self.resume(same)?.unwrap_or_else(|| self.seat(Record { about: fresh(Mode::Chosen), round }));
            return self.lay(table);
        }
        let on_this_desk =
            |mode| matches!(mode, Mode::Solo | Mode::Practice | Mode::Evil) || (mode == Mode::Chosen && !asked);
        let fits = self.fits();
        let same_words = |record: &Record| !asked || fits(record) || owed(record);
        match self.resume(|record| on_this_desk(record.about.mode) && same_words(record))? {
            Some(table) => {
                self.practice = (table.record.about.mode == Mode::Practice && !asked).then(Filter::default);
                let other_rules = launch.rules.is_some_and(|rules| rules != table.record.round.rules());
                let list_gone = table.record.about.pack.as_ref().is_some_and(|id| self.pack_name(id).is_none());
                self.lay(table)?;
                if other_rules || list_gone { self.redeal_if_untouched() } else { Ok(()) }
            }
            None => self.go(Desk::Play),
        }
    }

    pub(super) fn go(&mut self, desk: Desk) -> Result<()> {
        self.pause(true)?;
        self.tables.remove(&Desk::Retry);
        (self.desk, self.vacancy) = (desk, None);
        let filled = match desk {
            Desk::Daily => self.open_daily(),
            Desk::Together => self.resume_match(),
            Desk::Play if self.table().is_none() => self.next_round(),
            Desk::Play | Desk::Retry => Ok(()),
        };
        match filled {
            Err(problem @ (Problem::NoWordsLeft | Problem::DailyElsewhere)) => self.vacancy = Some(problem),
            other => other?,
        }
        Ok(())
    }

    pub(super) fn next(&mut self) -> Result<()> {
        match self.desk {
            Desk::Retry => self.go(Desk::Play),
            _ if self.table().is_some_and(Table::live) => Ok(()),
            Desk::Play => self.next_round(),
            Desk::Daily => self.next_daily(),
            Desk::Together => self.next_in_match(),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) -> Result<()> {
        let same_words =
            Choice { rules: choice.rules, ..self.choice.clone() } == choice && choice.rules != self.choice.rules;
        if !same_words && self.desk == Desk::Play {
            self.practice = None;
        }
        self.set_choice(choice)?;
        // A word from --word has no pack to go back to: it stays, under the new rules.
        if let Some(Table { record, .. }) = self.tables.get_mut(&Desk::Play)
            && record.about.mode == Mode::Chosen
            && !record.touched()
            && (same_words || self.desk != Desk::Play)
        {
            record.round = Round::new(record.round.spelling().clone(), record.round.alphabet(), self.choice.rules);
            self.save()?;
            return self.go(self.desk);
        }
        self.redeal_if_untouched()
    }

    pub(super) fn play_now(&mut self, source: Source) -> Result<()> {
        self.practice = None;
        self.set_choice(Choice { source, ..self.choice.clone() })?;
        self.clear_play_desk()
    }

    pub(super) fn practise(&mut self) -> Result<()> {
        self.practice = Some(self.book.as_ref().map(|book| book.summary.filter).unwrap_or_default());
        self.clear_play_desk()
    }

    /// Whether missed words are being dealt.
    pub fn practising(&self) -> bool {
        self.practice.is_some()
    }

    fn clear_play_desk(&mut self) -> Result<()> {
        self.put_back_untouched()?;
        self.tables.remove(&Desk::Play);
        self.go(Desk::Play)
    }

    pub(super) fn redeal_if_untouched(&mut self) -> Result<()> {
        self.put_back_untouched()?;
        self.go(self.desk)
    }

    /// Returns the Play desk's word to its pack, if the player has not begun on it.
    fn put_back_untouched(&mut self) -> Result<()> {
        let Some(Table { record, claim: Some(claim), .. }) = self.tables.get(&Desk::Play) else { return Ok(()) };
        if record.touched() {
            return Ok(());
        }
        self.store.discard(claim)?;
        if record.about.mode == Mode::Solo {
            self.store.mark(
                &self.profile,
                Mark::Dealt,
                &scope(record),
                vec![record.round.spelling().to_string()],
                None,
            )?;
        }
        self.tables.remove(&Desk::Play);
        self.round_number -= 1;
        Ok(())
    }

    /// Whether a round is of the words now chosen, whatever its rules.
    pub(super) fn fits(&self) -> impl Fn(&Record) -> bool + use<> {
        let (practising, source, lang) =
            (self.practising(), self.choice.source.clone(), self.language(&self.choice).code());
        move |record| match (&source, record.about.mode) {
            (_, mode) if practising => mode == Mode::Practice,
            (Source::Pack(id), Mode::Solo) => record.about.pack.as_ref() == Some(id),
            (Source::All, Mode::Solo) | (Source::Evil, Mode::Evil) => scope(record) == lang,
            _ => false,
        }
    }

    fn next_round(&mut self) -> Result<()> {
        if matches!(&self.choice.source, Source::Pack(id) if self.pack_name(id).is_none()) {
            // The list was deleted, and the picker shows that all categories are back.
            self.choice.source = Source::All;
        }
        let (fits, rules) = (self.fits(), self.choice.rules);
        // A list, practice or evil mode may go ahead of a round that is owed, but no built-in category.
        let ordinary = !self.practising()
            && match &self.choice.source {
                Source::All => true,
                Source::Pack(id) => self.list(id).is_none(),
                Source::Evil => false,
            };
        let waiting = |record: &Record| {
            (ordinary && owed(record)) || (fits(record) && (record.touched() || record.round.rules() == rules))
        };
        let table = match self.resume(waiting)? {
            Some(table) => table,
            None => {
                let record = match (self.practice, self.choice.source == Source::Evil) {
                    (Some(filter), _) => match self.deal_missed(filter)? {
                        Some(record) => record,
                        None => {
                            (self.practice, self.notice) = (None, Some(Notice::PracticeDone));
                            return self.next_round();
                        }
                    },
                    (None, true) => self.deal_evil()?,
                    (None, false) => self.deal(&self.choice.clone(), Mode::Solo, &HashSet::new())?,
                };
                self.seat(record)
            }
        };
        self.lay(table)
    }

    pub(super) fn resume(&mut self, wanted: impl Fn(&Record) -> bool) -> Result<Option<Table>> {
        Ok(self
            .store
            .resume(&self.profile, |open| wanted(&open.record))?
            .map(|(claim, open)| Table::new(open.record, Some(claim))))
    }

    pub(super) fn seat(&self, record: Record) -> Table {
        let claim = self.store.claim(record.about.uid);
        Table::new(record, claim)
    }

    /// Puts a table on the current desk, and stores it.
    pub(super) fn lay(&mut self, mut table: Table) -> Result<()> {
        if let Some(seed) = table.record.about.seed {
            let (alphabet, size) = (table.record.round.alphabet(), table.record.round.size());
            table.adversary = Some(crate::solver::Adversary::new(&self.unhidden(alphabet)?, alphabet, size, seed));
        }
        table.level = self.choice.level;
        self.round_number += u32::from(self.desk == Desk::Play);
        self.tables.insert(self.desk, table);
        self.save()
    }
}
