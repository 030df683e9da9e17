//! Turns drawings into textures, off the window's thread, each at the size at which it is shown.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Mutex};

use egui::{Color32, ColorImage, Context, Id, TextureHandle, TextureId, TextureOptions};
use resvg::{tiny_skia, usvg};

/// Textures that are out of view are kept up to this many bytes, so that a screen or a mood comes back at once.
const SPARE_BYTES: usize = 4 << 20;

/// A drawing that is to cover so many pixels. What does not fit is cut off evenly.
#[derive(Clone, Copy)]
pub struct Order {
    pub name: &'static str,
    pub svg: &'static str,
    pub pixels: [usize; 2],
    /// What `currentColor` stands for.
    pub colour: Option<Color32>,
    /// Until it is ready, the last texture that had this role stands in.
    pub role: &'static str,
}

impl Order {
    fn is(&self, other: &Self) -> bool {
        (self.name, self.pixels, self.colour) == (other.name, other.pixels, other.colour)
    }

    pub fn rasterise(&self) -> Option<ColorImage> {
        let svg = self.colour.map_or(self.svg.into(), |it| {
            self.svg.replace("currentColor", &it.to_hex())
        });
        let tree = usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).ok()?;
        let [width, height] = self.pixels.map(|side| side as f32);
        let scale = (width / tree.size().width()).max(height / tree.size().height());
        let fit = tiny_skia::Transform::from_scale(scale, scale).post_translate(
            (width - scale * tree.size().width()) / 2.0,
            (height - scale * tree.size().height()) / 2.0,
        );
        let mut canvas = tiny_skia::Pixmap::new(width as u32, height as u32)?;
        resvg::render(&tree, fit, &mut canvas.as_mut());
        Some(ColorImage::from_rgba_premultiplied(
            self.pixels,
            canvas.data(),
        ))
    }
}

struct Drawn {
    order: Order,
    /// `None` if it could not be drawn, so that it is not ordered again.
    texture: Option<TextureHandle>,
    /// The pass that last showed it.
    shown: u64,
}

#[derive(Default)]
struct Easel {
    drawn: Vec<Drawn>,
    wanted: Vec<Order>,
    /// One batch is drawn at a time, so the sizes that a window is dragged through never queue up.
    batch: Option<Receiver<(Order, Option<ColorImage>)>>,
}

type Shared = Arc<Mutex<Easel>>;

fn with_easel<T>(ctx: &Context, work: impl FnOnce(&mut Easel) -> T) -> Option<T> {
    let shared = ctx.data(|data| data.get_temp::<Shared>(Id::NULL))?;
    let mut easel = shared.lock().ok()?;
    Some(work(&mut easel))
}

/// Without this nothing is drawn, which suits a window that nobody sees.
pub fn set_up(ctx: &Context) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Shared::default()));
}

pub fn texture(ctx: &Context, order: Order) -> Option<TextureId> {
    let pass = ctx.cumulative_pass_nr();
    with_easel(ctx, |easel| {
        let is_ready = easel.drawn.iter().any(|it| it.order.is(&order));
        if !is_ready && !easel.wanted.iter().any(|it| it.is(&order)) {
            easel.wanted.push(order);
        }
        let akin = easel.drawn.iter_mut().filter(|it| {
            (it.order.role, it.order.colour) == (order.role, order.colour) || it.order.is(&order)
        });
        let best = akin.max_by_key(|it| (it.order.is(&order), it.shown))?;
        best.shown = pass;
        Some(best.texture.as_ref()?.id())
    })?
}

/// Call it first in a frame, to take in what has been drawn.
pub fn collect(ctx: &Context) {
    let shown = ctx.cumulative_pass_nr();
    let largest = ctx.input(|input| input.max_texture_side);
    with_easel(ctx, |easel| {
        while let Some(batch) = &easel.batch {
            match batch.try_recv() {
                // It was ordered for a window that has shrunk since.
                Ok((order, _)) if order.pixels.iter().any(|&side| side > largest) => {}
                Ok((order, image)) => {
                    let texture =
                        image.map(|it| ctx.load_texture(order.name, it, TextureOptions::LINEAR));
                    easel.drawn.push(Drawn {
                        order,
                        texture,
                        shown,
                    });
                }
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => easel.batch = None,
            }
        }
    });
}

/// Call it last in a frame, to have what was missing drawn and to let go of what is out of view.
pub fn finish(ctx: &Context) {
    let is_first = ctx.cumulative_frame_nr() == 0;
    let pass = ctx.cumulative_pass_nr();
    with_easel(ctx, |easel| {
        let wanted = std::mem::take(&mut easel.wanted);
        if is_first {
            // On two cores, drawing now would hold up the painting of the tiles and keys.
            ctx.request_repaint();
        } else if easel.batch.is_none() && !wanted.is_empty() {
            easel.batch = Some(draw(ctx.clone(), wanted));
        }
        easel.drawn.sort_by_key(|it| std::cmp::Reverse(it.shown));
        let mut spare = 0;
        easel.drawn.retain(|it| {
            if it.shown < pass {
                spare += it.texture.as_ref().map_or(0, TextureHandle::byte_size);
            }
            spare <= SPARE_BYTES
        });
    });
}

fn draw(ctx: Context, orders: Vec<Order>) -> Receiver<(Order, Option<ColorImage>)> {
    let (done, batch) = channel();
    std::thread::spawn(move || {
        // Nobody is listening once the window has closed.
        let is_heard = orders
            .into_iter()
            .all(|order| done.send((order, order.rasterise())).is_ok());
        drop(done);
        if is_heard {
            ctx.request_repaint();
        }
    });
    batch
}

#[cfg(test)]
mod tests {
    use super::*;

    const SQUARE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2">
        <path d="M1 0h2v2H1z" fill="currentColor"/></svg>"#;

    fn order(side: usize) -> Order {
        Order {
            name: "square",
            svg: SQUARE,
            pixels: [side; 2],
            colour: Some(Color32::RED),
            role: "square",
        }
    }

    #[test]
    fn a_drawing_is_cut_to_its_middle_and_takes_its_colour() {
        assert_eq!(order(2).rasterise().unwrap().pixels(), [Color32::RED; 4]);
    }

    #[test]
    fn a_window_dragged_through_many_sizes_keeps_few_textures() {
        let ctx = Context::default();
        set_up(&ctx);
        for side in 500..520 {
            let is_ready =
                |easel: &mut Easel| easel.drawn.iter().any(|it| it.order.is(&order(side)));
            while with_easel(&ctx, is_ready) != Some(true) {
                let frame = |ctx: &Context| {
                    collect(ctx);
                    assert!(texture(ctx, order(side)).is_some() || side == 500);
                    finish(ctx);
                };
                ctx.run_pass(Default::default(), frame)
                    .drop_without_applying_deltas();
            }
        }
        assert_eq!(with_easel(&ctx, |easel| easel.drawn.len()), Some(4));
    }
}
