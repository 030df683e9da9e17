//! Remembering the window's size, and whether it fills the screen.

use std::time::Duration;

use egui::{Context, Vec2};

/// How long a new size must last before it is stored, so that a drag is one write.
const SETTLE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct SizeWatch {
    size: Option<Vec2>,
    changed_at: Option<f64>,
    full: bool,
}

impl SizeWatch {
    /// Whether the window fills the screen, if that has just changed.
    pub fn full_screen(&mut self, ctx: &Context) -> Option<bool> {
        let full = ctx.input(|input| input.viewport().fullscreen)?;
        (std::mem::replace(&mut self.full, full) != full).then_some(full)
    }
    /// The size to store, once it has settled or the window is closing.
    pub fn settled(&mut self, ctx: &Context) -> Option<Vec2> {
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
