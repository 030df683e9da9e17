//! `wordveil packs`: the built-in categories and the player's lists.

use serde::Serialize;

use super::args::{ImportArgs, PacksTask};
use super::output::{Failure, Outcome, print, print_json, tell};
use crate::i18n::{imports, problems};
use crate::lists::{Doubt, Skipped};
use crate::play::{Command, Input, Problem, Session};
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
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped: Option<Vec<ShownSkip<'a>>>,
}

#[derive(Serialize)]
struct ShownEntry<'a> {
    word: &'a str,
    clue: Option<&'a str>,
}

#[derive(Serialize)]
struct ShownSkip<'a> {
    line: usize,
    text: &'a str,
    reason: String,
}

pub fn run(session: &mut Session, task: PacksTask) -> Outcome {
    if let Err(problem) = session.readable() {
        // The built-in packs are still there, but not the player's lists.
        tell(&problems::problem(&problem));
    }
    match task {
        PacksTask::List(format) => list(session, format.json),
        PacksTask::Show { id, json } => show(&*session.pack(&id)?, None, json.json),
        PacksTask::Import(args) => import(session, &args),
        PacksTask::Export { id, file } => Ok(session.apply(Command::ExportList(id, file))?),
        PacksTask::Remove { id } => {
            let name = session.pack(&id)?.name.clone();
            session.apply(Command::DeleteList(id))?;
            saved(session).map(|()| tell(&t!("list-deleted", name = name)))
        }
    }
}

fn saved(session: &Session) -> Outcome {
    session.trouble().map_or(Ok(()), |trouble| Err(Problem::Storage(trouble.clone()).into()))
}

fn list(session: &Session, json: bool) -> Outcome {
    let builtin = words::languages().flat_map(|alphabet| words::builtin(alphabet.code()));
    let builtin = builtin.map(|pack| (&pack.id, &pack.name, &pack.alphabet, true, pack.entries.len()));
    let own =
        session.library().lists.iter().map(|list| (&list.id, &list.name, &list.alphabet, false, list.words as usize));
    let all = builtin.chain(own).map(|(id, name, alphabet, builtin, words)| Listed {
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
    all.iter().try_for_each(|pack| print(&format!("{:<22} {}  {:>6}  {}", pack.id, pack.lang, pack.words, pack.name)))
}

fn show(pack: &Pack, skipped: Option<&[Skipped]>, json: bool) -> Outcome {
    let entries =
        pack.entries.iter().map(|entry| ShownEntry { word: entry.word.as_str(), clue: entry.clue.as_deref() });
    if !json {
        let line = |entry: ShownEntry<'_>| {
            entry.clue.map_or_else(|| entry.word.into(), |clue| format!("{}\t{clue}", entry.word))
        };
        return print(&entries.map(line).collect::<Vec<_>>().join("\n"));
    }
    print_json(&Shown {
        id: &pack.id,
        name: &pack.name,
        lang: pack.alphabet.code(),
        keys: pack.alphabet.keys().iter().map(|key| key.as_char()).collect(),
        entries: entries.collect(),
        skipped: skipped.map(|skipped| {
            skipped
                .iter()
                .map(|skip| ShownSkip { line: skip.line, text: &skip.text, reason: imports::reason(skip.reason) })
                .collect()
        }),
    })
}

fn import(session: &mut Session, args: &ImportArgs) -> Outcome {
    let about_file = |message: String| Failure::Failed(format!("{}: {message}", args.file.display()));
    let input = Input::File(args.file.clone());
    session.apply(Command::Read(input.clone(), args.options()))?;
    let import = session.take_draft().map_err(|problem| about_file(problems::problem(&problem)))?;
    let import = import.ok_or_else(|| about_file(t!("import-cancelled")))?;
    if let Some(doubt) = import.doubt {
        let flags = match doubt {
            Doubt::Encoding => "--encoding windows-1252|windows-1250|windows-1251|…",
            Doubt::Separator { .. } => "--separator none|tab|comma|space|dash|…",
            Doubt::Header { .. } => "--header yes|no",
            Doubt::WordColumn => "--word-column N",
            Doubt::Columns => "--all-columns | --word-column N --clue-column N",
        };
        return Err(about_file(t!("cli-settle", doubt = imports::doubt(doubt), flags = flags)));
    }
    let name = args.name.clone().or_else(|| input.suggested_name(&import)).unwrap_or_else(|| t!("list-default-name"));
    let mut pack = Session::new_list(&name, &import.alphabet, import.entries)?;
    if !args.dry_run {
        session.save_list(&mut pack, false)?;
        saved(session)?;
        session.back_up_daily()?;
    }
    if args.json.json {
        return show(&pack, Some(&import.skipped), true);
    }
    import.skipped.iter().for_each(|skipped| tell(&imports::skipped(skipped)));
    if args.dry_run {
        return show(&pack, None, false);
    }
    print(&t!("cli-imported", n = pack.entries.len(), name = &pack.name, id = &pack.id))
}
