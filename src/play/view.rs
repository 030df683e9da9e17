//! The whole sitting, for a front end to read.

use std::borrow::Cow;
use std::path::Path;

use jiff::ZonedDateTime;

use super::{Album, Calendar, HistoryPage, Library, Mode, Offer, Post, Profiles, Reports, Scene};
use super::{Slot, Start, Studies, Totals, WorkView};
use crate::store;

pub struct View<'a> {
    pub slot: Slot,
    /// What was started in the slot, what it shows, and what can be done there.
    pub started: Option<&'a Start>,
    pub scene: Scene,
    pub offers: Vec<Offer>,
    /// Where a word is being asked. Until it is answered, there is no `page`, and nothing else may show words.
    pub asking: Option<Slot>,
    /// The figures of the whole record, once they have been worked out.
    pub totals: Option<&'a Totals>,
    pub album: &'a Album,
    pub studies: &'a Studies,
    /// The work that the player has been set.
    pub work: Option<WorkView>,
    pub reports: &'a Reports,
    pub post: &'a Post,
    pub page: Option<&'a HistoryPage>,
    /// The result or the correction that was opened from the history.
    pub inspected: Option<Scene>,
    pub profiles: &'a Profiles,
    pub library: &'a Library,
    /// Why the game is not saving, if it is not.
    pub trouble: Option<&'a store::Error>,
    pub data_dir: Option<&'a Path>,
    pub now: ZonedDateTime,
}

impl View<'_> {
    pub fn offers(&self, offer: Offer) -> bool {
        self.offers.contains(&offer)
    }

    /// The daily words played in their chosen language.
    pub fn calendar(&self) -> Cow<'_, Calendar> {
        let lang = self.profiles.choice(Mode::Daily).language().code();
        let played = self.totals.and_then(|totals| totals.calendars.get(lang));
        played.map_or_else(Cow::default, Cow::Borrowed)
    }
}
