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
        write_info(&mut text, &self.info);
        let (children, mut steps) = (self.children(), vec![Step::Bracket(")\n"), Step::Node(0)]);
        while let Some(step) = steps.pop() {
            match step {
                Step::Bracket(bracket) => text += bracket,
                Step::Node(index) => {
                    if index > 0 {
                        text += if index % 8 == 1 { "\n;" } else { ";" };
                    }
                    write_node(&mut text, &self.nodes[index]);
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

fn write_info(text: &mut String, info: &Info) {
    for (name, value) in [
        ("PB", info.players.black.clone()),
        ("PW", info.players.white.clone()),
        ("DT", info.date.clone()),
        ("EV", info.event.clone()),
        ("SO", info.source.clone()),
        ("TM", info.initial.map(|seconds| seconds.to_string())),
        ("OT", info.increment.map(|seconds| format!("{seconds} fischer"))),
        ("RE", info.result.map(result)),
    ] {
        value.inspect(|value| write_text(text, name, value));
    }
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

fn write_node(text: &mut String, node: &Node) {
    // Each run of one kind is one property, since a later stone may replace an earlier one.
    for run in node.setup.chunk_by(|a, b| a.stone == b.stone) {
        *text += &format!("A{}", run[0].stone.map_or('E', letter));
        text.extend(run.iter().map(|placement| format!("[{}]", placement.cell)));
    }
    if let Some(play) = node.play {
        let side = letter(play.color);
        *text += &format!("{side}[{}]", play.action);
        text.extend(node.remaining.map(|seconds| format!("{side}L[{seconds}]")));
    }
    text.extend(node.turn.map(|turn| format!("PL[{}]", letter(turn))));
    node.comment.as_ref().inspect(|comment| write_text(text, "C", comment));
}

/// `[` needs no escape in SGF, but with one, a name that ends in `;B[a1` is plainly no move.
fn write_text(text: &mut String, name: &str, value: &str) {
    *text += name;
    text.push('[');
    for char in value.chars() {
        text.extend(matches!(char, '\\' | '[' | ']').then_some('\\'));
        text.push(if char.is_control() && char != '\n' { ' ' } else { char });
    }
    text.push(']');
}

fn letter(color: Color) -> char {
    if color == Color::Black { 'B' } else { 'W' }
}
