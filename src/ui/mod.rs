//! The window. Screens draw a view of the sitting and return actions, which the app applies afterwards.
//!
//! Imports point one way: `window` → `app` → `screens` → `action` → `forms` → `art` → `kit` → `theme`.

mod access;
mod action;
mod app;
mod art;
mod forms;
mod kit;
mod motion;
mod screens;
mod shortcuts;
#[cfg(test)]
mod tests;
mod theme;
mod window;

pub use window::{headless, run, show_failure};
