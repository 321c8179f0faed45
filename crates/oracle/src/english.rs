//! Says a message as the page would, so that tests can read what users read. Unlike the browser,
//! this Fluent does not group digits.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::Serialize;
use serde_json::Value;

fn bundle(source: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().unwrap()]);
    bundle.set_use_isolating(false);
    bundle.add_function("DIGITS", |values, _| values[0].clone()).unwrap();
    bundle.add_resource(FluentResource::try_new(source.into()).unwrap()).unwrap();
    bundle
}

thread_local! {
    static ENGLISH: FluentBundle<FluentResource> = bundle(include_str!("../../../src/web/locales/en.ftl"));
}

pub fn english(message: &impl Serialize) -> String {
    let message = serde_json::to_value(message).unwrap();
    let mut arguments = FluentArgs::new();
    for (name, value) in message.as_object().unwrap_or_else(|| panic!("no message: {message}")) {
        match value {
            Value::Number(number) => arguments.set(name, number.as_f64().unwrap()),
            Value::String(text) => arguments.set(name, text),
            nested => arguments.set(name, english(nested)),
        }
    }
    ENGLISH.with(|bundle| {
        let id = message["id"].as_str().unwrap();
        let (pattern, mut faults) = (bundle.get_message(id).expect(id).value().unwrap(), vec![]);
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut faults).into_owned();
        assert_eq!(faults, [], "{id}");
        text
    })
}
