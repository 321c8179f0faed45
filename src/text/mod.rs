//! Every sentence that a user reads. A [`Phrase`] cannot be written without all its languages.

pub mod files;
pub mod labels;
pub mod lessons;
pub mod library;
pub mod notices;
pub mod plane;
pub mod status;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    German,
}

impl Language {
    /// A whole number with the language's thousands separator.
    pub fn number(self, value: u128) -> String {
        let digits = value.to_string();
        let mut grouped = String::new();
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                grouped.push(if self == Language::German { '.' } else { ',' });
            }
            grouped.push(digit);
        }
        grouped
    }

    /// `value` divided by 10^places, with the language's decimal mark and no trailing zeros.
    pub fn decimal(self, value: u64, places: u32) -> String {
        let (unit, mark) = (10u64.pow(places), if self == Language::German { ',' } else { '.' });
        // The added unit keeps the fraction's leading zeros.
        let fraction = (unit + value % unit).to_string();
        match fraction.get(1..).unwrap_or_default().trim_end_matches('0') {
            "" => (value / unit).to_string(),
            fraction => format!("{}{mark}{fraction}", value / unit),
        }
    }
}

/// English and German wording. `{0}` to `{9}` stand for a message's arguments, and `{0|cell|cells}`
/// for the first word if that argument is the number 1, else the second.
#[derive(Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static str, pub &'static str);

impl Phrase {
    pub fn say(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.0,
            Language::German => self.1,
        }
    }

    pub fn message(&'static self) -> Message {
        Message { phrase: self, arguments: Vec::new() }
    }
}

/// Declares phrases as `NAME: "English", "German";`.
macro_rules! phrases {
    ($($name:ident: $english:literal, $german:literal;)*) => {
        $(pub static $name: $crate::text::Phrase = $crate::text::Phrase($english, $german);)*

        #[test]
        fn both_languages_use_the_same_arguments() {
            $($crate::text::tests::assert_same_arguments(&$name);)*
        }
    };
}
pub(crate) use phrases;

#[derive(Clone, Debug, PartialEq, Eq)]
enum Argument {
    Number(u128),
    Text(String),
    Message(Message),
}

/// A phrase with its arguments, kept wordless so that it follows a change of language. It is also
/// the error type: whatever goes wrong is something to tell the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub phrase: &'static Phrase,
    arguments: Vec<Argument>,
}

impl From<&'static Phrase> for Message {
    fn from(phrase: &'static Phrase) -> Message {
        phrase.message()
    }
}

impl Message {
    pub fn number(self, value: impl Into<u128>) -> Message {
        self.with(Argument::Number(value.into()))
    }

    /// Quotes the user's own text, shortened if it is long.
    pub fn text(self, text: &str) -> Message {
        const LONGEST: usize = 80;
        let mut quoted: String = text.chars().take(LONGEST).collect();
        if quoted.len() < text.len() {
            quoted.push('…');
        }
        self.with(Argument::Text(quoted))
    }

    /// Our own untranslated words, such as the values that an attribute takes.
    pub fn words(self, words: &'static str) -> Message {
        self.with(Argument::Text(words.into()))
    }

    pub fn nested(self, message: impl Into<Message>) -> Message {
        self.with(Argument::Message(message.into()))
    }

    #[inline(never)]
    fn with(mut self, argument: Argument) -> Message {
        self.arguments.push(argument);
        self
    }

    pub fn say(&self, language: Language) -> String {
        let mut said = String::new();
        let mut rest = self.phrase.say(language);
        while let Some((before, tail)) = rest.split_once('{') {
            let (slot, after) = tail.split_once('}').unwrap_or((tail, ""));
            said.push_str(before);
            said.push_str(&self.fill(slot, language));
            rest = after;
        }
        said + rest
    }

    fn fill(&self, slot: &str, language: Language) -> String {
        let argument = &self.arguments[usize::from(slot.as_bytes()[0] - b'0')];
        match (slot.get(2..).and_then(|words| words.split_once('|')), argument) {
            (Some((one, _)), Argument::Number(1)) => one.into(),
            (Some((_, many)), _) => many.into(),
            (None, Argument::Number(value)) => language.number(*value),
            (None, Argument::Text(text)) => text.clone(),
            (None, Argument::Message(message)) => message.say(language),
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use std::collections::BTreeSet;

    pub fn assert_same_arguments(phrase: &Phrase) {
        let slots = |text: &str| -> BTreeSet<u8> {
            text.split('{').skip(1).map(|slot| slot.as_bytes()[0]).collect()
        };
        assert_eq!(slots(phrase.0), slots(phrase.1), "{phrase:?}");
    }

    static CELLS: Phrase = Phrase("{0} {0|cell|cells} in {1}", "{0} {0|Zelle|Zellen} in {1}");

    #[test]
    fn numbers_and_plurals_follow_the_language() {
        let message = |count: u32| CELLS.message().number(count).text("x");
        assert_eq!(message(1).say(Language::English), "1 cell in x");
        assert_eq!(message(1_234_567).say(Language::English), "1,234,567 cells in x");
        assert_eq!(message(1000).say(Language::German), "1.000 Zellen in x");
        assert_eq!(Language::German.decimal(120_500, 4), "12,05");
    }

    #[test]
    fn braces_in_quoted_text_stay_text() {
        assert_eq!(
            CELLS.message().number(2u8).text("{0}").say(Language::English),
            "2 cells in {0}"
        );
    }
}
