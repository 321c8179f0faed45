//! Formats a message as the page would, so that tests can read what users read. Unlike the
//! browser's Fluent, this one does not group digits.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::Serialize;
use serde_json::Value;

thread_local! {
    static ENGLISH: FluentBundle<FluentResource> = {
        let source = include_str!("../../../src/web/locales/en.ftl");
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_function("DIGITS", |values, _| values[0].clone()).unwrap();
        bundle.add_resource(FluentResource::try_new(source.into()).unwrap()).unwrap();
        bundle
    };
}

/// Returns the English text of a message, which serialises to its `id` and its arguments.
pub fn english(message: &impl Serialize) -> String {
    format_message(&serde_json::to_value(message).unwrap())
}

/// This is not generic, so that Fluent is compiled here once and not in each crate's tests.
fn format_message(message: &Value) -> String {
    let mut arguments = FluentArgs::new();
    for (name, value) in message.as_object().unwrap_or_else(|| panic!("no message: {message}")) {
        match value {
            Value::Number(number) => arguments.set(name, number.as_f64().unwrap()),
            Value::String(text) => arguments.set(name, text),
            nested => arguments.set(name, format_message(nested)),
        }
    }
    ENGLISH.with(|bundle| {
        let id = message["id"].as_str().unwrap();
        let pattern = bundle.get_message(id).expect(id).value().unwrap();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        assert_eq!(errors, [], "{id}");
        text
    })
}
