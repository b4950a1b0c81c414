//! A certificate for HTTPS. A hub's QUIC needs one even where HTTP is plain, so without files one is made.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

use rustls::{
    ServerConfig,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
};
use witch_files::FileError;
use witch_net::carrier::direct::tls::ciphers;
use witch_protocol::Digest;

/// Both in PEM.
#[derive(Clone)]
pub struct CertificateFiles {
    pub chain: PathBuf,
    pub key: PathBuf,
}

type ChainAndKey = (Vec<CertificateDer<'static>>, PrivateKeyDer<'static>);

/// The settings for TLS, and the certificate's fingerprint.
pub fn open_certificate(files: Option<&CertificateFiles>) -> Result<(ServerConfig, Digest), FileError> {
    let name = files.map_or(Path::new("the certificate"), |files| &files.chain);
    let (chain, key) = match files {
        Some(files) => read(files)?,
        None => make().map_err(|error| unusable(name, "a certificate", error))?,
    };
    let first = chain.first().ok_or_else(|| unusable(name, "a certificate in PEM", "it holds none"))?;
    let fingerprint = Digest::of(first);
    let builder = ServerConfig::builder_with_provider(ciphers()).with_safe_default_protocol_versions();
    let config = builder.and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key));
    Ok((config.map_err(|error| unusable(name, "the certificate of that key", error))?, fingerprint))
}

fn read(CertificateFiles { chain, key }: &CertificateFiles) -> Result<ChainAndKey, FileError> {
    let certificates = CertificateDer::pem_file_iter(chain).and_then(Iterator::collect);
    Ok((
        certificates.map_err(|error| unusable(chain, "a certificate in PEM", error))?,
        PrivateKeyDer::from_pem_file(key).map_err(|error| unusable(key, "a private key in PEM", error))?,
    ))
}

fn make() -> Result<ChainAndKey, rcgen::Error> {
    let made = rcgen::generate_simple_self_signed(["witch-one-hub".to_owned()])?;
    Ok((vec![made.cert.der().clone()], PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into())))
}

fn unusable(path: &Path, wanted: &str, cause: impl Display) -> FileError {
    FileError::whole(path.display().to_string(), format!("cannot use this as {wanted}: {cause}"))
}
