//! `wordveil packs`: the built-in categories and the player's lists.

use std::sync::Arc;

use serde::Serialize;

use super::args::{ImportArgs, PacksTask};
use super::import::{self, Remarks};
use super::output::{Failure, Outcome, print, print_each, print_json, send, tell, tell_each};
use crate::i18n::problems;
use crate::play::{FileCommand, Input, Library, ListCommand, Problem, Session};
use crate::print::{self, Paper};
use crate::store::ListInfo;
use crate::words::{self, Entry, Pack};

#[derive(Serialize)]
struct Listed<'a> {
    id: &'a str,
    name: &'a str,
    lang: &'a str,
    builtin: bool,
    words: usize,
}

impl Listed<'_> {
    fn line(&self) -> String {
        let Self {
            id,
            lang,
            words,
            name,
            ..
        } = self;
        format!("{id:<22} {lang}  {words:>6}  {name}")
    }
}

#[derive(Serialize)]
struct Shown<'a> {
    id: &'a str,
    name: &'a str,
    lang: &'a str,
    keys: Vec<char>,
    entries: Vec<ShownEntry<'a>>,
    #[serde(flatten)]
    remarks: Option<&'a Remarks>,
}

#[derive(Serialize)]
struct ShownEntry<'a> {
    word: &'a str,
    clue: Option<&'a str>,
    level: Option<&'a str>,
    picture: Option<&'a str>,
    article: Option<&'a str>,
    meaning: Option<String>,
    also: Vec<&'a str>,
}

pub fn run(session: &mut Session, task: PacksTask) -> Outcome {
    if let Err(error) = session.readable() {
        // The built-in packs are still there, but not the player's lists.
        tell(&problems::problem(&error));
    }
    match task {
        PacksTask::List(format) if format.json => print_json(&listed(session)),
        PacksTask::List(_) => print_each(listed(session).iter().map(Listed::line)),
        PacksTask::Show { id, json } if json.json => {
            let pack = pack(session, &id)?;
            print_json(&shown(&pack, &id, session.profiles().meanings()))
        }
        PacksTask::Show { id, .. } => show(&*pack(session, &id)?),
        PacksTask::Import(args) => import(session, &args),
        PacksTask::Export {
            id,
            file,
            sheet,
            paper,
        } if print::is_pdf(&file) => {
            let command = print::sheet(
                pack(session, &id)?,
                sheet.unwrap_or_default(),
                paper.unwrap_or_else(Paper::usual),
                file,
            );
            send(session, command).map(drop)
        }
        PacksTask::Export { sheet, paper, .. } if sheet.is_some() || paper.is_some() => {
            Err(Failure::Usage(t!("cli-sheet-needs-pdf")))
        }
        PacksTask::Export { id, file, .. } => {
            let id = session.view().library.id_for(&id)?;
            send(session, FileCommand::ExportList(id, file)).map(drop)
        }
        PacksTask::Remove { id } => {
            let pack = pack(session, &id)?;
            send(session, ListCommand::Delete(pack.id.clone()))?;
            session.saving()?;
            tell(&t!("list-deleted", name = &pack.name));
            Ok(())
        }
    }
}

fn pack(session: &mut Session, handle: &str) -> Result<Arc<Pack>, Failure> {
    Ok(session.pack(&session.view().library.id_for(handle)?)?)
}

fn listed(session: &Session) -> Vec<Listed<'_>> {
    let courses = |code| words::courses::all(code, session.profiles().is_american());
    let builtin = words::languages()
        .flat_map(|it| words::builtin(it.code()).iter().chain(courses(it.code())));
    let builtin = builtin.map(|pack| Listed {
        id: &pack.id,
        name: &pack.name,
        lang: pack.alphabet.code(),
        builtin: true,
        words: pack.entries.len(),
    });
    let own = session.view().library.lists.iter().map(|list| Listed {
        id: &list.handle,
        name: &list.name,
        lang: list.alphabet.code(),
        builtin: false,
        words: list.words as usize,
    });
    builtin.chain(own).collect()
}

fn show(pack: &Pack) -> Outcome {
    let line = |Entry { word, clue, .. }: &Entry| match clue {
        Some(clue) => format!("{word}\t{clue}"),
        None => word.to_string(),
    };
    print(&pack.entries.iter().map(line).collect::<Vec<_>>().join("\n"))
}

/// `meanings` is the language that words are explained in.
fn shown<'a>(pack: &'a Pack, handle: &'a str, meanings: &str) -> Shown<'a> {
    let lang = pack.alphabet.code();
    let builtin = pack.builtin.then_some(pack.id.as_str());
    let entries = pack.entries.iter().map(|entry| {
        let gloss = words::Gloss::of(&entry.word, lang, builtin, meanings);
        ShownEntry {
            word: entry.word.as_str(),
            clue: entry.clue.as_deref(),
            level: entry.level.id(),
            picture: words::picture(&entry.word, lang, builtin),
            article: gloss.as_ref().and_then(|gloss| gloss.article),
            meaning: gloss.and_then(|gloss| gloss.meaning),
            also: entry.also.iter().map(|word| word.as_str()).collect(),
        }
    });
    let keys = pack.alphabet.keys().iter().map(|key| key.as_char());
    Shown {
        id: handle,
        name: &pack.name,
        lang,
        keys: keys.collect(),
        entries: entries.collect(),
        remarks: None,
    }
}

fn import(session: &mut Session, args: &ImportArgs) -> Outcome {
    let replaced = args
        .replace
        .as_ref()
        .map(|it| own_list(session, it))
        .transpose()?;
    let import = import::read(session, &args.file, args.options())?;
    let name = args
        .name
        .clone()
        .or(replaced.as_ref().map(|list| list.name.clone()))
        .or_else(|| Input::File(args.file.clone()).suggested_name(import))
        .unwrap_or_else(|| t!("list-default-name"));
    let remarks = Remarks::of(import);
    let mut messages = if args.json.json {
        import::messages_beside_json(import)
    } else {
        import::messages(import)
    };
    let previewed = args.dry_run.then(|| import.clone());
    if replaced.is_none()
        && let Some(other) = session.view().library.named(&name)
    {
        messages.push(t!("cli-namesake", name = &other.name, id = &other.handle));
    }
    let pack = match previewed {
        Some(import) => Library::as_list(import, &name)?.into(),
        None => save(session, name, replaced)?,
    };
    tell_each(messages);
    let handle = session.view().library.handle(&pack.id);
    if args.json.json {
        let mut shown = shown(&pack, handle, session.profiles().meanings());
        shown.remarks = Some(&remarks);
        print_json(&shown)
    } else if args.dry_run {
        show(&pack)
    } else {
        let n = pack.entries.len();
        print(&t!("cli-imported", n = n, name = &pack.name, id = handle))
    }
}

fn own_list(session: &Session, handle: &str) -> Result<ListInfo, Problem> {
    let library = session.view().library;
    let id = library.id_for(handle)?;
    library.list(&id).cloned().ok_or(Problem::BuiltinPack(id))
}

/// Stores the list that has been read.
fn save(
    session: &mut Session,
    name: String,
    replaced: Option<ListInfo>,
) -> Result<Arc<Pack>, Failure> {
    let edited = replaced.map(|list| list.edition);
    send(
        session,
        ListCommand::Save {
            edited,
            name,
            play: false,
        },
    )?;
    session.saving()?;
    let id = session.view().library.newest.clone().unwrap_or_default();
    Ok(session.pack(&id)?)
}
