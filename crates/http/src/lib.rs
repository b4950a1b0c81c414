//! What a server and a hub share of HTTP: the browser's page, a certificate, and the caller behind a proxy.

mod certificate;
mod page;
mod proxy;

pub use self::{
    certificate::{CertificateFiles, open_certificate},
    page::{DOWNLOAD_TIMEOUT, Page},
    proxy::forwarded_for,
};
