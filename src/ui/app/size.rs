//! Remembering the window's size, and whether it fills the screen.

use std::time::Duration;

use egui::{Context, Vec2, ViewportBuilder};

use crate::play::{Result, Session, WindowCommand};
use crate::ui::theme::{DEFAULT_WINDOW, SMALLEST_WINDOW};

/// How long a new size must last before it is stored, so that a drag is one write.
const SETTLE: Duration = Duration::from_millis(500);

/// The window as it was left.
#[derive(Default)]
pub struct Shape {
    size: Option<[f32; 2]>,
    full_screen: Option<bool>,
}

impl Shape {
    pub fn stored(session: &mut Session) -> Result<Self> {
        let (size, full_screen) = session.window()?;
        Ok(Self { size, full_screen })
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
    /// The last size at which the window did not fill the screen.
    size: Option<Vec2>,
    changed_at: Option<f64>,
    full: bool,
}

impl SizeWatch {
    /// What is to be stored.
    pub fn changes(&mut self, ctx: &Context) -> Vec<WindowCommand> {
        let resized = self
            .settled(ctx)
            .map(|size| WindowCommand::Resized(size.round().into()));
        resized
            .into_iter()
            .chain(self.full_screen(ctx).map(WindowCommand::FullScreen))
            .collect()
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
        let differs = self.size.is_some_and(|last| (last - size).length() > 1.0);
        if viewport.fullscreen != Some(true) && viewport.maximized != Some(true) {
            self.size = Some(size);
            if differs {
                self.changed_at = Some(now);
            }
        } else if !differs {
            // The window has yet to grow, or it grew first and the last size is the screen's.
            return None;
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

#[cfg(test)]
mod tests {
    use egui::{Pos2, RawInput, Rect, ViewportEvent, ViewportId, ViewportInfo, vec2};

    use super::*;

    const CHOSEN: Vec2 = vec2(700.0, 600.0);
    const SCREEN: Vec2 = vec2(1920.0, 1080.0);

    #[derive(Clone, Copy)]
    enum State {
        Plain,
        Full,
        Maximised,
    }
    use State::{Full, Maximised, Plain};

    /// The last size stored by a window that opens at the default size, draws these frames and closes on the last.
    fn remembered(frames: &[(Vec2, State)], seconds_apart: f64) -> Option<Vec2> {
        let (ctx, mut watch, mut stored) = (Context::default(), SizeWatch::default(), None);
        for (at, &(size, state)) in [(DEFAULT_WINDOW, Plain)].iter().chain(frames).enumerate() {
            let viewport = ViewportInfo {
                fullscreen: Some(matches!(state, Full)),
                maximized: Some(matches!(state, Maximised)),
                events: Vec::from_iter((at == frames.len()).then_some(ViewportEvent::Close)),
                ..Default::default()
            };
            let input = RawInput {
                time: Some(at as f64 * seconds_apart),
                screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
                viewports: [(ViewportId::ROOT, viewport)].into_iter().collect(),
                ..Default::default()
            };
            ctx.run_pass(input, |ctx| stored = watch.settled(ctx).or(stored))
                .drop_without_applying_deltas();
        }
        stored
    }

    #[test]
    fn a_new_size_is_kept_however_soon_the_window_fills_the_screen() {
        for (filled, seconds_apart) in
            [(Full, 0.1), (Full, 1.0), (Maximised, 0.1), (Maximised, 1.0)]
        {
            // The window can be called full a frame before it has grown.
            let frames = [
                (CHOSEN, Plain),
                (CHOSEN, filled),
                (SCREEN, filled),
                (CHOSEN, Plain),
            ];
            for end in [1, 3, 4] {
                assert_eq!(
                    remembered(&frames[..end], seconds_apart),
                    Some(CHOSEN),
                    "{end} frames"
                );
            }
        }
    }

    #[test]
    fn the_size_of_a_filled_screen_is_never_kept() {
        assert_eq!(remembered(&[(SCREEN, Full), (SCREEN, Full)], 1.0), None);
        // The window can grow a frame before it is called maximised.
        assert_eq!(
            remembered(&[(SCREEN, Plain), (SCREEN, Maximised)], 0.1),
            None
        );
    }
}
