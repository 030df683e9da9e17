//! `wordveil stats` and `wordveil history`.

use serde_json::json;

use super::args::Json;
use super::output::{Outcome, print, print_json, tell};
use crate::game::{Played, Rules};
use crate::i18n::rounds;
use crate::play::{HistoryFormat, HistoryRow, Session, Totals};

/// Keeps a mistyped `--profile` from passing for an empty record.
fn tell_if_new(session: &Session) {
    let profiles = session.profiles();
    if !profiles.all().is_empty() && !profiles.all().contains(profiles.current()) {
        tell(&t!("cli-new-profile", name = &profiles.current().name));
    }
}

pub fn stats(session: &mut Session, format: Json) -> Outcome {
    tell_if_new(session);
    let Totals {
        solo,
        streak,
        best_streak,
        evil,
        ..
    } = session.totals()?;
    let played = solo.played;
    let won = solo.won;
    if format.json {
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

pub fn export(session: &mut Session, format: HistoryFormat) -> Outcome {
    tell_if_new(session);
    print(session.history_text(format)?.trim_end())
}

pub fn history(session: &mut Session) -> Outcome {
    tell_if_new(session);
    let zone = session.view().now.time_zone().clone();
    let guess = |played: &Played| match played.word() {
        Some(word) => format!("[{word}]"),
        None => played.guess.to_string(),
    };
    let lines = session.history(|finished| {
        let HistoryRow {
            word,
            rules,
            outcome,
            at,
            ..
        } = (&finished).into();
        let when = zone.to_datetime(at).strftime("%Y-%m-%d %H:%M");
        let outcome = rounds::outcome(outcome);
        let rules = rounds::rules(rules.unwrap_or(Rules::GENTLE));
        let round = finished.record.record().map(|record| &record.round);
        let guesses: String = round
            .iter()
            .flat_map(|it| it.history())
            .map(guess)
            .collect();
        format!("{when}  {word:<14}  {outcome:<14}  {rules:<10}  {guesses}")
    })?;
    if lines.is_empty() {
        tell(&t!("record-empty"));
    }
    lines.iter().try_for_each(|line| print(line))
}
