//! The effects, made from a few soft wooden notes in one pentatonic scale, so that any two sound well together.

use std::f32::consts::TAU;

const RATE: f32 = 44_100.0;

/// In hertz.
const C4: f32 = 261.6;
const E4: f32 = 329.6;
const G4: f32 = 392.0;
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;
const STARS: [f32; 3] = [1318.5, 1568.0, 2093.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Hit,
    Pop,
    Win,
    Loss,
    Giggle,
    /// This many chimes, in step with the stars that appear.
    Stars(u8),
}

impl Effect {
    pub(super) fn samples(self, volume: u8) -> Vec<f32> {
        // Each note's start in seconds, its pitch, and how long it rings.
        let notes: Vec<(f32, f32, f32)> = match self {
            Self::Hit => vec![(0.0, A5, 0.22)],
            Self::Pop => Vec::new(),
            Self::Win => vec![
                (0.10, C5, 0.3),
                (0.19, E5, 0.3),
                (0.28, G5, 0.3),
                (0.37, C6, 0.6),
            ],
            Self::Loss => vec![(0.15, G4, 0.4), (0.35, E4, 0.4), (0.55, C4, 0.8)],
            Self::Giggle => vec![
                (0.0, G5, 0.1),
                (0.09, C6, 0.1),
                (0.18, A5, 0.1),
                (0.27, C6, 0.2),
            ],
            Self::Stars(count) => (0..count)
                .zip(STARS)
                .map(|(nth, pitch)| (0.6 + 0.22 * f32::from(nth), pitch, 0.4))
                .collect(),
        };
        let mut samples = if self == Self::Pop { pop() } else { Vec::new() };
        for (start, pitch, rings) in notes {
            mix(&mut samples, (start * RATE) as usize, note(pitch, rings));
        }
        // The ear hears loudness by ratios, so the steps of the setting are squared.
        let gain = 0.45 * (f32::from(volume.min(100)) / 100.0).powi(2);
        samples.into_iter().map(|sample| sample * gain).collect()
    }
}

/// Adds `new` to `samples` from `start` on.
pub(super) fn mix(samples: &mut Vec<f32>, start: usize, new: Vec<f32>) {
    samples.resize(samples.len().max(start + new.len()), 0.0);
    for (old, new) in samples[start..].iter_mut().zip(new) {
        *old += new;
    }
}

/// A sound of this length that starts and ends without a click.
fn shaped(seconds: f32, mut wave: impl FnMut(f32) -> f32) -> Vec<f32> {
    let times = (0..(seconds * RATE) as usize).map(|sample| sample as f32 / RATE);
    times
        .map(|time| wave(time) * (time / 0.004).min(1.0) * (1.0 - time / seconds).powi(4))
        .collect()
}

/// A struck bar: its tone, and an overtone that dies sooner.
fn note(pitch: f32, seconds: f32) -> Vec<f32> {
    shaped(seconds, |time| {
        0.7 * (TAU * pitch * time).sin()
            + 0.15 * (TAU * 4.0 * pitch * time).sin() * (-40.0 * time).exp()
    })
}

/// A falling thump with a puff of air.
fn pop() -> Vec<f32> {
    let mut bits = 1_u32;
    let mut air = 0.0;
    shaped(0.14, |time| {
        bits = bits.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        air += 0.25 * (bits as i32 as f32 / i32::MAX as f32 - air);
        0.75 * (TAU * (140.0 * time + 5.0 * (1.0 - (-60.0 * time).exp()))).sin()
            + 0.7 * air * (-50.0 * time).exp()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_is_short_and_all_at_once_do_not_clip() {
        let mut together = Vec::new();
        for effect in [
            Effect::Hit,
            Effect::Pop,
            Effect::Win,
            Effect::Loss,
            Effect::Giggle,
            Effect::Stars(3),
        ] {
            let samples = effect.samples(100);
            assert!(
                samples.len() < 66_000 && samples.iter().any(|sample| *sample > 0.1),
                "{effect:?}"
            );
            assert!(effect.samples(0).iter().all(|sample| *sample == 0.0));
            mix(&mut together, 0, samples);
        }
        assert!(together.iter().all(|sample| sample.abs() < 1.0));
    }
}
