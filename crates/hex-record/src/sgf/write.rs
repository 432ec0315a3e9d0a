//! Writing SGF as HexGui reads it.

use hex_core::Color;

use crate::record::{Cause, Ending, Info, Node, Record};

enum Step {
    Node(usize),
    Bracket(&'static str),
}

impl Record {
    /// The whole record in UTF-8, ending with a line break. It must have passed [`Record::check`].
    pub fn sgf(&self) -> String {
        let mut text = format!("(;FF[4]GM[11]CA[UTF-8]SZ[{}]", self.size.get());
        let info = info_properties(&self.info);
        info.iter().for_each(|(name, value)| write_text(&mut text, name, [value]));
        let (children, mut steps) = (self.children(), vec![Step::Bracket(")\n"), Step::Node(0)]);
        while let Some(step) = steps.pop() {
            match step {
                Step::Bracket(bracket) => text += bracket,
                Step::Node(index) => {
                    if index > 0 {
                        text += if index % 8 == 1 { "\n;" } else { ";" };
                    }
                    write_node(&mut text, &self.nodes[index], if index == 0 { &info } else { &[] });
                    match children[index][..] {
                        [only] => steps.push(Step::Node(only)),
                        _ => steps.extend(children[index].iter().rev().flat_map(|&child| {
                            [Step::Bracket(")"), Step::Node(child), Step::Bracket("(")]
                        })),
                    }
                }
            }
        }
        text
    }
}

/// A property's name and its value.
type Property = (&'static str, String);

pub(super) fn info_properties(info: &Info) -> Vec<Property> {
    let properties = [
        ("PB", info.players.black.clone()),
        ("PW", info.players.white.clone()),
        ("DT", info.date.clone()),
        ("EV", info.event.clone()),
        ("SO", info.source.clone()),
        ("TM", info.initial.map(|seconds| seconds.to_string())),
        ("OT", info.increment.map(|seconds| format!("{seconds} fischer"))),
        ("RE", info.result.map(result)),
    ];
    properties.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

pub(super) fn clock_property(node: &Node) -> Option<Property> {
    let name = if node.play?.color == Color::Black { "BL" } else { "WL" };
    Some((name, node.remaining?.to_string()))
}

fn result(Ending { winner, cause }: Ending) -> String {
    let how = match cause {
        Some(Cause::Resignation) => "Resign",
        Some(Cause::Timeout) => "Time",
        Some(Cause::Forfeit) => "Forfeit",
        None => "",
    };
    winner.map_or("Void".to_owned(), |winner| format!("{}+{how}", letter(winner)))
}

/// `written` is what the node has already. SGF allows a property only once in a node.
fn write_node(text: &mut String, node: &Node, written: &[Property]) {
    // Each run of one kind is one property, since a later stone may replace an earlier one.
    for run in node.setup.chunk_by(|a, b| a.stone == b.stone) {
        *text += &format!("A{}", run[0].stone.map_or('E', letter));
        text.extend(run.iter().map(|placement| format!("[{}]", placement.cell)));
    }
    text.extend(node.play.map(|play| format!("{}[{}]", letter(play.color), play.action)));
    let clock = clock_property(node);
    clock.iter().for_each(|(name, seconds)| write_text(text, name, [seconds]));
    text.extend(node.turn.map(|turn| format!("PL[{}]", letter(turn))));
    node.comment.iter().for_each(|comment| write_text(text, "C", [comment]));
    for (name, values) in &node.properties {
        if !written.iter().chain(&clock).any(|property| property.0 == name) {
            write_text(text, name, values);
        }
    }
}

/// `[` needs no escape in SGF, but with one, a name that ends in `;B[a1` is plainly no move.
fn write_text<'a>(text: &mut String, name: &str, values: impl IntoIterator<Item = &'a String>) {
    *text += name;
    for value in values {
        text.push('[');
        for char in value.chars() {
            text.extend(matches!(char, '\\' | '[' | ']').then_some('\\'));
            text.push(if char.is_control() && char != '\n' { ' ' } else { char });
        }
        text.push(']');
    }
}

fn letter(color: Color) -> char {
    if color == Color::Black { 'B' } else { 'W' }
}
