//! The drawings.

pub mod balloons;
pub mod gallows;
pub mod landscape;
pub mod route;
pub mod stars;
