//! The moves within a round, each stored before it is shown.

use super::dealing::scope;
use super::table::Table;
use super::{Pending, Result, Session};
use crate::game::{Round, Turn};
use crate::store::{self, Mark, Open};

impl Session {
    /// The current table, if it takes moves from a person.
    pub(super) fn players_table(&mut self) -> Option<&mut Table> {
        self.table_mut().filter(|table| table.live() && table.allows().guessing)
    }

    pub(super) fn guess(&mut self, typed: char) -> Result<()> {
        if self.players_table().is_some() { self.play(typed) } else { Ok(()) }
    }

    /// One turn, whoever has the seat.
    pub(super) fn play(&mut self, typed: char) -> Result<()> {
        let now = self.now().timestamp();
        let Some(table) = self.table_mut() else { return Ok(()) };
        let round = &mut table.record.round;
        if let (Some(adversary), Ok(guess)) = (&table.adversary, round.admit(typed))
            && let Some(word) = adversary.dodge(&round.board(), &crate::game::Guess::Letter(guess.as_char()))
        {
            *round = Round::replay(word, round.alphabet(), round.rules(), round.keys_played());
        }
        let turn = round.turn(typed);
        table.last = Some(turn);
        table.timed_out = false;
        let Turn::Played(played) = turn else { return Ok(()) };
        table.advice = Pending::Absent;
        if let Some(contest) = &mut table.contest {
            contest.played(played);
        }
        table.wind_timer(now);
        self.save()
    }

    pub(super) fn show_clue(&mut self) -> Result<()> {
        let Some(table) = self.players_table().filter(|table| table.record.about.clue.is_some()) else { return Ok(()) };
        table.record.about.clue_shown = true;
        self.save()
    }

    pub(super) fn give_up(&mut self) -> Result<()> {
        let Some(table) = self.players_table() else { return Ok(()) };
        table.record.round.give_up();
        table.last = None;
        self.save()
    }

    /// Hides the finished round's word, or shows it again.
    pub(super) fn hide_word(&mut self) -> Result<()> {
        let Some(table) = self.table_mut().filter(|table| table.record.over() && table.allows().hiding) else {
            return Ok(());
        };
        table.word_hidden = !table.word_hidden;
        let (word, scope) = (table.record.round.spelling().to_string(), scope(&table.record));
        let (off, on) = if table.word_hidden { (Vec::new(), Some(word)) } else { (vec![word], None) };
        self.store.mark(&self.profile, Mark::Hidden, &scope, off, on)?;
        self.hidden_words = self.store.hidden_count(&self.profile)?;
        Ok(())
    }

    pub(super) fn unhide_words(&mut self) -> Result<()> {
        self.store.unhide_all(&self.profile)?;
        self.hidden_words = 0;
        self.tables.values_mut().for_each(|table| table.word_hidden = false);
        Ok(())
    }

    /// Stores the current table as it stands.
    pub(super) fn save(&mut self) -> Result<()> {
        let Some(Table { record, contest, claim: Some(claim), .. }) = self.tables.get_mut(&self.desk) else {
            return Ok(());
        };
        let contest = contest.as_ref().map(serde_json::to_string).transpose().map_err(store::Error::from)?;
        self.store.save(&self.profile, claim, Open { record: record.clone(), contest })?;
        if record.over() {
            self.recount_in = Some(1);
            if record.about.day.is_some() {
                self.load_calendar()?;
            }
            self.back_up_daily()?;
        }
        Ok(())
    }
}
