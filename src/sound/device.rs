//! The system's sound device: one channel, at 44,100 samples a second. It plays until it is dropped.

/// `None` if there is no device.
#[cfg(not(windows))]
pub fn open(mut fill: impl FnMut(&mut [f32]) + Send + 'static) -> Option<impl Sized> {
    use maudio::audio::sample_rate::SampleRate;
    use maudio::backend::Backend;
    use maudio::context::ContextBuilder;
    use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

    // Not JACK, which writes to the terminal when it has no server, nor ALSA without a card, which does the same.
    let alsa = std::fs::read_to_string("/proc/asound/pcm")
        .is_ok_and(|devices| devices.contains("playback"));
    let backends = [Backend::CoreAudio, Backend::PulseAudio]
        .into_iter()
        .chain(alsa.then_some(Backend::Alsa));
    let context = ContextBuilder::new()
        .preferred_backends(backends.collect::<Vec<_>>())
        .build()
        .ok()?;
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
