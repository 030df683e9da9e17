//! `wordveil packs`: the built-in categories and the player's lists.

use serde::Serialize;

use super::args::{ImportArgs, PacksTask};
use super::import::{self, Remarks};
use super::output::{Failure, Outcome, print, print_json, send, tell};
use crate::i18n::problems;
use crate::play::{FileCommand, Input, Library, ListCommand, Problem, Session};
use crate::print::{self, Paper};
use crate::words::{self, Pack};

#[derive(Serialize)]
struct Listed<'a> {
    id: &'a str,
    name: &'a str,
    lang: &'a str,
    builtin: bool,
    words: usize,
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
        PacksTask::List(format) => list(session, format.json),
        PacksTask::Show { id, json } => {
            let pack = pack(session, &id)?;
            let meanings = json.json.then(|| session.profiles().meanings());
            show(&pack, &id, None, meanings)
        }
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

fn pack(session: &mut Session, handle: &str) -> Result<std::sync::Arc<Pack>, Failure> {
    Ok(session.pack(&session.view().library.id_for(handle)?)?)
}

fn list(session: &Session, json: bool) -> Outcome {
    let courses = |code| words::courses::all(code, session.profiles().is_american());
    let builtin = words::languages()
        .flat_map(|it| words::builtin(it.code()).iter().chain(courses(it.code())));
    let builtin = builtin.map(|pack| {
        (
            &pack.id,
            &pack.name,
            &pack.alphabet,
            true,
            pack.entries.len(),
        )
    });
    let own = session.view().library.lists.iter().map(|list| {
        (
            &list.handle,
            &list.name,
            &list.alphabet,
            false,
            list.words as usize,
        )
    });
    let all = builtin
        .chain(own)
        .map(|(id, name, alphabet, builtin, words)| Listed {
            id,
            name,
            lang: alphabet.code(),
            builtin,
            words,
        });
    let all: Vec<_> = all.collect();
    if json {
        return print_json(&all);
    }
    all.iter().try_for_each(|pack| {
        print(&format!(
            "{:<22} {}  {:>6}  {}",
            pack.id, pack.lang, pack.words, pack.name
        ))
    })
}

/// As JSON if it is given the language for the meanings.
fn show(pack: &Pack, handle: &str, remarks: Option<&Remarks>, meanings: Option<&str>) -> Outcome {
    let entries = pack.entries.iter().map(|entry| {
        let gloss = meanings.and_then(|into| {
            words::Gloss::of(
                &entry.word,
                pack.alphabet.code(),
                pack.builtin.then_some(&pack.id),
                into,
            )
        });
        ShownEntry {
            word: entry.word.as_str(),
            clue: entry.clue.as_deref(),
            level: entry.level.id(),
            picture: words::picture(
                &entry.word,
                pack.alphabet.code(),
                pack.builtin.then_some(&pack.id),
            ),
            article: gloss.as_ref().and_then(|gloss| gloss.article),
            meaning: gloss.and_then(|gloss| gloss.meaning),
            also: entry.also.iter().map(|word| word.as_str()).collect(),
        }
    });
    if meanings.is_none() {
        let line = |entry: ShownEntry<'_>| {
            entry.clue.map_or_else(
                || entry.word.into(),
                |clue| format!("{}\t{clue}", entry.word),
            )
        };
        return print(&entries.map(line).collect::<Vec<_>>().join("\n"));
    }
    print_json(&Shown {
        id: handle,
        name: &pack.name,
        lang: pack.alphabet.code(),
        keys: pack
            .alphabet
            .keys()
            .iter()
            .map(|key| key.as_char())
            .collect(),
        entries: entries.collect(),
        remarks,
    })
}

fn import(session: &mut Session, args: &ImportArgs) -> Outcome {
    let library = session.view().library;
    let replaced = args.replace.as_ref().map(|handle| {
        let id = library.id_for(handle)?;
        library.list(&id).cloned().ok_or(Problem::BuiltinPack(id))
    });
    let replaced = replaced.transpose()?;
    let import = import::read(session, &args.file, args.options())?;
    let name = args
        .name
        .clone()
        .or(replaced.as_ref().map(|list| list.name.clone()));
    let name = name.or_else(|| Input::File(args.file.clone()).suggested_name(import));
    let name = name.unwrap_or_else(|| t!("list-default-name"));
    let (remarks, mut messages) = (
        Remarks::of(import),
        import::messages(import, !args.json.json),
    );
    let previewed = args
        .dry_run
        .then(|| Library::as_list(import.clone(), &name))
        .transpose()?;
    if let Some(namesake) = session
        .view()
        .library
        .named(&name)
        .filter(|_| replaced.is_none())
    {
        messages.push(t!(
            "cli-namesake",
            name = &namesake.name,
            id = &namesake.handle
        ));
    }
    let pack = match previewed {
        Some(pack) => pack.into(),
        None => {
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
            session.pack(&session.view().library.newest.clone().unwrap_or_default())?
        }
    };
    let handle = session.view().library.handle(&pack.id);
    messages.iter().for_each(|message| tell(message));
    if args.json.json {
        show(
            &pack,
            handle,
            Some(&remarks),
            Some(session.profiles().meanings()),
        )
    } else if args.dry_run {
        show(&pack, handle, None, None)
    } else {
        print(&t!(
            "cli-imported",
            n = pack.entries.len(),
            name = &pack.name,
            id = handle
        ))
    }
}
