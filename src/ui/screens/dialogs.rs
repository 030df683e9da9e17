//! The dialogs that open over a screen.

use egui::{Context, Ui, vec2};
use jiff::civil::Date;

use super::{class, help, matches, report, setup, sharing};
use crate::i18n::{self, rounds};
use crate::play::{
    HistoryCommand, HistoryFormat, ListCommand, MAX_NAME, ProfileCommand, Role, RoundView,
    SlotCommand, View,
};
use crate::ui::action::{Action, Cx};
use crate::ui::chooser;
use crate::ui::forms::{Ask, Dialog, Forms, Named};
use crate::ui::motion::Motion;
use crate::ui::widgets::button::{self, Button, button};
use crate::ui::widgets::{
    Pressed, calendar, field, layout, make_home, review, segmented, stars, text, tiles,
};

const SMALL_DIALOG: f32 = 440.0;
const LARGE_DIALOG: f32 = 720.0;

pub fn title(dialog: &Dialog, view: &View<'_>) -> String {
    let about = |label: String, list: &str| {
        t!(
            "labelled",
            label = label,
            value = view.library.pack_name(list).unwrap_or_default()
        )
    };
    match dialog {
        Dialog::Export(list) => about(t!("export"), list),
        Dialog::Print { list, .. } => about(t!("print"), list),
        Dialog::Work { list, .. } => about(t!("set-work"), list),
        Dialog::Register { .. } => t!("add-class"),
        Dialog::Closing => t!("closing"),
        Dialog::Scores => t!("scores"),
        Dialog::Unlock(_) | Dialog::NewPin(_) => t!("pin"),
        Dialog::Tries(pupil, word) => {
            let named = view
                .reports
                .report
                .ready()
                .and_then(|report| report.pupils.get(*pupil).zip(report.words.get(*word)));
            named
                .map(|(pupil, word)| t!("labelled", label = &pupil.name, value = word))
                .unwrap_or_default()
        }
        Dialog::Help => t!("help"),
        Dialog::Calendar => t!("calendar"),
        Dialog::ExportHistory => t!("export-history"),
        Dialog::Name {
            of: Named::NewProfile { .. },
            ..
        } => t!("add-profile"),
        Dialog::Name { .. } => t!("rename"),
        Dialog::Confirm { title, .. } => title.clone(),
        Dialog::Secret { setter, .. } => t!("secret-from", name = setter),
        Dialog::Path { ask, .. } => ask.title(),
    }
}

pub fn dialog(ctx: &Context, cx: &mut Cx<'_>, Forms { dialog, month, .. }: &mut Forms) {
    if let Some((round, ending)) = cx
        .view
        .inspected
        .as_ref()
        .and_then(|round| Some((round, round.ending.as_ref()?)))
    {
        let closed = layout::dialog(ctx, &i18n::caption(ending.outcome), LARGE_DIALOG, |ui| {
            past_round(ui, cx, round)
        });
        cx.send(closed.then_some(HistoryCommand::Inspect(None)));
    } else if let Some(dialog) = dialog {
        let width = if matches!(dialog, Dialog::Help | Dialog::Work { .. }) {
            LARGE_DIALOG
        } else {
            SMALL_DIALOG
        };
        let closed = layout::dialog(ctx, &title(dialog, cx.view), width, |ui| {
            content(ui, cx, dialog, month)
        });
        cx.send(closed.then_some(Action::CloseDialog));
    }
}

fn content(ui: &mut Ui, cx: &mut Cx<'_>, dialog: &mut Dialog, month: &mut Option<Date>) {
    match dialog {
        Dialog::Help => {
            help::show(ui);
            close(ui, cx, Action::CloseDialog);
        }
        Dialog::Export(list) => sharing::export(ui, cx, list),
        Dialog::Print { list, sheet, paper } => sharing::print(ui, cx, list, sheet, paper),
        Dialog::Work {
            list,
            rules,
            pupils,
        } => class::set_work(ui, cx, list, rules, pupils),
        Dialog::Register { pasted, pin } => class::paste_register(ui, cx, pasted, pin),
        Dialog::Closing => closing(ui, cx),
        Dialog::Unlock(typed) => class::unlock(ui, cx, typed),
        Dialog::NewPin(typed) => class::new_pin(ui, cx, typed),
        Dialog::Scores => {
            for standings in cx.view.round.iter().flat_map(|round| &round.standings) {
                matches::scores(ui, cx, standings);
            }
            cx.send(
                ui.add(button(t!("done")).primary())
                    .pressed()
                    .then_some(Action::CloseDialog),
            );
        }
        Dialog::Tries(pupil, word) => {
            if let Some(all) = cx.view.reports.report.ready() {
                report::tries(ui, all, *pupil, *word);
            }
            close(ui, cx, Action::CloseDialog);
        }
        Dialog::Calendar => {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 300.0));
            cx.send(
                calendar::calendar(ui, rect, &cx.view.calendar(), cx.view.now.date(), month)
                    .map(Action::Submit),
            );
            text::muted(ui, t!("calendar-about"));
            close(ui, cx, Action::CloseDialog);
        }
        Dialog::ExportHistory => {
            text::body(ui, t!("export-history-about"));
            let formats = [("CSV", HistoryFormat::Csv), ("JSON", HistoryFormat::Json)];
            let [csv, json] = formats.map(|(label, format)| {
                (button(label).primary(), Action::Ask(Ask::History(format)))
            });
            cx.send(button::wrapped(ui, vec![csv, json, cancel()]));
        }
        Dialog::Name { of, name } => {
            let input = field::show(
                ui,
                &t!("name"),
                ui.available_width(),
                field::line(name, MAX_NAME),
            );
            field::start_here(&input);
            if let Named::NewProfile { child } = of {
                let options = vec![(false, t!("usual-game")), (true, t!("first-words"))];
                *child =
                    segmented::segmented(ui, &t!("first-words"), child, options).unwrap_or(*child);
                text::muted(ui, t!("first-words-about"));
            }
            let action = || match of.clone() {
                Named::NewProfile { child: true } => {
                    Action::submit(ProfileCommand::AddChild(name.clone()))
                }
                Named::NewProfile { .. } => Action::submit(ProfileCommand::Add(name.clone())),
                Named::Profile(id) => Action::submit(ProfileCommand::Rename(id, name.clone())),
                Named::List(id) => Action::submit(ListCommand::Rename(id, name.clone())),
            };
            finish(
                ui,
                cx,
                button(t!("save")).primary(),
                field::submitted(&input),
                || Some(action()),
            );
            if let Named::Profile(id) = of
                && let Some(profile) = cx
                    .view
                    .profiles
                    .all()
                    .iter()
                    .find(|profile| profile.id == *id && cx.view.profiles.all().len() > 1)
            {
                cx.send(
                    ui.add(button(t!("delete-profile")).quiet())
                        .pressed()
                        .then(|| Action::Open(Dialog::delete(profile))),
                );
            }
        }
        Dialog::Confirm {
            warning,
            yes,
            command,
            ..
        } => {
            text::body(ui, warning.as_str());
            finish(ui, cx, button(yes.as_str()).danger(), false, || {
                Some(Action::Submit(command.clone()))
            });
            start_at_cancel(ui);
        }
        Dialog::Secret { secret, .. } => {
            let round = cx.view.round.as_ref();
            let entered =
                setup::secret_fields(ui, secret, round.is_some_and(|round| round.can_guess));
            let choice = round
                .and_then(|round| round.standings.as_ref())
                .map_or(cx.view.profiles.choice(), |standings| {
                    &standings.plan.choice
                });
            let check = setup::SpellCheck::show(ui, secret, choice);
            finish(ui, cx, check.button(), entered, || {
                check
                    .passes()
                    .then(|| Action::submit(SlotCommand::Secret(secret.clone())))
            });
        }
        Dialog::Path {
            ask,
            path,
            replacing,
        } => typed_file(ui, cx, ask, path, replacing),
    }
}

fn closing(ui: &mut Ui, cx: &mut Cx<'_>) {
    let cause = cx
        .view
        .trouble
        .map(i18n::problems::cause)
        .unwrap_or_default();
    text::body(ui, format!("{cause} {}", t!("closing-about")));
    let mut buttons = vec![
        (button(t!("closing-anyway")).danger(), Action::Quit),
        cancel(),
    ];
    // A backup holds the lists, and everyone's record.
    if cx.view.profiles.role() == Role::Pupil {
        text::body(ui, t!("closing-pupil"));
    } else {
        let backup = button(t!("closing-backup")).primary();
        buttons.insert(0, (backup, Action::Ask(Ask::Rescue)));
    }
    cx.send(button::wrapped(ui, buttons));
    start_at_cancel(ui);
}

/// One Enter too many must not say yes.
fn start_at_cancel(ui: &Ui) {
    if let Some(cancel) = ui.read_response(egui::Id::unique("cancel")) {
        make_home(&cancel);
    }
}

fn cancel() -> (Button, Action) {
    (
        button(t!("cancel")).id(egui::Id::unique("cancel")),
        Action::CloseDialog,
    )
}

/// It has the focus at first, since a screen reader reads the rest of a dialog by itself.
fn close(ui: &mut Ui, cx: &mut Cx<'_>, action: Action) {
    let close = ui.add(button(t!("close")).primary());
    make_home(&close);
    cx.send(close.pressed().then_some(action));
}

/// The end of a dialog: what went wrong, the button that says yes, and Cancel.
pub fn finish(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    yes: Button,
    entered: bool,
    action: impl FnOnce() -> Option<Action>,
) {
    cx.show_problem(ui);
    match button::wrapped(ui, vec![(yes, true), (cancel().0, false)]).or(entered.then_some(true)) {
        Some(true) => cx.send(action()),
        Some(false) => cx.send(Some(Action::CloseDialog)),
        None => {}
    }
}

fn typed_file(ui: &mut Ui, cx: &mut Cx<'_>, ask: &Ask, path: &mut String, replacing: &mut bool) {
    text::muted(ui, t!("type-path"));
    let input = field::show(
        ui,
        &t!("path"),
        ui.available_width(),
        field::line(path, 4096),
    );
    field::start_here(&input);
    *replacing &= !input.changed();
    if *replacing {
        text::warning(ui, t!("file-exists"));
    }
    let writes = ask.file_name(cx.view.library).is_some();
    let yes = if *replacing {
        button(t!("replace")).danger()
    } else {
        button(if writes { t!("save") } else { t!("open") }).primary()
    };
    finish(ui, cx, yes, field::submitted(&input), || {
        let path = chooser::typed_path(path);
        let must_warn = writes && path.exists() && !*replacing;
        *replacing |= must_warn;
        (!must_warn).then(|| Action::Picked(ask.clone(), path))
    });
}

/// A round from the history, with its guesses.
fn past_round(ui: &mut Ui, cx: &mut Cx<'_>, view: &RoundView) {
    let width = ui.available_width();
    let about = [
        rounds::origin(view.title, view.category.as_ref()),
        rounds::rules(view.board.rules),
        view.board.alphabet.name().into(),
    ];
    text::muted(ui, about.join(" · "));
    let (_, rect) = ui.allocate_space(vec2(
        width,
        if tiles::is_long(&view.board.word, vec2(width, 52.0)) {
            100.0
        } else {
            52.0
        },
    ));
    tiles::tiles(ui, rect, view, None, Motion::STILL);
    let slips = view
        .spelling
        .as_ref()
        .filter(|spelling| !spelling.mistake.is_empty())
        .map(|spelling| i18n::learning::slips(&spelling.mistake));
    if let Some(slips) = slips {
        text::body(ui, slips);
    }
    for line in i18n::learning::cue(&view.prompt)
        .into_iter()
        .chain(view.ending.as_ref().and_then(rounds::dodged))
    {
        drop(text::body(ui, line));
    }
    if let Some(earned) = view
        .ending
        .as_ref()
        .and_then(|ending| ending.stars.filter(|_| ending.success))
    {
        let (_, rect) = ui.allocate_space(vec2(width, 58.0));
        stars::stars(ui, rect, earned, 1.0);
    }
    if !view.board.history.is_empty() {
        let (_, rect) = ui.allocate_space(vec2(
            width,
            review::height(view).min((ui.content_rect().height() - 370.0).max(170.0)),
        ));
        review::review(ui, rect, view);
    }
    close(ui, cx, HistoryCommand::Inspect(None).into());
}
