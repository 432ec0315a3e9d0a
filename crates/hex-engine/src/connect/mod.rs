//! A GTP engine on a site, as a bot account. See `docs/bots.md`.

mod seat;
mod thinker;

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use hex_play::PlayerKind;
use hex_protocol::ServerMessage;
use seat::Seat;
use thinker::Thinker;
use tokio::time::{sleep, timeout};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::handshake::client::Request;
use tokio_tungstenite::tungstenite::{Error, Message};

/// The site sends a heartbeat every five seconds.
const SILENCE: Duration = Duration::from_secs(20);
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Options {
    /// The site's address, such as https://hex.example.org
    site: String,
    /// A bot account's API token. Prefer the variable, since other users can read a command line
    #[arg(long, env = "HEX_TOKEN", hide_env_values = true)]
    token: String,
    /// The engine's command line [default: this program's own `gtp`]
    #[arg(long, value_name = "COMMAND")]
    engine: Option<String>,
    /// A GTP command to send the engine when it starts; can be repeated
    #[arg(long, value_name = "COMMAND")]
    setup: Vec<String>,
    /// Live games at once, up to 20. The one engine thinks about them in turn
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=20))]
    games: u8,
}

pub fn run(options: Options) -> Result<()> {
    let request = request(&options)?;
    let mut thinker = Thinker::start(options.engine, options.setup)?;
    let mut seat = Seat::new(options.games.into());
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut pause = FIRST_PAUSE;
        loop {
            let cause = visit(&request, &mut seat, &mut thinker, &mut pause).await?;
            eprintln!("not connected: {cause}; trying again");
            sleep(pause).await;
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    })
}

fn request(options: &Options) -> Result<Request> {
    const FORM: &str = "the site's address must look like https://hex.example.org";
    let rest = options.site.trim_end_matches('/').strip_prefix("http").context(FORM)?;
    ensure!(rest.starts_with("://") || rest.starts_with("s://"), FORM);
    let mut request = format!("ws{rest}/ws").into_client_request().context(FORM)?;
    let bearer =
        format!("Bearer {}", options.token.trim()).parse().context("that is not a token")?;
    request.headers_mut().insert("authorization", bearer);
    Ok(request)
}

/// Plays until the connection is lost, and says how it was. An error is one that trying again cannot cure.
async fn visit(
    request: &Request,
    seat: &mut Seat,
    thinker: &mut Thinker,
    pause: &mut Duration,
) -> Result<String> {
    let mut socket =
        match timeout(SILENCE, connect_async_with_config(request.clone(), None, true)).await {
            Ok(Ok((socket, _))) => socket,
            Ok(Err(Error::Http(answer))) if answer.status() == 401 => {
                bail!("the site does not know this token. It may have been revoked")
            }
            Ok(Err(error)) => return Ok(error.to_string()),
            Err(_) => return Ok("the site does not answer".into()),
        };
    loop {
        let replies = tokio::select! {
            thought = thinker.thought() => seat.take_thought(thought?),
            frame = timeout(SILENCE, socket.next()) => {
                let text = match frame {
                    Ok(Some(Ok(Message::Text(text)))) => text,
                    Ok(Some(Ok(_))) => continue,
                    Ok(_) => return Ok("the site closed the socket".into()),
                    Err(_) => return Ok("the site has gone silent".into()),
                };
                // A newer site may send messages that this program does not know.
                let Ok(message) = serde_json::from_str(&text) else { continue };
                if let ServerMessage::Hello { player, .. } = &message {
                    ensure!(player.kind == PlayerKind::Bot, "{} is not a bot account. Mark it as one in its settings", player.name);
                    println!("connected as {}", player.name);
                    *pause = FIRST_PAUSE;
                }
                seat.take_message(message, thinker)
            }
        };
        for reply in replies {
            if let Err(error) = socket.send(Message::text(serde_json::to_string(&reply)?)).await {
                return Ok(error.to_string());
            }
        }
    }
}
