//! Telling a press from the second half of a double click.

use egui::{Id, PointerButton, Pos2, Response};

/// A little longer and wider than any system's own double click.
const SECONDS: f64 = 0.6;
const POINTS: f32 = 8.0;

pub trait Pressed {
    /// Like `clicked`, but a double click presses only the control that its first click landed on, and never
    /// one that has come under the pointer since.
    fn pressed(&self) -> bool;

    /// The same for a control whose second press undoes the first, so that a double click counts once.
    fn toggled(&self) -> bool;
}

impl Pressed for Response {
    fn toggled(&self) -> bool {
        self.pressed() && !self.double_clicked() && !self.triple_clicked()
    }

    fn pressed(&self) -> bool {
        let at = match self.interact_pointer_pos() {
            Some(at) if self.clicked_by(PointerButton::Primary) => at,
            _ => return self.clicked(),
        };
        let key = Id::unique("last click");
        let now = self.ctx.input(|input| input.time);
        let last = self.ctx.data(|data| data.get_temp::<(Id, Pos2, f64)>(key));
        let stray = last.is_some_and(|(id, there, then)| {
            id != self.id && at.distance(there) < POINTS && now - then < SECONDS
        });
        if !stray {
            self.ctx
                .data_mut(|data| data.insert_temp(key, (self.id, at, now)));
        }
        !stray
    }
}
