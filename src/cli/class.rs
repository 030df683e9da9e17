//! `wordveil profiles` and `wordveil report`.

use serde_json::json;

use super::args::{ProfilesTask, ReportArgs};
use super::output::{Failure, Outcome, print, print_json, send, tell};
use super::packs::saved;
use crate::i18n::class;
use crate::play::{ClassCommand, ReportCommand, Session, Span, State};
use crate::print::{self, Paper};

pub fn profiles(session: &mut Session, task: &ProfilesTask) -> Outcome {
    let profiles = session.profiles();
    match task {
        ProfilesTask::List(format) if format.json => {
            let all = profiles.all().iter().map(|it| json!({ "name": it.name, "picture": profiles.class.face(it.id), "teacher": profiles.class.teacher == Some(it.id) }));
            print_json(&all.collect::<Vec<_>>())
        }
        ProfilesTask::List(_) => profiles
            .all()
            .iter()
            .try_for_each(|profile| print(&profile.name)),
        ProfilesTask::Add { names } => {
            let known = profiles.all().iter().filter(|profile| {
                names
                    .iter()
                    .any(|name| name.trim().to_lowercase() == profile.name.to_lowercase())
            });
            for profile in known {
                tell(&t!("cli-profile-there", name = &profile.name));
            }
            send(session, ClassCommand::Add(names.clone()))?;
            saved(session)
        }
        ProfilesTask::ResetPin => {
            send(session, ClassCommand::SetPin(None))?;
            saved(session).map(|()| tell(&t!("pin-is-off")))
        }
    }
}

pub fn report(session: &mut Session, args: &ReportArgs) -> Outcome {
    send(
        session,
        ReportCommand(
            args.pack.clone(),
            args.days.map_or(Span::Always, Span::Days),
        ),
    )?;
    let report = session
        .view()
        .reports
        .report
        .ready()
        .cloned()
        .ok_or_else(|| Failure::Failed(t!("class-empty")))?;
    if let Some(path) = &args.pdf {
        return send(
            session,
            print::report(
                report,
                args.paper.unwrap_or_else(Paper::usual),
                path.clone(),
            ),
        )
        .map(drop);
    } else if args.json.json {
        return print_json(&report.lines().collect::<Vec<_>>());
    } else if args.csv {
        return print(report.csv().trim_end());
    }
    class::findings(&report)
        .iter()
        .try_for_each(|line| print(line))?;
    for (pupil, profile) in report
        .pupils
        .iter()
        .enumerate()
        .filter(|&(pupil, _)| report.has_started(pupil))
    {
        print(&format!("\n{}", profile.name))?;
        for state in State::ALL {
            let words: Vec<&str> = (0..report.words.len())
                .filter(|&word| report.state(pupil, word) == state)
                .map(|word| report.words[word].as_str())
                .collect();
            if !words.is_empty() {
                print(&format!(
                    "  {}",
                    t!(
                        "labelled",
                        label = class::state(state),
                        value = words.join(", ")
                    )
                ))?;
            }
        }
    }
    Ok(())
}
