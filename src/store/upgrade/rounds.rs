//! The rounds of formats 1 and 2, which stored a spelling as a round, and a match's turn in place of its log.

use serde_json::{Value, json};

use crate::game::Played;
use crate::store::shapes::record::Attempt;
use crate::store::{Error, Result};

fn take(from: &mut Value, field: &str) -> Value {
    let fields = from.as_object_mut();
    fields.and_then(|it| it.remove(field)).unwrap_or_default()
}

/// Gives a round today's shape. Its `place` becomes one in the run with this id.
pub(super) fn reshape(round: &mut Value, run: i64) {
    let [rules, gentle, moves, words, gave_up] =
        ["rules", "gentle", "moves", "words", "gave_up"].map(|field| take(round, field));
    let Some(about) = round.get_mut("about").filter(|about| about.is_object()) else {
        return;
    };
    let mut help = json!({});
    for field in ["clue_shown", "clue_at", "hinted", "shown", "cued"] {
        let value = take(about, field);
        if !value.is_null() {
            help[field] = value;
        }
    }
    let place = take(about, "place");
    if !place.is_null() {
        about["run"] = json!({ "id": run, "number": place[0], "total": place[1] });
    }
    let spelling = take(about, "spelling");
    let words = words.as_array().cloned().unwrap_or_default();
    round["play"] = if spelling.is_null() {
        let set = match (rules[2] == true, gentle == true) {
            (true, _) => "countdown",
            (false, false) => "lives",
            (false, true) => "gentle",
        };
        let rules = json!([set, rules[0], rules[1]]);
        json!({ "guessed": { "rules": rules, "moves": moves, "words": words, "gave_up": gave_up, "help": help } })
    } else {
        // A right spelling was a right guess at the whole word, and a wrong one was giving up.
        let answer = json!({ "typed": spelling["typed"], "right": !words.is_empty(), "day": spelling["day"] });
        let answer = Some(answer).filter(|answer| !answer["day"].is_null());
        json!({ "spelled": { "shown": spelling["shown"].as_u64().unwrap_or(0), "answer": answer } })
    };
}

/// A round of the earlier shape, played again.
pub(super) fn replayed(round: &Value) -> Result<Attempt> {
    let mut round = round.clone();
    reshape(&mut round, 0);
    serde_json::from_value(round).map_err(|_| Error::Damaged)
}

/// Gives the state beside an open round today's shape. `round` still has the earlier one.
pub(super) fn reshape_state(state: &mut Value, round: &Value) {
    if let Some(Value::Array(queue)) = state.get_mut("queue") {
        queue.iter_mut().for_each(|round| reshape(round, 0));
    }
    if state.get("by").is_some()
        && let Ok(Attempt::Guessed(record)) = replayed(round)
    {
        state["plan"]["kind"] = record.about.mode.as_str().into();
        let mut log = log_of(state, record.round.history().last());
        log.extend(record.gave_up().then(|| json!("gave_up")));
        state["log"] = log.into();
    }
}

/// The adjustments, the guesses, and a timeout if only that explains whose turn it is.
fn log_of(state: &mut Value, last: Option<&Played>) -> Vec<Value> {
    let [by, adjusted, turn] = ["by", "adjusted", "turn"].map(|field| take(state, field));
    let all = |values: &Value| values.as_array().cloned().unwrap_or_default();
    let seats = all(&state["banked"]).len().max(1) as u64;
    let adjustments = all(&adjusted).into_iter().enumerate();
    let mut log: Vec<Value> = adjustments
        .filter(|(_, points)| *points != 0)
        .map(|adjustment| json!({ "adjust": adjustment }))
        .collect();
    log.extend(all(&by).iter().map(|seat| json!({ "guess": seat })));
    let without_timeout = match all(&by).last().and_then(Value::as_u64).zip(last) {
        Some((seat, played)) => seat + u64::from(!played.hit()),
        None => all(&state["words"]).len() as u64,
    };
    let turn = turn.as_u64().unwrap_or(0);
    if state["plan"]["kind"] == "teams" && without_timeout % seats != turn {
        log.push(json!({ "timeout": (turn + seats - 1) % seats }));
    }
    log
}
