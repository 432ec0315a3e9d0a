//! The flags of `hex-server serve`.

use std::net::IpAddr;

use ipnet::IpNet;
use lettre::message::Mailbox;
use url::Url;

use super::database_flags::DatabaseFlags;
use super::error::Result;
use super::log::LogFormat;

/// What the client's build calls the site.
pub const DEFAULT_SITE_NAME: &str = "Hex";
pub const LONGEST_SITE_NAME: usize = 40;

#[derive(clap::Args)]
pub struct Settings {
    /// The address to listen on. 0.0.0.0:8080 lets other computers in.
    #[arg(long, env = "HEX_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    pub listen: String,

    /// The address by which visitors reach the site, such as https://hex.example.org. Shared links
    /// start with it.
    #[arg(long, env = "HEX_PUBLIC_URL", value_name = "URL", value_parser = origin)]
    pub public_url: Option<String>,

    /// What the site is called in its header, titles, link previews and mails. It overrules the name
    /// that an admin chooses. With neither, the site is called Hex.
    #[arg(long, env = "HEX_SITE_NAME", value_name = "NAME", value_parser = site_name)]
    pub site_name: Option<String>,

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

    /// The addresses of proxies whose X-Forwarded-For header is believed, or ranges such as
    /// 10.0.0.0/8, separated by commas.
    #[arg(long, env = "HEX_TRUSTED_PROXIES", value_name = "IP", value_delimiter = ',', value_parser = range)]
    trusted_proxies: Vec<IpNet>,

    /// Lifts the limits on what one address, player or socket may do, for load tests.
    #[arg(long, env = "HEX_NO_RATE_LIMITS", value_parser = clap::builder::BoolishValueParser::new())]
    pub no_rate_limits: bool,

    /// How the log on standard error is written. RUST_LOG=debug says more.
    #[arg(long, env = "HEX_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub log_format: LogFormat,

    /// Serves /metrics for Prometheus at this address, such as 127.0.0.1:9464. Keep it private.
    #[arg(long, env = "HEX_METRICS_LISTEN", value_name = "ADDR")]
    pub metrics_listen: Option<String>,

    // Last, since its heading in the help would hold for the flags after it too.
    #[command(flatten)]
    pub database: DatabaseFlags,
}

impl Settings {
    #[cfg(test)]
    pub fn of(flags: &[&str]) -> Settings {
        let command = <Settings as clap::Args>::augment_args(
            clap::Command::new("serve").no_binary_name(true),
        );
        clap::FromArgMatches::from_arg_matches(&command.get_matches_from(flags)).unwrap()
    }

    pub fn trusts(&self, proxy: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|range| range.contains(&proxy))
    }

    /// Whether visitors reach the site by HTTPS.
    pub fn is_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.starts_with("https:"))
    }
}

fn site_name(text: &str) -> Result<String, String> {
    let name = text.trim();
    let is_one_line =
        !name.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'));
    if !is_one_line || !(1..=LONGEST_SITE_NAME).contains(&name.chars().count()) {
        return Err(format!("it must be one line of 1 to {LONGEST_SITE_NAME} characters"));
    }
    Ok(name.to_owned())
}

fn range(text: &str) -> Result<IpNet, &'static str> {
    let single = text.trim().parse().map(|address: IpAddr| address.to_canonical().into());
    single
        .or(text.trim().parse())
        .or(Err("it must be an IP address, or a range such as 10.0.0.0/8"))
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
