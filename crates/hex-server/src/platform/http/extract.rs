//! Reading parts of a request. Unlike axum's own extractors, these refuse in JSON.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;

use axum::body::to_bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use hex_protocol::ErrorCode;
use serde::de::DeserializeOwned;
use serde_json::error::Category;

use crate::platform::error::{Error, Result};
use crate::platform::limits::{BODY_BYTES, ConnectionPass};
use crate::platform::settings::Settings;

/// The other end of a request's connection, which stays counted while any clone of this lives.
#[derive(Clone)]
pub struct Peer {
    pub ip: IpAddr,
    pub(super) _pass: Arc<ConnectionPass>,
}

/// A route's one parameter.
pub struct Segment(pub String);

/// A route's two parameters.
pub struct Segments(pub String, pub String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Segment> {
        path(parts).await.map(Segment)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Segments {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Segments> {
        path(parts).await.map(|(first, second)| Segments(first, second))
    }
}

async fn path<T: DeserializeOwned + Send>(parts: &mut Parts) -> Result<T> {
    let read = Path::from_request_parts(parts, &()).await.map(|Path(values)| values);
    read.map_err(|_| Error::new(ErrorCode::NotFound, "That address is not valid text."))
}

/// A JSON body.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Body<T>> {
        Ok(Body(from_json(&read_upload(request.into_body(), BODY_BYTES).await?)?))
    }
}

/// A body as it is.
pub async fn read_upload(body: axum::body::Body, most: usize) -> Result<axum::body::Bytes> {
    let too_large = |_| {
        Error::new(ErrorCode::MessageTooLarge, format!("A body can be at most {most} bytes."))
            .with("most", most)
    };
    to_bytes(body, most).await.map_err(too_large)
}

pub fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    serde_json::from_slice(bytes).map_err(|cause| {
        let code = if cause.classify() == Category::Data {
            ErrorCode::InvalidBody
        } else {
            ErrorCode::MalformedJson
        };
        Error::new(code, format!("The body cannot be read: {cause}."))
    })
}

/// What follows the `?` of an address.
pub struct Parameters<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Parameters<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Parameters<T>> {
        Query::try_from_uri(&parts.uri)
            .map(|Query(values)| Parameters(values))
            .map_err(|cause| Error::new(ErrorCode::InvalidQuery, format!("{}.", cause.body_text())))
    }
}

/// Where a request comes from, for throttling. An IPv6 home has a whole /64, which counts as one.
pub struct Address(pub IpAddr);

impl<S: Send + Sync> FromRequestParts<S> for Address {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Address> {
        let mut address =
            parts.extensions.get::<Peer>().expect("the listener records each peer").ip;
        let settings =
            parts.extensions.get::<Arc<Settings>>().expect("every route has the settings");
        // Each proxy appends its client. What lies before the last trusted one's entry is hearsay.
        let lines = parts.headers.get_all("x-forwarded-for").iter();
        let mut hops = lines.flat_map(|line| line.to_str().unwrap_or_default().split(',')).rev();
        while settings.trusts(address)
            && let Some(hop) = hops.next().and_then(forwarded_address)
        {
            address = hop.to_canonical();
        }
        Ok(Address::of(address))
    }
}

/// Some proxies add the client's port, or put brackets round an IPv6 address.
fn forwarded_address(hop: &str) -> Option<IpAddr> {
    let with_port = hop.trim().parse().map(|socket: std::net::SocketAddr| socket.ip());
    with_port.or(hop.trim().trim_matches(['[', ']']).parse()).ok()
}

impl Address {
    pub fn of(address: IpAddr) -> Address {
        Address(match address {
            IpAddr::V6(address) => {
                Ipv6Addr::from_bits(address.to_bits() & !u128::from(u64::MAX)).into()
            }
            address => address,
        })
    }
}
