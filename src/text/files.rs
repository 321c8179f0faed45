//! Why a file or a rule is refused.

super::phrases! {
    UNKNOWN_RULE: "The rule “{0}” is not supported.", "Die Regel „{0}“ wird nicht unterstützt.";
}
