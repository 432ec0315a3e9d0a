//! Classes, their pupils, and the lessons that anyone has finished.

mod class;
mod lessons;
mod pupils;

pub use class::{ClassEdit, ClassRow};
pub use pupils::{NewPupil, PupilName, PupilRow};
