//! The HTML tags, entities and forum tags that editors leave in pasted text.

use std::str::Chars;

const LONGEST_TAG: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Character(char),
    /// `<br>`: always ends a line.
    Break,
    /// Such as `<p>` and `[/code]`: ends a line that holds something.
    Block,
    /// Such as `<span>`: means nothing here.
    Inline,
}

/// Takes the rest of a tag or an entity off the front, if `opener` began one.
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
            letter if letter == closer => break,
            letter if letter == opener || letter < ' ' || inside.len() > LONGEST_TAG => {
                return None;
            }
            letter => inside.push(letter.to_ascii_lowercase()),
        }
    }
    let found = recognise(opener, &inside)?;
    *rest = ahead;
    Some(found)
}

/// What `<inside>`, `[inside]` or `&inside;` stands for. `inside` is in lower case.
fn recognise(opener: char, inside: &str) -> Option<Markup> {
    if opener == '&' {
        return entity(inside).map(Markup::Character);
    }
    let tag = inside.strip_prefix('/').unwrap_or(inside);
    let name = tag.split([' ', '/', '=']).next().unwrap_or_default();
    let among = |names: &str| names.split(' ').any(|known| known == name);
    match name {
        "br" => Some(Markup::Break),
        _ if among("p div pre code quote blockquote spoiler textarea rle") => Some(Markup::Block),
        _ if among("span font tt b i em strong") => Some(Markup::Inline),
        _ => None,
    }
}

fn entity(name: &str) -> Option<char> {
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
    char::from_u32(code).filter(|&letter| letter != '\0')
}
