//! One frame: take the keys, let the sitting catch up, draw, then apply what the screens asked for.

mod act;
mod catch_up;
mod chooser;
mod class;
mod draw;
mod effects;
mod errands;
mod events;
mod guard;
mod keys;
mod lists;
pub mod size;
mod typing;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui, ViewportCommand};

use crate::i18n::{self, problems};
use crate::play::{self, Asking, Command, Event, Filter, Session};
use crate::sound::Voice;
use crate::ui::access::announcer::Announcer;
use crate::ui::action::{Action, Dialog};
use crate::ui::forms::{Banner, Forms};
use crate::ui::kit::easel;
use crate::ui::motion::Tracker;
use crate::ui::screens::dialogs::Closing;
use crate::ui::theme;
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
        let is_notice = |event: &Event| matches!(event, Event::Notice(_));
        app.hear(ctx, events.into_iter().filter(is_notice));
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
            && profiles.class.asking() >= Asking::AtStart;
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

    /// Acts on this frame's events in order, and removes those that no widget should see as well.
    fn take_input(&mut self, ctx: &Context) {
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        let dropped = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        if !dropped.is_empty() {
            let paths = dropped.iter().map(|file| file.path().into()).collect();
            self.act(ctx, Action::OpenFiles(paths));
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
