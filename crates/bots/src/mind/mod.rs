//! What a bot knows. All of it comes from her views, and none of it from the match itself.

mod clues;
mod company;
mod finds;
mod memory;
mod suspicion;

pub(crate) use self::{
    clues::Clues,
    company::Company,
    finds::Finds,
    memory::Memory,
    suspicion::{Belief, Suspicion},
};
