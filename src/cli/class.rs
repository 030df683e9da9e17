//! `wordveil profiles` and `wordveil report`.

use serde_json::json;

use super::args::{ProfilesTask, ReportArgs};
use super::import;
use super::output::{
    Failure, Outcome, print, print_each, print_json, print_part, send, tell, tell_each,
};
use crate::i18n::{class, date, dotted};
use crate::lists::Options;
use crate::play::{ClassCommand, Page, Problem, Report, ReportCommand, Session, Span, State};
use crate::print::{self, Paper};
use crate::store::Profile;

pub fn profiles(session: &mut Session, task: &ProfilesTask) -> Outcome {
    let profiles = session.profiles();
    match task {
        ProfilesTask::List(format) if format.json => {
            let class = &profiles.class;
            let row = |it: &Profile| {
                let is_teacher = class.teacher == Some(it.id);
                json!({ "name": it.name, "picture": class.face(it.id), "teacher": is_teacher })
            };
            print_json(&profiles.all().iter().map(row).collect::<Vec<_>>())
        }
        ProfilesTask::List(_) => profiles
            .all()
            .iter()
            .try_for_each(|profile| print(&profile.name)),
        ProfilesTask::Add {
            names, from: None, ..
        } => add(session, names.clone()),
        ProfilesTask::Add {
            from: Some(path),
            name_columns,
            file,
            ..
        } => {
            let options = Options {
                is_register: true,
                name_columns: name_columns.clone(),
                ..file.options()
            };
            let register = import::read(session, path, options)?;
            let names = register.names();
            tell_each(import::messages(register));
            add(session, names)
        }
        ProfilesTask::ResetPin => {
            send(session, ClassCommand::SetPin(None))?;
            session.saving()?;
            tell(&t!("pin-is-off"));
            Ok(())
        }
    }
}

fn add(session: &mut Session, names: Vec<String>) -> Outcome {
    for profile in names
        .iter()
        .filter_map(|name| session.profiles().named(name))
    {
        tell(&t!("cli-profile-there", name = &profile.name));
    }
    send(session, ClassCommand::Add { names, pin: None })?;
    Ok(session.saving()?)
}

/// One array, written a pupil at a time.
fn print_lines(report: &Report) -> Outcome {
    let mut comma = "";
    print_part("[")?;
    for pupil in 0..report.pupils.len() {
        let mut part = String::new();
        for line in report.lines(pupil) {
            part += std::mem::replace(&mut comma, ",");
            part += &serde_json::to_string(&line).map_err(std::io::Error::from)?;
        }
        print_part(&part)?;
    }
    print("]")
}

pub fn report(session: &mut Session, args: &ReportArgs) -> Outcome {
    let span = args.days.map_or(Span::Always, Span::Days);
    let paper = args.paper.unwrap_or_else(Paper::usual);
    let missing = || Failure::Failed(t!("class-empty"));
    if let Some(name) = &args.pupil {
        let pupil = session.profiles().named(name);
        let id = pupil.ok_or_else(|| Problem::UnknownPupil(name.clone()))?.id;
        send(session, ReportCommand::Page(id, span))?;
        let reports = session.view().reports;
        let page = reports.page.ready.clone().ok_or_else(missing)?;
        return match &args.pdf {
            Some(path) => send(session, print::page(page, paper, path.clone())).map(drop),
            None if args.json.json => print_json(&*page),
            None if args.csv => print_part(&page.csv()),
            None => print_page(&page),
        };
    }
    let handle = args.pack.as_deref().unwrap_or_default();
    let list = session.view().library.id_for(handle)?;
    send(session, ReportCommand::Words(list, span))?;
    let reports = session.view().reports;
    let report = reports.words.ready.clone().ok_or_else(missing)?;
    match &args.pdf {
        Some(path) => send(session, print::report(report, paper, path.clone())).map(drop),
        None if args.json.json => print_lines(&report),
        None if args.csv => report.csv().try_for_each(|part| print_part(&part)),
        None => print_words(&report),
    }
}

fn print_page(page: &Page) -> Outcome {
    let mut lines = vec![page.pupil.name.clone(), String::new(), t!("tests")];
    for mark in &page.tests {
        let parts = [
            date(mark.day),
            class::test_name(mark),
            class::mark((mark.right, mark.total)),
            class::mistakes(mark, usize::MAX),
        ];
        lines.push(format!("  {}", dotted(parts)));
    }
    if page.tests.is_empty() {
        lines.push(format!("  {}", t!("no-tests")));
    }
    lines.extend([String::new(), t!("still-wrong")]);
    for wrong in &page.still_wrong {
        lines.push(format!(
            "  {}",
            class::slip(&wrong.word, wrong.typed.iter().map(String::as_str))
        ));
    }
    if page.still_wrong.is_empty() {
        lines.push(format!("  {}", t!("none-wrong")));
    }
    print(&lines.join("\n"))
}

fn print_words(report: &Report) -> Outcome {
    print_each(class::findings(report))?;
    for (pupil, profile) in report.pupils.iter().enumerate() {
        if !report.has_started(pupil) {
            continue;
        }
        print(&format!("\n{}", profile.name))?;
        for state in State::ALL {
            let words: Vec<&str> = (0..report.words.len())
                .filter(|&word| report.state(pupil, word) == state)
                .map(|word| report.words[word].as_str())
                .collect();
            if !words.is_empty() {
                let line = t!(
                    "labelled",
                    label = class::state(state),
                    value = words.join(", ")
                );
                print(&format!("  {line}"))?;
            }
        }
    }
    Ok(())
}
