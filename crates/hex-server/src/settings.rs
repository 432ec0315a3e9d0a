//! The flags of `hex-server serve`.

use std::path::PathBuf;

use url::Url;

#[derive(clap::Args)]
pub struct Settings {
    /// The address to listen on. 0.0.0.0:8080 lets other computers in.
    #[arg(long, env = "HEX_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    pub listen: String,

    /// The address by which visitors reach the site, such as https://hex.example.org. Shared links
    /// start with it.
    #[arg(long, env = "HEX_PUBLIC_URL", value_name = "URL", value_parser = origin)]
    pub public_url: Option<String>,

    /// The folder for the private database [default: hex in your user's data folder]
    #[arg(long, env = "HEX_DATA_DIR", value_name = "DIR")]
    pub data_dir: Option<PathBuf>,

    /// A Postgres database to use in place of the private one: postgres://USER:PASSWORD@HOST/NAME
    #[arg(long, env = "HEX_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    pub database_url: Option<String>,

    /// The folder with initdb and postgres, if they are not in a usual place.
    #[arg(long, env = "HEX_POSTGRES_BIN", value_name = "DIR")]
    pub postgres_bin: Option<PathBuf>,

    /// Lifts the limits on message rate and on a player's games and invites, for load tests.
    #[arg(long, env = "HEX_NO_RATE_LIMITS", value_parser = clap::builder::BoolishValueParser::new())]
    pub no_rate_limits: bool,
}

/// Reads a public URL into the form in which browsers send `Origin`.
fn origin(text: &str) -> Result<String, &'static str> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("it must start with http:// or https://, as in https://hex.example.org")?;
    if url.path() != "/" || url.query().is_some() || url.fragment().is_some() {
        return Err("the site needs a host name of its own, so give no path after it");
    }
    Ok(url.origin().ascii_serialization())
}
