//! The club's logo. What is stored is drawn afresh, so nothing but the pixels of an upload is ever served.

use std::io::Cursor;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_protocol::ErrorCode;
use hex_protocol::club::AdminSite;
use hex_store::club::ClubChange;
use image::imageops::{FilterType, replace};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, RgbaImage};

use super::state::Admin;
use crate::platform::{Error, LOGO_SIDE, Result, SignedIn, read_upload};

const MOST_BYTES: usize = 10 << 20;
const LONGEST_SIDE: u32 = 8_192;

pub async fn set(
    admin: State<Arc<Admin>>,
    me: SignedIn,
    body: axum::body::Body,
) -> Result<Json<AdminSite>> {
    admin.check(&me).await?;
    let file = read_upload(body, MOST_BYTES).await?;
    let message =
        format!("A logo must be a PNG or JPEG picture of at most {LONGEST_SIDE} pixels a side.");
    let png = admin.work(move || redraw(&file)).await.map_err(|_| {
        Error::new(ErrorCode::UnreadablePicture, message).with("most", LONGEST_SIDE)
    })?;
    admin.change(&me, ClubChange::Logo(Some(&png))).await
}

pub async fn remove(admin: State<Arc<Admin>>, me: SignedIn) -> Result<Json<AdminSite>> {
    admin.check(&me).await?;
    admin.change(&me, ClubChange::Logo(None)).await
}

/// Upright, and whole, in the middle of a clear square.
fn redraw(file: &[u8]) -> ImageResult<Vec<u8>> {
    let (mut reader, mut limits) =
        (ImageReader::new(Cursor::new(file)).with_guessed_format()?, image::Limits::default());
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut picture =
        DynamicImage::from_decoder(decoder)?.resize(LOGO_SIDE, LOGO_SIDE, FilterType::Triangle);
    picture.apply_orientation(orientation);
    let (mut square, mut png) = (RgbaImage::new(LOGO_SIDE, LOGO_SIDE), Cursor::new(Vec::new()));
    let [left, top] =
        [picture.width(), picture.height()].map(|side| i64::from(LOGO_SIDE - side) / 2);
    replace(&mut square, &picture.into_rgba8(), left, top);
    square.write_to(&mut png, ImageFormat::Png)?;
    Ok(png.into_inner())
}
