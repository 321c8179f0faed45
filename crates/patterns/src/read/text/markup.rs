//! Recognises the HTML tags, entities and forum tags that editors leave in pasted text.

use std::str::Chars;

const MAX_TAG_BYTES: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    /// An entity such as `&amp;` stands for a character.
    Character(char),
    /// `<br>` always ends a line.
    Break,
    /// A tag such as `<p>` or `[/code]` ends a line unless that is empty.
    Block,
    /// A tag such as `<span>` is ignored.
    Inline,
}

/// Takes the rest of a tag or an entity off the front of `rest`, if `opener` began one.
pub fn take_markup(opener: char, rest: &mut Chars) -> Option<Markup> {
    let closer = match opener {
        '<' => '>',
        '[' => ']',
        '&' => ';',
        _ => return None,
    };
    let (mut ahead, mut inside) = (rest.clone(), String::new());
    loop {
        match ahead.next()? {
            next if next == closer => break,
            next if next == opener || next < ' ' || inside.len() > MAX_TAG_BYTES => return None,
            next => inside.push(next.to_ascii_lowercase()),
        }
    }
    let markup = match opener {
        '&' => Markup::Character(parse_entity(&inside)?),
        _ => parse_tag(&inside)?,
    };
    *rest = ahead;
    Some(markup)
}

/// Parses the lower-case text between `<` and `>`, or between `[` and `]`.
fn parse_tag(inside: &str) -> Option<Markup> {
    let name = inside.strip_prefix('/').unwrap_or(inside).split([' ', '/', '=']).next()?;
    let is_in = |names: &str| names.split(' ').any(|known| known == name);
    match name {
        "br" => Some(Markup::Break),
        _ if is_in("p div pre code quote blockquote spoiler textarea rle") => Some(Markup::Block),
        _ if is_in("span font tt b i em strong") => Some(Markup::Inline),
        _ => None,
    }
}

/// Parses the lower-case text between `&` and `;`.
fn parse_entity(name: &str) -> Option<char> {
    let (digits, radix) = match name.as_bytes() {
        b"nbsp" => return Some('\u{a0}'),
        b"amp" => return Some('&'),
        b"lt" => return Some('<'),
        b"gt" => return Some('>'),
        b"quot" => return Some('"'),
        b"hellip" => return Some('…'),
        [b'#', b'x', digits @ ..] => (digits, 16),
        [b'#', digits @ ..] => (digits, 10),
        _ => return None,
    };
    let mut code = 0u32;
    for &digit in digits {
        code = code.checked_mul(radix)?.checked_add(char::from(digit).to_digit(radix)?)?;
    }
    char::from_u32(code).filter(|&character| character != '\0')
}
