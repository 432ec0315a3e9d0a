//! Draws a board as a PNG, in the client's colours and in the shape that link previews show.
//!
//! ```
//! use hex_core::{Board, Size};
//!
//! let picture = hex_picture::png(&Board::new(Size::STANDARD), None);
//! assert!(picture.starts_with(b"\x89PNG"));
//! ```

mod canvas;

use canvas::{Canvas, Place};
use hex_core::{Board, Cell, Color};
use tiny_skia::Shader;

/// In pixels.
pub const WIDTH: u32 = 1200;
/// In pixels.
pub const HEIGHT: u32 = 630;

/// How far the frame reaches beyond the outer cells' centres, in spacings.
const RIM: f32 = 1.0;
const STONE_RADIUS: f32 = 0.42;

/// The board, with a dot on the `last` move and a line along a winning chain.
pub fn png(board: &Board, last: Option<Cell>) -> Vec<u8> {
    draw(board, last).pixmap.encode_png().expect("a picture in memory can be encoded")
}

fn draw(board: &Board, last: Option<Cell>) -> Canvas {
    let mut canvas = Canvas::new(board.size(), RIM + 0.3, 0xf5f0e6ff);
    draw_frame(&mut canvas, f32::from(board.size().get() - 1));
    let cells = canvas::hexagons(board.size().cells().map(Place::from));
    canvas.fill(&cells, canvas::plain(0xe8c385ff));
    canvas.stroke(&cells, 0xa9803fff, 0.03);
    for cell in board.size().cells() {
        if let Some(color) = board.stone(cell) {
            draw_stone(&mut canvas, cell.into(), color);
        }
    }
    if let Some(path) = board.winning_path() {
        canvas.stroke(&canvas::line(path.into_iter().map(Place::from)), 0x22b391ff, 0.16);
    }
    if let Some(cell) = last {
        canvas.fill(&canvas::circle(cell.into(), 0.125), canvas::plain(0xea5a32ff));
    }
    canvas
}

/// A thick round stroke along each side, in its owner's colour.
fn draw_frame(canvas: &mut Canvas, far: f32) {
    let corners = [(0.0, 0.0), (far, 0.0), (far, far), (0.0, far), (0.0, 0.0)];
    let outline = canvas::line(corners.map(|(column, row)| Place::at(column, row)));
    canvas.stroke(&outline, 0xb68448ff, 2.0 * RIM);
    canvas.stroke(&outline, 0xfcfaf5ff, 2.0 * RIM - 0.22);
    // In this order the corners make a bow tie: the triangles at the top and the bottom.
    let (near, far) = (-2.0, far + 2.0);
    let bow_tie = [(near, near), (far, near), (near, far), (far, far)];
    canvas.clip(Some(&canvas::line(bow_tie.map(|(column, row)| Place::at(column, row)))));
    canvas.stroke(&outline, 0x242220ff, 2.0 * RIM - 0.2);
    canvas.clip(None);
}

fn draw_stone(canvas: &mut Canvas, place: Place, color: Color) {
    let shadow = place.shifted(0.03, 0.06);
    canvas.fill(&canvas::circle(shadow, STONE_RADIUS + 0.02), canvas::plain(0x3a240a55));
    canvas.fill(&canvas::circle(place, STONE_RADIUS), shading(place, color));
}

fn shading(place: Place, color: Color) -> Shader<'static> {
    let shades = match color {
        Color::Black => [0x5c5a55ff, 0x0f0e0dff],
        Color::White => [0xffffffff, 0xd9d4d0ff],
    };
    canvas::glow(place.shifted(-0.14, -0.17), STONE_RADIUS * 1.42, shades)
}

#[cfg(test)]
mod tests {
    use hex_core::{Position, Size};

    use super::*;

    fn rgb(canvas: &Canvas, place: Place) -> [u8; 3] {
        let mut point = place.0;
        canvas.transform.map_point(&mut point);
        let pixel = canvas.pixmap.pixel(point.x as u32, point.y as u32).expect("in the picture");
        [pixel.red(), pixel.green(), pixel.blue()]
    }

    #[test]
    fn stones_edges_and_marks_are_where_they_belong() {
        let moves = ["b1", "a1", "b2", "c2", "b3"].map(|cell| cell.parse().unwrap());
        let position = Position::from_moves(Size::new(3).unwrap(), &moves).unwrap();
        let canvas = draw(position.board(), Some(moves[4]));
        let at = |column, row| rgb(&canvas, Place::at(column, row));
        assert!(at(0.0, 0.0)[2] > 230 && at(1.3, 0.0)[0] < 70, "a white and a black stone");
        assert_eq!(at(0.0, 2.0), [0xe8, 0xc3, 0x85], "an empty cell");
        assert_eq!(at(1.0, 1.0), [0x22, 0xb3, 0x91], "the winning chain");
        assert_eq!(at(1.0, 2.0), [0xea, 0x5a, 0x32], "the last move");
        assert_eq!([at(1.0, -0.85), at(1.0, 2.85)], [[0x24, 0x22, 0x20]; 2], "Black's edges");
        assert_eq!([at(-0.85, 1.0), at(2.85, 1.0)], [[0xfc, 0xfa, 0xf5]; 2], "White's edges");
    }

    #[test]
    fn the_smallest_and_the_largest_board_leave_a_margin() {
        for size in [Size::MIN, Size::MAX] {
            let pixmap = draw(&Board::new(size), None).pixmap;
            let rows = (0..WIDTH).flat_map(|x| [(x, 0), (x, HEIGHT - 1)]);
            let mut border = rows.chain((0..HEIGHT).flat_map(|y| [(0, y), (WIDTH - 1, y)]));
            assert!(border.all(|(x, y)| pixmap.pixel(x, y) == pixmap.pixel(0, 0)));
        }
    }
}
