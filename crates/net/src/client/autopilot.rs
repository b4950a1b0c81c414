//! Lets a bot drive the client's witch, from exactly what a person there would be shown.

use bevy::prelude::*;
use lightyear::prelude::*;
use witch_bots::{Bot, Character};
use witch_protocol::messages::{Announcement, OwnBody, ToClient, ToServer};
use witch_sim::{Notice, first_seed};

use super::{
    ClientPlugin,
    perception::{Noticed, Perception},
    prediction::{self, Controls},
    session::Session,
    stage::Stage,
};
use crate::{admission::Ticket, headless};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedPreUpdate,
        (drive, drive_familiar).chain().before(prediction::write_input).run_if(not(is_in_rollback)),
    );
}

/// While this resource is there, a bot writes the [`Controls`].
#[derive(Resource)]
pub struct Autopilot {
    seed: Option<u64>,
    /// With the number of the match that the bot was made for.
    bot: Option<(u32, Bot)>,
}

impl Autopilot {
    pub fn new(seed: Option<u64>) -> Self {
        Self { seed, bot: None }
    }
}

/// A windowless client that is ready for every match and lets a bot play it.
pub fn bot_app(ticket: Ticket, seed: Option<u64>) -> App {
    headless::app(|app| {
        app.add_plugins(ClientPlugin(Some(ticket)))
            .insert_resource(Autopilot::new(seed))
            .add_systems(Update, stay_ready);
    })
}

fn stay_ready(
    stage: If<Res<Stage>>,
    mut noticed: MessageReader<Noticed>,
    mut messages: MessageReader<ToClient>,
    mut to_server: MessageWriter<ToServer>,
) {
    // The server names its stage on each new connection, where it may have forgotten that this client was ready.
    let is_news =
        |message: &&ToClient| matches!(message, ToClient::Announced(Announcement::MatchEnded) | ToClient::Stage(_));
    let is_in_lobby = messages.read().filter(is_news).count() > 0;
    let match_ended = noticed.read().any(|Noticed(notice)| matches!(notice, Notice::Recap(_)));
    if stage.is_added() || match_ended || is_in_lobby {
        to_server.write(ToServer::Ready(true));
    }
}

fn drive(
    mut autopilot: If<ResMut<Autopilot>>,
    stage: If<Res<Stage>>,
    session: Res<Session>,
    perception: Res<Perception>,
    own: Single<&OwnBody>,
    mut noticed: MessageReader<Noticed>,
    mut controls: ResMut<Controls>,
) {
    // A slow frame runs several ticks on one view, each from where the last has left the body.
    let (Some(playing), Some(mut view)) = (&session.playing, perception.seen_from(Some(own.body), &stage)) else {
        return;
    };
    let Some(seat) = view.me.map(|me| me.seat) else { return };
    view.notices.extend(noticed.read().map(|Noticed(notice)| notice.clone()));

    let Autopilot { seed, bot } = &mut **autopilot;
    bot.take_if(|(number, _)| *number != playing.number);
    let (_, bot) = bot.get_or_insert_with(|| {
        let seed = first_seed(*seed);
        (playing.number, Bot::new(stage.map.clone(), stage.rules.clone(), seat, seed, &Character::default()))
    });
    controls.0 = bot.act(&view);
}

fn drive_familiar(
    mut autopilot: If<ResMut<Autopilot>>,
    timeline: Res<LocalTimeline>,
    session: Res<Session>,
    perception: Res<Perception>,
    mut to_server: MessageWriter<ToServer>,
) {
    let seat = session.playing.as_ref().and_then(|playing| playing.seat);
    if let (Some(view), Some((_, bot))) = (&perception.view, &mut autopilot.bot)
        && view.familiar.is_some()
        && seat.is_some_and(|seat| Bot::is_familiars_turn(seat, timeline.tick().0))
    {
        to_server.write_batch(bot.act(view).familiar_deed.map(ToServer::Familiar));
    }
}
