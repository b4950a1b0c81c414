use bevy::prelude::*;
use witch_net::client::Stage;
use witch_sim::{Margin, Me, Seat, Sight, Sighting, View};

/// What is drawn in this frame: the view, with the player's own pose smoothed and the wire's margin clipped.
/// Absent until a match's first snapshot.
#[derive(Resource, Default)]
pub(crate) struct RenderView(pub Option<View>);

impl RenderView {
    pub fn me(&self) -> Option<Me> {
        self.0.as_ref()?.me
    }

    pub fn witch(&self, seat: Seat) -> Option<Sighting> {
        self.witches().find(|witch| witch.seat == seat)
    }

    /// What the player's witch can see, while she lives.
    pub fn sight<'a>(&'a self, stage: &'a Stage) -> Option<Sight<'a>> {
        let view = self.0.as_ref()?;
        Some(Sight::new(&view.me?.body, Margin::NONE, view.surroundings(&stage.map, &stage.rules)))
    }

    /// Every witch to draw, the player's own included.
    pub fn witches(&self) -> impl Iterator<Item = Sighting> {
        self.0.iter().flat_map(|view| {
            view.me.map(|me| Sighting::of(me.seat, &me.body, false)).into_iter().chain(view.witches.iter().copied())
        })
    }
}
