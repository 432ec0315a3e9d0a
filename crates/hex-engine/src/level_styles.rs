//! The style of each level, and the file that holds them.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;
use std::sync::LazyLock;

use crate::level::Level;
use crate::style::{Glance, Style};

const HEADER: &str = "# How each level plays with shipped.hexnet. `hex-lab calibrate` finds these for a new network.";
const SHIPPED_FILE: &str = include_str!("../network/levels.txt");

/// A style for each level. As text it has one line a level, and `#` starts a comment.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelStyles([Style; Level::ALL.len()]);

/// A text in which this level's line is missing or wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected `{0} temperature T breadth N` or `{0} nodes N from_stones N`, with levels 1 to 8 in order"
)]
pub struct ParseLevelStylesError(u8);

impl LevelStyles {
    /// The styles that are calibrated for the built-in network.
    pub fn shipped() -> &'static LevelStyles {
        static SHIPPED: LazyLock<LevelStyles> =
            LazyLock::new(|| SHIPPED_FILE.parse().expect("a test reads this file"));
        &SHIPPED
    }
}

impl Index<Level> for LevelStyles {
    type Output = Style;

    fn index(&self, level: Level) -> &Style {
        &self.0[level.index()]
    }
}

impl IndexMut<Level> for LevelStyles {
    fn index_mut(&mut self, level: Level) -> &mut Style {
        &mut self.0[level.index()]
    }
}

impl FromStr for LevelStyles {
    type Err = ParseLevelStylesError;

    fn from_str(text: &str) -> Result<LevelStyles, ParseLevelStylesError> {
        let mut lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let mut styles = [Style::Glance(Glance::OPENING); Level::ALL.len()];
        for (style, number) in styles.iter_mut().zip(1..) {
            let found = lines.next().and_then(|line| parse_line(line, number));
            *style = found.ok_or(ParseLevelStylesError(number))?;
        }
        Ok(LevelStyles(styles))
    }
}

fn parse_line(line: &str, number: u8) -> Option<Style> {
    let words = Vec::from_iter(line.split_whitespace());
    match *words.strip_prefix(&[number.to_string().as_str()])? {
        ["temperature", temperature, "breadth", breadth] => Some(Style::Glance(Glance {
            temperature: temperature.parse().ok().filter(|t: &f32| t.is_finite() && *t > 0.0)?,
            breadth: breadth.parse().ok().filter(|&breadth| breadth > 0)?,
        })),
        ["nodes", nodes, "from_stones", stones] => Some(Style::Search {
            nodes: nodes.parse().ok().filter(|&nodes| nodes > 0)?,
            from_stones: stones.parse().ok()?,
        }),
        _ => None,
    }
}

impl fmt::Display for LevelStyles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}")?;
        Level::ALL.into_iter().try_for_each(|level| writeln!(f, "{} {}", level.get(), self[level]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_styles_are_written_as_they_were_read() {
        assert!(LevelStyles::shipped().to_string().lines().eq(SHIPPED_FILE.lines()));
    }

    #[test]
    fn a_bad_line_is_named_by_its_level() {
        for line in ["", "3 nodes 9 from_stones 0", "2 temperature 0 breadth 5", "2 nodes 0"] {
            let text = format!("1 temperature 9 breadth 5\n{line}");
            assert_eq!(text.parse::<LevelStyles>(), Err(ParseLevelStylesError(2)));
        }
    }
}
