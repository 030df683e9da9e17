//! The round options that a sitting starts with.

use super::dealer::Dealer;
use super::{Choice, Problem, Result, Source};
use crate::game::{Alphabet, Rules, Word};
use crate::words;

/// They hold for this sitting and leave the stored settings alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Launch {
    pub rules: Option<Rules>,
    pub lang: Option<Alphabet>,
    pub pack: Option<String>,
    pub word: Option<Word>,
    pub daily: bool,
    pub voyage: bool,
    pub learn: bool,
    pub level: Option<words::Level>,
    /// Whether a match or a flight that was under way is resumed without being asked for, as it is in the window.
    pub matches: bool,
}

impl Launch {
    /// The player's choice with these options laid over it.
    pub(super) fn choice(&self, dealer: &mut Dealer<'_>) -> Result<Choice> {
        let mut choice = dealer
            .choice()
            .with_rules(self.rules.unwrap_or(dealer.choice().rules()));
        choice.level = self.level.unwrap_or(choice.level);
        if let Some(lang) = &self.lang {
            match words::language(lang.code()) {
                Some(_) if choice.source == Source::Pictures => {
                    choice.lang = Some(lang.code().into())
                }
                Some(_) => (choice.lang, choice.source) = (Some(lang.code().into()), Source::All),
                None if self.word.is_none() && self.pack.is_none() => {
                    return Err(Problem::NoBuiltinWords(lang.name()));
                }
                None => {}
            }
        }
        if let Some(handle) = &self.pack {
            let id = dealer.library.id_for(handle)?;
            let pack = dealer.library.pack(&id, &mut dealer.world.store)?;
            if pack.builtin {
                choice.lang = Some(pack.alphabet.code().into());
            }
            choice.source = Source::Pack(id);
        }
        Ok(choice)
    }
}
