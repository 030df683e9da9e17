//! The drawings in `assets/art`, and the code that places and moves them.

pub mod backdrop;
pub mod bear;
pub mod confetti;
pub mod drawings;
pub mod gallows;
pub mod route;
pub mod stars;
pub mod sun;
