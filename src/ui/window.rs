//! Opening the native window, and explaining why there can be none.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::thread::{self, JoinHandle};

use egui::{Context, ViewportBuilder};

use super::app::App;
use super::app::size::Shape;
use super::theme::SMALLEST_WINDOW;
use crate::i18n::problems;
use crate::play::{Event, Launch, Problem, Session, Setup, SlotCommand};

/// Matches the desktop entry's name, by which Wayland finds the icon.
const APP_ID: &str = "org.wordveil.Wordveil";

/// Part of an error's text, and the Debian packages that put it right. The first match counts.
const MISSING: [(&str, &str); 4] = [
    ("xkb", "libxkbcommon0 libxkbcommon-x11-0"),
    // winit does not say which of them it is.
    ("xlib", "libx11-6 libx11-xcb1 libxcursor1 libxi6"),
    ("wayland library", "libwayland-client0"),
    ("opengl", "libgl1 libegl1 libgl1-mesa-dri"),
];

/// The sitting, with the events of its launch.
type Launched = Result<(Session, Vec<Event>), Problem>;

/// Shows the game until its window is closed, with the preview of any `file`. `unasked` says that nothing else was
/// asked for. The error is a message for the player.
pub fn run(
    setup: Setup,
    launch: Launch,
    file: Option<PathBuf>,
    unasked: bool,
) -> Result<(), String> {
    // The record is opened and the first word dealt while the display and OpenGL start, which takes longer.
    let (tell_shape, shape) = channel();
    let mut launching = Some(thread::spawn(move || open(setup, launch, &tell_shape)));
    #[cfg(target_os = "linux")]
    let screen_reader = super::access::screen_reader::ScreenReader::look_for();
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/desktop/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_title("Wordveil")
        .with_app_id(APP_ID)
        .with_icon(icon.map_err(|error| error.to_string())?)
        .with_min_inner_size(SMALLEST_WINDOW);
    let shaped = move |viewport| {
        // With no shape the launch has failed, and the window is never shown.
        let shape = shape.recv().unwrap_or_default();
        #[cfg(target_os = "linux")]
        screen_reader.let_it_connect();
        shape.apply(viewport)
    };
    let options = eframe::NativeOptions {
        viewport,
        window_builder: Some(Box::new(shaped)),
        dithering: false,
        ..Default::default()
    };
    let started = hush_panics_until_started();
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        started.store(true, Ordering::Relaxed);
        let (session, events) = launching
            .take()
            .map(wait_for)
            .ok_or("the window was made twice")??;
        let ctx = &creation.egui_ctx;
        Ok(Box::new(
            App::new(ctx, session, events)
                .in_background(ctx)
                .with_sound()
                .opening(ctx, file, unasked),
        ))
    });
    let shown = panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("Wordveil", options, create)
    }));
    // What is wrong with the options is worth hearing even where no window can open.
    launching.map(wait_for).transpose()?;
    match shown {
        Ok(Ok(())) => Ok(()),
        Ok(Err(error)) => Err(explain(error)),
        Err(payload) if started.load(Ordering::Relaxed) => panic::resume_unwind(payload),
        Err(payload) => Err(no_window(Problem::panic_text(&*payload))),
    }
}

fn open(setup: Setup, launch: Launch, tell_shape: &Sender<Shape>) -> Launched {
    let mut session = Session::open(setup)?;
    // Nobody is listening if the display has failed already.
    tell_shape
        .send(Shape::stored(&mut session)?)
        .unwrap_or_default();
    let events = session.apply(SlotCommand::Launch(launch))?;
    Ok((session, events))
}

fn wait_for(launching: JoinHandle<Launched>) -> Result<(Session, Vec<Event>), String> {
    let launched = launching
        .join()
        .unwrap_or_else(|payload| panic::resume_unwind(payload));
    launched.map_err(|problem| problems::problem(&problem))
}

/// winit panics over a missing library. Until the flag is set, a panic on this thread is such a failure to start.
fn hush_panics_until_started() -> Arc<AtomicBool> {
    let started = Arc::new(AtomicBool::new(false));
    let is_up = started.clone();
    let window_thread = thread::current().id();
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if is_up.load(Ordering::Relaxed) || thread::current().id() != window_thread {
            report(info);
        }
    }));
    started
}

/// The words of the OpenGL libraries are left out: they can be as odd as "Success".
fn explain(error: eframe::Error) -> String {
    use eframe::Error;
    match error {
        Error::AppCreation(message) => message.to_string(),
        Error::NoGlutinConfigs(..) if cfg!(target_os = "linux") => no_window("OpenGL"),
        Error::NoGlutinConfigs(..) | Error::Glutin(_) | Error::OpenGL(_) => t!("no-window-driver"),
        other => no_window(&other.to_string()),
    }
}

fn no_window(error: &str) -> String {
    // winit starts its messages with the place in its source that raised them.
    let cause = error
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(error, |(_, cause)| cause);
    let lower = cause.to_lowercase();
    let advice = match MISSING.iter().find(|(sign, _)| lower.contains(sign)) {
        Some(&(_, packages)) => t!("no-window-library", packages = packages),
        None if cfg!(target_os = "linux") => t!("no-window-display"),
        None => String::new(),
    };
    t!(
        "no-window",
        cause = cause.trim_end_matches('.'),
        advice = advice
    )
}

/// Says why the game did not open, where a double click leaves no terminal to say it in.
pub fn show_failure(message: &str) {
    if cfg!(windows) {
        rfd::MessageDialog::new()
            .set_level(rfd::MessageLevel::Error)
            .set_title("Wordveil")
            .set_description(message)
            .show();
    }
}

/// The game with no window around it, for the benchmarks. Not part of the library's stable surface.
#[doc(hidden)]
pub fn headless(ctx: &Context, data_dir: PathBuf) -> Result<impl eframe::App + use<>, String> {
    let told = |problem| problems::problem(&problem);
    let mut session = Session::open(Setup::system(
        Some(data_dir),
        Vec::new(),
        t!("player-n", n = 1),
    ))
    .map_err(told)?;
    let events = session
        .apply(SlotCommand::Launch(Launch::default()))
        .map_err(told)?;
    Ok(App::new(ctx, session, events).in_background(ctx))
}
