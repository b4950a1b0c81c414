use witch_net::{
    admission::{Ticket, request_ticket},
    client::{Session, SessionError, bot_app},
    headless,
};

use crate::args;

pub fn run(args: &args::Bot) -> anyhow::Result<()> {
    let names =
        (1..=args.count).map(|number| if args.count == 1 { args.name.clone() } else { args.name.numbered(number) });
    let tickets: Vec<Ticket> = names.map(|name| request_ticket(&args.address, &name)).collect::<Result<_, _>>()?;
    let (report, endings) = std::sync::mpsc::channel();
    for ticket in tickets {
        let (report, seed) = (report.clone(), args.seed);
        std::thread::Builder::new().spawn(move || report.send(play(ticket, seed)))?;
    }
    drop(report);
    // The first failure ends them all, so that it is not kept quiet until the server closes.
    let finished: Vec<()> = endings.into_iter().collect::<Result<_, _>>()?;
    anyhow::ensure!(finished.len() == args.count, "a bot's thread crashed");
    tracing::info!("the server has closed");
    Ok(())
}

fn play(ticket: Ticket, seed: Option<u64>) -> Result<(), SessionError> {
    let mut app = bot_app(ticket, seed);
    loop {
        headless::update_and_wait(&mut app);
        if let Some(ending) = app.world().resource::<Session>().ending.clone() {
            return ending.map(drop);
        }
    }
}
