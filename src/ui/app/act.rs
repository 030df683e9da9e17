//! What each action of a screen or a key does.

use std::path::PathBuf;

use egui::{Context, ViewportCommand};

use super::{App, errands, guard};
use crate::i18n::{challenges, problems};
use crate::play::{
    Access, Act, ClassCommand, Command, FileCommand, HistoryCommand, Input, Look, Problem,
};
use crate::play::{ProfileCommand, ReportCommand, Role, SlotCommand, Span, Start};
use crate::sound::Effect;
use crate::ui::access::narration::{self, Detail};
use crate::ui::action::Action;
use crate::ui::forms::{Ask, Banner, Editor, Forms, Section, Tab};
use crate::ui::screens::class::pin::{NewPin, Unlock};
use crate::ui::screens::class::register::Register;
use crate::ui::screens::{self, dialogs::Confirm};

impl App {
    pub(super) fn act(&mut self, ctx: &Context, action: Action) {
        ctx.request_repaint();
        if !matches!(
            action,
            Action::Do(Command::History(
                HistoryCommand::TurnTo(_) | HistoryCommand::ShowAlbum(_)
            ))
        ) {
            self.problem = None;
            self.banner.take_if(|banner| !banner.lasting);
        }
        match guard::access(&action, &self.session.view()) {
            Access::Open => self.perform(ctx, action),
            Access::AfterPin => self.ask_for_pin(ctx, action),
            Access::Never => self.banner = Some(Banner::warning(t!("pin-ask"))),
        }
    }

    fn perform(&mut self, ctx: &Context, action: Action) {
        match action {
            Action::Do(Command::Profile(ProfileCommand::SetLook(look))) => self.set_look(ctx, look),
            Action::Do(Command::Act(act)) => self.play(ctx, act),
            Action::Do(command) => self.send(ctx, command),
            Action::Submit(command) => self.submit(ctx, command),
            Action::Pin(command) => self.give_pin(ctx, command),
            Action::Letter(typed) => self.letter(ctx, typed),
            Action::Word(key) => self.word_key(ctx, key),
            Action::Article(article) => self.article(article),
            Action::Show(tab) => self.turn_to(ctx, tab),
            Action::Section(section) => self.forms.section = section,
            Action::Report(list) => self.show_report(ctx, list),
            Action::Who(open) => self.ask_who(ctx, open),
            Action::PlayAs(id) => self.play_as(ctx, id),
            Action::Open(dialog) => {
                self.send(ctx, Act::Pause(true));
                self.forms.dialog = Some(dialog);
            }
            Action::CloseDialog if self.session.view().inspected.is_some() => {
                self.send(ctx, HistoryCommand::Inspect(None))
            }
            Action::CloseDialog => (self.forms.dialog, self.guarded) = (None, None),
            Action::CloseForm if self.forms.tab == Tab::Lists => self.close_editor(ctx),
            Action::CloseForm => self.forms.setup = None,
            Action::SetUp(setup) => {
                self.show(ctx, Tab::Modes);
                self.forms.setup = Some(*setup);
            }
            Action::NewList(input) => self.new_list(ctx, input),
            Action::EditList(id) => self.edit_list(ctx, &id),
            Action::CopyList(id) => self.copy_list(ctx, &id),
            Action::KeepText => self.keep_text(ctx),
            Action::Change(change) => self.change_row(ctx, change),
            Action::Ask(ask) => self.ask_for_file(ctx, ask),
            Action::Picked(ask, path) => self.picked(ctx, ask, path),
            Action::Copy(text) => {
                ctx.copy_text(text);
                self.banner = Some(Banner::news(t!("copied")));
            }
            Action::Challenge(Ok(challenge)) => {
                self.forms.dialog = None;
                self.send(ctx, Start::Challenge(challenge));
                self.show(ctx, Tab::Play);
            }
            Action::Challenge(Err(why)) => {
                self.banner = Some(Banner::warning(challenges::unreadable(why)))
            }
            Action::Tickle => self.tickle(ctx),
            Action::Dismiss => self.banner = None,
            Action::Repeat => self.repeat(),
            Action::FullScreen(on) => ctx.send_viewport_cmd(ViewportCommand::Fullscreen(on)),
            Action::Quit => self.quit(ctx),
        }
    }

    fn play(&mut self, ctx: &Context, act: Act) {
        if let Some(reply) = narration::not_offered(&act, &self.session.view()) {
            self.announcer.say(reply);
        }
        self.send(ctx, act);
    }

    fn tickle(&mut self, ctx: &Context) {
        self.motion.tickle(ctx.input(|input| input.time));
        self.effects
            .play(Effect::Giggle, self.session.profiles().look());
        self.announcer.say(t!("tickled"));
    }

    fn set_look(&mut self, ctx: &Context, look: Look) {
        let before = self.session.profiles().look();
        if before.muted != look.muted && self.forms.tab != Tab::Settings {
            self.banner = Some(Banner::news(if look.muted {
                t!("sound-is-off")
            } else {
                t!("sound-is-on")
            }));
        }
        if (before.muted, before.volume) != (look.muted, look.volume) {
            self.effects.play(Effect::Hit, &look);
        }
        self.send(ctx, ProfileCommand::SetLook(look));
    }

    /// Holds an action back until the teacher has given the PIN, or chosen one.
    fn ask_for_pin(&mut self, ctx: &Context, action: Action) {
        self.guarded = Some((action, self.forms.dialog.take()));
        let has_pin = self.session.profiles().class.has_pin();
        self.act(
            ctx,
            if has_pin {
                Action::open(Unlock::default())
            } else {
                Action::open(NewPin::default())
            },
        );
    }

    fn give_pin(&mut self, ctx: &Context, command: ClassCommand) {
        self.submit(ctx, command.into());
        if let Some((action, dialog)) = self.guarded.take_if(|_| self.forms.dialog.is_none()) {
            self.forms.dialog = dialog;
            self.act(ctx, action);
        }
    }

    fn ask_who(&mut self, ctx: &Context, open: bool) {
        self.send(ctx, Act::Pause(true));
        self.send(ctx, ClassCommand::Lock);
        (self.forms.who, self.forms.dialog) = (open, None);
    }

    fn play_as(&mut self, ctx: &Context, id: i64) {
        self.send(ctx, ProfileCommand::Switch(id));
        self.send(ctx, SlotCommand::Work);
        self.forms = Forms {
            editor: self.forms.editor.take(),
            is_silent: self.forms.is_silent,
            ..Forms::default()
        };
        self.show(ctx, Tab::of(self.session.view().slot));
    }

    /// Tells a screen reader where the player is.
    fn repeat(&mut self) {
        let (view, forms) = (self.session.view(), &self.forms);
        let parts = match (&forms.dialog, forms.scene(&view)) {
            (Some(dialog), _) => vec![dialog.title(&view)],
            (None, Some(_)) => {
                let status = narration::status(&view, forms.word.as_ref(), Detail::Everything);
                status
                    .into_iter()
                    .chain(narration::typed(&view, forms.word.as_ref(), &forms.spelled))
                    .collect()
            }
            (None, None) => [screens::name(forms)]
                .into_iter()
                .chain(screens::player(&view, forms))
                .collect(),
        };
        self.announcer.say(narration::join(parts));
    }

    fn submit(&mut self, ctx: &Context, command: Command) {
        let from = self.forms.tab;
        match self.command(ctx, command.clone()) {
            Err(problem) => return self.refuse(&problem),
            Ok(()) if self.forms.dialog.is_some() => self.forms.dialog = None,
            Ok(()) if from == Tab::Lists => self.close_editor(ctx),
            Ok(()) => self.forms.setup = None,
        }
        match command {
            Command::Class(ClassCommand::Add { .. }) => self.name_the_teacher(ctx),
            Command::Profile(ProfileCommand::AddChild(..) | ProfileCommand::LeaveFirstWords) => {
                self.show(ctx, Tab::Play)
            }
            _ => {}
        }
    }

    /// Shows why a form was not accepted, and says so even if the reason is the same as last time.
    pub(super) fn refuse(&mut self, problem: &Problem) {
        let why = problems::problem(problem);
        self.announcer.say(why.clone());
        self.problem = Some(why);
    }

    /// A teacher who still has the name that a new data folder starts with is called "Teacher", unless a pupil is.
    fn name_the_teacher(&mut self, ctx: &Context) {
        let profiles = self.session.profiles();
        let is_unnamed = profiles.current().name == t!("player-n", n = 1);
        if is_unnamed
            && profiles.role() == Role::Teacher
            && profiles.named(&t!("teacher")).is_none()
        {
            self.send(
                ctx,
                ProfileCommand::Rename(profiles.current().id, t!("teacher")),
            );
        }
    }

    /// The Play tab leads a pupil back to the work.
    fn turn_to(&mut self, ctx: &Context, tab: Tab) {
        if tab == Tab::Play && self.session.view().other_play() != Access::Open {
            self.forms.who = false;
            self.send(ctx, SlotCommand::Work);
        } else {
            self.show(ctx, tab);
        }
    }

    pub(super) fn show(&mut self, ctx: &Context, tab: Tab) {
        self.go_home = true;
        (self.forms.tab, self.forms.word, self.forms.who) = (tab, None, false);
        match tab.slot() {
            Some(slot) => self.send(ctx, SlotCommand::Go(slot)),
            None => self.send(ctx, Act::Pause(true)),
        }
        match tab {
            // A register may have taken the preview's place meanwhile.
            Tab::Lists if let Some(editor) = &self.forms.editor => self.send(ctx, editor.read()),
            Tab::Lists => self.bring_back_text(ctx),
            Tab::Record => self.open_record(ctx),
            _ => {}
        }
    }

    fn open_record(&mut self, ctx: &Context) {
        self.send(ctx, HistoryCommand::Open(self.filter));
        let view = self.session.view();
        // A teacher who does not play comes for the class.
        if view.profiles.role() == Role::Teacher
            && view.totals.is_some_and(|totals| totals.rounds == 0)
        {
            self.forms.section = Section::Class;
        }
        let may_ask = view.profiles.teaching() == Access::Open && view.asking.is_none();
        if let Some(asked) = view.reports.asked.clone()
            && may_ask
            && view.library.list(&asked.0).is_some()
        {
            self.send(ctx, asked);
        }
    }

    fn show_report(&mut self, ctx: &Context, list: String) {
        self.show(ctx, Tab::Record);
        self.forms.section = Section::Class;
        self.send(ctx, ReportCommand(list, Span::Always));
    }

    fn ask_for_file(&mut self, ctx: &Context, ask: Ask) {
        self.forms.dialog = None;
        if let Some(typing) = self.chooser.ask(ctx, ask, self.session.view().library) {
            self.act(ctx, typing);
        }
    }

    fn picked(&mut self, ctx: &Context, ask: Ask, path: PathBuf) {
        let command = match ask {
            Ask::OpenList => return self.edit(ctx, Editor::new(Input::File(path))),
            Ask::OpenRegister => {
                return self.act(ctx, Action::open(Register::of(Input::File(path))));
            }
            Ask::Restore => return self.act(ctx, confirm_restore(path)),
            ask => errands::command(&mut self.session, ask, path),
        };
        match (command, self.forms.dialog.is_some()) {
            (Ok(Some(command)), true) => self.submit(ctx, command.into()),
            (Err(problem), true) => self.refuse(&problem),
            (command, _) => {
                if let Some(command) = self.report(command).flatten() {
                    self.send(ctx, command);
                }
            }
        }
    }
}

fn confirm_restore(path: PathBuf) -> Action {
    Action::open(Confirm {
        title: t!("restore"),
        warning: t!("restore-warning", path = path.display().to_string()),
        yes: t!("replace"),
        command: FileCommand::Restore(path).into(),
    })
}
