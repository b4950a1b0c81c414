use std::net::IpAddr;

use hyper::HeaderMap;

/// A proxy adds its own caller last. What stands before that, the caller may have made up.
pub fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let header = headers.get_all("x-forwarded-for").iter().next_back()?;
    header.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}
