//! The two lists of neighbour counts, for birth and for survival, that most spellings are made of.

use super::error::Slip;

/// These may take the slash's place before a title.
const SEPARATORS: [char; 5] = ['_', ',', ';', '-', '\\'];

/// One count, with the letters that follow it.
pub struct Term<'a> {
    /// It stands in the list for survival.
    pub alive: bool,
    pub count: u32,
    pub has_minus: bool,
    pub letters: &'a str,
}

/// Whether the text is meant as such lists, however it goes on.
pub fn begin(text: &str) -> bool {
    let is_lead = |next: char| is_title(next) || SEPARATORS.contains(&next);
    let rest = if text.starts_with(is_title) { text.trim_start_matches(is_lead) } else { text };
    !text.is_empty() && matches!(rest.as_bytes(), [] | [b'0'..=b'9' | b'/', ..])
}

fn is_title(letter: char) -> bool {
    "BbSs".contains(letter)
}

/// Takes one list off the front, with its B or S if it has one.
fn list<'a>(rest: &mut &'a str) -> (Option<char>, Vec<Term<'a>>) {
    let title = rest.chars().next().filter(|&letter| is_title(letter));
    *rest = &rest[usize::from(title.is_some())..];
    let mut terms = Vec::new();
    while let Some(count) = rest.chars().next().and_then(|digit| digit.to_digit(10)) {
        // Before a digit a minus is a slip, and before a title it parts the lists.
        let negated = rest[1..]
            .strip_prefix('-')
            .filter(|next| !next.starts_with(|next: char| next.is_ascii_digit() || is_title(next)));
        let text = negated.unwrap_or(&rest[1..]);
        *rest = text
            .trim_start_matches(|next: char| "aceijknqrtwyz".contains(next.to_ascii_lowercase()));
        let letters = &text[..text.len() - rest.len()];
        terms.push(Term { alive: false, count, has_minus: negated.is_some(), letters });
    }
    (title.map(|title| title.to_ascii_uppercase()), terms)
}

/// Reads `B3/S23`, `b3s23`, `S23/B3` or `23/3`, for cells with at most so many neighbours.
pub fn read(text: &str, most: u32) -> Result<Vec<Term<'_>>, Slip> {
    let mut rest = text;
    let (first_title, mut first) = list(&mut rest);
    let has_letters = text.contains(|next: char| next.is_ascii_alphabetic() && !is_title(next));
    let has_slash = rest.starts_with('/') || has_letters && rest.starts_with('_');
    if has_slash || rest.starts_with(SEPARATORS) && rest[1..].starts_with(is_title) {
        rest = &rest[1..];
    }
    let (second_title, mut second) = list(&mut rest);
    let birth_is_first = match (first_title, second_title) {
        _ if !rest.is_empty() => return Err(Slip::stray(text, rest)),
        (Some(letter), Some(other)) if letter == other => {
            return Err(Slip::RepeatedList { letter });
        }
        (None, _) if !has_slash => return Err(Slip::MissingList),
        (_, None) if first.is_empty() && second.is_empty() => return Err(Slip::MissingList),
        // Without titles, survival comes first.
        titles => matches!(titles, (Some('B'), _) | (_, Some('S'))),
    };
    let survival = if birth_is_first { &mut second } else { &mut first };
    survival.iter_mut().for_each(|term| term.alive = true);
    first.append(&mut second);
    match first.iter().find(|term| term.count > most) {
        Some(&Term { count, .. }) => Err(Slip::TooManyNeighbours { count, most }),
        None => Ok(first),
    }
}

/// `term` spells one count for dead cells or for live ones, or gives nothing.
pub fn write(most: u32, term: &dyn Fn(bool, u32) -> String) -> String {
    let list = |alive| (0..=most).map(|count| term(alive, count)).collect::<String>();
    format!("B{}/S{}", list(false), list(true))
}
