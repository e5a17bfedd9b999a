//! The colours of a diagram.

/// How a diagram is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Boxwood and walnut.
    Wood,
    /// Black on white with the dark squares hatched, as books are printed.
    Ink,
}

pub(crate) struct Palette {
    pub light: &'static str,
    pub dark: &'static str,
    pub lines: &'static str,
    pub pointers: &'static str,
    pub pointer_opacity: f32,
}

impl Style {
    /// Every style.
    pub const ALL: [Style; 2] = [Style::Wood, Style::Ink];

    /// `wood` or `ink`.
    pub const fn id(self) -> &'static str {
        match self {
            Style::Wood => "wood",
            Style::Ink => "ink",
        }
    }

    pub(crate) const fn palette(self) -> Palette {
        match self {
            Style::Wood => Palette {
                light: "#f3e4c6",
                dark: "#c39a6b",
                lines: "#33241a",
                pointers: "#a3231b",
                pointer_opacity: 0.85,
            },
            Style::Ink => Palette {
                light: "#fff",
                dark: "#fff",
                lines: "#000",
                pointers: "#000",
                pointer_opacity: 1.0,
            },
        }
    }
}
