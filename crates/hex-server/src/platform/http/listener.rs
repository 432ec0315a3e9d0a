//! Accepting connections. Unlike `axum::serve`, this limits their number and their patience.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;

use super::extract::{Address, Peer};
use crate::platform::error::{Error, status};
use crate::platform::limits::{self, Limits};
use crate::platform::settings::Settings;
use crate::platform::tasks::Tasks;

const REFUSING_AT_ONCE: usize = 32;
const REFUSAL_WITHIN: Duration = Duration::from_secs(1);
const RETRY_AFTER: Duration = Duration::from_millis(100);

pub async fn serve_http(
    router: Router,
    listener: Arc<TcpListener>,
    settings: Arc<Settings>,
    limits: Arc<Limits>,
    tasks: Tasks,
) {
    let refusing = Arc::new(Semaphore::new(REFUSING_AT_ONCE));
    loop {
        let (stream, ip) = match listener.accept().await {
            Ok((stream, peer)) => (stream, peer.ip().to_canonical()),
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => continue,
            Err(error) => {
                tracing::warn!(%error, "could not accept a connection");
                tokio::time::sleep(RETRY_AFTER).await;
                continue;
            }
        };
        let from = (!settings.trusts(ip)).then(|| Address::of(ip).0);
        match limits.admit_connection(from) {
            Ok(pass) => {
                let peer = Peer { ip, _pass: Arc::new(pass) };
                tasks.tracker.spawn(converse(tasks.shutdown.clone(), router.clone(), stream, peer));
            }
            // A refusal takes a file too, so in a flood the rest are just closed.
            Err(error) => {
                if let Ok(turn) = refusing.clone().try_acquire_owned() {
                    tokio::spawn(async move {
                        let _ = tokio::time::timeout(REFUSAL_WITHIN, refuse(stream, &error)).await;
                        drop(turn);
                    });
                }
            }
        }
    }
}

async fn converse(shutdown: CancellationToken, router: Router, stream: TcpStream, peer: Peer) {
    // These fail only on a connection that has already broken.
    let _ = tune(&stream);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(peer.clone());
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::HEAD_WITHIN)
        .max_buf_size(limits::HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    if shutdown.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _ = connection.await;
    }
}

fn tune(stream: &TcpStream) -> io::Result<()> {
    // Without this, a move can wait for the acknowledgement of the packet before it.
    stream.set_nodelay(true)?;
    // A reader that stalls would otherwise hold megabytes of the kernel's memory for good.
    #[cfg(target_os = "linux")]
    {
        let socket = socket2::SockRef::from(stream);
        socket.set_tcp_notsent_lowat(64 * 1024)?;
        socket.set_tcp_user_timeout(Some(limits::SILENCE))?;
    }
    Ok(())
}

/// Answers as soon as a request begins, whatever it is.
async fn refuse(mut stream: TcpStream, error: &Error) -> io::Result<()> {
    let (status, body) = (status(error.0.code), serde_json::to_string(error)?);
    let answer = format!(
        "HTTP/1.1 {status}\r\ncontent-type: application/json\r\ncontent-length: {}\r\nconnection: close\r\n\r\n{body}",
        body.len()
    );
    // Clients take an answer that comes before their request for a broken connection.
    stream.peek(&mut [0]).await?;
    stream.write_all(answer.as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with input unread would reset the connection, and the answer could be lost.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await.map(drop)
}
