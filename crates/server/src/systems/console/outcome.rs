use bevy::prelude::*;

use crate::{
    state::Background,
    transport::{CommandResult, ConsoleReply},
};

/// What a command that was not refused has come to.
pub(super) enum Outcome {
    /// What it prints.
    Done(String),
    /// It has slow work to begin, which replies when it is done.
    Deferred(Box<dyn FnOnce(ConsoleReply, &mut World) + Send + Sync>),
}

impl Outcome {
    pub fn deferred(begin: impl FnOnce(ConsoleReply, &mut World) + Send + Sync + 'static) -> Self {
        Self::Deferred(Box::new(begin))
    }

    pub fn in_background(work: impl FnOnce() -> CommandResult + Send + Sync + 'static) -> Self {
        Self::deferred(|reply, world| world.resource_mut::<Background>().run(|| reply.send(work())))
    }
}

impl From<String> for Outcome {
    fn from(text: String) -> Self {
        Self::Done(text)
    }
}

impl From<&str> for Outcome {
    fn from(text: &str) -> Self {
        Self::Done(text.to_owned())
    }
}
