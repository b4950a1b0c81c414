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
use witch_protocol::Input;

use crate::systems::{
    connections, console, links, lobby, match_sync, phase, play,
    requests::{self, ClientMessage},
};

pub(crate) fn plugin(app: &mut App) {
    // Packets in. lightyear decrypts them, and then decodes them into messages and inputs.
    app.add_systems(PreUpdate, (links::receive, links::forget_handshakes).in_set(LinkSystems::Receive));
    app.add_systems(PreUpdate, links::validate.after(ConnectionSystems::Receive).before(TransportSystems::Receive));
    // Without this, any client could drive any body.
    app.add_input_validator(authorize_controlled_targets::<NativeStateSequence<Input>>);

    // Who is there, and what they ask for. lightyear clears its messages in every update, so `FixedUpdate` is too late.
    let handle_requests =
        (requests::update_members, requests::chat, requests::obey_leader, requests::pass_to_match).chain();
    app.add_message::<ClientMessage>().add_systems(
        PreUpdate,
        (
            connections::remove_departed,
            connections::admit,
            requests::receive,
            handle_requests.run_if(on_message::<ClientMessage>),
            lobby::publish_status,
            lobby::send,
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
            play::send_views,
        )
            .chain(),
    );

    app.add_systems(Update, console::run_next_command);

    // Packets out, once lightyear has encoded and encrypted them.
    app.add_systems(PostUpdate, links::send.in_set(LinkSystems::Send));
}
