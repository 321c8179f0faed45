//! Defines colours, blending, and the palette in which cells are painted.

/// A pixel, whose little-endian bytes are R, G, B and A.
pub type Colour = u32;

/// Converts 0xRRGGBB to an opaque colour.
pub const fn rgb(hex: u32) -> Colour {
    (hex << 8 | 0xff).swap_bytes()
}

/// Mixes two colours: an `alpha` of 0 gives `under`, and 255 gives `over`.
#[inline(always)]
pub fn blend(under: Colour, over: Colour, alpha: u32) -> Colour {
    // Scaled to 0..=256, the division is a shift. Red and blue share one multiplication.
    let alpha = alpha + (alpha >> 7);
    let mix = |mask: u32| (((under & mask) * (256 - alpha) + (over & mask) * alpha) >> 8) & mask;
    mix(0x00ff_00ff) | mix(0x0000_ff00) | 0xff00_0000
}

pub(crate) fn is_light(colour: Colour) -> bool {
    let [red, green, blue, _] = colour.to_le_bytes().map(u32::from);
    3 * red + 6 * green + blue > 1350
}

/// Returns roughly how different two colours look. Black and white are 2550 apart.
pub(crate) fn distance(one: Colour, other: Colour) -> u32 {
    let (one, other) = (one.to_le_bytes(), other.to_le_bytes());
    [3, 5, 2]
        .iter()
        .zip(0..)
        .map(|(weight, at)| weight * u32::from(one[at].abs_diff(other[at])))
        .sum()
}

/// Returns a colour as `#rrggbb`.
pub fn to_css(colour: Colour) -> String {
    format!("#{:06x}", colour.swap_bytes() >> 8)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub alive: Colour,
    pub dead: Colour,
    pub grid: Colour,
    /// The background around a bounded board.
    pub outside: Colour,
    /// The colour of each state. [`Palette::for_rule`] fills in those above 1.
    pub states: [Colour; 256],
}

impl Palette {
    pub const PAPER: Palette = Palette::new(rgb(0), rgb(0xffffff), rgb(0xd4d4d4), rgb(0xffffff));

    pub const fn new(alive: Colour, dead: Colour, grid: Colour, outside: Colour) -> Palette {
        let mut states = [alive; 256];
        states[0] = dead;
        Palette { alive, dead, grid, outside, states }
    }

    pub fn cell(&self, alive: bool) -> Colour {
        if alive { self.alive } else { self.dead }
    }
}

/// The meaning of a line or symbol that is drawn over the cells, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourRole {
    Plain,
    Accent,
    Good,
    Bad,
    Warning,
}

impl ColourRole {
    /// Returns the dark or the light shade, whichever stands out against the user's background.
    pub fn on(self, background: Colour) -> Colour {
        let (dark, light) = match self {
            ColourRole::Plain => (0x333333, 0xffffff),
            ColourRole::Accent => (0x0b57d0, 0x7cb8ff),
            ColourRole::Good => (0x00753a, 0x5fe89a),
            ColourRole::Bad => (0xc4161c, 0xff7b72),
            ColourRole::Warning => (0xa85400, 0xffc247),
        };
        rgb(if is_light(background) { dark } else { light })
    }
}
