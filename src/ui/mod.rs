//! The window. Screens draw what the session shows and return actions, which the app applies afterwards.

mod action;
mod announcer;
mod app;
mod dialogs;
mod files;
mod keys;
mod motion;
mod screens;
mod speech;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;
mod window;

pub use window::{headless, run};
