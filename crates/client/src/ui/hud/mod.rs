//! What is drawn over a match, one element to a file.

mod aim;
mod banner;
mod clock;
mod cone;
mod crystal;
mod cutscene;
mod edges;
mod familiar;
mod feed;
mod hints;
mod lesson;
mod markers;
mod microphone;
mod minimap;
mod openings;
mod prompts;
mod rings;
mod showdown;
mod slots;
mod stances;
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
    view::Cutscene,
};

pub(crate) fn plugin(app: &mut App) {
    let on_the_world = (
        stances::keep_bodies_clear,
        cone::draw,
        stances::draw,
        strikes::draw,
        markers::draw,
        rings::draw,
        aim::draw,
        lesson::draw_mark,
        crystal::draw,
        openings::draw,
        familiar::draw_marks,
        prompts::draw,
        voices::draw_bubbles,
    );
    let at_the_edges = (
        (minimap::draw, lesson::draw, vitals::draw, slots::draw, feed::draw),
        (hints::draw, watching::draw, familiar::draw_bar, voices::draw_log, banner::draw, showdown::draw),
    );
    let duels = |screen: Screen, session: Res<Session>| screen.is_duel_over_match(&session);
    let shows_match = |screen: Screen| screen.shows_match();
    let shows_hud = |screen: Screen| screen.shows_hud();
    let in_cutscene = |cutscene: Res<Cutscene>| cutscene.is_on();
    let hud = (
        (
            stances::keep_bodies_clear,
            markers::draw,
            rings::draw,
            voices::draw_bubbles,
            clock::draw,
            feed::draw,
            voices::draw_log,
        )
            .chain()
            .run_if(duels),
        (edges::draw, clock::draw).chain().run_if(shows_match.and_then(not(in_cutscene))),
        (on_the_world.chain(), at_the_edges).chain().run_if(shows_hud.and_then(not(in_cutscene))),
        (stances::keep_bodies_clear, strikes::draw, cutscene::draw_names, cutscene::draw)
            .chain()
            .run_if(shows_hud.and_then(in_cutscene)),
        microphone::draw,
    );
    app.add_plugins((per_match::plugin::<feed::Feed>, per_match::plugin::<banner::Banner>))
        .add_plugins((
            per_match::plugin::<rings::Rings>,
            per_match::plugin::<showdown::Showdown>,
            per_match::plugin::<cutscene::OwnFall>,
            per_match::plugin::<voices::Voices>,
            per_match::plugin::<openings::Openings>,
        ))
        .add_systems(
            Update,
            (
                feed::listen,
                banner::listen,
                rings::listen,
                voices::listen,
                openings::listen,
                showdown::listen,
                cutscene::listen,
                minimap::explore,
            )
                .in_set(FrameSet::Draw),
        )
        .add_systems(EguiPrimaryContextPass, hud.chain().in_set(UiSet::Hud));
}
