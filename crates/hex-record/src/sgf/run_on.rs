//! Telling a comment that quotes a move from a value that has lost its closing bracket.
//!
//! SGF needs no escape for `[`, so `C[I wanted B[c3]` and `C[good;W[b2]` are both valid. The second
//! has most likely swallowed a move.

use std::sync::LazyLock;

use regex::Regex;

/// The end of a value that looks like the start of a node, a move or a setup.
static TAIL: LazyLock<Regex> = LazyLock::new(|| {
    let source = r"(?i)(?:;\s*(?<node>[A-Z]{1,2})|\b(?:A[BWE]|SZ|PL))\[[\w:.-]*$|(?-i)(?<glued>[0-9a-z])?[BW]\[[a-zA-Z][0-9]{1,2}$";
    Regex::new(source).expect("the pattern is valid")
});
static NEXT_MOVE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^[\s(]*;\s*([BW])\[").expect("the pattern is valid"));

pub(super) enum Verdict {
    Damage,
    Quotation,
}

/// Judges a `]` in a value of the property `name`, between the text `before` and `after` it.
/// `mover` is the tag of the node's own move. Gives `None` if nothing looks like a move.
pub(super) fn judge(name: &str, mover: Option<char>, before: &str, after: &str) -> Option<Verdict> {
    let tail = TAIL.captures(before)?;
    let is_quotation = match tail.name("node") {
        _ if !matches!(name, "C" | "GC" | "N") => false,
        // As a move, it would give one colour two turns running.
        Some(tag) => {
            let next = NEXT_MOVE.captures(after).and_then(|found| found[1].chars().next());
            [mover, next].into_iter().flatten().any(|other| tag.as_str().chars().eq([other]))
        }
        // A node has one move at most, and a person puts a space before a move.
        None => mover.is_some() || tail.name("glued").is_none(),
    };
    Some(if is_quotation { Verdict::Quotation } else { Verdict::Damage })
}
