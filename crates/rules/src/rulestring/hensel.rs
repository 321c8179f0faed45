//! Counts of eight neighbours, with or without Alan Hensel's letters, as in `B2-a/S12`.
//!
//! A letter stands for one arrangement of live neighbours, however it is turned or mirrored. A bare
//! count means all its letters, `2ak` only those, and `2-ak` all but those.

use super::count_lists::{self, Term};
use super::error::Misspelling;
use crate::geometry::Symmetry;
use crate::{Neighbourhood, Table};

/// One example of each letter for the counts 0 to 4, as three rows of three bits. The arrangements
/// of 5, 6 and 7 are those of 3, 2 and 1 with the neighbours inverted.
#[rustfmt::skip]
const LETTERS: [&[(char, u16)]; 5] = [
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

/// Returns a count's letters in alphabetical order, each with an example. 0 and 8 have none.
pub fn letters(alive: bool, count: u32) -> impl Iterator<Item = (char, Neighbourhood)> {
    LETTERS[count.min(8 - count) as usize].iter().map(move |&(letter, cells)| {
        let example = Neighbourhood(cells);
        (letter, if count > 4 { example.invert() } else { example }.with_centre(alive))
    })
}

/// Returns the neighbourhood in every rotation and reflection.
pub fn orientations(example: Neighbourhood) -> impl Iterator<Item = Neighbourhood> {
    Symmetry::group(Symmetry::OF_SQUARES)
        .into_iter()
        .map(move |symmetry| example.transform(symmetry))
}

/// Returns the count and the letter of a neighbourhood, such as `2a`.
pub fn name(around: Neighbourhood) -> String {
    let (count, orientations) = (around.count(), Vec::from_iter(orientations(around)));
    let letter =
        letters(around.is_alive(), count).find(|(_, example)| orientations.contains(example));
    count.to_string() + &String::from_iter(letter.map(|(letter, _)| letter))
}

pub fn parse(text: &str) -> Option<Result<Table, Misspelling>> {
    count_lists::is_candidate(text).then(|| {
        let (terms, mut table) = (count_lists::parse(text, 8)?, Table::EMPTY);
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
            add_term(term, &mut table)?;
        }
        Ok(table)
    })
}

fn add_term(term: &Term, table: &mut Table) -> Result<(), Misspelling> {
    let Term { alive, count, has_minus, .. } = *term;
    let named = term.letters.to_ascii_lowercase();
    let known = String::from_iter(letters(alive, count).map(|(letter, _)| letter));
    match named.chars().find(|&letter| !known.contains(letter)) {
        Some(letter) if known.is_empty() => {
            return Err(Misspelling::NeedlessLetter { count, letter });
        }
        Some(letter) => return Err(Misspelling::UnknownLetter { count, letter, letters: known }),
        None if known.is_empty() => table.add(only_arrangement(alive, count)),
        None => {}
    }
    for (letter, example) in letters(alive, count) {
        if named.is_empty() || named.contains(letter) != has_minus {
            orientations(example).for_each(|orientation| table.add(orientation));
        }
    }
    Ok(())
}

/// Returns the one neighbourhood with the count 0 or 8.
fn only_arrangement(alive: bool, count: u32) -> Neighbourhood {
    if count == 0 { Neighbourhood::EMPTY } else { Neighbourhood::FULL }.with_centre(alive)
}

/// Formats a table, using a minus only where that is shorter.
pub fn format(table: &Table) -> String {
    count_lists::format(8, &|alive, count| {
        let [with, without] = [true, false].map(|lives| -> String {
            let chosen = letters(alive, count).filter(|&(_, example)| table.has(example) == lives);
            chosen.map(|(letter, _)| letter).collect()
        });
        match (with.len(), without.len()) {
            (0, 0) if table.has(only_arrangement(alive, count)) => count.to_string(),
            (0, _) => String::new(),
            (_, 0) => count.to_string(),
            (many, few) if many > few + 1 => format!("{count}-{without}"),
            _ => format!("{count}{with}"),
        }
    })
}
