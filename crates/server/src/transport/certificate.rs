//! The server's own certificate, made on first start. Clients pin it.

use std::{path::Path, sync::Arc};

use rustls::{ServerConfig, pki_types::PrivateKeyDer};
use serde::{Deserialize, Serialize};
use witch_files::{FileError, Format, Source, Version, save_secret, to_lines};
use witch_net::carrier::direct::tls::ciphers;
use witch_protocol::Digest;

/// Every carrier shows the same one, so a guest has the same identity on each.
#[derive(Clone)]
pub struct Certificate {
    pub(super) tls: Arc<ServerConfig>,
    pub fingerprint: Digest,
}

/// Both in DER.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct CertificateFile {
    #[serde(default)]
    version: Version,
    #[serde(with = "hex")]
    certificate: Vec<u8>,
    #[serde(with = "hex")]
    private_key: Vec<u8>,
}

impl Format for CertificateFile {
    const IS_SECRET: bool = true;
    const KIND: &'static str = "certificate";

    fn version(&self) -> Version {
        self.version
    }
}

/// Without a path, the certificate is new each time.
pub(super) fn open(path: Option<&Path>) -> Result<Certificate, FileError> {
    let name = path.map_or("the certificate".into(), |path| path.display().to_string());
    let unusable =
        |error: &dyn std::error::Error| FileError::whole(&name, format!("cannot use this certificate: {error}"));
    let make = || {
        let made = rcgen::generate_simple_self_signed(["witch-one".to_owned()]).map_err(|error| unusable(&error))?;
        Ok::<_, FileError>(CertificateFile {
            version: Version::default(),
            certificate: made.cert.der().to_vec(),
            private_key: made.signing_key.serialize_der(),
        })
    };
    if let Some(path) = path.filter(|path| !path.exists()) {
        save_secret(path, to_lines(&make()?)?.as_bytes())?;
    }
    let CertificateFile { certificate, private_key, .. } =
        path.map_or_else(make, |path| Source::open::<CertificateFile>(path)?.parse())?;
    let fingerprint = Digest::of(&certificate);
    let builder = ServerConfig::builder_with_provider(ciphers()).with_safe_default_protocol_versions();
    let config = builder.and_then(|builder| {
        builder
            .with_no_client_auth()
            .with_single_cert(vec![certificate.into()], PrivateKeyDer::Pkcs8(private_key.into()))
    });
    let mut config = config.map_err(|error| unusable(&error))?;
    config.send_tls13_tickets = 0;
    Ok(Certificate { tls: Arc::new(config), fingerprint })
}
