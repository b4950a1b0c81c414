//! Undo and redo. An edit is a value that yields its inverse. Edits are worked out by comparing, so
//! no tool has to say how it is undone.

use std::mem;

use witch_map::{Kind, format::Object};

use crate::{Content, content::rename_prop};

struct Edit {
    /// The content without its objects.
    without_objects: Content,
    /// Each splice is where it begins, how many objects it takes out, and what it puts in. They are applied in order.
    splices: Vec<(usize, usize, Vec<Object>)>,
}

fn take_objects(content: &mut Content) -> Vec<Object> {
    content.objects_mut().map(mem::take).unwrap_or_default()
}

impl Edit {
    /// An edit holds only the objects that differ, so a long history of a full block stays small.
    fn between(from: &Content, to: &Content) -> Self {
        let (old, new) = (from.objects(), to.objects());
        let mut without_objects = to.clone();
        take_objects(&mut without_objects);
        let splices = if old.len() == new.len() {
            (0..new.len())
                .filter(|&index| old[index] != new[index])
                .map(|index| (index, 1, vec![new[index].clone()]))
                .collect()
        } else {
            let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
            let end =
                old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(old, new)| old == new).count();
            vec![(start, old.len() - start - end, new[start..new.len() - end].to_vec())]
        };
        Self { without_objects, splices }
    }

    fn apply(self, content: &mut Content) -> Self {
        let mut objects = take_objects(content);
        let undo = |(start, removes, inserts): (usize, usize, Vec<Object>)| {
            (start, inserts.len(), objects.splice(start..start + removes, inserts).collect())
        };
        let splices = self.splices.into_iter().map(undo).collect::<Vec<_>>().into_iter().rev().collect();
        let without_objects = mem::replace(content, self.without_objects);
        if let Some(own) = content.objects_mut() {
            *own = objects;
        }
        Self { without_objects, splices }
    }
}

pub(crate) struct History {
    /// The content as it was at the end of the last step.
    pub committed: Content,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
}

impl History {
    pub fn new(committed: Content) -> Self {
        Self { committed, undo: Vec::new(), redo: Vec::new() }
    }

    pub fn commit(&mut self, content: &Content) {
        if *content != self.committed {
            self.undo.push(Edit::between(content, &self.committed));
            self.redo.clear();
            self.committed.clone_from(content);
        }
    }

    /// Follows a block or a prop to its new name in every step, so that no undo brings back the old one.
    pub fn rename(&mut self, kind: Kind, from: &str, to: &str) {
        self.committed.rename(kind, from, to);
        for edit in self.undo.iter_mut().chain(&mut self.redo) {
            edit.without_objects.rename(kind, from, to);
            for (.., inserts) in edit.splices.iter_mut().filter(|_| kind == Kind::Prop) {
                rename_prop(inserts, from, to);
            }
        }
    }

    pub fn can_step(&self, is_back: bool) -> bool {
        let edits = if is_back { &self.undo } else { &self.redo };
        !edits.is_empty()
    }

    pub fn step(&mut self, content: &mut Content, is_back: bool) -> bool {
        self.commit(content);
        let (from, to) = if is_back { (&mut self.undo, &mut self.redo) } else { (&mut self.redo, &mut self.undo) };
        let Some(edit) = from.pop() else { return false };
        to.push(edit.apply(&mut self.committed));
        content.clone_from(&self.committed);
        true
    }
}
