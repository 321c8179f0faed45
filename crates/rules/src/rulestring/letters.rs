//! Counts with or without letters: Alan Hensel's for eight neighbours, as in `B2-a/S12`, and Paul
//! Callahan's for six.
//!
//! A letter stands for one arrangement of live neighbours, however it is turned or mirrored. A bare
//! count means all its letters, `2ak` only those, and `2-ak` all but those.

use super::count_lists::{self, Term};
use super::error::Misspelling;
use crate::geometry::Symmetry;
use crate::{Lattice, Neighbourhood, Table};

/// One example of each letter for the counts 0 to 4, as three rows of three bits. The arrangements
/// of 5, 6 and 7 are those of 3, 2 and 1 with the neighbours inverted.
#[rustfmt::skip]
const HENSEL: [&[(char, u16)]; 5] = [
    &[],
    &[('c', 0b100_000_000), ('e', 0b010_000_000)],
    &[('a', 0b110_000_000), ('c', 0b101_000_000), ('e', 0b010_100_000), ('i', 0b000_101_000),
      ('k', 0b100_001_000), ('n', 0b001_000_100)],
    &[('a', 0b110_100_000), ('c', 0b101_000_100), ('e', 0b010_101_000), ('i', 0b111_000_000),
      ('j', 0b011_100_000), ('k', 0b010_001_100), ('n', 0b101_100_000), ('q', 0b011_000_100),
      ('r', 0b100_101_000), ('y', 0b100_001_100)],
    &[('a', 0b111_100_000), ('c', 0b101_000_101), ('e', 0b010_101_010), ('i', 0b101_101_000),
      ('j', 0b010_101_100), ('k', 0b110_001_100), ('n', 0b111_000_100), ('q', 0b011_001_100),
      ('r', 0b110_101_000), ('t', 0b100_101_100), ('w', 0b011_100_100), ('y', 0b101_001_100),
      ('z', 0b001_101_100)],
];

/// The same for hexagons. Two neighbours are ortho if they touch, meta with one cell between them,
/// and para if they lie opposite each other.
#[rustfmt::skip]
const CALLAHAN: [&[(char, u16)]; 4] = [
    &[],
    &[],
    &[('o', 0b110_000_000), ('m', 0b100_001_000), ('p', 0b100_000_001)],
    &[('o', 0b110_001_000), ('m', 0b110_000_001), ('p', 0b100_001_010)],
];

/// Returns a count's letters in their usual order, each with an example. Some counts have none.
pub fn letters(
    alive: bool,
    count: u32,
    lattice: Lattice,
) -> impl Iterator<Item = (char, Neighbourhood)> {
    let all = if lattice == Lattice::Hexagonal { &CALLAHAN[..] } else { &HENSEL };
    let dead = lattice.neighbour_count() - count;
    all[count.min(dead) as usize].iter().map(move |&(letter, cells)| {
        let example = Neighbourhood(cells);
        let example = if count > dead { lattice.mask(example.invert()) } else { example };
        (letter, example.with_centre(alive))
    })
}

/// Returns the neighbourhood in every rotation and reflection.
pub fn orientations(
    example: Neighbourhood,
    lattice: Lattice,
) -> impl Iterator<Item = Neighbourhood> {
    let group = Symmetry::group(lattice.rotation_and_reflection());
    group.into_iter().map(move |symmetry| example.transform(symmetry))
}

/// Returns the count and the letter of a neighbourhood, such as `2a`.
pub fn name(around: Neighbourhood, lattice: Lattice) -> String {
    let (count, orientations) = (around.count(), Vec::from_iter(orientations(around, lattice)));
    let letter = letters(around.is_alive(), count, lattice)
        .find(|(_, example)| orientations.contains(example));
    count.to_string() + &String::from_iter(letter.map(|(letter, _)| letter))
}

pub fn parse(text: &str, lattice: Lattice) -> Option<Result<Table, Misspelling>> {
    count_lists::is_candidate(text).then(|| {
        let (terms, mut table) =
            (count_lists::parse(text, lattice.neighbour_count())?, Table::EMPTY);
        for (index, term) in terms.iter().enumerate() {
            // Terms such as `2` and `2a` are an error together, because Golly prints them as one
            // rule and runs them as another.
            let clashes = |other: &Term| {
                (other.alive, other.count) == (term.alive, term.count)
                    && (other.letters.is_empty() != term.letters.is_empty()
                        || other.has_minus
                        || term.has_minus)
            };
            if terms[..index].iter().any(clashes) {
                return Err(Misspelling::RepeatedCount { count: term.count });
            }
            add_term(term, lattice, &mut table)?;
        }
        Ok(table)
    })
}

fn add_term(term: &Term, lattice: Lattice, table: &mut Table) -> Result<(), Misspelling> {
    let Term { alive, count, has_minus, .. } = *term;
    let named = term.letters.to_ascii_lowercase();
    let known = String::from_iter(letters(alive, count, lattice).map(|(letter, _)| letter));
    match named.chars().find(|&letter| !known.contains(letter)) {
        Some(letter) if known.is_empty() => {
            return Err(Misspelling::NeedlessLetter { count, letter });
        }
        Some(letter) => return Err(Misspelling::UnknownLetter { count, letter, letters: known }),
        None if known.is_empty() => {
            let only = only_arrangement(alive, count, lattice);
            orientations(only, lattice).for_each(|orientation| table.add(orientation));
        }
        None => {}
    }
    for (letter, example) in letters(alive, count, lattice) {
        if named.is_empty() || named.contains(letter) != has_minus {
            orientations(example, lattice).for_each(|orientation| table.add(orientation));
        }
    }
    Ok(())
}

/// Returns an example for a count without letters, which has all neighbours alike but for one.
fn only_arrangement(alive: bool, count: u32, lattice: Lattice) -> Neighbourhood {
    let dead = lattice.neighbour_count() - count;
    let few = Neighbourhood(count.min(dead) as u16);
    if count > dead { lattice.mask(few.invert()) } else { few }.with_centre(alive)
}

/// Formats a table, using a minus only where that is shorter.
pub fn format(table: &Table, lattice: Lattice) -> String {
    count_lists::format(lattice.neighbour_count(), &|alive, count| {
        let [with, without] = [true, false].map(|lives| -> String {
            let chosen =
                letters(alive, count, lattice).filter(|&(_, example)| table.has(example) == lives);
            chosen.map(|(letter, _)| letter).collect()
        });
        match (with.len(), without.len()) {
            (0, 0) if table.has(only_arrangement(alive, count, lattice)) => count.to_string(),
            (0, _) => String::new(),
            (_, 0) => count.to_string(),
            (many, few) if many > few + 1 => format!("{count}-{without}"),
            _ => format!("{count}{with}"),
        }
    })
}
