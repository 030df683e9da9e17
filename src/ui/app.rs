//! One frame: take the keys, let the session catch up, draw, then apply what the screens asked for.

use egui::{CentralPanel, Context, Frame, Ui, ViewportCommand};

use super::action::{Action, Cx};
use super::announcer::Announcer;
use super::dialogs::{self, Dialog};
use super::files::{Ask, Chooser};
use super::motion::Tracker;
use super::screens::editor::Editor;
use super::screens::{self, Banner, Forms, Tab};
use super::window::SizeWatch;
use super::{keys, theme};
use crate::i18n::{self, problems};
use crate::play::{self, Command, Input, Notice, Session, View};

pub struct App {
    pub(super) session: Session,
    pub(super) tab: Tab,
    pub(super) forms: Forms,
    pub(super) dialog: Option<Dialog>,
    /// The physical key that is down. egui's own record of repeats goes by what a key types, and so
    /// misses the release of a key whose Shift came up first.
    pub(super) held: Option<egui::Key>,
    problem: Option<String>,
    banner: Option<Banner>,
    motion: Tracker,
    announcer: Announcer,
    /// The control that had the focus before a dialog took it.
    opener: Option<egui::Id>,
    chooser: Chooser,
    size: SizeWatch,
}

impl App {
    /// Slow jobs run inline and paths are typed, until [`App::in_background`].
    pub fn new(ctx: &Context, session: Session) -> Self {
        ctx.set_fonts(theme::fonts());
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        Self {
            tab: Tab::of(session.desk()),
            session,
            forms: Forms::default(),
            dialog: None,
            held: None,
            problem: None,
            banner: None,
            motion: Tracker::default(),
            announcer: Announcer::default(),
            opener: None,
            chooser: Chooser::default(),
            size: SizeWatch::default(),
        }
    }

    pub fn in_background(mut self, ctx: &Context) -> Self {
        let ctx = ctx.clone();
        self.session.work_in_background(Box::new(move || ctx.request_repaint()));
        self.chooser = Chooser::native();
        self
    }

    /// The round on screen, if there is one.
    pub(super) fn round(&self) -> Option<View> {
        let hidden_by_form = self.tab == Tab::Together && self.forms.setup.is_some();
        self.session.view().filter(|_| self.tab.desk().is_some() && !hidden_by_form)
    }

    fn report<T>(&mut self, result: play::Result<T>) -> Option<T> {
        result.map_err(|problem| self.banner = Some(Banner::warning(problems::problem(&problem)))).ok()
    }

    fn command(&mut self, command: Command) -> play::Result<()> {
        use Command::{Guess, Next, PlayNow, Practise, Retry, SaveDraft, StartMatch};
        let travels =
            matches!(command, PlayNow(_) | Practise | Retry | Next | StartMatch(..) | SaveDraft { play: true, .. });
        if matches!(command, Guess(_))
            && self.session.view().is_some_and(|view| view.ending.is_none() && view.can_guess)
        {
            self.announcer.say_again();
        }
        let saved = if let SaveDraft { name, play: false, .. } = &command {
            Some(t!("notice-wrote", path = name))
        } else {
            None
        };
        self.session.apply(command)?;
        self.banner = saved.map(Banner::news).or(self.banner.take());
        if travels {
            self.tab = Tab::of(self.session.desk());
        }
        Ok(())
    }

    pub(super) fn act(&mut self, ctx: &Context, action: Action) {
        ctx.request_repaint();
        if !matches!(action, Action::Do(Command::TurnTo(_))) {
            self.problem = None;
            self.announcer.forget_repeat();
            self.banner.take_if(|banner| !banner.lasting);
        }
        let from = self.tab;
        match action {
            Action::Do(command) => {
                let result = self.command(command);
                self.report(result);
            }
            Action::Submit(command) => match self.command(command) {
                Ok(()) if self.dialog.is_some() => self.dialog = None,
                Ok(()) if from == Tab::Lists => self.forms.editor = None,
                Ok(()) => self.forms.setup = None,
                Err(problem) => self.problem = Some(problems::problem(&problem)),
            },
            Action::Show(tab) => {
                self.tab = tab;
                let filter = self.session.book().map(|book| book.summary.filter).unwrap_or_default();
                self.act(ctx, tab.desk().map_or(Command::Pause(true), Command::Go).into());
                if tab == Tab::Record {
                    self.act(ctx, Command::OpenBook(filter).into());
                }
            }
            Action::Open(dialog) => {
                self.act(ctx, Command::Pause(true).into());
                self.dialog = Some(dialog);
            }
            Action::CloseDialog => self.dialog = None,
            Action::CloseForm if self.tab == Tab::Lists => {
                self.forms.editor = None;
                self.act(ctx, Command::CancelRead.into());
            }
            Action::CloseForm => self.forms.setup = None,
            Action::SetUp(setup) => {
                self.act(ctx, Action::Show(Tab::Together));
                self.forms.setup = Some(*setup);
            }
            Action::NewList(input) => self.edit(ctx, Editor::new(input)),
            Action::EditList(id) => {
                let text = self.session.list_text(&id);
                if let Some(text) = self.report(text) {
                    let name = self.session.pack_name(&id).unwrap_or_default().into();
                    self.edit(ctx, Editor::new(Input::Text(text)).of_list(id, name));
                }
            }
            Action::Ask(ask) => self.dialog = self.chooser.ask(ctx, ask),
            Action::Picked(Ask::OpenList, path) => self.edit(ctx, Editor::new(Input::File(path))),
            Action::Picked(Ask::Restore, path) => self.dialog = Some(Dialog::restore(path)),
            Action::Picked(ask, path) => {
                let submit = if self.dialog.is_some() { Action::Submit } else { Action::Do };
                ask.command(path).into_iter().for_each(|command| self.act(ctx, submit(command)));
            }
            Action::Copy(text) => {
                ctx.copy_text(text);
                self.banner = Some(Banner::news(t!("copied")));
            }
            Action::Dismiss => self.banner = None,
            Action::Repeat => {
                let round = self.round();
                self.announcer.repeat(screen_name(&self.session, self.tab), round.as_ref());
            }
            Action::FullScreen(on) => ctx.send_viewport_cmd(ViewportCommand::Fullscreen(on)),
        }
    }

    fn edit(&mut self, ctx: &Context, editor: Editor) {
        self.act(ctx, Action::Show(Tab::Lists));
        self.act(ctx, editor.read().into());
        (self.forms.editor, self.dialog) = (Some(editor), None);
    }

    /// Takes in what happened outside this frame: time, finished jobs, a chosen file, a new size.
    fn catch_up(&mut self, ctx: &Context) {
        if let Some(action) = self.chooser.answer() {
            self.act(ctx, action);
        }
        let ticked = self.session.tick();
        if let Some(wait) = self.report(ticked).flatten() {
            ctx.request_repaint_after(wait);
        }
        if let Some(size) = self.size.settled(ctx) {
            let stored = self.session.set_window_size(size.into());
            self.report(stored);
        }
        // Not before the first picture is up, which it would compete with.
        if ctx.cumulative_pass_nr() == 2 {
            let started = self.session.back_up_daily();
            self.report(started);
        }
        if let Some(notice) = self.session.take_notice() {
            let banner = if matches!(notice, Notice::Wrote(_) | Notice::PracticeDone | Notice::Restored(_)) {
                Banner::news
            } else {
                Banner::warning
            };
            self.banner =
                Some(Banner { lasting: matches!(notice, Notice::Recovered(_)), ..banner(problems::notice(&notice)) });
        }
    }

    pub(super) fn has_dialog(&self) -> bool {
        self.dialog.is_some() || self.session.inspected().is_some()
    }

    /// Gives the focus back to the control that opened a dialog, once that has closed.
    fn follow_focus(&mut self, ctx: &Context) {
        let (focused, behind_dialog) = ctx.memory(|memory| (memory.focused(), memory.top_modal_layer().is_some()));
        match (self.has_dialog(), behind_dialog) {
            (true, false) if self.opener.is_none() => self.opener = focused,
            (false, false) => {
                self.opener.take().into_iter().for_each(|id| ctx.memory_mut(|memory| memory.request_focus(id)))
            }
            (false, true) => ctx.request_repaint(),
            _ => {}
        }
    }

    fn dress(&self, ctx: &Context) {
        let look = self.session.look();
        i18n::speak(look.language.as_deref().unwrap_or(self.session.locale()));
        theme::apply(ctx, look);
        ctx.set_zoom_factor(theme::zoom(ctx.content_rect().size() * ctx.zoom_factor(), look.text_size));
        ctx.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label("Wordveil"));
    }
}

/// What a screen reader is told of a screen with no round on it.
fn screen_name(session: &Session, tab: Tab) -> String {
    let name = t!("screen", name = tab.label());
    if session.profiles().len() > 1 { format!("{name}. {}", session.profile().name) } else { name }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.dress(&ctx);
        keys::take_input(self, &ctx);
        self.catch_up(&ctx);
        self.follow_focus(&ctx);

        let round = self.round();
        let motion = self.motion.advance(&ctx, round.as_ref(), self.session.look().reduced_motion);
        let problem = self.problem.as_deref();
        let mut cx =
            Cx { session: &self.session, problem: problem.filter(|_| self.dialog.is_none()), actions: Vec::new() };
        CentralPanel::default().frame(Frame::new().fill(theme::palette(&ctx).background)).show(ui, |ui| {
            screens::top_bar(ui, &mut cx, self.tab, self.banner.as_ref());
            screens::show(ui, &mut cx, self.tab, round.as_ref(), &mut self.forms, motion);
            self.announcer.show(ui, || screen_name(&self.session, self.tab), round.as_ref());
        });
        cx.problem = problem;
        dialogs::show(&ctx, &mut cx, self.dialog.as_mut(), &mut self.forms.month);
        for action in cx.actions {
            self.act(&ctx, action);
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
