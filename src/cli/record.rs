//! `wordveil stats` and `wordveil history`.

use serde_json::json;

use super::output::{Outcome, print, print_json, tell};
use crate::game::Played;
use crate::i18n::{self, rounds};
use crate::play::{HistoryFormat, HistoryRow, Session, Summary, history_text};

/// Keeps a mistyped `--profile` from passing for an empty record.
fn tell_if_new(session: &Session) {
    let profiles = session.profiles();
    if !profiles.all().is_empty() && !profiles.all().contains(profiles.current()) {
        tell(&t!("cli-new-profile", name = &profiles.current().name));
    }
}

pub fn stats(session: &mut Session, as_json: bool) -> Outcome {
    tell_if_new(session);
    let Summary {
        solo,
        streak,
        best_streak,
        evil,
        ..
    } = session.totals()?;
    session.store().readable()?;
    let played = solo.played;
    let won = solo.won;
    if as_json {
        return print_json(&json!({
            "played": played, "won": won, "lost": played - won, "current_streak": streak, "best_streak": best_streak,
            "evil": { "played": evil.played, "won": evil.won },
        }));
    }
    let rate = solo.percent();
    print(&t!(
        "cli-figures",
        played = played,
        won = won,
        rate = rate,
        lost = played - won,
        streak = streak,
        best = best_streak
    ))?;
    if evil.played > 0 {
        print(&t!("tally-evil", won = evil.won, played = evil.played))
    } else {
        Ok(())
    }
}

pub fn history(session: &mut Session, json: bool, csv: bool) -> Outcome {
    tell_if_new(session);
    let zone = session.view().now.time_zone().clone();
    let profile = session.profiles().current().clone();
    let store = session.store();
    if json || csv {
        let format = if json {
            HistoryFormat::Json
        } else {
            HistoryFormat::Csv
        };
        return print(
            store
                .with_reader(|reader| history_text(reader, &profile, format))?
                .trim_end(),
        );
    }
    let line = |HistoryRow {
                    round, outcome, at, ..
                }| {
        let when = zone.to_datetime(at).strftime("%Y-%m-%d %H:%M");
        let word = round.spelling();
        let outcome = i18n::caption(outcome);
        let rules = rounds::rules(round.rules());
        let guess = |played: &Played| {
            played
                .word()
                .map_or_else(|| played.guess.to_string(), |word| format!("[{word}]"))
        };
        format!(
            "{when}  {word:<14}  {outcome:<14}  {rules:<10}  {}",
            round.history().iter().map(guess).collect::<String>()
        )
    };
    let lines = store
        .with_reader(|reader| reader.map_history(&profile, |finished| line(finished.into())))?;
    if lines.is_empty() {
        tell(&t!("record-empty"));
    }
    lines.iter().try_for_each(|line| print(line))
}
