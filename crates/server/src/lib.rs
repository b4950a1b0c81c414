//! The authoritative server. It owns the `Match`, and sends each client its `View` and nothing else.
//!
//! Its layers, from the bottom up. Each imports only those before it, which a test checks.
//!
//! | Layer | Holds |
//! |---|---|
//! | `config`, `tutorial` | What a server is started with |
//! | `transport` | Carriers, admission, access lists and metrics: all that other threads touch |
//! | `state` | Who is there, the phase, the match that is on and the next |
//! | `outbox` | Sending to clients, and sending them away |
//! | `systems` | What happens in a tick |
//! | `tick` | The order in which it happens |
//! | `game_server`, `thread` | The app, and its loop |

mod config;
mod game_server;
mod outbox;
mod state;
mod systems;
mod thread;
mod tick;
mod transport;
mod tutorial;

#[cfg(feature = "listen")]
pub use self::transport::{
    certificate::Certificate,
    direct::{DirectCarrier, DirectConfig, ListenError},
    invite::{InviteCarrier, InviteConfig, Reach},
    web::WebConfig,
};
pub use self::{
    config::{
        AUTO_MAP, Config, ConfigFile, Director, MAX_SERVER_NAME_CHARACTERS, MapError, RANDOM_MAP, Reload, Script,
        block_library, check_server_name, choose_map, common_maps,
    },
    game_server::{Finished, GameServer, ServerError},
    thread::ServerThread,
    transport::{Console, Gateway, InProcessEndpoint},
    tutorial::tutorial,
};
