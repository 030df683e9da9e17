//! One frame: take the keys, let the sitting catch up, draw, then apply what the screens asked for.

mod act;
mod chooser;
mod class;
mod effects;
mod errands;
mod guard;
mod keys;
mod lists;
pub mod size;
mod typing;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Frame, Ui, UiBuilder, UiStackInfo, ViewportCommand};

use crate::i18n::{self, problems};
use crate::play::{
    self, Act, Asking, BinCommand, Command, Event, FileCommand, Filter, HistoryCommand,
};
use crate::play::{Notice, Offer, Scene, Session};
use crate::sound::Voice;
use crate::ui::access::announcer::Announcer;
use crate::ui::access::narration;
use crate::ui::action::{Action, Cx, Dialog};
use crate::ui::forms::{Banner, Forms, Tab, WordEntry};
use crate::ui::kit::{catch_focus, easel, text};
use crate::ui::motion::Tracker;
use crate::ui::screens::class::pin::NewPin;
use crate::ui::screens::dialogs::{Closing, Confirm};
use crate::ui::{screens, theme};
use chooser::Chooser;
use effects::Effects;
use keys::Keys;
use size::SizeWatch;

/// egui keeps each letter at each size that it has drawn, on a square sheet as wide as the largest texture, and clears
/// that only when it is full. So this side, or the window's if that is more, bounds the memory of a resized window.
const LARGEST_TEXTURE: usize = 2048;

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
    guarded: Option<(Action, Option<Box<dyn Dialog>>)>,
    /// A word to dictate once its player is in front of it.
    unsaid: Option<Event>,
    /// A dialog that opens by itself once no other is open.
    offer: Option<Action>,
    /// Whether the teacher who is playing has been asked to choose a PIN.
    asked_to_choose_pin: bool,
    /// Whether the player has said that the window is to close, whatever is unsaved.
    quitting: bool,
    chooser: Chooser,
    size: SizeWatch,
    /// The filter that the Record screen was left with.
    filter: Filter,
}

impl App {
    /// `events` are those of the launch. Slow jobs run inline, paths are typed and pictures are left out, until [`App::in_background`].
    pub fn new(ctx: &Context, session: Session, events: Vec<Event>) -> Self {
        ctx.set_fonts(theme::fonts());
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        let mut app = Self {
            session,
            forms: Forms {
                is_silent: !Voice::is_installed(),
                ..Forms::default()
            },
            keys: Keys::default(),
            problem: None,
            banner: None,
            motion: Tracker::default(),
            announcer: Announcer::default(),
            effects: Effects::default(),
            opener: None,
            go_home: false,
            guarded: None,
            asked_to_choose_pin: false,
            quitting: false,
            offer: None,
            unsaid: events
                .iter()
                .rfind(|event| matches!(event, Event::Say { .. }))
                .cloned(),
            chooser: Chooser::default(),
            size: SizeWatch::default(),
            filter: Filter::default(),
        };
        i18n::speak(app.session.profiles().locales());
        theme::apply(ctx, app.session.profiles().look());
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
        easel::set_up(ctx);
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

    /// On a file, or on the grid of names if that is wanted and nothing else is.
    pub fn opening(mut self, ctx: &Context, file: Option<PathBuf>, unasked: bool) -> Self {
        let profiles = self.session.profiles();
        self.forms.who = unasked
            && file.is_none()
            && profiles.all().len() > 1
            && profiles.class.asking >= Asking::AtStart;
        if let Some(path) = file {
            self.act(ctx, Action::OpenFiles(vec![path]));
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
            if let Event::Say { .. } = event {
                self.unsaid = self.forms.who.then(|| event.clone());
                if self.unsaid.is_some() {
                    continue;
                }
            }
            self.motion.hear(&event, now);
            self.announcer.hear(&event);
            self.keys.hear(&event, now);
            self.effects
                .hear(ctx, &event, self.session.profiles().look());
            match event {
                Event::Notice(Notice::Rescued(_)) => self.quit(ctx),
                Event::Notice(notice @ Notice::NotCleaned(_)) => {
                    self.offer = Some(delete_damaged(&notice))
                }
                Event::Notice(notice @ Notice::OtherWord(_)) => {
                    self.forms.spelled.clear();
                    self.banner = Some(Banner::news(problems::notice(&notice)));
                }
                Event::Notice(Notice::Received(receipt)) => self.receive(&receipt),
                Event::Notice(notice) => self.banner = Some(banner(&notice)),
                Event::Moved(slot) => {
                    self.banner
                        .take_if(|banner| !banner.warning && !banner.lasting);
                    self.forms.tab = Tab::of(slot);
                    self.forms.word = None;
                }
                Event::Refused(refusal) => {
                    if let Some(word) = &mut self.forms.word {
                        word.refusal = Some(refusal.clone());
                    }
                }
                // The rest of a word that is still being typed must not become the next team's guesses.
                Event::TimedOut => {
                    self.forms.word = self.forms.word.as_ref().map(|_| WordEntry::default())
                }
                Event::Won | Event::Lost => (self.forms.word, self.go_home) = (None, true),
                Event::Dealt => (self.forms.word, self.forms.spelled) = (None, String::new()),
                Event::Say { .. } | Event::Starred(_) => {}
                _ => self.forms.word = None,
            }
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
        if !dropped.is_empty() {
            self.act(
                ctx,
                Action::OpenFiles(dropped.iter().map(|file| file.path().into()).collect()),
            );
        }
        events.retain(|event| {
            let taken = self
                .keys
                .take(ctx, event, &self.session.view(), &self.forms);
            let is_for_widgets = taken.is_none();
            for action in taken.unwrap_or_default() {
                self.act(ctx, action);
            }
            is_for_widgets
        });
        ctx.input_mut(|input| input.events = events);
    }

    /// Takes in what happened outside this frame: time, finished jobs, a chosen file, a new size.
    fn catch_up(&mut self, ctx: &Context) {
        if let Some(action) = self.chooser.answer(&self.session.view()) {
            self.act(ctx, action);
        }
        if let Some(was_spoken) = self.effects.voice.outcome() {
            let why = if Voice::is_installed() {
                t!("voice-failed")
            } else {
                t!("voice-missing")
            };
            self.banner = (!was_spoken)
                .then(|| Banner::warning(why))
                .or(self.banner.take());
            self.forms.is_silent = !was_spoken;
        }
        for change in self.size.changes(ctx) {
            self.send(ctx, change);
        }
        self.make_offers(ctx);
        guard::leave_guarded(&mut self.forms, &self.session.view());
        let is_asked = matches!(
            self.forms.scene(&self.session.view()),
            Some(Scene::Spelling(_))
        );
        if let Some(word) = self
            .unsaid
            .take_if(|_| !self.forms.who)
            .filter(|_| is_asked)
        {
            self.hear(ctx, vec![word]);
        }
        // Not before the first picture is up, which it would compete with.
        if ctx.cumulative_pass_nr() == 2 {
            self.send(ctx, FileCommand::BackUpDaily);
        }
        let slot = self.session.view().slot;
        let filter = self.session.view().page.map(|page| page.summary.filter);
        if let Some(filter) = filter.filter(|_| self.forms.tab != Tab::Record) {
            self.filter = filter;
            self.send(ctx, HistoryCommand::Close);
        }
        if self.forms.tab.slot().is_some() {
            self.forms.tab = Tab::of(slot);
        }
        self.wait_for_the_listener(ctx);
        self.tick(ctx);
    }

    /// Opens the dialogs that nobody has asked for.
    fn make_offers(&mut self, ctx: &Context) {
        let must_choose = self.session.profiles().must_choose_pin() && !self.forms.who;
        let was_asked = std::mem::replace(&mut self.asked_to_choose_pin, must_choose);
        if must_choose && !was_asked && self.forms.dialog.is_none() {
            self.offer = Some(Action::open(NewPin::default()));
        }
        if let Some(dialog) = self.offer.take_if(|_| self.forms.dialog.is_none()) {
            ctx.request_repaint();
            self.perform(ctx, dialog);
        }
    }

    fn ask_before_closing(&mut self, ctx: &Context) {
        let closing = ctx.input(|input| input.viewport().close_requested());
        if closing && !self.quitting && self.session.has_unsaved() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.act(ctx, Action::open(Closing));
        }
    }

    fn quit(&mut self, ctx: &Context) {
        self.quitting = true;
        ctx.send_viewport_cmd(ViewportCommand::Close);
    }

    /// The computer guesses faster than a screen reader can say why, so each round then starts paused.
    fn wait_for_the_listener(&mut self, ctx: &Context) {
        if self.announcer.has_new_round(ctx) && self.session.view().offers(Offer::Step) {
            self.send(ctx, Act::Pause(true));
        }
    }

    fn tick(&mut self, ctx: &Context) {
        let ticked = self.session.tick();
        let (events, wait) = self.report(ticked).unwrap_or_default();
        self.hear(ctx, events);
        if let Some(wait) = wait {
            ctx.request_repaint_after(wait);
        }
    }

    fn dress(&self, ui: &Ui) {
        let ctx = ui.ctx();
        let profiles = self.session.profiles();
        i18n::speak(profiles.locales());
        // The window is cleared to the background before the frame, so painting it is only needed when it changes.
        if theme::apply(ctx, profiles.look()) {
            ui.painter()
                .rect_filled(ui.max_rect(), 0.0, theme::palette(ctx).background);
            ctx.request_repaint();
        }
        ctx.set_zoom_factor(theme::zoom(
            ctx.content_rect().size() * ctx.zoom_factor(),
            profiles.look().text_size,
        ));
    }

    fn draw(&mut self, ui: &mut Ui) -> Vec<Action> {
        let ctx = ui.ctx().clone();
        let view = self.session.view();
        let motion = self
            .motion
            .advance(&ctx, view.profiles.look().reduced_motion);
        let problem = self.problem.as_deref();
        let covered = self.forms.has_dialog(&view);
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
        // A page that scrolls fades into the colour that it is told lies behind it.
        let behind =
            UiStackInfo::default().with_frame(Frame::new().fill(theme::palette(&ctx).background));
        ui.scope_builder(UiBuilder::new().ui_stack_info(behind), |ui| {
            screens::show(ui, &mut cx, &mut self.forms, self.banner.as_ref(), motion);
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
        let round = self.forms.scene(&view);
        let detail = self.announcer.detail;
        if let Some(player) = screens::player(&view, &self.forms) {
            text::say(&ctx, player);
        }
        self.announcer.show(ui, covered, round, || {
            round
                .map(|_| narration::status(&view, self.forms.word.as_ref(), detail))
                .unwrap_or_default()
        });
        cx.actions
    }
}

fn delete_damaged(notice: &Notice) -> Action {
    Action::open(Confirm {
        title: t!("delete-damaged"),
        warning: problems::notice(notice),
        yes: t!("delete"),
        command: BinCommand::DeleteDamaged.into(),
    })
}

fn banner(notice: &Notice) -> Banner {
    let text = problems::notice(notice);
    match notice {
        Notice::Wrote(_)
        | Notice::ListSaved(_)
        | Notice::Restored(_)
        | Notice::PupilsAdded(_)
        | Notice::DamagedDeleted(_)
        | Notice::WorkSet(..) => Banner::news(text),
        Notice::Joined(_) => Banner {
            lasting: true,
            ..Banner::news(text)
        },
        _ => Banner {
            lasting: matches!(notice, Notice::Recovered(_) | Notice::BothKept(_)),
            ..Banner::warning(text)
        },
    }
}

impl eframe::App for App {
    /// Unlike `ui`, this goes on while the window is hidden.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if let Some(wait) = self.session.retry_saving() {
            ctx.request_repaint_after(wait);
        }
        self.ask_before_closing(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.dress(ui);
        self.take_input(&ctx);
        self.catch_up(&ctx);
        easel::collect(&ctx);
        for action in self.draw(ui) {
            self.act(&ctx, action);
        }
        easel::finish(&ctx);
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        let window = input.screen_rect.map_or(0.0, |it| it.width()) * ctx.pixels_per_point();
        let largest = (window as usize).next_power_of_two().max(LARGEST_TEXTURE);
        input.max_texture_side = input.max_texture_side.map(|side| side.min(largest));
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
