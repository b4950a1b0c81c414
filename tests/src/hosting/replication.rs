//! The smallest messages with which either end could make the other's replication panic.

use bevy::ecs::system::RunSystemOnce;
use lightyear_replication::channels::RepliconChannelMap;
use witch_net::{
    client::ClientPlugin,
    headless,
    lightyear_internals::{PacketValidator, Registries, Sender, Verdict},
};

const UPDATES: usize = 0;
const MUTATIONS: usize = 1;
/// After the flags: a mutation's index and two ticks, or an update's one tick, and then a checkpoint.
const MUTATION_HEAD: [u8; 9] = [0, 0, 1, 1, 4, 1, 0, 0, 0];
const UPDATE_HEAD: [u8; 6] = [1, 4, 1, 0, 0, 0];

#[test]
fn replication_that_no_honest_end_sends_is_screened_out() {
    let mut app = headless::app(|app| _ = app.add_plugins(ClientPlugin(None)));
    let mut validate = |sender, channel: usize, parts: &[&[u8]]| {
        let id = app.world().resource::<RepliconChannelMap>().server_channels[channel].1;
        let message = parts.concat();
        let packet = [&[0; 13][..], &[id as u8, 1, 1, 0, 0, message.len() as u8], &message].concat();
        let validate = move |registries: Registries| PacketValidator::new(sender).validate(&packet, &registries);
        app.world_mut().run_system_once(validate).unwrap()
    };
    // An entity, the size of what follows, and its components.
    let (nothing, unknown_component, past_the_end) = (&[8, 0][..], &[8, 1, 99][..], &[8, 50, 0][..]);
    for (entity, verdict) in
        [(nothing, Verdict::Pass), (unknown_component, Verdict::Malformed), (past_the_end, Verdict::Malformed)]
    {
        assert_eq!(validate(Sender::Server, MUTATIONS, &[&[7], &MUTATION_HEAD, &[1], entity]), verdict, "{entity:?}");
        for removals_or_changes in [9, 17] {
            assert_eq!(validate(Sender::Server, UPDATES, &[&[removals_or_changes], &UPDATE_HEAD, entity]), verdict);
        }
    }
    assert_eq!(validate(Sender::Server, UPDATES, &[&[3], &UPDATE_HEAD, &[8; 9]]), Verdict::Malformed, "a mapping");
    assert_eq!(validate(Sender::Client, UPDATES, &[&[17], &UPDATE_HEAD, nothing]), Verdict::Malformed, "from a guest");
}
