//! The start-up message: where the site is, and how to let others in.

use std::io::Write;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// `claim` is the code that makes the first admin.
pub fn print(listening: SocketAddr, public_url: Option<&str>, storage: &str, claim: Option<&str>) {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let own: Vec<_> = interfaces.iter().map(if_addrs::Interface::ip).collect();
    // Whoever started the server may have stopped reading, which is no reason to stop.
    let _ = writeln!(std::io::stdout(), "{}", message(listening, &own, public_url, storage, claim));
}

fn message(
    listening: SocketAddr,
    own: &[IpAddr],
    public_url: Option<&str>,
    storage: &str,
    claim: Option<&str>,
) -> String {
    let port = listening.port();
    let url = |ip| format!("http://{}", SocketAddr::new(ip, port));
    let everywhere = listening.ip().is_unspecified();
    let here = url(if everywhere { Ipv4Addr::LOCALHOST.into() } else { listening.ip() });
    let network: Vec<_> =
        own.iter().filter(|ip| ip.is_ipv4() && !ip.is_loopback()).map(|&ip| url(ip)).collect();

    let others = if let Some(public_url) = public_url {
        format!("Others reach it at {public_url}, and invite links start with that.")
    } else if listening.ip().is_loopback() {
        format!(
            "Only this computer can open it. To let others in, start it with --listen 0.0.0.0:{port}\n\
             and, if it has a public name, --public-url."
        )
    } else if everywhere && !network.is_empty() {
        format!(
            "Others on your network can open {}\n\
             Use that address yourself too, or set --public-url, so that invite links work for them.",
            network.join(" or ")
        )
    } else {
        "Others can open it at this computer's address. If it has a public name, set --public-url."
            .to_owned()
    };
    let on_network = if everywhere { network.first() } else { Some(&here) }
        .filter(|_| !listening.ip().is_loopback());
    let shared = public_url.or(on_network.map(String::as_str));
    let picture =
        shared.filter(|_| !listening.ip().is_loopback()).and_then(qr_code).unwrap_or_default();
    let invitation = claim.map(|code| format!("This site has no admin yet. Whoever opens this link first becomes one:\n{}/admin#{code}\n", shared.unwrap_or(&here)));
    format!(
        "Hex is running at {here}\n{others}\n{picture}{}Games are kept in {storage}. Ctrl-C stops the site.",
        invitation.unwrap_or_default()
    )
}

/// Drawn for light text on a dark terminal. Phones read it on a light one too.
fn qr_code(url: &str) -> Option<String> {
    let code = QrCode::new(url).ok()?;
    Some(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build() + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn welcome(listening: &str, public_url: Option<&str>) -> String {
        let own = ["127.0.0.1", "192.0.2.7", "fe80::1"].map(|ip| ip.parse().unwrap());
        message(listening.parse().unwrap(), &own, public_url, "here", Some("code"))
    }

    #[test]
    fn the_network_gets_a_qr_code_and_the_first_admin_a_link_that_works_from_it() {
        assert!(
            !welcome("127.0.0.1:81", None).contains('█')
                && welcome("0.0.0.0:81", None).contains('█')
        );
        assert!(welcome("127.0.0.1:81", None).contains("\nhttp://127.0.0.1:81/admin#code\n"));
        assert!(welcome("0.0.0.0:81", None).contains("\nhttp://192.0.2.7:81/admin#code\n"));
    }

    #[test]
    fn it_says_how_others_get_in() {
        assert!(welcome("127.0.0.1:81", None).contains("--listen 0.0.0.0:81"));
        assert!(welcome("0.0.0.0:81", None).starts_with("Hex is running at http://127.0.0.1:81\n"));
        assert!(welcome("0.0.0.0:81", None).contains("can open http://192.0.2.7:81\n"));
        assert!(welcome("127.0.0.1:81", Some("https://hex.test")).contains("at https://hex.test"));
    }
}
