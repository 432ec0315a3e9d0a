//! Drawing in the board's own terms. Lengths are in spacings, and colours are `0xRRGGBBAA`.

use std::f32::consts::FRAC_PI_3;

use hex_core::{Cell, Size};
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, Mask, Paint, Path, PathBuilder, Pixmap,
    Point, RadialGradient, Shader, SpreadMode, Stroke, Transform,
};

use crate::{HEIGHT, WIDTH};

/// A point on the board or beside it, measured from the centre of a1.
#[derive(Clone, Copy)]
pub struct Place(pub Point);

impl Place {
    pub fn at(column: f32, row: f32) -> Place {
        Place(Point::from_xy(column + row / 2.0, row * FRAC_PI_3.sin()))
    }

    pub fn shifted(self, right: f32, down: f32) -> Place {
        Place(self.0 + Point::from_xy(right, down))
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Place {
        Place::at(cell.column().into(), cell.row().into())
    }
}

pub struct Canvas {
    pub pixmap: Pixmap,
    /// From spacings to pixels.
    pub transform: Transform,
    mask: Option<Mask>,
}

impl Canvas {
    /// Fits and centres a board, with `margin` round the centres of its outer cells.
    pub fn new(size: Size, margin: f32, background: u32) -> Canvas {
        let far = f32::from(size.get() - 1);
        let (Place(span), width, height) = (Place::at(far, far), WIDTH as f32, HEIGHT as f32);
        let scale = (width / (span.x + 2.0 * margin)).min(height / (span.y + 2.0 * margin));
        let (left, top) = ((width - span.x * scale) / 2.0, (height - span.y * scale) / 2.0);
        let mut pixmap = Pixmap::new(WIDTH, HEIGHT).expect("the picture has an area");
        pixmap.fill(color(background));
        let transform = Transform::from_scale(scale, scale).post_translate(left, top);
        Canvas { pixmap, transform, mask: None }
    }

    pub fn fill(&mut self, path: &Path, shader: Shader) {
        let paint = Paint { shader, ..Paint::default() };
        self.pixmap.fill_path(path, &paint, FillRule::Winding, self.transform, self.mask.as_ref());
    }

    pub fn stroke(&mut self, path: &Path, rgba: u32, width: f32) {
        let paint = Paint { shader: plain(rgba), ..Paint::default() };
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        self.pixmap.stroke_path(path, &paint, &stroke, self.transform, self.mask.as_ref());
    }

    /// Confines what follows to the inside of a path, or frees it again.
    pub fn clip(&mut self, path: Option<&Path>) {
        self.mask = path.map(|path| {
            let mut mask = Mask::new(WIDTH, HEIGHT).expect("the picture has an area");
            mask.fill_path(path, FillRule::Winding, true, self.transform);
            mask
        });
    }
}

fn color(rgba: u32) -> Color {
    let [red, green, blue, alpha] = rgba.to_be_bytes();
    Color::from_rgba8(red, green, blue, alpha)
}

pub fn plain(rgba: u32) -> Shader<'static> {
    Shader::SolidColor(color(rgba))
}

/// From the first colour at the centre to the second at `radius`.
pub fn glow(Place(centre): Place, radius: f32, [inner, outer]: [u32; 2]) -> Shader<'static> {
    let stops = vec![GradientStop::new(0.0, color(inner)), GradientStop::new(1.0, color(outer))];
    RadialGradient::new(centre, 0.0, centre, radius, stops, SpreadMode::Pad, Transform::identity())
        .expect("the radius is positive")
}

pub fn circle(Place(centre): Place, radius: f32) -> Path {
    PathBuilder::from_circle(centre.x, centre.y, radius).expect("the radius is positive")
}

pub fn line(places: impl IntoIterator<Item = Place>) -> Path {
    let mut builder = PathBuilder::new();
    trace(&mut builder, places);
    builder.finish().expect("a line has two places")
}

pub fn hexagons(centres: impl Iterator<Item = Place>) -> Path {
    let mut builder = PathBuilder::new();
    let radius = 3f32.sqrt().recip();
    for centre in centres {
        let angles = (0..6u8).map(|corner| FRAC_PI_3 * (f32::from(corner) + 0.5));
        trace(&mut builder, angles.map(|to| centre.shifted(radius * to.cos(), radius * to.sin())));
        builder.close();
    }
    builder.finish().expect("a board has cells")
}

fn trace(builder: &mut PathBuilder, places: impl IntoIterator<Item = Place>) {
    for (index, Place(Point { x, y })) in places.into_iter().enumerate() {
        if index == 0 { builder.move_to(x, y) } else { builder.line_to(x, y) }
    }
}
