//! Who a visitor is: guests, accounts, their sessions, and the ways back in.

pub mod entry;
mod guest_names;
pub mod mail;
pub mod manage;
pub mod name;
mod password;
pub mod recovery;
pub mod secret;
pub mod session;
pub mod throttle;
pub mod tokens;

use std::sync::Arc;

use aide::axum::ApiRouter;
use aide::axum::routing::{delete_with, get_with, post_with, put_with};
use password::Hasher;
use throttle::Throttle;

use crate::app::App;
use crate::http::about;

pub struct Accounts {
    hasher: Hasher,
    pub throttle: Throttle,
    pub mailer: Option<mail::Mailer>,
}

impl Accounts {
    pub fn new(mailer: Option<mail::Mailer>, throttled: bool) -> Accounts {
        Accounts { hasher: Hasher::default(), throttle: Throttle::new(throttled), mailer }
    }
}

pub fn routes() -> ApiRouter<Arc<App>> {
    ApiRouter::new()
        .api_route("/api/v1/guests", post_with(entry::guest, about("Sign in as a new guest")))
        .api_route(
            "/api/v1/accounts",
            post_with(entry::register, about("Register. A guest keeps their id and games.")),
        )
        .api_route(
            "/api/v1/sessions",
            post_with(entry::sign_in, about("Sign in"))
                .delete_with(entry::sign_out_everywhere, about("End every session and token")),
        )
        .api_route("/api/v1/sessions/current", delete_with(entry::sign_out, about("Sign out")))
        .api_route(
            "/api/v1/recoveries",
            post_with(recovery::recover, about("Set a new password with a recovery code")),
        )
        .api_route(
            "/api/v1/password-resets",
            post_with(mail::send_reset_link, about("Have a reset link mailed")),
        )
        .api_route(
            "/api/v1/email-confirmations",
            post_with(mail::confirm_address, about("Confirm a mail address")),
        )
        .api_route(
            "/api/v1/me",
            get_with(entry::me, about("The caller"))
                .delete_with(manage::delete, about("Delete the account")),
        )
        .api_route(
            "/api/v1/me/account",
            get_with(manage::show, about("The private side of the account")),
        )
        .api_route(
            "/api/v1/me/password",
            put_with(manage::change_password, about("Change the password")),
        )
        .api_route(
            "/api/v1/me/email",
            put_with(mail::set_address, about("Set or remove the mail address")),
        )
        .api_route(
            "/api/v1/me/recovery-codes",
            post_with(recovery::renew_codes, about("Replace the recovery codes")),
        )
        .api_route(
            "/api/v1/me/tokens",
            get_with(tokens::list, about("The account's API tokens"))
                .post_with(tokens::create, about("Make an API token")),
        )
        .api_route(
            "/api/v1/me/tokens/{token}",
            delete_with(tokens::revoke, about("Revoke the token with this id")),
        )
        .api_route(
            "/api/v1/me/bot",
            put_with(tokens::become_bot, about("Mark the account as a bot, for good")),
        )
}
