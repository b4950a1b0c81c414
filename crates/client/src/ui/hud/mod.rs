//! What is drawn over a match, one element to a file.

mod aim;
mod banner;
mod clock;
mod crystal;
mod edges;
mod familiar;
mod feed;
mod hints;
mod lesson;
mod markers;
mod minimap;
mod openings;
mod prompts;
mod rings;
mod slots;
mod strikes;
mod vitals;
mod voices;
mod watching;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use witch_net::client::Session;

use crate::{
    core::{FrameSet, UiSet, per_match},
    state::Screen,
};

pub(crate) fn plugin(app: &mut App) {
    let on_the_world = (
        strikes::draw,
        rings::draw,
        aim::draw,
        lesson::draw_mark,
        crystal::draw,
        openings::draw,
        familiar::draw_marks,
        markers::draw,
        prompts::draw,
        voices::draw_bubbles,
    );
    let at_the_edges = (
        (minimap::draw, lesson::draw, vitals::draw, slots::draw, feed::draw),
        (hints::draw, watching::draw, familiar::draw_bar, voices::draw_log, banner::draw),
    );
    let duels = |screen: Screen, session: Res<Session>| screen.is_duel_over_match(&session);
    let hud = (
        (rings::draw, markers::draw, voices::draw_bubbles, clock::draw, feed::draw, voices::draw_log)
            .chain()
            .run_if(duels),
        (edges::draw, clock::draw).chain().run_if(|screen: Screen| screen.shows_match()),
        (on_the_world.chain(), at_the_edges).chain().run_if(|screen: Screen| screen.shows_hud()),
    );
    app.add_plugins((per_match::plugin::<feed::Feed>, per_match::plugin::<banner::Banner>))
        .add_plugins((
            per_match::plugin::<rings::Rings>,
            per_match::plugin::<voices::Voices>,
            per_match::plugin::<openings::Openings>,
        ))
        .add_systems(
            Update,
            (feed::listen, banner::listen, rings::listen, voices::listen, openings::listen, minimap::explore)
                .in_set(FrameSet::Draw),
        )
        .add_systems(EguiPrimaryContextPass, hud.chain().in_set(UiSet::Hud));
}
