use hex_core::{Board, Color};

/// The board as a rhombus of `B`, `W` and `.`, with its coordinates. Each line starts a new one.
pub fn draw(board: &Board) -> String {
    let side = board.size().get();
    let letters: String = (b'a'..b'a' + side).flat_map(|letter| [' ', letter.into()]).collect();
    let mut text = format!("\n  {letters}");
    for cell in board.size().cells() {
        if cell.column() == 0 {
            let row = usize::from(cell.row());
            text += &format!("\n{:row$}{:>2}", "", row + 1);
        }
        text += match board.stone(cell) {
            Some(Color::Black) => " B",
            Some(Color::White) => " W",
            None => " .",
        };
    }
    text
}
