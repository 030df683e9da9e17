//! `wordveil bin`: the deleted lists and profiles.

use serde_json::json;

use super::args::BinTask;
use super::output::{Failure, Outcome, print, print_json, send, tell};
use crate::i18n::problems;
use crate::play::{BinCommand, Session};
use crate::store::Binned;

pub fn run(session: &mut Session, task: &BinTask) -> Outcome {
    let bin = &session.view().library.bin;
    let find = |ticket: &String| match bin.iter().find(|binned| binned.ticket == *ticket) {
        Some(binned) => Ok(binned.id.clone()),
        None => Err(Failure::Failed(t!("cli-bin-unknown", id = ticket))),
    };
    let command = match task {
        BinTask::List(format) if format.json => return list_as_json(bin),
        BinTask::List(_) => return list(bin),
        BinTask::Restore { id } => BinCommand::BringBack(find(id)?),
        BinTask::Erase { id } => BinCommand::Erase(find(id)?),
        BinTask::EraseDamaged => BinCommand::DeleteDamaged,
    };
    send(session, command)?;
    Ok(session.saving()?)
}

fn list_as_json(bin: &[Binned]) -> Outcome {
    let row = |it: &Binned| {
        let kind = if it.is_list() { "list" } else { "profile" };
        json!({ "id": it.ticket, "name": it.name, "kind": kind, "days_left": it.days_left })
    };
    print_json(&bin.iter().map(row).collect::<Vec<_>>())
}

fn list(bin: &[Binned]) -> Outcome {
    if bin.is_empty() {
        tell(&t!("bin-empty"));
    }
    for binned @ Binned { ticket, name, .. } in bin {
        print(&format!(
            "{ticket:<8} {name}  ({})",
            problems::binned(binned)
        ))?;
    }
    Ok(())
}
