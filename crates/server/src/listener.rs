//! Takes TCP calls, each on a thread of its own, so that no caller holds up a tick or another caller.

use std::{
    collections::BTreeMap,
    io,
    net::{IpAddr, Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, Ordering},
    },
    thread::JoinHandle,
    time::Duration,
};

use socket2::{Domain, Socket, Type};

use crate::bans::address_prefix;

const MAX_CALLS: usize = 96;
const BACKLOG: i32 = 512;
const POLL: Duration = Duration::from_millis(100);

/// It takes no more calls once this is dropped.
pub(crate) struct Listener {
    pub address: SocketAddr,
    is_closed: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

/// A socket for an address. One for IPv6 takes IPv4 too, whatever the system's habit.
pub(crate) fn socket(address: SocketAddr, kind: Type) -> io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(address), kind, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // So that a server can start again at once. Windows needs no leave, and would share the port.
    socket.set_reuse_address(cfg!(unix) && kind == Type::STREAM)?;
    socket.bind(&address.into()).map(|()| socket)
}

pub(crate) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = socket(address, Type::STREAM)?;
    socket.listen(BACKLOG)?;
    socket.set_nonblocking(true).map(|()| socket.into())
}

impl Listener {
    pub fn serve(
        listener: TcpListener,
        attend: impl Fn(TcpStream, IpAddr) -> io::Result<()> + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let (address, attend, is_closed) = (listener.local_addr()?, Arc::new(attend), Arc::new(AtomicBool::new(false)));
        let should_stop = is_closed.clone();
        let thread = std::thread::Builder::new().name("listener".into()).spawn(move || {
            let mut calls = Vec::new();
            while !should_stop.load(Ordering::Relaxed) {
                let Ok((stream, from)) = listener.accept() else {
                    std::thread::sleep(POLL);
                    continue;
                };
                let (attend, from) = (attend.clone(), from.ip().to_canonical());
                let Ok(handle) = stream.set_nonblocking(false).and_then(|()| stream.try_clone()).map(Arc::new) else {
                    continue;
                };
                make_room(&mut calls);
                calls.push((address_prefix(from), Arc::downgrade(&handle)));
                _ = std::thread::Builder::new().spawn(move || attend(stream, from).map(|()| drop(handle)));
            }
        })?;
        Ok(Self { address, is_closed, thread: Some(thread) })
    }
}

/// Hangs up on the oldest call of whoever has the most, so that stalled calls never keep a new one out.
fn make_room(calls: &mut Vec<(IpAddr, Weak<TcpStream>)>) {
    calls.retain(|(_, call)| call.strong_count() > 0);
    if calls.len() < MAX_CALLS {
        return;
    }
    let mut counts = BTreeMap::<IpAddr, usize>::new();
    calls.iter().for_each(|(from, _)| *counts.entry(*from).or_default() += 1);
    let oldest = (0..calls.len()).rev().max_by_key(|&index| counts[&calls[index].0]).unwrap_or(0);
    _ = calls.remove(oldest).1.upgrade().map(|call| call.shutdown(Shutdown::Both));
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.is_closed.store(true, Ordering::Relaxed);
        _ = self.thread.take().map(JoinHandle::join);
    }
}
