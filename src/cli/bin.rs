//! `wordveil bin`: the deleted lists and profiles.

use serde_json::json;

use super::args::BinTask;
use super::output::{Failure, Outcome, print, print_json, send, tell};
use super::packs::saved;
use crate::i18n::problems;
use crate::play::{BinCommand, Session};
use crate::store::Binned;

pub fn run(session: &mut Session, task: &BinTask) -> Outcome {
    let bin = &session.view().library.bin;
    let (id, command): (_, fn(String) -> BinCommand) = match task {
        BinTask::List(format) if format.json => {
            let kind = |binned: &Binned| {
                if binned.profile.is_some() {
                    "profile"
                } else {
                    "list"
                }
            };
            let row = |it: &Binned| json!({ "id": it.key, "name": it.name, "kind": kind(it), "days_left": it.days_left });
            return print_json(&bin.iter().map(row).collect::<Vec<_>>());
        }
        BinTask::List(_) if bin.is_empty() => {
            tell(&t!("bin-empty"));
            return Ok(());
        }
        BinTask::List(_) => {
            return bin.iter().try_for_each(|it| {
                print(&format!(
                    "{:<8} {}  ({})",
                    it.key,
                    it.name,
                    problems::binned(it)
                ))
            });
        }
        BinTask::Restore { id } => (id, BinCommand::BringBack),
        BinTask::Erase { id } => (id, BinCommand::Erase),
    };
    if bin.iter().all(|binned| binned.key != *id) {
        return Err(Failure::Failed(t!("cli-bin-unknown", id = id)));
    }
    send(session, command(id.clone()))?;
    saved(session)
}
