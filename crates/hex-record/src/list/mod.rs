//! Moves as people type them: `c2 f6`, `C2, F6`, `c2f6`, `1.c2 2.swap`, one a line.

mod size;
mod title;
mod token;
mod write;

use hex_core::{Color, Size};

use crate::draft::{Draft, Format};
use crate::limits::check_nodes;
use crate::note::Note;
use crate::reason::{Reason, excerpt};
use crate::record::{Action, Move, Record};
use crate::refusal::Refusal;
use token::{Token, narrow, tokens};

const MAX_TITLE_LINES: usize = 20;

/// A plain `swap` may be either kind, so the list is read both ways.
pub(crate) fn read(text: &str) -> Result<Draft, Refusal> {
    let text = String::from_iter(text.chars().map(narrow));
    match [Action::SwapPieces, Action::SwapSides].map(|swap| List::new(swap).read(&text)) {
        [Ok(pieces), Ok(sides)] if pieces.record != sides.record => Ok(likelier(pieces, sides)),
        [Ok(pieces), _] => Ok(pieces),
        // The list names the colour that moves after the swap.
        [Err(_), Ok(sides)] => Ok(noted(sides, Note::SidesSwapped)),
        [Err(pieces), Err(sides)] if sides.move_number > pieces.move_number => Err(sides),
        [Err(pieces), Err(_)] => Err(pieces),
    }
}

/// A reading that ends in a connection beats one that is only legal. In a tie, pieces are swapped.
fn likelier(pieces: Draft, sides: Draft) -> Draft {
    let outcome = |draft: &Draft| draft.record.replay(&[]).ok().map(|replay| replay.is_connected);
    match (outcome(&pieces), outcome(&sides)) {
        (of_pieces, of_sides) if of_sides > of_pieces => noted(sides, Note::SwapSidesAssumed),
        (Some(true), None | Some(false)) => pieces,
        _ => noted(pieces, Note::SwapPiecesAssumed),
    }
}

fn noted(mut draft: Draft, note: Note) -> Draft {
    draft.notes.push(note);
    draft
}

struct List {
    draft: Draft,
    /// What a plain `swap` is taken for.
    swap: Action,
    /// The size that a title states.
    size: Option<Size>,
    /// The refusal for a cell in a title, until a number shows that the first move comes later.
    doubt: Option<Refusal>,
    turn: Color,
    /// The colour that was named for the next move.
    side: Option<Color>,
    /// Whether the numbers so far could count moves, and whether they could count pairs of moves.
    numbering: [bool; 2],
}

impl List {
    fn new(swap: Action) -> List {
        let draft = Draft::new(Record::new(Size::STANDARD), Format::List);
        List {
            draft: Draft { lines: vec![1], ..draft },
            swap,
            size: None,
            doubt: None,
            turn: Color::Black,
            side: None,
            numbering: [true; 2],
        }
    }

    fn played(&self) -> usize {
        self.draft.record.nodes.len() - 1
    }

    fn read(mut self, text: &str) -> Result<Draft, Refusal> {
        for (line, number) in text.lines().zip(1..) {
            let (title, moves) = if self.played() == 0 { title::split(line) } else { ("", line) };
            if !title.is_empty() {
                self.take_title(title, number)?;
            }
            tokens(moves).try_for_each(|token| self.take(token, number))?;
            if self.side.take().is_some() && self.played() > 0 {
                return Err(Reason::ColorWithoutMove.on_line(number));
            }
        }

        let is_empty = self.played() == 0;
        if is_empty && let Some(site) = title::site(text) {
            return Err(Reason::GamePage { site }.into());
        }
        self.doubt.map_or(Ok(()), Err)?;
        let Draft { record, notes, .. } = &mut self.draft;
        if is_empty && (self.size.is_none() || notes.len() > 1) {
            return Err(Reason::NoMoves.into());
        }
        record.size = self.size.unwrap_or_else(|| {
            let size = size::usual(size::extent(record.nodes.iter().filter_map(|node| node.play)));
            let is_standard = size == Size::STANDARD;
            notes.push(if is_standard { Note::SizeAssumed } else { Note::SizeFitted { size } });
            size
        });
        Ok(self.draft)
    }

    fn take_title(&mut self, title: &str, line: usize) -> Result<(), Refusal> {
        if self.draft.notes.len() == MAX_TITLE_LINES {
            return Err(Reason::TitleTooLong { most: MAX_TITLE_LINES }.on_line(line));
        }
        self.size = title::size(title).map_err(|reason| reason.on_line(line))?.or(self.size);
        if let Some(cell) = title::cell(title) {
            self.doubt.get_or_insert(Reason::CellInTitle { cell }.on_line(line));
        }
        self.draft.notes.push(Note::Title { text: format!("\"{}\"", excerpt(title)) });
        Ok(())
    }

    fn take(&mut self, token: Token<'_>, line: usize) -> Result<(), Refusal> {
        let next = self.played() + 1;
        let refuse = |reason: Reason| Err(reason.at_move(next, Some(line)));
        match token {
            Token::Other(word) => return refuse(Reason::NotAMove { text: excerpt(word) }),
            Token::Side(color) => self.side = Some(color),
            Token::Number(number) => {
                self.numbering[0] &= number == next;
                self.numbering[1] &= next % 2 == 1 && number == next.div_ceil(2);
                if self.numbering == [false; 2] {
                    return refuse(Reason::Misnumbered { number });
                }
                self.doubt = None;
            }
            Token::Swap => return self.take(Token::Action(self.swap), line),
            Token::Action(action) => {
                check_nodes(next)?;
                let play = Move { color: self.side.take().unwrap_or(self.turn), action };
                if play.color != self.turn && !play.ends_the_game() {
                    return refuse(Reason::WrongColor { color: play.color });
                }
                self.draft.record.push(play);
                self.draft.lines.push(line);
                self.turn = play.next_turn(self.turn);
            }
        }
        Ok(())
    }
}
