//! Voice chat: the sound itself, who is sent it, and a bot's files. `secrecy` has what it must not tell.

mod bot;
mod relay;
mod sound;
