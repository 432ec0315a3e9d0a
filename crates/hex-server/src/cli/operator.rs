//! The operator's commands. They work whether or not the site is running.

use anyhow::Context;
use hex_play::{Player, advantage};
use hex_store::club::Role;
use hex_store::{ModerationAction, Store};

use crate::platform::{ISSUED_CODE_LIFETIME, hash_code, recovery_code, recovery_link};
use crate::players::{name, roles};

pub async fn recovery_code_for(store: &Store, typed: &str) -> anyhow::Result<()> {
    let player = named(store, typed).await?;
    let code = recovery_code();
    store.add_recovery_code(player.id, hash_code(&code), ISSUED_CODE_LIFETIME).await?;
    println!("{code}");
    eprintln!(
        "Give this code to {}. For 24 hours it sets a new password, once, at this page of the site:\n{}",
        player.name,
        recovery_link("", &player.name, &code)
    );
    Ok(())
}

pub async fn set_admin(store: &Store, typed: &str, appointed: bool) -> anyhow::Result<()> {
    let player = named(store, typed).await?;
    roles::change(store, None, player.id, &[(Role::Admin, appointed)])
        .await
        .map_err(|error| anyhow::anyhow!(error.0.message))?;
    if appointed {
        println!("{} is an admin, and can open /admin.", player.name);
    } else {
        println!("{} is no longer an admin.", player.name);
    }
    Ok(())
}

pub async fn set_moderator(store: &Store, typed: &str, appointed: bool) -> anyhow::Result<()> {
    let player = named(store, typed).await?;
    let action = if appointed { ModerationAction::Appoint } else { ModerationAction::Demote };
    store.sanction(None, player.id, action, "").await?;
    if appointed {
        println!(
            "{} is a moderator. Reports wait at /moderation, which their account page links to.",
            player.name
        );
    } else {
        println!("{} is no longer a moderator.", player.name);
    }
    Ok(())
}

async fn named(store: &Store, typed: &str) -> anyhow::Result<Player> {
    let account = store.account_named(&name::key(typed)).await?;
    Ok(account.with_context(|| format!("no account has the name {typed:?}"))?.player)
}

pub async fn fit_advantage(store: &Store) -> anyhow::Result<()> {
    let samples = store.advantage_samples().await?;
    let advantage::Fit { advantage, margin } = advantage::fit(&samples)?;
    let games: u64 = samples.iter().map(|sample| sample.games).sum();
    let black_wins: u64 = samples.iter().map(|sample| sample.black_wins).sum();
    let advantage = advantage.round() as i32;
    println!("Black won {black_wins} of {games} ranked games.");
    println!("The first move is worth {advantage} ± {margin:.0} Elo (95% interval).");
    println!("To use that from now on, start the site with --black-advantage {advantage}");
    Ok(())
}
