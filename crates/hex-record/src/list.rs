//! Moves as people type them: `c2 f6`, `C2, F6`, `c2f6`, `1.c2 2.swap`, one a line.

use std::sync::LazyLock;

use hex_core::{Color, Size};
use regex::Regex;

use crate::draft::{Draft, Format, Note};
use crate::error::{Problem, RecordError, quote};
use crate::limits::MAX_NODES;
use crate::record::{Action, Move, Record};
use crate::replay::check_count;

pub(crate) const SIZE_ADVICE: &str =
    " A move list carries no size. For another board, put a line such as 13x13 above it.";
const MAX_TITLE_LINES: usize = 20;

/// In order: a word of the game, a letter and a number, a number, and anything else that is no mere
/// separator. A word with digits after it, such as `dd7`, stays whole so that it is refused.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let source = r#"(?i)swap(?:[-_ ]?(?:pieces|sides))?|resign(?:s|ed)?|forfeit(?:s|ed)?|pass|[a-z]+[0-9]*|[0-9]+|[^\s0-9a-z,;.:()\[\]"'|*#`!?、。“”•–—>-]+"#;
    Regex::new(source).expect("the pattern is valid")
});
static SIZE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)\b([0-9]{1,2}) ?[x×] ?([0-9]{1,2})\b|\bsize\W{0,3}([0-9]{1,2})\b")
        .expect("the pattern is valid")
});

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Action(Action),
    Number(usize),
    Side(Color),
    Other(&'a str),
}

fn tokens(line: &str) -> impl Iterator<Item = Token<'_>> {
    TOKEN.find_iter(line).map(|found| {
        let word = found.as_str().to_ascii_lowercase();
        match word.as_str() {
            "b" | "black" => Token::Side(Color::Black),
            "w" | "white" => Token::Side(Color::White),
            _ if word.ends_with("sides") && word.starts_with("swap") => {
                Token::Action(Action::SwapSides)
            }
            _ if word.starts_with("swap") => Token::Action(Action::SwapPieces),
            _ if word.starts_with("resign") => Token::Action(Action::Resign),
            _ if word.starts_with("forfeit") => Token::Action(Action::Forfeit),
            _ => (word.parse().map(Token::Action).ok())
                .or_else(|| word.parse().map(Token::Number).ok())
                .unwrap_or(Token::Other(found.as_str())),
        }
    })
}

/// Whether a line has prose and no run of moves. A lone mistyped cell is not prose.
fn is_title(line: &str) -> bool {
    let line = SIZE.replace_all(line, "size");
    let (mut words, mut cells) = (0, 0);
    for token in tokens(&line) {
        match token {
            Token::Action(Action::Place(_)) => cells += 1,
            Token::Other(word)
                if word.len() > 2 && !word.ends_with(|c: char| c.is_ascii_digit()) =>
            {
                words += 1;
            }
            _ => {}
        }
    }
    let is_date = line.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 4);
    (words > 0 || is_date) && cells == 0 || words > 1 && cells == 1 && !is_bounded_by_a_cell(&line)
}

/// A cell amid words may be a room or a round. At either end it is a move with a remark.
fn is_bounded_by_a_cell(line: &str) -> bool {
    let mut rest = tokens(line).filter(|token| !matches!(token, Token::Number(_) | Token::Side(_)));
    [rest.next(), rest.last()]
        .iter()
        .any(|end| matches!(end, Some(Token::Action(Action::Place(_)))))
}

/// Chinese and Japanese keyboards type letters, digits and marks in a wide form.
fn narrow(char: char) -> char {
    match char {
        '！'..='～' => char::from_u32(u32::from(char) - 0xfee0).unwrap_or(char),
        _ => char,
    }
}

pub(crate) fn read(text: &str) -> Result<Draft, RecordError> {
    let mut list = List {
        draft: Draft { lines: vec![1], ..Draft::new(Record::new(Size::STANDARD), Format::List) },
        turn: Color::Black,
        side: None,
        numbering: [true; 2],
    };
    let (text, mut size) = (String::from_iter(text.chars().map(narrow)), None);
    for (mut line, number) in text.lines().zip(1..) {
        if list.played() == 0 {
            // A label such as "Moves:" is a title on the same line.
            let (title, rest) = match line.rsplit_once(':') {
                _ if is_title(line) => (line, ""),
                Some((label, rest)) if is_title(label) => (label, rest),
                _ => ("", line),
            };
            if !title.is_empty() {
                size = stated_size(title, number)?.or(size);
                list.draft.notes.push(Note::Title { text: quote(title) });
            }
            if list.draft.notes.len() > MAX_TITLE_LINES {
                let cause = format!("no moves were found in {MAX_TITLE_LINES} lines of text");
                return Err(Problem::Unreadable.on_line(number, cause));
            }
            line = rest;
        }
        tokens(line).try_for_each(|token| list.take(token, number))?;
        if list.side.is_some() && list.played() > 0 {
            return Err(Problem::Unreadable.on_line(number, "a colour is followed by no move"));
        }
        list.side = None;
    }

    if list.played() == 0 && (size.is_none() || list.draft.notes.len() > 1) {
        let cause = "No moves were found. A record is SGF, a HexWorld or trmph link, or a list";
        return Err(Problem::Unreadable.because(format!("{cause} such as c2 f6 d7.")));
    }
    match size {
        Some(size) => list.draft.record.size = size,
        None => list.draft.notes.push(Note::SizeAssumed),
    }
    Ok(list.draft)
}

fn stated_size(title: &str, line: usize) -> Result<Option<Size>, RecordError> {
    let Some(found) = SIZE.captures(title) else { return Ok(None) };
    let mut sides = found.iter().skip(1).flatten().filter_map(|side| side.as_str().parse().ok());
    let side = sides.next().filter(|&side| sides.all(|other: usize| other == side));
    let cause =
        || format!("boards run from 2x2 to 19x19, and {} is none of them", quote(&found[0]));
    let size = side.and_then(|side| Size::new(side).ok());
    size.map(Some).ok_or_else(|| Problem::Unreadable.on_line(line, cause()))
}

struct List {
    draft: Draft,
    turn: Color,
    /// The colour that was named for the next move.
    side: Option<Color>,
    /// Whether the numbers so far could count moves, and whether they could count pairs of moves.
    numbering: [bool; 2],
}

impl List {
    fn played(&self) -> usize {
        self.draft.record.nodes.len() - 1
    }

    fn take(&mut self, token: Token<'_>, line: usize) -> Result<(), RecordError> {
        let next = self.played() + 1;
        let refuse = |cause: String| {
            Err(Problem::Unreadable.because(format!("Move {next}, on line {line}: {cause}.")))
        };
        match token {
            Token::Other(word) => return refuse(format!("{} is not a move", quote(word))),
            Token::Side(color) => self.side = Some(color),
            Token::Number(number) => {
                self.numbering[0] &= number == next;
                self.numbering[1] &= next % 2 == 1 && number == next.div_ceil(2);
                if self.numbering == [false; 2] {
                    return refuse(format!("it is numbered {number}, so a move may be missing"));
                }
            }
            Token::Action(action) => {
                check_count(next, MAX_NODES, "moves")?;
                let play = Move { color: self.side.take().unwrap_or(self.turn), action };
                if play.color != self.turn && !play.ends_the_game() {
                    return refuse(format!("it is given to {}, out of turn", play.color));
                }
                self.draft.record.push(play);
                self.draft.lines.push(line);
                self.turn = play.next_turn(self.turn);
            }
        }
        Ok(())
    }
}

impl Record {
    /// The main line as cells with spaces between them, under its size unless that is the standard.
    pub fn move_list(&self) -> Result<String, RecordError> {
        let words = self.plain_moves("move list")?.into_iter().map(|play| match play.action {
            Action::SwapPieces => "swap".to_owned(),
            action if play.ends_the_game() => format!("{} {action}s", play.color),
            action => action.to_string(),
        });
        let moves = words.collect::<Vec<_>>().join(" ");
        Ok(match self.size == Size::STANDARD && !moves.is_empty() {
            true => moves,
            false => format!("{0}x{0}\n{moves}", self.size.get()).trim_end().to_owned(),
        })
    }
}
