//! The balance lab: its statistics, what it keeps of a match, and its commands.

mod career;
mod matches;
mod records;
mod stats;
