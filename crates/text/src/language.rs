//! One language's messages, with English for any that it lacks.

use std::{
    cell::RefCell,
    sync::{Arc, LazyLock},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use crate::{Argument, BUILT_IN, Message, msg};

static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
    let (code, text) = BUILT_IN[0];
    Language::new(code.parse().unwrap_or_default(), [parse(text)])
});

thread_local! {
    /// Each thread has its own, since a test runs several clients at once.
    static IN_USE: RefCell<Language> = RefCell::new(Language::english());
}

/// What is wrong in the text is left out.
pub(crate) fn parse(text: &str) -> Arc<FluentResource> {
    FluentResource::try_new(text.to_owned()).unwrap_or_else(|(sound, _)| sound).into()
}

#[derive(Clone)]
pub struct Language(Arc<FluentBundle<Arc<FluentResource>>>);

impl Language {
    /// A later file overrides an earlier one.
    pub(crate) fn new(id: LanguageIdentifier, files: impl IntoIterator<Item = Arc<FluentResource>>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![id]);
        // egui would draw the marks that keep right-to-left names apart.
        bundle.set_use_isolating(false);
        for file in files {
            bundle.add_resource_overriding(file);
        }
        Self(bundle.into())
    }

    pub fn english() -> Self {
        ENGLISH.clone()
    }

    pub(crate) fn in_use() -> Self {
        IN_USE.with_borrow(Self::clone)
    }

    /// From now on [`crate::t!`] speaks it on this thread.
    pub fn use_on_this_thread(&self) {
        IN_USE.set(self.clone());
    }

    pub(crate) fn id(&self) -> &LanguageIdentifier {
        &self.0.locales[0]
    }

    /// Such as `pt-BR`.
    pub fn code(&self) -> String {
        self.id().to_string()
    }

    /// In its own words.
    pub fn name(&self) -> String {
        self.look_up(&msg!("language-name"), self).unwrap_or_else(|| self.code())
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.has_message(key)
    }

    /// A message that English lacks too is shown as its key.
    pub fn format(&self, message: &Message) -> String {
        let words = self.look_up(message, self).or_else(|| ENGLISH.look_up(message, self));
        words.unwrap_or_else(|| message.key.to_string())
    }

    /// There are no words if the message is missing, or asks for an argument that it is not given.
    fn look_up(&self, message: &Message, for_arguments: &Self) -> Option<String> {
        let pattern = self.0.get_message(&message.key)?.value()?;
        let arguments: FluentArgs =
            message.arguments.iter().map(|(name, argument)| (*name, for_arguments.value(argument))).collect();
        let mut errors = Vec::new();
        let words = self.0.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| words.into_owned())
    }

    fn value<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            Argument::Text(text) => text.as_str().into(),
            Argument::Whole(count) => count.into(),
            Argument::Decimal(digits) => digits.replace('.', &self.format(&msg!("decimal-mark"))).into(),
            Argument::Message(message) => self.format(message).into(),
        }
    }
}
