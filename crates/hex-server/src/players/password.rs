//! Judging, hashing and checking passwords, all away from the async threads.

use std::time::Instant;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use hex_protocol::ErrorCode;
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;
use zxcvbn::Score;

use super::roles;
use crate::platform::{Counter, Database, Error, Result, SignedIn, Throttle};

const SHORTEST: usize = 10;
const LONGEST: usize = 1_024;
/// No list of common passwords has one this long, and judging it would be slow.
const NEVER_COMMON: usize = 40;
/// Words that zxcvbn lacks: mostly "password", "I love you" and keyboard rows beyond English.
const ALSO_COMMON: &str = "admin contraseña passwort motdepasse wachtwoord пароль woaini teamo jetaime \
    йцукенгшщз йцукен azertyuiop qwertzuiop";
/// Each hash takes 19 MiB and a core.
const AT_ONCE: usize = 2;

static TURNS: Semaphore = Semaphore::const_new(AT_ONCE);

/// The hash of a new password for the account `name`, if it is good enough.
pub async fn hash_new(password: &str, name: &str) -> Result<String> {
    let (password, name) = (normal(password), name.to_owned());
    run(move || judge(&password, &name).map(|()| hash(&password))).await
}

/// The hash of a password that the site has made up.
pub async fn hash_unjudged(password: String) -> String {
    run(move || hash(&password)).await
}

pub async fn verify(password: &str, hash: &str) -> bool {
    let (password, hash) = (normal(password), PasswordHash::new(hash));
    run(move || {
        hash.is_ok_and(|hash| Argon2::default().verify_password(password.as_bytes(), &hash).is_ok())
    })
    .await
}

/// Checks that a session is in its owner's hands. A pupil's account is in its teacher's.
pub async fn confirm(
    db: &Database,
    throttle: &Throttle,
    me: &SignedIn,
    password: &str,
) -> Result<()> {
    let account = me.account(db).await?;
    roles::refuse_pupil(db, me.player.id).await?;
    throttle.charge(&[Counter::Changes(me.player.id)], Instant::now())?;
    let counters = [Counter::Known(me.player.id, me.token.hash())];
    throttle.charge(&counters, Instant::now())?;
    if !verify(password, &account.password_hash).await {
        return Err(Error::new(ErrorCode::WrongPassword, "That is not your current password."));
    }
    throttle.refund(&counters);
    Ok(())
}

fn hash(password: &str) -> String {
    // The defaults are OWASP's: Argon2id with 19 MiB, two passes and one lane.
    let hash = Argon2::default().hash_password(password.as_bytes());
    hash.expect("the system gives random bytes for a salt").to_string()
}

async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    // The turn goes with the work, which carries on even if its request is dropped.
    let turn = TURNS.acquire().await;
    tokio::task::spawn_blocking(move || (work(), turn).0).await.expect("hashing does not panic")
}

/// The same password can reach us in different forms from different keyboards.
fn normal(password: &str) -> String {
    password.nfkc().collect()
}

fn judge(password: &str, name: &str) -> Result<()> {
    let length = password.chars().count();
    if length < SHORTEST {
        let message =
            format!("A password needs at least {SHORTEST} characters. A few words work well.");
        return Err(Error::new(ErrorCode::PasswordTooShort, message));
    }
    if length > LONGEST {
        let message = format!("A password can have at most {LONGEST} characters.");
        return Err(Error::new(ErrorCode::PasswordTooLong, message));
    }
    if length >= NEVER_COMMON {
        return Ok(());
    }
    let known: Vec<_> = [name].into_iter().chain(ALSO_COMMON.split(' ')).collect();
    let verdict = zxcvbn::zxcvbn(password, &known);
    // zxcvbn overrates one common word with a tail, such as Welcome@123.
    let word = password.trim_matches(|c: char| !c.is_alphabetic());
    let one_word = word.chars().count() >= 5 && zxcvbn::zxcvbn(word, &known).guesses() < 10_000;
    // These scores stand for a hundred million guesses, and a million.
    if verdict.score() >= if one_word { Score::Three } else { Score::Two } {
        return Ok(());
    }
    let warning = verdict.feedback().and_then(|feedback| feedback.warning());
    let why = warning.map_or("It is among the first that a guesser tries.".into(), |warning| {
        warning.to_string()
    });
    Err(Error::new(ErrorCode::PasswordTooCommon, format!("That password is easy to guess. {why}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_length_and_commonness_count() {
        let refusal = |password: &str| judge(password, "Wenceslas").err().map(|error| error.0.code);
        for password in [
            "quiet lantern moss",
            "桥梁连接两边的棋子很多",
            "8316402975",
            &"long enough ".repeat(11),
        ] {
            assert_eq!(refusal(password), None, "{password}");
        }
        for password in [
            "password123",
            "1234567890",
            "qwertyuiop",
            "Password123!",
            "aaaaaaaaaaaa",
            "wenceslas1",
            "password@123",
            "Welcome@123",
            "Admin@12345",
            "woaini1314",
            "contraseña",
            "пароль1234",
            "йцукенгшщз",
        ] {
            assert_eq!(refusal(password), Some(ErrorCode::PasswordTooCommon), "{password}");
        }
        assert_eq!(refusal("桥梁连接两边的棋子"), Some(ErrorCode::PasswordTooShort));
        assert_eq!(refusal(&"x".repeat(1_025)), Some(ErrorCode::PasswordTooLong));
    }
}
