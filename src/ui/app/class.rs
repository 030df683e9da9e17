//! What the actions of a class do: the PIN, changing players, and files from other computers.

use std::path::PathBuf;

use egui::Context;

use super::App;
use crate::i18n::problems;
use crate::play::{
    Act, ClassCommand, Command, Input, Parcel, PostCommand, Problem, ProfileCommand, Receipt, Role,
    SlotCommand, is_for_merging,
};
use crate::print::MAX_WORDS;
use crate::ui::action::Action;
use crate::ui::forms::{Banner, Forms, Printed, Tab};
use crate::ui::screens::class::paper::PaperMarks;
use crate::ui::screens::class::pin::{NewPin, Unlock};
use crate::ui::screens::class::received::Received;
use crate::ui::screens::printing::Print;

impl App {
    /// Holds an action back until the teacher has given the PIN, or chosen one.
    pub(super) fn ask_for_pin(&mut self, ctx: &Context, action: Action) {
        self.guarded = Some((action, self.forms.dialog.take()));
        let dialog = if self.session.profiles().class.door.has_pin() {
            Action::open(Unlock::default())
        } else {
            Action::open(NewPin::default())
        };
        self.act(ctx, dialog);
    }

    pub(super) fn give_pin(&mut self, ctx: &Context, command: ClassCommand) {
        self.submit(ctx, command.into());
        if self.forms.dialog.is_none()
            && let Some((action, dialog)) = self.guarded.take()
        {
            self.forms.dialog = dialog;
            self.act(ctx, action);
        }
    }

    pub(super) fn ask_who(&mut self, ctx: &Context, open: bool) {
        self.send(ctx, Act::Pause(true));
        if open {
            self.send(ctx, ClassCommand::SignOut);
        } else {
            self.send(ctx, PostCommand::Offer(None));
        }
        (self.forms.who, self.forms.dialog) = (open, None);
    }

    /// Goes on as whoever this command lets in: with the work from a file if there is one, or else with their own.
    pub(super) fn play_as(&mut self, ctx: &Context, command: impl Into<Command>) {
        let before = self.session.profiles().current().id;
        let unsaid = self.unsaid.take();
        if let Err(problem) = self.command(ctx, command) {
            self.unsaid = unsaid;
            return self.refuse(&problem);
        }
        if self.session.profiles().current().id == before {
            self.unsaid = unsaid;
        }
        self.send(ctx, SlotCommand::Work);
        self.forms = Forms {
            editor: self.forms.editor.take(),
            is_silent: self.forms.is_silent,
            ..Forms::default()
        };
        let view = self.session.view();
        let has_file = view.post.offered.is_some();
        let tab = Tab::of(view.slot);
        let is_teacher = view.profiles.role() == Role::Teacher && !has_file;
        self.show(ctx, if is_teacher { Tab::Class } else { tab });
        if has_file {
            self.unsaid = None;
            self.act(ctx, PostCommand::Accept.into());
        }
    }

    /// Shows a teacher the class that they have just added to, and offers the new pupils' slips.
    pub(super) fn welcome_class(&mut self, ctx: &Context) {
        let profiles = self.session.profiles();
        if profiles.class.has_secrets() {
            self.offer = Some(Action::open(Print::new(Printed::Slips)));
        }
        // A teacher who still has the name that a new data folder starts with is called "Teacher", unless a pupil is.
        if profiles.is_unnamed(&profiles.current().name) && profiles.named(&t!("teacher")).is_none()
        {
            let id = profiles.current().id;
            self.send(ctx, ProfileCommand::Rename(id, t!("teacher")));
        }
        self.show(ctx, Tab::Class);
    }

    pub(super) fn mark_paper(&mut self, ctx: &Context, list: &str, pupils: Vec<i64>) {
        let pack = self
            .session
            .pack(list)
            .and_then(|pack| match pack.entries.len() {
                ..=MAX_WORDS => Ok(pack),
                _ => Err(Problem::TooManyToPrint(MAX_WORDS)),
            });
        if let Some(pack) = self.report(pack) {
            let today = self.session.view().now.date();
            self.act(ctx, Action::open(PaperMarks::new(pack, pupils, today)));
        }
    }

    /// Work is offered, results are merged, and anything else is taken for a list.
    pub(super) fn open_files(&mut self, ctx: &Context, paths: Vec<PathBuf>) {
        let has_class = self.session.profiles().class.teacher.is_some();
        let is_post = |path: &PathBuf| {
            Parcel::is_named(path) || (has_class && (is_for_merging(path) || path.is_dir()))
        };
        if let [path] = &paths[..]
            && Parcel::is_named(path)
        {
            match self.report(Parcel::open(path)) {
                Some(Parcel::Results(_)) => {}
                Some(Parcel::Work(work)) => {
                    self.send(ctx, PostCommand::Offer(Some(Box::new(work))));
                    return self.ask_who(ctx, true);
                }
                None => return,
            }
        }
        if paths.iter().any(is_post) {
            self.act(ctx, Action::Merge(paths));
        } else if let Some(path) = paths.into_iter().next() {
            self.act(ctx, Action::NewList(Input::File(path)));
        }
    }

    pub(super) fn merge(&mut self, ctx: &Context, paths: Vec<PathBuf>) {
        self.forms.dialog = None;
        if let Some(teacher) = self.session.profiles().class.teacher {
            self.send(ctx, ProfileCommand::Switch(teacher));
            self.show(ctx, Tab::Class);
        }
        self.send(ctx, PostCommand::Merge(paths, None));
    }

    /// A backup that someone has merged into their own record needs no more than a line.
    pub(super) fn receive(&mut self, receipt: &Receipt) {
        let lines = problems::receipt(receipt);
        let view = self.session.view();
        if view.profiles.teaches()
            || !view.post.strangers.is_empty()
            || !receipt.problems.is_empty()
        {
            self.forms.dialog = Some(Box::new(Received::new(lines)));
        } else {
            self.banner = Some(Banner::news(lines.join(" ")));
        }
    }
}
