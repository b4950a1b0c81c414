//! TLS to a server whose certificate is its own making. The handshake proves that the server holds
//! the certificate's key; whether that is the certificate of last time is for admission to check.

use std::{
    fmt,
    io::{self, BufReader},
    net::TcpStream,
    sync::Arc,
};

use rustls::{
    ClientConfig, ClientConnection, DigitallySignedStruct, Error, SignatureScheme, StreamOwned,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{CryptoProvider, WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature},
    pki_types::{CertificateDer, ServerName, UnixTime},
};
use witch_protocol::Digest;

use super::line::DeadlineStream;

pub type TlsStream = BufReader<StreamOwned<ClientConnection, DeadlineStream>>;

/// Client and server both use `ring`'s provider, which builds quickly with only a C compiler.
#[expect(deprecated, reason = "rustls prefers its post-quantum provider, which a game's lobby can do without")]
pub fn ciphers() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// Settings that accept whichever certificate passes `check`, once the server has proved that it holds its key.
pub(crate) fn client_config(check: Arc<dyn ServerCertVerifier>) -> io::Result<ClientConfig> {
    let builder = ClientConfig::builder_with_provider(ciphers())
        .with_safe_default_protocol_versions()
        .map_err(io::Error::other)?;
    Ok(builder.dangerous().with_custom_certificate_verifier(check).with_no_client_auth())
}

pub(crate) fn accept_any_certificate() -> io::Result<Arc<ClientConfig>> {
    client_config(Arc::new(CertificateCheck::new(|_, _, _, _| Ok(ServerCertVerified::assertion())))).map(Arc::new)
}

pub(crate) fn fingerprint(connection: &ClientConnection) -> io::Result<Digest> {
    let certificate = connection.peer_certificates().and_then(<[_]>::first);
    certificate.map(|it| Digest::of(it)).ok_or_else(|| io::Error::other("it has no certificate"))
}

/// Returns once the handshake is done and before anything is said, with the certificate's fingerprint.
pub fn handshake(stream: TcpStream) -> io::Result<(TlsStream, Digest)> {
    let name = stream.peer_addr()?.ip().into();
    let mut connection = ClientConnection::new(accept_any_certificate()?, name).map_err(io::Error::other)?;
    let mut stream = DeadlineStream::new(stream);
    while connection.is_handshaking() {
        connection.complete_io(&mut stream)?;
    }
    let fingerprint = fingerprint(&connection)?;
    Ok((BufReader::new(StreamOwned::new(connection, stream)), fingerprint))
}

type Check = dyn Fn(&CertificateDer, &[CertificateDer], &ServerName, UnixTime) -> Result<ServerCertVerified, Error>
    + Send
    + Sync;

/// rustls's own checks of signatures, with ours of the certificate.
pub(crate) struct CertificateCheck {
    check: Box<Check>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl CertificateCheck {
    pub fn new(
        check: impl Fn(&CertificateDer, &[CertificateDer], &ServerName, UnixTime) -> Result<ServerCertVerified, Error>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        Self { check: Box::new(check), algorithms: ciphers().signature_verification_algorithms }
    }
}

impl fmt::Debug for CertificateCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("CertificateCheck")
    }
}

impl ServerCertVerifier for CertificateCheck {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        (self.check)(certificate, intermediates, name, now)
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
