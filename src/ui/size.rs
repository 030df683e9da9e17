//! Remembering the window's size, and whether it fills the screen.

use std::time::Duration;

use egui::{Context, Vec2, ViewportBuilder};

use super::theme::{DEFAULT_WINDOW, SMALLEST_WINDOW};
use crate::store::{Result, Store};

/// The names of the stored values.
const SIZE: &str = "window";
const FULL_SCREEN: &str = "full screen";

/// How long a new size must last before it is stored, so that a drag is one write.
const SETTLE: Duration = Duration::from_millis(500);

/// The window as it was left.
#[derive(Default)]
pub struct Shape {
    size: Option<[f32; 2]>,
    full_screen: Option<bool>,
}

impl Shape {
    pub fn stored(store: &mut Store) -> Result<Self> {
        Ok(Self {
            size: store.app_value(SIZE)?,
            full_screen: store.app_value(FULL_SCREEN)?,
        })
    }

    pub fn apply(self, viewport: ViewportBuilder) -> ViewportBuilder {
        let size = self
            .size
            .map_or(DEFAULT_WINDOW, Vec2::from)
            .max(SMALLEST_WINDOW);
        viewport
            .with_inner_size(size)
            .with_fullscreen(self.full_screen.unwrap_or(false))
    }
}

#[derive(Default)]
pub struct SizeWatch {
    size: Option<Vec2>,
    changed_at: Option<f64>,
    full: bool,
}

impl SizeWatch {
    /// Stores what has changed.
    pub fn keep(&mut self, ctx: &Context, store: &mut Store) -> Result<()> {
        if let Some(size) = self.settled(ctx) {
            store.set_app_value(SIZE, <[f32; 2]>::from(size.round()))?;
        }
        if let Some(full) = self.full_screen(ctx) {
            store.set_app_value(FULL_SCREEN, full)?;
        }
        Ok(())
    }

    /// Whether the window fills the screen, if that has just changed.
    fn full_screen(&mut self, ctx: &Context) -> Option<bool> {
        let full = ctx.input(|input| input.viewport().fullscreen)?;
        (std::mem::replace(&mut self.full, full) != full).then_some(full)
    }
    /// The size to store, once it has settled or the window is closing.
    fn settled(&mut self, ctx: &Context) -> Option<Vec2> {
        let (now, viewport) = ctx.input(|input| (input.time, input.viewport().clone()));
        let size = ctx.content_rect().size() * ctx.zoom_factor();
        if viewport.fullscreen == Some(true) || viewport.maximized == Some(true) {
            self.changed_at = None;
        } else if self
            .size
            .replace(size)
            .is_some_and(|before| (before - size).length() > 1.0)
        {
            self.changed_at = Some(now);
        }
        let left = SETTLE.saturating_sub(Duration::from_secs_f64(now - self.changed_at?));
        if left.is_zero() || viewport.close_requested() {
            self.changed_at = None;
            return self.size;
        }
        ctx.request_repaint_after(left);
        None
    }
}
