//! One frame: take the keys, let the sitting catch up, draw, then apply what the screens asked for.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{CentralPanel, Context, Frame, Ui, ViewportCommand};

use super::action::{Action, Cx};
use super::announcer::Announcer;
use super::chooser::Chooser;
use super::effects::Effects;
use super::forms::{Ask, Banner, Dialog, Editor, Forms, Tab, Unsaved};
use super::keys::Keys;
use super::motion::Tracker;
use super::size::SizeWatch;
use super::speech::Detail;
use super::widgets::catch_focus;
use super::word_entry::{WordEntry, WordKey};
use super::{errands, guard, screens, speech, theme};
use crate::game::{Guess, Word};
use crate::i18n::{self, problems};
use crate::play::{
    self, Command, Event, FileCommand, Filter, HistoryCommand, Input, ListCommand, Notice,
};
use crate::play::{Asking, ClassCommand};
use crate::play::{ProfileCommand, RoundCommand, Session, SlotCommand};
use crate::sound::Effect;

/// The stored value that holds the text in the list editor.
const UNSAVED: &str = "unsaved list";

pub struct App {
    pub(super) session: Session,
    pub(super) forms: Forms,
    keys: Keys,
    /// Why the open form or dialog was refused.
    problem: Option<String>,
    banner: Option<Banner>,
    motion: Tracker,
    announcer: Announcer,
    effects: Effects,
    /// The control that had the focus before a dialog took it.
    opener: Option<egui::Id>,
    /// Whether the focus is to leave its control for the board, or for the top of the screen.
    go_home: bool,
    /// What waits for the teacher's PIN, and the dialog that it came from.
    guarded: Option<(Action, Option<Dialog>)>,
    chooser: Chooser,
    size: SizeWatch,
    /// The filter that the Record screen was left with.
    filter: Filter,
}

impl App {
    /// `events` are those of the launch. Slow jobs run inline and paths are typed, until [`App::in_background`].
    pub fn new(ctx: &Context, session: Session, events: Vec<Event>) -> Self {
        ctx.set_fonts(theme::fonts());
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let mut app = Self {
            session,
            forms: Forms::default(),
            keys: Keys::default(),
            problem: None,
            banner: None,
            motion: Tracker::default(),
            announcer: Announcer::default(),
            effects: Effects::default(),
            opener: None,
            go_home: false,
            guarded: None,
            chooser: Chooser::default(),
            size: SizeWatch::default(),
            filter: Filter::default(),
        };
        i18n::speak(app.session.parts().2.locales());
        app.hear(
            ctx,
            events
                .into_iter()
                .filter(|event| matches!(event, Event::Notice(_)))
                .collect(),
        );
        app
    }

    pub fn in_background(mut self, ctx: &Context) -> Self {
        let ctx = ctx.clone();
        self.session
            .work_in_background(Arc::new(move || ctx.request_repaint()));
        self.chooser = Chooser::native();
        self
    }

    pub fn with_sound(self) -> Self {
        Self {
            effects: Effects::audible(),
            ..self
        }
    }

    /// On a list's preview, or on the grid of names if that is wanted and nothing else is.
    pub fn opening(mut self, ctx: &Context, file: Option<PathBuf>, unasked: bool) -> Self {
        let profiles = self.session.view().profiles;
        match file {
            Some(path) => self.act(ctx, Action::NewList(Input::File(path))),
            None => {
                self.forms.who =
                    unasked && profiles.all().len() > 1 && profiles.class.asking >= Asking::AtStart
            }
        }
        self
    }

    fn report<T>(&mut self, result: play::Result<T>) -> Option<T> {
        result
            .map_err(|problem| self.banner = Some(Banner::warning(problems::problem(&problem))))
            .ok()
    }

    fn command(&mut self, ctx: &Context, command: impl Into<Command>) -> play::Result<()> {
        let events = self.session.apply(command)?;
        self.hear(ctx, events);
        Ok(())
    }

    fn send(&mut self, ctx: &Context, command: impl Into<Command>) {
        let result = self.command(ctx, command);
        self.report(result);
    }

    fn hear(&mut self, ctx: &Context, events: Vec<Event>) {
        let now = ctx.input(|input| input.time);
        for event in events {
            self.motion.hear(&event, now);
            self.announcer.hear(&event);
            self.keys.hear(&event, now);
            self.effects
                .hear(ctx, &event, self.session.parts().2.look());
            match event {
                Event::Notice(notice) => self.banner = Some(banner(&notice)),
                Event::Moved(slot) => {
                    self.banner
                        .take_if(|banner| !banner.warning && !banner.lasting);
                    (self.forms.tab, self.forms.word) = (Tab::of(slot), None);
                }
                Event::Refused(refusal) => self
                    .forms
                    .word
                    .iter_mut()
                    .for_each(|word| word.refusal = Some(refusal.clone())),
                // The rest of a word that is still being typed must not become the next team's guesses.
                Event::TimedOut => {
                    self.forms.word = self.forms.word.as_ref().map(|_| WordEntry::default())
                }
                Event::Won | Event::Lost => (self.forms.word, self.go_home) = (None, true),
                Event::Dealt => {
                    (
                        self.forms.word,
                        self.forms.review_turned,
                        self.forms.spelled,
                    ) = (None, false, String::new())
                }
                Event::Say { .. }
                | Event::Starred(_)
                | Event::TurnPassed
                | Event::Paused
                | Event::Resumed => {}
                _ => self.forms.word = None,
            }
        }
    }

    fn act(&mut self, ctx: &Context, action: Action) {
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
        if guard::needs_pin(&action, &self.session.view()) {
            self.guarded = Some((action, self.forms.dialog.take()));
            return self.act(ctx, Action::Open(Dialog::Unlock(String::new())));
        }
        match action {
            Action::Submit(command @ Command::Class(ClassCommand::Unlock(_))) => {
                self.submit(ctx, command);
                if let Some(Dialog::Unlock(typed)) = &mut self.forms.dialog {
                    typed.clear();
                } else if let Some((action, dialog)) = self.guarded.take() {
                    self.forms.dialog = dialog;
                    self.act(ctx, action);
                }
            }
            Action::Submit(command @ Command::Class(ClassCommand::Add(_))) => {
                self.submit(ctx, command);
                self.name_the_teacher(ctx);
            }
            Action::Section(section) => self.forms.section = section,
            Action::Who(open) => {
                self.send(ctx, RoundCommand::Pause(true));
                self.send(ctx, ClassCommand::Lock);
                self.forms.who = open;
            }
            Action::PlayAs(id) => {
                self.send(ctx, ProfileCommand::Switch(id));
                self.send(ctx, SlotCommand::Work);
                self.forms = Forms {
                    editor: self.forms.editor.take(),
                    ..Forms::default()
                };
                self.show(ctx, Tab::of(self.session.view().slot));
            }
            Action::CopyList(id) => {
                let (store, library, _) = self.session.parts();
                let text = library.note(&id, store);
                self.forms.dialog = None;
                self.report(text)
                    .into_iter()
                    .for_each(|text| self.act(ctx, Action::Copy(text)));
            }
            Action::Do(Command::Profile(ProfileCommand::SetLook(look))) => {
                let before = self.session.parts().2.look();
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
            Action::Do(command) => self.send(ctx, command),
            Action::Review => self.forms.review_turned = !self.forms.review_turned,
            Action::Submit(command) => self.submit(ctx, command),
            Action::Letter(typed) => match (&mut self.forms.word, self.session.view().round) {
                (_, Some(round)) if round.is_spelling() => {
                    self.forms.spelled.extend(
                        (self.forms.spelled.chars().count() < Word::MAX_CHARS).then_some(typed),
                    );
                }
                (Some(word), Some(round)) => word.push(typed, &round.board),
                _ => self.send(ctx, RoundCommand::Guess(Guess::Letter(typed))),
            },
            Action::Word(key) => self.word_key(ctx, key),
            Action::Show(Tab::Play)
                if self.session.view().work.is_some_and(|work| work.left > 0)
                    && self.session.view().profiles.class.is_locked() =>
            {
                self.forms.who = false;
                self.send(ctx, SlotCommand::Work);
            }
            Action::Show(tab) => self.show(ctx, tab),
            Action::Open(dialog) => {
                self.send(ctx, RoundCommand::Pause(true));
                self.forms.dialog = Some(dialog);
            }
            Action::CloseDialog => (self.forms.dialog, self.guarded) = (None, None),
            Action::CloseForm if self.forms.tab == Tab::Lists => {
                self.forms.editor = None;
                self.keep_text();
                self.send(ctx, ListCommand::CancelRead);
            }
            Action::CloseForm => self.forms.setup = None,
            Action::SetUp(setup) => {
                self.show(ctx, Tab::Modes);
                self.forms.setup = Some(*setup);
            }
            Action::NewList(input) => {
                let pasted = matches!(&input, Input::Text(text) if !text.is_empty());
                self.edit(ctx, Editor::new(input));
                if pasted {
                    self.keep_text();
                }
            }
            Action::EditList(id) => {
                let (store, library, profiles) = self.session.parts();
                let text = library.text(&id, store, profiles.own_languages());
                let (edited, name) = library
                    .list(&id)
                    .map(|list| (list.edition.clone(), list.name.clone()))
                    .unzip();
                if let Some(text) = self.report(text) {
                    self.edit(
                        ctx,
                        Editor {
                            edited,
                            name,
                            ..Editor::new(Input::Text(text))
                        },
                    );
                }
            }
            Action::KeepText => self.keep_text(),
            Action::Change(change) => match (
                self.command(ctx, ListCommand::Change(change.clone())),
                &mut self.forms.editor,
            ) {
                (Err(problem), _) => self.problem = Some(problems::problem(&problem)),
                (Ok(()), editor) => {
                    editor
                        .iter_mut()
                        .for_each(|editor| editor.note(change.clone()));
                    self.keep_text();
                }
            },
            Action::Ask(ask) => self.forms.dialog = self.chooser.ask(ctx, ask),
            Action::Picked(ask, path) => self.picked(ctx, ask, path),
            Action::Copy(text) => {
                ctx.copy_text(text);
                self.banner = Some(Banner::news(t!("copied")));
            }
            Action::Dismiss => self.banner = None,
            Action::Repeat => {
                let view = self.session.view();
                self.announcer.say(match self.forms.round(&view) {
                    Some(round) => speech::join(
                        [speech::sentences(round, Detail::Everything)]
                            .into_iter()
                            .chain(speech::typed(round, &self.forms)),
                    ),
                    None => screens::name(&view, &self.forms),
                });
            }
            Action::FullScreen(on) => ctx.send_viewport_cmd(ViewportCommand::Fullscreen(on)),
        }
    }

    fn submit(&mut self, ctx: &Context, command: impl Into<Command>) {
        let from = self.forms.tab;
        match self.command(ctx, command) {
            Ok(()) if self.forms.dialog.is_some() => self.forms.dialog = None,
            Ok(()) if from == Tab::Lists => {
                self.forms.editor = None;
                self.keep_text();
            }
            Ok(()) => self.forms.setup = None,
            Err(problem) => self.problem = Some(problems::problem(&problem)),
        }
    }

    /// A teacher who still has the name that a new data folder starts with is called "Teacher".
    fn name_the_teacher(&mut self, ctx: &Context) {
        let (.., profiles) = self.session.parts();
        let (id, unnamed) = (
            profiles.current().id,
            profiles.current().name == t!("player-n", n = 1),
        );
        // It is refused if a pupil has that name, and then the old one stays.
        if unnamed && profiles.class.teacher == Some(id) {
            self.command(ctx, ProfileCommand::Rename(id, t!("teacher")))
                .unwrap_or_default();
        }
    }

    fn word_key(&mut self, ctx: &Context, key: WordKey) {
        let Some(round) = self.session.view().round else {
            return;
        };
        match (key, &mut self.forms.word) {
            (WordKey::Erase, _) if round.is_spelling() => _ = self.forms.spelled.pop(),
            (WordKey::Submit, _) if round.is_spelling() => {
                self.send(ctx, RoundCommand::Spell(self.forms.spelled.clone()))
            }
            (WordKey::Open, None) if round.is_spelling() => {}
            (WordKey::Open, None) if round.takes_guesses() => {
                self.forms.word = Some(WordEntry::default())
            }
            (WordKey::Erase, Some(word)) => word.erase(&round.board),
            (WordKey::Submit, Some(word)) => {
                let guess = word.guess(&round.board);
                self.send(ctx, RoundCommand::Guess(guess));
            }
            _ => self.forms.word = None,
        }
        if matches!(key, WordKey::Open | WordKey::Cancel) {
            (self.go_home, self.announcer.detail) = (true, Detail::Arrival);
        }
        let typed = self
            .session
            .view()
            .round
            .filter(|_| key == WordKey::Erase)
            .and_then(|round| speech::typed(&round, &self.forms));
        typed
            .into_iter()
            .for_each(|typed| self.announcer.say(typed));
    }

    fn show(&mut self, ctx: &Context, tab: Tab) {
        self.go_home = true;
        (self.forms.tab, self.forms.word, self.forms.who) = (tab, None, false);
        match tab.slot() {
            Some(slot) => self.send(ctx, SlotCommand::Go(slot)),
            None => self.send(ctx, RoundCommand::Pause(true)),
        }
        if tab == Tab::Lists && self.forms.editor.is_none() {
            let unsaved = self.session.parts().0.app_value::<Option<Unsaved>>(UNSAVED);
            if let Some(editor) = self
                .report(unsaved.map_err(Into::into))
                .flatten()
                .flatten()
                .map(Editor::from)
            {
                self.send(ctx, editor.read());
                (self.forms.editor, self.banner) =
                    (Some(editor), Some(Banner::news(t!("unsaved-list"))));
            }
        }
        if tab == Tab::Record {
            self.send(ctx, HistoryCommand::Open(self.filter));
            let asked = self
                .session
                .view()
                .reports
                .asked
                .clone()
                .filter(|asked| self.session.view().library.list(&asked.0).is_some());
            asked.into_iter().for_each(|asked| self.send(ctx, asked));
        }
    }

    fn edit(&mut self, ctx: &Context, editor: Editor) {
        self.send(ctx, editor.read());
        (self.forms.editor, self.forms.dialog) = (Some(editor), None);
        self.show(ctx, Tab::Lists);
    }

    fn keep_text(&mut self) {
        let stored = self.session.parts().0.set_app_value(
            UNSAVED,
            self.forms.editor.as_ref().and_then(Editor::unsaved),
        );
        self.report(stored.map_err(Into::into));
    }

    fn picked(&mut self, ctx: &Context, ask: Ask, path: PathBuf) {
        let command = match ask {
            Ask::OpenList => return self.edit(ctx, Editor::new(Input::File(path))),
            Ask::Restore => return self.forms.dialog = Some(Dialog::restore(path)),
            ask => errands::command(&mut self.session, ask, path),
        };
        match (command, self.forms.dialog.is_some()) {
            (Ok(Some(command)), true) => self.submit(ctx, command),
            (Err(problem), true) => self.problem = Some(problems::problem(&problem)),
            (command, _) => self
                .report(command)
                .flatten()
                .into_iter()
                .for_each(|command| self.send(ctx, command)),
        }
    }

    /// Acts on this frame's events in order, and removes those that no widget should see as well.
    fn take_input(&mut self, ctx: &Context) {
        let (mut events, dropped) = ctx.input_mut(|input| {
            (
                std::mem::take(&mut input.events),
                std::mem::take(&mut input.raw.dropped_files),
            )
        });
        if let Some(file) = dropped.first() {
            self.act(ctx, Action::NewList(Input::File(file.path().into())));
        }
        events.retain(|event| {
            let taken = self
                .keys
                .take(ctx, event, &self.session.view(), &self.forms);
            taken
                .map(|actions| actions.into_iter().for_each(|action| self.act(ctx, action)))
                .is_none()
        });
        ctx.input_mut(|input| input.events = events);
    }

    /// Takes in what happened outside this frame: time, finished jobs, a chosen file, a new size.
    fn catch_up(&mut self, ctx: &Context) {
        if let Some(action) = self.chooser.answer() {
            self.act(ctx, action);
        }
        if self.effects.voice.has_failed() {
            let why = if crate::sound::Voice::is_installed() {
                t!("voice-failed")
            } else {
                t!("voice-missing")
            };
            self.banner = Some(Banner::warning(why));
        }
        if let Some(size) = self.size.settled(ctx) {
            let stored = self
                .session
                .parts()
                .0
                .set_app_value("window", <[f32; 2]>::from(size.round()));
            self.report(stored.map_err(Into::into));
        }
        if let Some(full) = self.size.full_screen(ctx) {
            let stored = self.session.parts().0.set_app_value("full screen", full);
            self.report(stored.map_err(Into::into));
        }
        guard::leave_guarded(&mut self.forms, &self.session.view());
        // Not before the first picture is up, which it would compete with.
        if ctx.cumulative_pass_nr() == 2 {
            self.send(ctx, FileCommand::BackUpDaily);
        }
        let (slot, filter) = (
            self.session.view().slot,
            self.session.view().page.map(|page| page.summary.filter),
        );
        if let Some(filter) = filter.filter(|_| self.forms.tab != Tab::Record) {
            self.filter = filter;
            self.send(ctx, HistoryCommand::Close);
        }
        if self.forms.tab.slot().is_some() {
            self.forms.tab = Tab::of(slot);
        }
        self.tick(ctx);
    }

    fn tick(&mut self, ctx: &Context) {
        let ticked = self.session.tick();
        let (events, wait) = self.report(ticked).unwrap_or_default();
        self.hear(ctx, events);
        wait.into_iter()
            .for_each(|wait| ctx.request_repaint_after(wait));
    }

    fn dress(&mut self, ctx: &Context) {
        let (.., profiles) = self.session.parts();
        i18n::speak(profiles.locales());
        theme::apply(ctx, profiles.look());
        ctx.set_zoom_factor(theme::zoom(
            ctx.content_rect().size() * ctx.zoom_factor(),
            profiles.look().text_size,
        ));
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Action> {
        let (ctx, view) = (ui.ctx().clone(), self.session.view());
        let motion = self
            .motion
            .advance(&ctx, view.profiles.look().reduced_motion);
        let (problem, covered) = (self.problem.as_deref(), self.forms.has_dialog(&view));
        // A dialog holds on to the focus for a frame after it has closed.
        let modal = ctx.memory(|memory| memory.top_modal_layer());
        if covered && modal.is_none() {
            self.opener = ctx.memory(|memory| memory.focused());
        } else if !covered && std::mem::take(&mut self.go_home) {
            self.opener = None;
            ctx.memory_mut(egui::Memory::stop_text_input);
        }
        let mut cx = Cx {
            view: &view,
            problem: problem.filter(|_| self.forms.dialog.is_none()),
            actions: Vec::new(),
        };
        CentralPanel::default()
            .frame(Frame::new().fill(theme::palette(&ctx).background))
            .show(ui, |ui| {
                screens::top_bar(ui, &mut cx, &self.forms, self.banner.as_ref());
                screens::show(ui, &mut cx, &mut self.forms, motion);
            });
        cx.problem = problem;
        screens::dialog(&ctx, &mut cx, &mut self.forms);
        if self.announcer.is_connected(&ctx) {
            catch_focus(
                &ctx,
                self.opener.filter(|_| !covered),
                modal.filter(|_| covered),
            );
        }
        self.opener.take_if(|_| !covered && modal.is_none());
        let (round, detail) = (self.forms.round(&view), self.announcer.detail);
        self.announcer.show(ui, round, || {
            round
                .map(|round| speech::status(round, &self.forms, detail))
                .unwrap_or_default()
        });
        cx.actions
    }
}

fn banner(notice: &Notice) -> Banner {
    let text = problems::notice(notice);
    match notice {
        Notice::Wrote(_)
        | Notice::ListSaved(_)
        | Notice::Restored(_)
        | Notice::PupilsAdded(_)
        | Notice::WorkSet(..) => Banner::news(text),
        _ => Banner {
            lasting: matches!(notice, Notice::Recovered(_) | Notice::BothKept(_)),
            ..Banner::warning(text)
        },
    }
}

impl eframe::App for App {
    /// Unlike `ui`, this goes on while the window is hidden.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.session
            .parts()
            .0
            .retry_if_due()
            .into_iter()
            .for_each(|wait| ctx.request_repaint_after(wait));
    }
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.dress(&ctx);
        self.take_input(&ctx);
        self.catch_up(&ctx);
        for action in self.draw(ui) {
            self.act(&ctx, action);
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
