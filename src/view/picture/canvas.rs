//! A few SVG shapes, and the palette.

use std::fmt::Display;

use super::Picture;
use crate::puzzle::reels::Bend;

/// A phone shows a picture at well under half this width, so no text is smaller than 22.
pub const WIDTH: f32 = 800.0;
pub const MARGIN: f32 = 32.0;
/// The width and height that Discord asks of an emoji.
pub const TILE_SIZE: f32 = 128.0;

pub const NIGHT: &str = "#1b1e2e";
pub const PANEL: &str = "#2b3049";
pub const PAPER: &str = "#f6f1e4";
pub const MUTED: &str = "#a4abc8";
pub const SLATE: &str = "#474e78";
/// It shows on a dark and on a light background without standing out on either.
pub const FAINT: &str = "#7f87a8";
pub const BLUE: &str = "#3563e9";
pub const YELLOW: &str = "#ffd23f";
pub const GREEN: &str = "#6fdc9c";
pub const ORANGE: &str = "#ff9a4d";

/// The colours by the names that the web board's styles use.
pub const PALETTE: [(&str, &str); 10] = [
    ("night", NIGHT),
    ("panel", PANEL),
    ("paper", PAPER),
    ("muted", MUTED),
    ("slate", SLATE),
    ("faint", FAINT),
    ("blue", BLUE),
    ("yellow", YELLOW),
    ("green", GREEN),
    ("orange", ORANGE),
];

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
    pub sends_right: bool,
    /// A gate that differs from the target is a bright square, and any other a faint circle.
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
        let mut outline = |radius: f32, corner: f32, fill: &str, width: f32, stroke: &str| {
            let (left, top, side) = (x - radius, y - radius, 2.0 * radius);
            self.shapes += &format!(
                r#"<rect x="{left}" y="{top}" width="{side}" height="{side}" rx="{corner}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>"#
            );
        };
        let edge = if gate.passed { GREEN } else { FAINT };
        match gate.wrong {
            true => {
                outline(radius, radius * 0.16, ORANGE, radius * 0.2, if gate.passed { edge } else { ORANGE })
            }
            false => {
                outline(radius * 0.9, radius, "none", radius * if gate.passed { 0.24 } else { 0.08 }, edge)
            }
        }
        let (reach, ink) = if gate.wrong { (radius * 0.54, NIGHT) } else { (radius * 0.42, FAINT) };
        self.chevron((x, y), if gate.sends_right { reach } else { -reach }, ink);
    }

    /// A bend in a square of this side. A 0 is a dot, a whole bend is dark and a half is bright, so that they differ in
    /// greyscale too. A half that presses can remove has those presses under it.
    pub fn bend(&mut self, (x, y): Point, side: f32, bend: Bend) {
        if bend.halves == 0 {
            return self.circle((x, y), side * 0.07, FAINT);
        }
        let (corner, width) = ((x - side * 0.47, y - side * 0.5), side * 0.94);
        let (fill, ink) = if bend.is_half() { (YELLOW, NIGHT) } else { (SLATE, PAPER) };
        self.rect(corner, (width, side), side * 0.16, fill);
        match bend.presses.filter(|_| bend.is_half()) {
            None => self.fitted_text((x, y), side * 0.72, width * 0.92, ink, bend),
            Some(presses) => {
                self.fitted_text((x, y - side * 0.23), side * 0.54, width * 0.92, ink, bend);
                self.rect((corner.0, y + side * 0.04), (width, side * 0.46), side * 0.12, SLATE);
                let presses = Bend { halves: 2 * presses, presses: None };
                self.fitted_text((x, y + side * 0.27), side * 0.48, width, PAPER, presses);
            }
        }
    }

    /// Centred text, made narrower if it would be wider than `room`.
    pub fn fitted_text(&mut self, (x, y): Point, size: f32, room: f32, fill: &str, text: impl Display) {
        let text = text.to_string();
        let ems: f32 = text.chars().map(|c| if c == '½' { 1.04 } else { 0.78 }).sum();
        self.shapes +=
            &format!(r#"<g transform="translate({x}) scale({} 1)">"#, (room / (ems * size)).min(1.0));
        self.text((0.0, y), size, Anchor::Middle, fill, text);
        self.shapes += "</g>";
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
