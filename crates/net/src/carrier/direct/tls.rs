//! TLS to a server whose certificate is its own making. The handshake proves that the server holds
//! the certificate's key; whether that is the certificate of last time is for admission to check.

use std::{
    io::{self, BufReader},
    net::TcpStream,
    sync::Arc,
};

use rustls::{
    ClientConfig, ClientConnection, DigitallySignedStruct, Error, SignatureScheme, StreamOwned,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{CryptoProvider, verify_tls13_signature},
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

/// Returns once the handshake is done and before anything is said, with the certificate's fingerprint.
pub fn handshake(stream: TcpStream) -> io::Result<(TlsStream, Digest)> {
    let provider = ciphers();
    let builder = ClientConfig::builder_with_provider(provider.clone())
        .with_safe_default_protocol_versions()
        .map_err(io::Error::other)?;
    let config =
        builder.dangerous().with_custom_certificate_verifier(Arc::new(AnyCertificate(provider))).with_no_client_auth();
    let mut connection =
        ClientConnection::new(Arc::new(config), stream.peer_addr()?.ip().into()).map_err(io::Error::other)?;
    let mut stream = DeadlineStream::new(stream);
    while connection.is_handshaking() {
        connection.complete_io(&mut stream)?;
    }
    let certificate = connection
        .peer_certificates()
        .and_then(<[_]>::first)
        .ok_or_else(|| io::Error::other("it has no certificate"))?;
    let fingerprint = Digest::of(certificate);
    Ok((BufReader::new(StreamOwned::new(connection, stream)), fingerprint))
}

#[derive(Debug)]
struct AnyCertificate(Arc<CryptoProvider>);

impl ServerCertVerifier for AnyCertificate {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        _: &[u8],
        _: &CertificateDer,
        _: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        Err(Error::General("TLS 1.2 is not offered".into()))
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        verify_tls13_signature(message, certificate, signature, &self.0.signature_verification_algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.signature_verification_algorithms.supported_schemes()
    }
}
