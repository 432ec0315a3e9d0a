//! The flags of `hex-server serve`.

use std::net::IpAddr;

use lettre::message::Mailbox;
use url::Url;

use crate::database::Database;
use crate::log;
use crate::pages::named;

#[derive(clap::Args)]
pub struct Settings {
    /// The address to listen on. 0.0.0.0:8080 lets other computers in.
    #[arg(long, env = "HEX_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    pub listen: String,

    /// The address by which visitors reach the site, such as https://hex.example.org. Shared links
    /// start with it.
    #[arg(long, env = "HEX_PUBLIC_URL", value_name = "URL", value_parser = origin)]
    pub public_url: Option<String>,

    /// What the site is called in its header, titles, link previews and mails.
    #[arg(long, env = "HEX_SITE_NAME", value_name = "NAME", default_value = named::DEFAULT)]
    #[arg(value_parser = named::parse)]
    pub site_name: String,

    /// A NATS server, through which several servers on one database act as one site:
    /// nats://USER:PASSWORD@HOST:4222. A lone server needs none.
    #[arg(long, env = "HEX_NATS_URL", value_name = "URL", hide_env_values = true)]
    #[arg(requires = "database_url")]
    pub nats_url: Option<String>,

    /// What the first move is taken to be worth in ranked games. `fit-advantage` estimates it.
    #[arg(long, env = "HEX_BLACK_ADVANTAGE", value_name = "ELO", default_value_t = 100)]
    #[arg(allow_negative_numbers = true, value_parser = clap::value_parser!(i32).range(-1_000..=1_000))]
    pub black_advantage: i32,

    /// A mail server for password resets and correspondence: smtps://USER:PASSWORD@HOST
    #[arg(long, env = "HEX_SMTP_URL", value_name = "URL", hide_env_values = true)]
    #[arg(requires_all = ["mail_from", "public_url"])]
    pub smtp_url: Option<String>,

    /// The sender of those mails, such as "Hex <hex@example.org>".
    #[arg(long, env = "HEX_MAIL_FROM", value_name = "ADDRESS")]
    pub mail_from: Option<Mailbox>,

    /// Web Push services to post to besides those of the common browsers, separated by commas, such as
    /// https://push.example.org.
    #[arg(long, env = "HEX_PUSH_SERVICES", value_name = "URL", value_delimiter = ',', value_parser = origin)]
    pub push_services: Vec<String>,

    /// The addresses of proxies whose X-Forwarded-For header is believed, separated by commas.
    #[arg(long, env = "HEX_TRUSTED_PROXIES", value_name = "IP", value_delimiter = ',')]
    pub trusted_proxies: Vec<IpAddr>,

    /// Lifts the limits on what one address, player or socket may do, for load tests.
    #[arg(long, env = "HEX_NO_RATE_LIMITS", value_parser = clap::builder::BoolishValueParser::new())]
    pub no_rate_limits: bool,

    /// How the log on standard error is written. RUST_LOG=debug says more.
    #[arg(long, env = "HEX_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: log::Format,

    /// Serves /metrics for Prometheus at this address, such as 127.0.0.1:9464. Keep it private.
    #[arg(long, env = "HEX_METRICS_LISTEN", value_name = "ADDR")]
    pub metrics_listen: Option<String>,

    // Last, since its heading in the help would hold for the flags after it too.
    #[command(flatten)]
    pub database: Database,
}

/// Reads a public URL into the form in which browsers send `Origin`.
fn origin(text: &str) -> Result<String, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("it must start with http:// or https://, as in https://hex.example.org")?;
    if url.path() != "/" || url.query().is_some() || url.fragment().is_some() {
        return Err("it needs a host name of its own, so give no path after it");
    }
    Ok(url.origin().ascii_serialization())
}
