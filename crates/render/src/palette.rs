//! Colours, as the bytes R, G, B, A of one little-endian word.

pub type Colour = u32;

/// From the usual 0xRRGGBB.
pub const fn rgb(hex: u32) -> Colour {
    (hex << 8 | 0xff).swap_bytes()
}

/// `share` of 255 parts are `over`.
#[inline(always)]
pub fn blend(under: Colour, over: Colour, share: u32) -> Colour {
    let share = share + (share >> 7);
    let mix = |mask: u32| (((under & mask) * (256 - share) + (over & mask) * share) >> 8) & mask;
    mix(0x00ff_00ff) | mix(0x0000_ff00) | 0xff00_0000
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    pub alive: Colour,
    pub dead: Colour,
    pub grid: Colour,
    /// Around a bounded board.
    pub outside: Colour,
}

impl Palette {
    pub const PAPER: Palette =
        Palette { alive: rgb(0), dead: rgb(0xffffff), grid: rgb(0xd4d4d4), outside: rgb(0xffffff) };

    pub fn cell(&self, alive: bool) -> Colour {
        if alive { self.alive } else { self.dead }
    }
}

/// What a mark means. Each has a dark and a light shade, since users choose the colour beneath.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Accent,
    Good,
    Bad,
    Warning,
}

impl Ink {
    pub fn on(self, background: Colour) -> Colour {
        let [red, green, blue, _] = background.to_le_bytes().map(u32::from);
        let (dark, light) = match self {
            Ink::Plain => (0x333333, 0xffffff),
            Ink::Accent => (0x0b57d0, 0x7cb8ff),
            Ink::Good => (0x00753a, 0x5fe89a),
            Ink::Bad => (0xc4161c, 0xff7b72),
            Ink::Warning => (0xa85400, 0xffc247),
        };
        rgb(if 3 * red + 6 * green + blue > 1350 { dark } else { light })
    }
}
