//! A teacher's hold on their pupils' accounts.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use hex_play::PlayerId;
use hex_protocol::ErrorCode;
use hex_protocol::class::{PasswordReset, PupilChange, SignInCard, SignInCards};
use hex_store::classes::{NewPupil, PupilRow};

use super::credentials::{suggest_name, suggest_password};
use super::roster;
use super::state::Classes;
use crate::platform::{Body, Error, Result, Segment, Segments, SignedIn, one_line, read_upload};
use crate::players::{name, password, roles};
use crate::realtime::{Sessions, SignOut};

const MOST_PUPILS: usize = 200;
const LIST_BYTES: usize = 1 << 20;

/// A name that the class has already is skipped, so that a longer list can be given again.
pub async fn add(
    classes: State<Arc<Classes>>,
    me: SignedIn,
    Segment(id): Segment,
    body: axum::body::Body,
) -> Result<Json<SignInCards>> {
    let class = classes.own(&me, &id).await?;
    let list = read_upload(body, LIST_BYTES).await?;
    let listed = tokio::task::spawn_blocking(move || roster::read(&list))
        .await
        .expect("reading a list does not panic")?;
    let _changing = classes.changing.lock(class.id).await;
    let mut known: Vec<_> = classes
        .db
        .pupils(class.id)
        .await?
        .iter()
        .map(|pupil| name::key(&pupil.real_name))
        .collect();
    let size = known.len();
    let (skipped, names): (Vec<_>, Vec<_>) = listed.into_iter().partition(|real_name| {
        let key = name::key(real_name);
        known.iter().position(|known| *known == key).map(|index| known.swap_remove(index)).is_some()
    });
    let full = || {
        Error::new(
            ErrorCode::ClassFull,
            format!(
                "A class can have {MOST_PUPILS} pupils, and this list would make {}.",
                size + names.len()
            ),
        )
        .with("most", MOST_PUPILS)
    };
    if size + names.len() > MOST_PUPILS {
        return Err(full());
    }
    let (passwords, hashes) = new_passwords(names.len()).await;
    let new: Vec<_> = names
        .iter()
        .cloned()
        .zip(hashes)
        .map(|(real_name, password_hash)| NewPupil { real_name, password_hash })
        .collect();
    let accounts =
        classes.db.add_pupils(class.id, &new, MOST_PUPILS, suggest_name).await?.ok_or_else(full)?;
    let cards =
        accounts.into_iter().zip(names).zip(passwords).map(
            |(((id, name), real_name), password)| SignInCard { id, real_name, name, password },
        );
    Ok(Json(SignInCards { pupils: cards.collect(), skipped }))
}

/// Their sessions end.
pub async fn reset_passwords(
    classes: State<Arc<Classes>>,
    me: SignedIn,
    Segment(id): Segment,
    Body(reset): Body<PasswordReset>,
) -> Result<Json<SignInCards>> {
    let mut pupils = classes.db.pupils(classes.own(&me, &id).await?.id).await?;
    if !reset.pupils.iter().all(|&id| pupils.iter().any(|pupil| pupil.player.id == id)) {
        return Err(no_such_pupil());
    }
    pupils.retain(|pupil| reset.pupils.contains(&pupil.player.id));
    let (passwords, hashes) = new_passwords(pupils.len()).await;
    let stored = classes
        .db
        .reset_pupils(&pupils.iter().map(|pupil| pupil.player.id).zip(hashes).collect::<Vec<_>>())
        .await;
    pupils
        .iter()
        .for_each(|pupil| classes.cluster.broadcast(&SignOut(pupil.player.id, Sessions::All)));
    stored?;
    let card = |(PupilRow { player, real_name, .. }, password)| SignInCard {
        id: player.id,
        real_name,
        name: player.name,
        password,
    };
    Ok(Json(SignInCards {
        pupils: pupils.into_iter().zip(passwords).map(card).collect(),
        skipped: Vec::new(),
    }))
}

pub async fn rename(
    classes: State<Arc<Classes>>,
    me: SignedIn,
    Segments(id, player): Segments,
    Body(change): Body<PupilChange>,
) -> Result<NoContent> {
    let (pupil, real_name) = (
        own_pupil(&classes, &me, &id, &player).await?,
        one_line(&change.real_name, roster::LONGEST_REAL_NAME)?,
    );
    if real_name.is_empty() {
        return Err(Error::new(ErrorCode::InvalidBody, "A pupil needs a name."));
    }
    classes.db.rename_pupil(pupil, &real_name).await?;
    Ok(NoContent)
}

pub async fn release(
    classes: State<Arc<Classes>>,
    me: SignedIn,
    Segments(id, player): Segments,
) -> Result<NoContent> {
    let pupil = own_pupil(&classes, &me, &id, &player).await?;
    classes.db.release_pupil(pupil).await?;
    roles::announce(&classes.db, &classes.cluster, pupil).await.map(|()| NoContent)
}

pub async fn delete(
    classes: State<Arc<Classes>>,
    me: SignedIn,
    Segments(id, player): Segments,
) -> Result<NoContent> {
    classes
        .games
        .delete_account(own_pupil(&classes, &me, &id, &player).await?)
        .await
        .map(|()| NoContent)
}

/// One at a time, which leaves a turn at the hasher for whoever is signing in.
async fn new_passwords(count: usize) -> (Vec<String>, Vec<String>) {
    let (passwords, mut hashes): (Vec<_>, _) =
        ((0..count).map(|_| suggest_password()).collect(), Vec::new());
    for password in &passwords {
        hashes.push(password::hash_unjudged(password.clone()).await);
    }
    (passwords, hashes)
}

async fn own_pupil(
    classes: &Classes,
    me: &SignedIn,
    class: &str,
    player: &str,
) -> Result<PlayerId> {
    let (class, player) =
        (classes.own(me, class).await?, PlayerId(player.parse().map_err(|_| no_such_pupil())?));
    classes
        .db
        .class_with(player)
        .await?
        .filter(|own| own.id == class.id)
        .map(|_| player)
        .ok_or_else(no_such_pupil)
}

fn no_such_pupil() -> Error {
    Error::new(ErrorCode::UnknownPlayer, "The class has no such pupil.")
}
