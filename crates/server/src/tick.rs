//! The order of a tick. The server updates once a tick, so this reads from top to bottom.

use bevy::prelude::*;
use lightyear::{
    prelude::{
        input::native::NativeStateSequence,
        server::input::{InputValidationAppExt, authorize_controlled_targets},
        *,
    },
    transport::plugin::TransportSystems,
};
use witch_net::lightyear_internals::pacing::is_time_to_send;
use witch_protocol::Input;

use crate::systems::{
    background::{self, ListSync},
    connections, console, leader, links, lobby, match_sync, phase, play,
    requests::{self, ClientMessage},
    voice, votes,
};

pub(crate) fn plugin(app: &mut App) {
    // Packets in. lightyear decrypts them, and then decodes them into messages and inputs.
    app.add_systems(PreUpdate, (links::receive, links::forget_handshakes).in_set(LinkSystems::Receive));
    app.add_systems(PreUpdate, links::validate.after(ConnectionSystems::Receive).before(TransportSystems::Receive));
    // Without this, any client could drive any body.
    app.add_input_validator(authorize_controlled_targets::<NativeStateSequence<Input>>);

    // Who is there, and what they ask for. lightyear clears its messages in every update, so `FixedUpdate` is too late.
    let handle_requests = (
        requests::update_members,
        requests::chat,
        leader::obey,
        votes::count,
        requests::pass_to_match,
        voice::take_mutes,
    )
        .chain();
    app.add_message::<ClientMessage>().init_resource::<ListSync>().add_systems(
        PreUpdate,
        (
            connections::follow,
            connections::remove_departed,
            connections::admit,
            requests::receive,
            handle_requests.run_if(on_message::<ClientMessage>),
            voice::relay,
            console::run_next_command,
            background::finish_work,
            background::change_stage,
            background::sync_access_lists,
            lobby::publish_status,
            lobby::send,
            lobby::send_standings,
            lobby::report_links,
        )
            .chain()
            .after(MessageSystems::Receive),
    );

    // The phase, one step of the match, and each client's view of it.
    app.add_systems(
        FixedUpdate,
        (
            connections::finish_disconnects,
            phase::say_goodbye,
            phase::close_after_last_match,
            phase::wait_in_lobby,
            phase::follow_match,
            match_sync::send,
            play::step,
            play::keep_sightings.run_if(not(is_time_to_send)),
            play::send_views.run_if(is_time_to_send),
        )
            .chain(),
    );

    // Packets out, once lightyear has encoded and encrypted them.
    app.add_systems(PostUpdate, links::send.in_set(LinkSystems::Send));
}
