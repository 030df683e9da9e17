//! What each action of a screen or a key does.

use std::path::PathBuf;

use egui::{Context, ViewportCommand};

use super::{App, errands, guard};
use crate::i18n::{challenges, problems};
use crate::play::{
    Access, Act, ClassCommand, Command, FileCommand, HistoryCommand, Input, Look, Parcel, Problem,
    ProfileCommand, SlotCommand, Start,
};
use crate::sound::Effect;
use crate::ui::access::narration::{self, Detail};
use crate::ui::action::Action;
use crate::ui::forms::{Ask, Banner, Editor, Tab};
use crate::ui::screens::class::register::Register;
use crate::ui::screens::{self, dialogs::Confirm};

impl App {
    pub(super) fn act(&mut self, ctx: &Context, action: Action) {
        ctx.request_repaint();
        if !matches!(
            action,
            Action::Do(
                Command::Report(_)
                    | Command::History(HistoryCommand::TurnTo(_) | HistoryCommand::ShowAlbum(_))
            )
        ) {
            self.problem = None;
            self.banner.take_if(|banner| !banner.lasting);
        }
        match guard::access(&action, &self.session.view()) {
            Access::Open => self.perform(ctx, action),
            Access::AfterPin => self.ask_for_pin(ctx, action),
            Access::Never if self.session.profiles().is_signed_out() => {
                self.announcer.say(t!("names"))
            }
            Access::Never => self.banner = Some(Banner::warning(t!("pin-ask"))),
        }
    }

    pub(super) fn perform(&mut self, ctx: &Context, action: Action) {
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
            Action::Who(open) => self.ask_who(ctx, open),
            Action::PlayAs(id) => self.play_as(ctx, ProfileCommand::Switch(id)),
            Action::SignIn(id, picture) => self.play_as(ctx, ClassCommand::SignIn(id, picture)),
            Action::PlayAsNew(name) => self.play_as(ctx, ProfileCommand::Add(name)),
            Action::MarkPaper(list, pupils) => self.mark_paper(ctx, &list, pupils),
            Action::OpenFiles(paths) => self.open_files(ctx, paths),
            Action::Merge(paths) => self.merge(ctx, paths),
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

    pub(super) fn submit(&mut self, ctx: &Context, command: Command) {
        let from = self.forms.tab;
        match self.command(ctx, command.clone()) {
            Err(problem) => return self.refuse(&problem),
            Ok(()) if self.forms.dialog.is_some() => self.forms.dialog = None,
            Ok(()) if from == Tab::Lists => self.close_editor(ctx),
            Ok(()) => self.forms.setup = None,
        }
        match command {
            Command::Class(ClassCommand::Add { .. }) => self.welcome_class(ctx),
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
        self.forms.tab = tab;
        self.forms.word = None;
        self.forms.who = false;
        match tab.slot() {
            Some(slot) => self.send(ctx, SlotCommand::Go(slot)),
            None => self.send(ctx, Act::Pause(true)),
        }
        match tab {
            // A register may have taken the preview's place meanwhile.
            Tab::Lists if let Some(editor) = &self.forms.editor => self.send(ctx, editor.read()),
            Tab::Lists => self.bring_back_text(ctx),
            Tab::Record => self.send(ctx, HistoryCommand::Open(self.filter)),
            Tab::Class => self.forms.class.pupil = None,
            _ => {}
        }
    }

    fn ask_for_file(&mut self, ctx: &Context, ask: Ask) {
        self.forms.dialog = None;
        if let Some(typing) = self.chooser.ask(ctx, ask, &self.session.view()) {
            self.act(ctx, typing);
        }
    }

    fn picked(&mut self, ctx: &Context, ask: Ask, path: PathBuf) {
        let command = match ask {
            Ask::Merge | Ask::BringIn => return self.merge(ctx, vec![path]),
            Ask::OpenList if Parcel::is_named(&path) => return self.open_files(ctx, vec![path]),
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
