//! `wordveil stats` and `wordveil history`.

use serde_json::json;

use super::output::{Outcome, print, print_json, tell};
use crate::i18n::rounds;
use crate::play::{HistoryFormat, Session};
use crate::store::{Filter, Finished, Summary};

/// Keeps a mistyped `--profile` from passing for an empty record.
fn tell_if_new(session: &Session) {
    if !session.profiles().is_empty() && !session.profiles().contains(session.profile()) {
        tell(&t!("cli-new-profile", name = &session.profile().name));
    }
}

pub fn stats(session: &mut Session, as_json: bool) -> Outcome {
    tell_if_new(session);
    let Summary { solo, best_streak, evil, .. } = session.summary(Filter::default())?;
    session.readable()?;
    let (played, won) = (solo.score.played, solo.score.won);
    if as_json {
        return print_json(&json!({
            "played": played, "won": won, "lost": played - won, "current_streak": solo.streak, "best_streak": best_streak,
            "evil": { "played": evil.played, "won": evil.won },
        }));
    }
    let rate = solo.score.percent();
    print(&t!(
        "cli-figures",
        played = played,
        won = won,
        rate = rate,
        lost = played - won,
        streak = solo.streak,
        best = best_streak
    ))?;
    if evil.played > 0 { print(&t!("tally-evil", won = evil.won, played = evil.played)) } else { Ok(()) }
}

pub fn history(session: &mut Session, json: bool, csv: bool) -> Outcome {
    tell_if_new(session);
    if json || csv {
        let text = session.history_text(if json { HistoryFormat::Json } else { HistoryFormat::Csv })?;
        session.readable()?;
        return print(text.trim_end());
    }
    let zone = session.now().time_zone().clone();
    let lines = session.map_history(|Finished { record, at }| {
        let (round, when) = (&record.round, zone.to_datetime(at).strftime("%Y-%m-%d %H:%M"));
        let (outcome, rules) = (rounds::outcome(round.status(), record.about.helped()), rounds::rules(round.rules()));
        format!(
            "{when}  {:<14}  {outcome:<14}  {rules:<10}  {}",
            round.spelling(),
            round.keys_played().collect::<String>()
        )
    })?;
    session.readable()?;
    if lines.is_empty() {
        tell(&t!("record-empty"));
    }
    lines.iter().try_for_each(|line| print(line))
}
