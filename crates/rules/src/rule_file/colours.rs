//! Reads a rule file's `@COLORS`. As in Golly, a line that cannot be read is ignored.

use super::Line;

pub(super) fn parse(lines: &[Line], states: usize) -> Vec<Option<u32>> {
    let mut colours = vec![None; states];
    let pack = |[red, green, blue]: [u8; 3]| Some(u32::from_be_bytes([0, red, green, blue]));
    for line in lines {
        let words = line.text.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        match Vec::from_iter(words.map_while(|word| word.parse::<u8>().ok()))[..] {
            // Two colours are the ends of a gradient over all states but 0.
            [r, g, b, last_r, last_g, last_b, ..] => {
                let steps = (states - 2).max(1);
                for (step, colour) in colours[1..].iter_mut().enumerate() {
                    let mix = |(first, last): (u8, u8)| {
                        (usize::from(first) * (steps - step) + usize::from(last) * step) / steps
                    };
                    *colour = pack([(r, last_r), (g, last_g), (b, last_b)].map(|it| mix(it) as u8));
                }
            }
            [state, r, g, b, ..] if usize::from(state) < states => {
                colours[usize::from(state)] = pack([r, g, b]);
            }
            _ => {}
        }
    }
    colours
}
