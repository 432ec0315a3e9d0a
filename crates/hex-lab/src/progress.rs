//! Progress bars, which are drawn on standard error when it is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar that vanishes when it is dropped.
pub fn bar(title: impl Into<String>, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {bar:30} {pos}/{len} ({eta} left) {msg}");
    ProgressBar::new(length as u64)
        .with_style(style.expect("the template is valid"))
        .with_prefix(title.into())
        .with_finish(ProgressFinish::AndClear)
}
