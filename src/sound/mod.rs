//! Sound. The device is opened at the first effect, on a thread of its own, and closed again when all is quiet.

mod device;
mod effects;
mod voice;

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

pub use effects::Effect;
pub use voice::Voice;

/// An open device costs a little CPU, and opening it takes about 50 ms.
const IDLE: Duration = Duration::from_secs(4);

/// An effect, and its volume in per cent.
type Request = (Effect, u8);

#[derive(Default)]
pub struct Speaker(Option<Sender<Request>>);

impl Speaker {
    pub fn play(&mut self, effect: Effect, volume: u8) {
        let requests = self.0.get_or_insert_with(|| on_thread("sound", serve));
        requests.send((effect, volume)).unwrap_or_default();
    }
}

/// Starts a thread that serves a queue. With no thread, as with no device, the game is silent.
fn on_thread<T: Send + 'static>(
    name: &str,
    serve: impl FnOnce(&Receiver<T>) + Send + 'static,
) -> Sender<T> {
    let (requests, queue) = channel();
    let thread = std::thread::Builder::new().name(name.into());
    drop(thread.spawn(move || serve(&queue)));
    requests
}

fn serve(queue: &Receiver<Request>) {
    while let Ok(first) = queue.recv() {
        if play_until_idle(first, queue).is_none() {
            // It is tried again after a quiet spell, in case a device has been plugged in.
            while queue.recv_timeout(IDLE).is_ok() {}
        }
    }
}

fn play_until_idle(first: Request, queue: &Receiver<Request>) -> Option<()> {
    let waiting = Arc::new(Mutex::new(Vec::<f32>::new()));
    let source = waiting.clone();
    let _device = device::open(move |out| {
        let mut source = source.lock().unwrap_or_else(PoisonError::into_inner);
        let ready = source.len().min(out.len());
        out[..ready].copy_from_slice(&source[..ready]);
        out[ready..].fill(0.0);
        source.drain(..ready);
    })?;
    for (effect, volume) in
        std::iter::once(first).chain(std::iter::from_fn(|| queue.recv_timeout(IDLE).ok()))
    {
        let samples = effect.samples(volume);
        effects::mix(
            &mut waiting.lock().unwrap_or_else(PoisonError::into_inner),
            0,
            samples,
        );
    }
    Some(())
}
