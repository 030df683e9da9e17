//! Opening the native window, and explaining why there can be none.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{Context, Vec2, ViewportBuilder};

use super::app::App;
use super::theme::{DEFAULT_WINDOW, SMALLEST_WINDOW};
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
    ("gl", "libgl1 libegl1 libgl1-mesa-dri"),
];

/// Shows the game until its window is closed, with the preview of any `file`. `unasked` says that nothing else was
/// asked for. The error is a message for the player.
pub fn run(
    mut session: Session,
    events: Vec<Event>,
    file: Option<std::path::PathBuf>,
    unasked: bool,
) -> Result<(), String> {
    let full = session
        .parts()
        .0
        .app_value("full screen")
        .map_err(|error| problems::problem(&error.into()))?;
    let stored = session
        .parts()
        .0
        .app_value::<[f32; 2]>("window")
        .map_err(|error| problems::problem(&error.into()))?;
    let size = stored
        .map_or(DEFAULT_WINDOW, Vec2::from)
        .max(SMALLEST_WINDOW);
    let viewport = ViewportBuilder::default()
        .with_title("Wordveil")
        .with_app_id(APP_ID)
        .with_icon(
            eframe::icon_data::from_png_bytes(include_bytes!("../../assets/desktop/icon.png"))
                .unwrap_or_default(),
        )
        .with_inner_size(size)
        .with_fullscreen(full.unwrap_or(false))
        .with_min_inner_size(SMALLEST_WINDOW);
    let options = eframe::NativeOptions {
        viewport,
        dithering: false,
        ..Default::default()
    };
    // winit panics over a missing library. Until the window is up, a panic is such a failure to start.
    let (started, report) = (Arc::new(AtomicBool::new(false)), panic::take_hook());
    let is_up = started.clone();
    panic::set_hook(Box::new(move |info| {
        if is_up.load(Ordering::Relaxed) {
            report(info);
        }
    }));
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        started.store(true, Ordering::Relaxed);
        let ctx = &creation.egui_ctx;
        Ok(Box::new(
            App::new(ctx, session, events)
                .in_background(ctx)
                .with_sound()
                .opening(ctx, file, unasked),
        ))
    });
    match panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("Wordveil", options, create)
    })) {
        Ok(result) => result.map_err(|error| no_window(&error.to_string())),
        Err(payload) if started.load(Ordering::Relaxed) => panic::resume_unwind(payload),
        Err(payload) => Err(no_window(Problem::panic_text(&*payload))),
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
        _ if !cfg!(target_os = "linux") => t!("no-window-driver"),
        Some(&(_, packages)) => t!("no-window-library", packages = packages),
        None => t!("no-window-display"),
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
pub fn headless(
    ctx: &Context,
    data_dir: std::path::PathBuf,
) -> Result<impl eframe::App + use<>, String> {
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
