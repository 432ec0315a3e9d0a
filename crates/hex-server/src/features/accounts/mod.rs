//! Who a visitor is: guests, accounts, their sessions, and the ways back in.

mod entry;
mod mail;
pub mod manage;

mod recovery;
mod state;
pub mod tokens;

use std::sync::Arc;

use crate::features::{Feature, Services};
use crate::platform::{Platform, Routes};

pub use state::Accounts;

impl Feature for Accounts {
    fn start(
        Platform { settings, club, db, tasks, throttle, .. }: Platform,
        Services { cluster, notifier, games, .. }: Services,
    ) -> Arc<Self> {
        Arc::new(Accounts { settings, db, tasks, throttle, cluster, notifier, games, club })
    }

    fn routes() -> Routes<Arc<Self>> {
        Routes::new()
            .post("/api/v1/guests", entry::guest, "Sign in as a new guest")
            .post(
                "/api/v1/accounts",
                entry::register,
                "Register. A guest keeps their id and games.",
            )
            .post("/api/v1/sessions", entry::sign_in, "Sign in")
            .delete("/api/v1/sessions", entry::sign_out_everywhere, "End every session and token")
            .delete("/api/v1/sessions/current", entry::sign_out, "Sign out")
            .post(
                "/api/v1/recoveries",
                recovery::recover,
                "Set a new password with a recovery code",
            )
            .post("/api/v1/password-resets", mail::send_reset_link, "Have a reset link mailed")
            .post("/api/v1/email-confirmations", mail::confirm_address, "Confirm a mail address")
            .get("/api/v1/me", entry::me, "The caller")
            .delete("/api/v1/me", manage::delete, "Delete the account")
            .get("/api/v1/me/account", manage::show, "The private side of the account")
            .put("/api/v1/me/password", manage::change_password, "Change the password")
            .put("/api/v1/me/email", mail::set_address, "Set or remove the mail address")
            .post("/api/v1/me/recovery-codes", manage::renew_codes, "Replace the recovery codes")
            .get("/api/v1/me/tokens", tokens::list, "The account's API tokens")
            .post("/api/v1/me/tokens", tokens::create, "Make an API token")
            .delete("/api/v1/me/tokens/{token}", tokens::revoke, "Revoke the token with this id")
            .put("/api/v1/me/bot", tokens::become_bot, "Mark the account as a bot, for good")
    }
}
