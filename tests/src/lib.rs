//! Tests that cross crates, in one executable because linking the engine is slow.
//! `docs/testing.md` explains how to write one.
#![cfg(test)]

mod balance;
mod bots;
#[cfg(feature = "graphics")]
mod browser;
mod career;
mod commands;
mod duel;
mod editing;
mod hosting;
#[cfg(feature = "graphics")]
mod interface;
mod languages;
mod layers;
mod maps;
mod network;
mod prediction;
mod reach;
mod replays;
mod rules;
mod samples;
mod secrecy;
#[cfg(feature = "graphics")]
mod settings;
mod sound;
mod support;
mod system_errors;
mod tutorial;
mod typed_input;
mod voice;
#[cfg(feature = "graphics")]
mod window;
mod wire;
