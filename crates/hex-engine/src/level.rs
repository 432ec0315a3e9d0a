use crate::style::{Glance, Style};

/// How strongly the engine plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

const TITLES: [(&str, &str); 8] = [
    ("Pebble", "Has just learned the rules, and misses most threats."),
    ("Sprout", "Builds a chain, but leaves gaps that you can cut."),
    ("Scout", "Knows the bridge, and blocks what it notices."),
    ("Mason", "Plays solid shapes, with a slip now and then."),
    ("Ranger", "Sees the whole board, and punishes loose play."),
    ("Captain", "Reads ahead, and seldom gives a second chance."),
    ("Architect", "Plans ladders and their escapes long in advance."),
    ("Oracle", "The engine at full strength."),
];

/// Calibrated in the arena for the built-in network; `docs/engine.md` has the table.
const STYLES: [Style; 8] = [
    glance(10.0, 48),
    glance(5.0, 32),
    glance(3.2, 26),
    glance(2.2, 22),
    glance(1.5, 16),
    Style::Search(10),
    Style::Search(300),
    Style::Search(20_000),
];

const fn glance(temperature: f32, breadth: usize) -> Style {
    Style::Glance(Glance { temperature, breadth })
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Level; 8] =
        [Level(1), Level(2), Level(3), Level(4), Level(5), Level(6), Level(7), Level(8)];

    /// The level with this number, if it is from 1 to 8.
    pub const fn new(number: u8) -> Option<Level> {
        if matches!(number, 1..=8) { Some(Level(number)) } else { None }
    }

    /// The number, from 1 to 8.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The name under which the level plays.
    pub const fn name(self) -> &'static str {
        TITLES[self.index()].0
    }

    /// One line that tells a player what to expect.
    pub const fn description(self) -> &'static str {
        TITLES[self.index()].1
    }

    pub(crate) fn style(self) -> Style {
        STYLES[self.index()]
    }

    const fn index(self) -> usize {
        self.0 as usize - 1
    }
}
