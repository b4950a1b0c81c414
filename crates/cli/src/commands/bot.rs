use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use witch_net::{
    admission::Ticket,
    client::{Session, SessionError, bot_app, leave},
    headless,
    task::block_on,
};
use witch_protocol::messages::Dismissal;

use crate::args;

pub fn run(args: &args::Bot, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let client = super::remote::client(&args.server, data_dir)?;
    let names =
        (1..=args.count).map(|number| if args.count == 1 { args.name.clone() } else { args.name.numbered(number) });
    let server = super::remote::endpoint(&args.server)?;
    let tickets: Vec<Ticket> = names.map(|name| block_on(client.join(&*server, &name))).collect::<Result<_, _>>()?;
    let one_failed = AtomicBool::new(false);
    std::thread::scope(|scope| -> anyhow::Result<()> {
        let bots: Vec<_> =
            tickets.into_iter().map(|ticket| scope.spawn(|| play(ticket, args.seed, &one_failed))).collect();
        for bot in bots {
            bot.join().map_err(|_| anyhow::anyhow!("a bot's thread crashed"))??;
        }
        Ok(())
    })?;
    tracing::info!("the server has closed");
    Ok(())
}

/// When one bot fails the rest leave, so that the failure is not kept quiet until the server closes.
fn play(ticket: Ticket, seed: Option<u64>, one_failed: &AtomicBool) -> Result<(), SessionError> {
    let mut app = bot_app(ticket, seed);
    loop {
        if one_failed.load(Ordering::Relaxed) {
            leave(app.world_mut());
        }
        app.update();
        headless::wait(&app);
        if let Some(ending) = app.world().resource::<Session>().ending.clone() {
            // A bot that is kicked or banned does not make the others leave.
            let is_personal = matches!(
                ending,
                Ok(_) | Err(SessionError::Dismissed(Dismissal::Kicked | Dismissal::Banned | Dismissal::VotedOut))
            );
            one_failed.fetch_or(!is_personal, Ordering::Relaxed);
            return ending.map(drop);
        }
    }
}
