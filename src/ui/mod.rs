//! The window. Screens draw a view of the sitting and return actions, which the app applies afterwards.
//!
//! Imports point one way: `window` → `app` → `screens`, `keys` → `action` → `forms` → `widgets` → `theme`.

mod action;
mod announcer;
mod app;
mod chooser;
mod effects;
mod errands;
mod forms;
mod guard;
mod keys;
mod motion;
#[cfg(target_os = "linux")]
mod screen_reader;
mod screens;
mod shortcuts;
mod size;
mod speech;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window;
mod word_entry;

pub use window::{headless, run, show_failure};
