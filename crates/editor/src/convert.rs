//! Turns a block's selection into something else: single props, or one new prop.

use witch_draft::{Content, Document, Draft, Inspection, arrange, parts};

use crate::Editor;

impl Editor {
    pub(crate) fn break_up(&mut self) {
        // The latest inspection may be of the block as it was a moment ago.
        let built = Inspection::of(self.assets.gather(&self.tab().draft));
        let tab = self.tab_mut();
        match (built, tab.draft.content.block_mut()) {
            (Ok(built), Some(block)) => tab.selection = arrange::break_up(block, &tab.selection, &built.map.areas()[0]),
            (Err(error), _) => self.show_message("Cannot break it up", error),
            (_, None) => {}
        }
    }

    pub(crate) fn make_prop(&mut self) {
        let tab = self.tab();
        let prop = Inspection::of(self.assets.gather(&tab.draft)).map_err(|error| error.cause).and_then(|built| {
            let placed: Vec<_> = tab.selection.iter().flat_map(|&index| built.map.areas()[0].props_of(index)).collect();
            parts::merge(&placed, tab.pivot().unwrap_or_default())
        });
        match prop {
            Ok(prop) => self.add(Draft::unsaved(Content::of(Document::Prop(prop)), "my_prop".into(), &tab.draft.home)),
            Err(cause) => self.show_message("Cannot make a prop of it", cause),
        }
    }
}
