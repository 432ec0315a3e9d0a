//! Trouble in one part of the site must not reach a game's clock or speed, or another request.
//!
//! Each test stops the server at a chosen point and looks at what goes on meanwhile, so none of them
//! judges speed. `hex-load noisy` measures that.

mod chat;
mod full_disk;
mod nats;
mod races;
