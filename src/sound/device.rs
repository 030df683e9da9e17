//! The system's sound device: one channel, at 44,100 samples a second. It plays until it is dropped.

/// `None` if there is no device.
#[cfg(not(windows))]
pub fn open(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<impl Sized> {
    use maudio::audio::sample_rate::SampleRate;
    use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

    let context = context()?;
    let mut device = DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| fill(out))
        .ok()?;
    device.device_start().ok()?;
    Some((device, context))
}

/// Not JACK, which writes to the terminal when it has no server, nor ALSA without a card, which does the same.
#[cfg(not(windows))]
fn context() -> Option<maudio::context::Context> {
    use std::sync::atomic::{AtomicU8, Ordering};

    use maudio::backend::Backend;

    /// Each failure to reach PulseAudio leaks a descriptor and 64 MB of address space.
    static FAILURES: AtomicU8 = AtomicU8::new(0);

    let with = |backend| {
        let mut builder = maudio::context::ContextBuilder::new();
        builder.preferred_backends(vec![backend]).build().ok()
    };
    if cfg!(target_os = "macos") {
        return with(Backend::CoreAudio);
    }
    let failures = FAILURES.load(Ordering::Relaxed);
    if failures == 0 || (failures < 4 && pulse_answers()) {
        match with(Backend::PulseAudio) {
            Some(context) => return Some(context),
            None => FAILURES.store(failures + 1, Ordering::Relaxed),
        }
    }
    let devices = std::fs::read_to_string("/proc/asound/pcm");
    if devices.is_ok_and(|devices| devices.contains("playback")) {
        with(Backend::Alsa)
    } else {
        None
    }
}

/// Whether a sound server is listening in the usual place.
#[cfg(not(windows))]
fn pulse_answers() -> bool {
    let runtime = std::path::PathBuf::from(std::env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    std::os::unix::net::UnixStream::connect(runtime.join("pulse/native")).is_ok()
}

/// maudio does not compile with the GNU tools for Windows, and cpal needs ALSA's headers on Linux.
#[cfg(windows)]
pub fn open(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<impl Sized> {
    use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

    let config = cpal::StreamConfig {
        channels: 1,
        sample_rate: 44_100,
        buffer_size: cpal::BufferSize::Default,
    };
    let device = cpal::default_host().default_output_device()?;
    let stream = device
        .build_output_stream(config, move |out, _| fill(out), drop, None)
        .ok()?;
    stream.play().ok()?;
    Some(stream)
}
