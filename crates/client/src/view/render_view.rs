use bevy::prelude::*;
use witch_net::client::Stage;
use witch_sim::{Margin, Me, Seat, Sight, Sighting, View};

/// What is drawn in this frame: the view, with the player's own pose smoothed and the wire's margin clipped.
/// Absent until a match's first snapshot.
#[derive(Resource, Default)]
pub(crate) struct RenderView(pub Option<View>);

/// What the client drew in its last frame, for a test to look at.
pub fn drawn_view(world: &World) -> Option<&View> {
    world.get_resource::<RenderView>()?.0.as_ref()
}

impl RenderView {
    pub fn me(&self) -> Option<Me> {
        self.0.as_ref()?.me
    }

    pub fn witch(&self, seat: Seat) -> Option<Sighting> {
        self.witches().find(|witch| witch.seat == seat)
    }

    /// How far the nearest witch in sight is from the player's.
    pub fn nearest_other_m(&self) -> Option<f32> {
        let view = self.0.as_ref()?;
        let here = view.me?.body.pose.at;
        view.witches.iter().map(|witch| witch.pose.at.distance(here)).reduce(f32::min)
    }

    /// The witch whom the player backs, as a familiar.
    pub fn backed(&self) -> Option<Sighting> {
        self.witch(self.0.as_ref()?.familiar.as_ref()?.backs)
    }

    /// Each familiar in sight, the player's own first, and where she floats. Each has her own side of a witch.
    pub fn familiars(&self, own_seat: Option<Seat>) -> impl Iterator<Item = (Seat, Vec2)> {
        const FLOATS_M: f32 = 1.9;
        let familiar = self.0.as_ref().and_then(|view| view.familiar.as_ref());
        let all = familiar
            .into_iter()
            .flat_map(move |it| own_seat.map(|seat| (seat, it.backs)).into_iter().chain(it.others.iter().copied()));
        all.filter_map(|(seat, near)| {
            Some((seat, self.witch(near)?.pose.at + Vec2::from_angle(f32::from(seat.0) * 2.4) * FLOATS_M))
        })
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
