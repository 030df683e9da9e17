//! The rounds that were left open in the store: taking one up, or putting it back.

use super::active::ActiveRound;
use super::dealer::{Dealer, scope_of};
use super::modes::{self, Mode, solo};
use super::{Notice, Result};
use crate::store::{Mark, Open, Record, RoundLock};

/// Takes over the latest open round that is `wanted`, with its own mode.
pub(super) fn resume(
    dealer: &mut Dealer<'_>,
    wanted: impl Fn(&Open, &Dealer<'_>) -> bool,
) -> Result<Option<ActiveRound>> {
    for (id, open) in dealer.world.store.open_rounds(dealer.profiles.current())? {
        let Some(make) = modes::info(&open.record.about.mode)
            .resume
            .filter(|_| wanted(&open, dealer))
        else {
            continue;
        };
        let Some((lock, open)) = dealer.world.store.resume(dealer.profiles.current(), id)? else {
            continue;
        };
        match make(&open) {
            Some(mode) => {
                return Ok(Some(ActiveRound::new(
                    open.record,
                    mode,
                    Some(lock),
                    dealer.choice().clone(),
                )));
            }
            None => {
                dealer
                    .world
                    .store
                    .discard(dealer.profiles.current(), &lock)?;
                dealer.world.tell(Notice::MatchLost);
            }
        }
    }
    Ok(None)
}

/// The open round that a mode plays before it deals. Its own that it no longer wants, and need not keep, are put back.
pub(super) fn take_up(mode: &dyn Mode, dealer: &mut Dealer<'_>) -> Result<Option<ActiveRound>> {
    let stale = |open: &Open| {
        open.record.about.mode == mode.info().tag
            && (mode.ends_on_leaving() || (!open.record.touched() && open.state.is_none()))
    };
    while let Some(mut round) = resume(dealer, |open, dealer| {
        mode.takes_up(open, dealer) || stale(open)
    })? {
        if mode.takes_up(
            &Open {
                record: round.record.clone(),
                state: round.mode.state(),
            },
            dealer,
        ) {
            round.ends_mode = round.mode.info().tag != mode.info().tag;
            return Ok(Some(round));
        }
        if let Some(lock) = &round.lock {
            put_back(&round.record, lock, dealer)?;
        }
    }
    Ok(None)
}

/// Forgets an open round, and returns its word to its pack if nobody has begun on it.
pub(super) fn put_back(record: &Record, lock: &RoundLock, dealer: &mut Dealer<'_>) -> Result<()> {
    dealer
        .world
        .store
        .discard(dealer.profiles.current(), lock)?;
    if record.about.mode == solo::INFO.tag && !record.touched() {
        dealer.mark(
            Mark::Dealt,
            scope_of(record),
            vec![record.round.spelling().to_string()],
            None,
        )?;
    }
    Ok(())
}
