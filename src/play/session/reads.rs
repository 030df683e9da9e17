//! What a front end can read of a sitting besides its view.

use std::sync::Arc;
use std::time::Duration;

use super::{FULL_SCREEN, SIZE, Session};
use crate::play::dealer::Dealer;
use crate::play::record::export;
use crate::play::{HistoryFormat, Profiles, Result, Totals, Unsaved};
use crate::store::Finished;
use crate::words::Pack;

impl Session {
    pub fn profiles(&self) -> &Profiles {
        &self.dealer.profiles
    }

    /// The figures of the whole record, waited for if need be.
    pub fn totals(&mut self) -> Result<Totals> {
        self.dealer.ledger()?;
        self.readable()?;
        Ok(self.dealer.figures.totals().cloned().unwrap_or_default())
    }

    /// The whole history, oldest first, each round reduced to what the caller keeps of it.
    pub fn history<T>(&mut self, reduce: impl Fn(Finished) -> T) -> Result<Vec<T>> {
        let Dealer {
            world, profiles, ..
        } = &mut self.dealer;
        let rounds = world
            .store
            .reader()?
            .map_history(profiles.current(), reduce);
        Ok(world.store.commit().and(rounds)?)
    }

    pub fn history_text(&mut self, format: HistoryFormat) -> Result<String> {
        let Dealer {
            world, profiles, ..
        } = &mut self.dealer;
        let text = export::text(&world.store.reader()?, profiles.current(), format);
        Ok(world.store.commit().and(text)?)
    }

    pub fn pack(&mut self, id: &str) -> Result<Arc<Pack>> {
        self.dealer.pack(id)
    }

    /// The text that was in the list editor when the game last ended.
    pub fn unsaved_list(&mut self) -> Result<Option<Unsaved>> {
        Unsaved::stored(&mut self.dealer.world)
    }

    /// The window's size, and whether it filled the screen, as it was left.
    pub fn window(&mut self) -> Result<(Option<[f32; 2]>, Option<bool>)> {
        let store = &mut self.dealer.world.store;
        Ok((store.app_value(SIZE)?, store.app_value(FULL_SCREEN)?))
    }

    /// An error if the stored record could not even be read, so that figures would be false.
    pub fn readable(&self) -> Result<()> {
        Ok(self.dealer.world.store.readable()?)
    }

    /// An error if nothing is being saved.
    pub fn saving(&mut self) -> Result<()> {
        Ok(self.dealer.world.store.saving()?)
    }

    /// Whether anything would be lost if the game ended now. It tries to save it first.
    pub fn has_unsaved(&mut self) -> bool {
        self.dealer.world.store.has_unsaved()
    }

    /// While saving fails, tries again every so often, and says how soon to be called next.
    pub fn retry_saving(&mut self) -> Option<Duration> {
        self.dealer.world.store.retry_if_due()
    }
}
