//! Just enough of a JSON writer for the view; serde would cost a tenth of the size budget.

use crate::geometry::Point;
use crate::text::{Language, Message, Phrase};
use std::fmt::{Display, Write};

pub struct Json {
    text: String,
    pub language: Language,
}

impl Json {
    pub fn object(language: Language, fill: &mut dyn FnMut(&mut Json)) -> String {
        let mut json = Json { text: String::new(), language };
        json.item(fill);
        json.text
    }

    fn separate(&mut self) {
        if !matches!(self.text.as_bytes().last(), None | Some(b'{' | b'[')) {
            self.text.push(',');
        }
    }

    /// An object within a list.
    #[inline(never)]
    pub fn item(&mut self, fill: &mut dyn FnMut(&mut Json)) {
        self.separate();
        self.text.push('{');
        fill(self);
        self.text.push('}');
    }

    #[inline(never)]
    pub fn list(&mut self, key: &str, fill: &mut dyn FnMut(&mut Json)) {
        self.raw(key, &'[');
        fill(self);
        self.text.push(']');
    }

    /// A number or a truth value.
    #[inline(never)]
    pub fn raw(&mut self, key: &str, value: &dyn Display) {
        self.separate();
        let _ = write!(self.text, "\"{key}\":{value}");
    }

    #[inline(never)]
    pub fn flag(&mut self, key: &str, value: bool) {
        self.raw(key, &value);
    }

    #[inline(never)]
    pub fn number(&mut self, key: &str, value: u64) {
        self.raw(key, &value);
    }

    pub fn optional_number(&mut self, key: &str, value: Option<u64>) {
        match value {
            Some(value) => self.number(key, value),
            None => self.raw(key, &"null"),
        }
    }

    /// A number as the user reads it; a dash if it is unknown.
    #[inline(never)]
    pub fn count(&mut self, key: &str, value: Option<u64>) {
        self.text(key, &value.map_or("–".into(), |value| self.language.number(value.into())));
    }

    #[inline(never)]
    pub fn text(&mut self, key: &str, value: &str) {
        self.raw(key, &'"');
        for letter in value.chars() {
            match letter {
                '\n' => self.text.push_str("\\n"),
                '"' | '\\' => self.text.extend(['\\', letter]),
                ..' ' => self.text.push(' '),
                _ => self.text.push(letter),
            }
        }
        self.text.push('"');
    }

    #[inline(never)]
    pub fn phrase(&mut self, key: &str, phrase: &Phrase) {
        self.text(key, phrase.say(self.language));
    }

    #[inline(never)]
    pub fn message(&mut self, key: &str, message: Message) {
        self.text(key, &message.say(self.language));
    }

    pub fn points(&mut self, key: &str, cells: &[Point]) {
        self.list(key, &mut |json| {
            for cell in cells {
                json.separate();
                let _ = write!(json.text, "[{},{}]", cell.x, cell.y);
            }
        });
    }
}
