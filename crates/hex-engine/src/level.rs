/// How strongly the engine plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

const TITLES: [(&str, &str); 8] = [
    ("Pebble", "Has just learned the rules, and misses most threats."),
    ("Sprout", "Builds a chain, but leaves gaps that you can cut."),
    ("Scout", "Blocks what it notices, and overlooks the rest."),
    ("Mason", "Makes sound shapes, but slips often."),
    ("Ranger", "Plays with a plan, yet still gives you chances."),
    ("Captain", "Sees the whole board, and punishes loose play."),
    ("Architect", "Reads ahead, and seldom gives a second chance."),
    ("Oracle", "The engine at full strength."),
];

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

    pub(crate) const fn index(self) -> usize {
        self.0 as usize - 1
    }
}
