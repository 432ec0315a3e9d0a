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

    pub(crate) const fn playouts(self) -> u32 {
        [20, 50, 120, 300, 800, 2_500, 15_000, 120_000][self.index()]
    }

    const fn index(self) -> usize {
        self.0 as usize - 1
    }
}
