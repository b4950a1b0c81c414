mod voice;

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use anyhow::anyhow;
use witch_net::{
    admission::Ticket,
    client::{Ending, Session, SessionError, bot_app, leave},
    headless,
    task::block_on,
};
use witch_protocol::messages::Dismissal;
use witch_voice::wav::{self, Recording, WavError};

use self::voice::{Listener, Speech};
use crate::{args, signals};

pub fn run(args: &args::Bot, data_dir: Option<&Path>) -> anyhow::Result<()> {
    let cannot = |verb, path: &Path, cause: WavError| anyhow!("cannot {verb} {}: {cause}", path.display());
    let speech = args.say.as_deref().map(|path| wav::read(path).map_err(|cause| cannot("speak", path, cause)));
    let speech: Option<Arc<[f32]>> = speech.transpose()?.map(Arc::from);
    let recording =
        args.hear.as_deref().map(|path| Recording::create(path).map_err(|cause| cannot("write", path, cause)));
    let mut listener = recording.transpose()?.map(Listener::new);

    let client = super::remote::client(&args.server, data_dir)?;
    let names =
        (1..=args.count).map(|number| if args.count == 1 { args.name.clone() } else { args.name.numbered(number) });
    let server = super::remote::endpoint(&args.server)?;
    let tickets: Vec<Ticket> = names.map(|name| block_on(client.join(&*server, &name))).collect::<Result<_, _>>()?;
    // A signal would end the process before the recording was whole.
    let should_leave = if listener.is_some() { signals::close_flag()? } else { Arc::default() };
    let ending = std::thread::scope(|scope| -> anyhow::Result<Ending> {
        let start = |ticket| {
            let (speech, mut listener, should_leave) = (speech.clone(), listener.take(), &should_leave);
            scope.spawn(move || {
                let ending = play(ticket, args.seed, speech.map(Speech::new), listener.as_mut(), should_leave);
                if let Some((listener, path)) = listener.zip(args.hear.as_deref()) {
                    listener.recording.finish().map_err(|cause| cannot("write", path, cause))?;
                }
                ending
            })
        };
        let mut ending = Ending::Left;
        for bot in Vec::from_iter(tickets.into_iter().map(start)) {
            ending = bot.join().map_err(|_| anyhow!("a bot's thread crashed"))??;
        }
        Ok(ending)
    });
    if ending? == Ending::ServerClosed {
        tracing::info!("the server has closed");
    }
    Ok(())
}

/// When one bot fails the rest leave, so that the failure is not kept quiet until the server closes.
fn play(
    ticket: Ticket,
    seed: Option<u64>,
    mut speech: Option<Speech>,
    mut listener: Option<&mut Listener>,
    should_leave: &AtomicBool,
) -> anyhow::Result<Ending> {
    let mut app = bot_app(ticket, seed);
    loop {
        if should_leave.load(Ordering::Relaxed) && !leave(app.world_mut()) {
            return Ok(Ending::Left);
        }
        if let Some(speech) = &mut speech {
            speech.go_on(app.world_mut());
        }
        app.update();
        if let Some(Err(error)) = listener.as_mut().map(|listener| listener.go_on(app.world_mut())) {
            should_leave.store(true, Ordering::Relaxed);
            anyhow::bail!("cannot write the recording: {error}");
        }
        headless::wait(&app);
        if let Some(ending) = app.world().resource::<Session>().ending.clone() {
            // A bot that is kicked or banned does not make the others leave.
            let is_personal = matches!(
                ending,
                Ok(_) | Err(SessionError::Dismissed(Dismissal::Kicked | Dismissal::Banned | Dismissal::VotedOut))
            );
            should_leave.fetch_or(!is_personal, Ordering::Relaxed);
            return Ok(ending?);
        }
    }
}
