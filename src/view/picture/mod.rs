//! Pictures: drawn as SVG, and turned into PNG only when they are sent. No picture holds a word or a name.

pub mod canvas;

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};

#[derive(Clone, Debug)]
pub struct Picture {
    pub svg: String,
    /// What it shows, for screen readers.
    pub alt: String,
}

#[derive(Debug, thiserror::Error)]
pub enum DrawError {
    #[error("bad SVG: {0}")]
    Svg(#[from] usvg::Error),
    #[error("the picture has no area")]
    Empty,
    #[error("cannot encode the PNG: {0}")]
    Png(#[from] png::EncodingError),
}

static FONTS: LazyLock<usvg::FontdbResolver> = LazyLock::new(|| {
    usvg::FontdbResolver::new(|| {
        let mut fonts = fontdb::Database::new();
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(dejavu::sans::bold())));
        fonts
    })
});

impl Picture {
    /// Takes milliseconds of processor time, so async code calls it on a blocking thread.
    pub fn png(&self) -> Result<Vec<u8>, DrawError> {
        let resolvers = usvg::Resolvers { font: &*FONTS, ..usvg::Resolvers::default() };
        let tree = usvg::Tree::from_str(&self.svg, &usvg::Options::default(), &resolvers)?;
        let size = tree.size().to_int_size();
        let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or(DrawError::Empty)?;
        resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());

        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, size.width(), size.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&pixmap.take_demultiplied())?;
        writer.finish()?;
        Ok(bytes)
    }
}
