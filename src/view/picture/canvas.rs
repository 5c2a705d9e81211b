//! A few SVG shapes, and the palette.

use std::fmt::Display;

use super::Picture;

/// A phone shows a picture at well under half this width, so no text is smaller than 22.
pub const WIDTH: f32 = 800.0;
pub const MARGIN: f32 = 32.0;
/// The width and height that Discord asks of an emoji.
pub const TILE_SIZE: f32 = 128.0;

pub const NIGHT: &str = "#1b1e2e";
pub const PANEL: &str = "#2b3049";
pub const PAPER: &str = "#f6f1e4";
pub const MUTED: &str = "#a4abc8";
/// Blue is dark and yellow light, so that they differ in greyscale too.
pub const BLUE: &str = "#3563e9";
pub const YELLOW: &str = "#ffd23f";
pub const GREEN: &str = "#6fdc9c";
pub const ORANGE: &str = "#e8833a";

pub type Point = (f32, f32);

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// How one gate of Think-a-Dot looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Gate {
    pub yellow: bool,
    pub sends_right: bool,
    /// A gate that differs from the target is square, and any other is round.
    pub wrong: bool,
    /// A gate that the last move flipped has a ring.
    pub passed: bool,
}

#[derive(Default)]
pub struct Canvas {
    shapes: String,
}

impl Canvas {
    pub fn rect(&mut self, (x, y): Point, (width, height): Point, radius: f32, fill: &str) {
        self.shapes += &format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>"#
        );
    }

    pub fn circle(&mut self, (x, y): Point, radius: f32, fill: &str) {
        self.shapes += &format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#);
    }

    pub fn line(&mut self, points: &[Point], width: f32, stroke: &str) {
        let points: String = points.iter().map(|(x, y)| format!("{x},{y} ")).collect();
        self.shapes += &format!(
            r#"<polyline points="{points}" fill="none" stroke="{stroke}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>"#
        );
    }

    /// An arrowhead that points right, or left if `reach` is negative.
    pub fn chevron(&mut self, (x, y): Point, reach: f32, stroke: &str) {
        let size = reach.abs();
        self.line(
            &[(x - reach * 0.4, y - size), (x + reach * 0.6, y), (x - reach * 0.4, y + size)],
            size * 0.5,
            stroke,
        );
    }

    pub fn gate(&mut self, (x, y): Point, radius: f32, gate: Gate) {
        let mut shape = |radius: f32, fill| match gate.wrong {
            true => self.rect((x - radius, y - radius), (2.0 * radius, 2.0 * radius), radius * 0.12, fill),
            false => self.circle((x, y), radius, fill),
        };
        let (fill, ink) = if gate.yellow { (YELLOW, NIGHT) } else { (BLUE, PAPER) };
        if gate.passed {
            shape(radius * 1.22, GREEN);
            shape(radius * 1.04, NIGHT);
        }
        shape(radius * if gate.passed { 0.92 } else { 1.0 }, fill);
        self.chevron((x, y), radius * if gate.sends_right { 0.46 } else { -0.46 }, ink);
    }

    /// Text whose capitals are centred on the point's height.
    pub fn text(&mut self, (x, y): Point, size: f32, anchor: Anchor, fill: &str, text: impl Display) {
        let anchor = match anchor {
            Anchor::Start => "start",
            Anchor::Middle => "middle",
            Anchor::End => "end",
        };
        let y = y + size * 0.365;
        let text = text.to_string().replace('&', "&amp;").replace('<', "&lt;");
        self.shapes += &format!(
            r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" fill="{fill}">{text}</text>"#
        );
    }

    /// A square picture with a clear background.
    pub fn finish_tile(self) -> Picture {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{TILE_SIZE}" height="{TILE_SIZE}" font-family="DejaVu Sans" font-weight="bold">{}</svg>"#,
            self.shapes
        );
        Picture { svg, alt: String::new() }
    }

    pub fn finish(self, height: f32, alt: impl Into<String>) -> Picture {
        let height = height.ceil();
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" font-family="DejaVu Sans" font-weight="bold"><rect width="{WIDTH}" height="{height}" fill="{NIGHT}"/>{}</svg>"#,
            self.shapes
        );
        Picture { svg, alt: alt.into() }
    }
}
