//! What push messages and mails say.

use hex_protocol::inbox::News;
use hex_protocol::notifications::PushMessage;
use hex_protocol::tournament::TournamentNews;

use crate::platform::Texts;

/// `from` is the other player's name.
pub fn write(site_name: &str, from: &str, news: &News, language_tag: &str) -> PushMessage {
    let of = |game| format!("/game/{game}");
    let (path, id) = match news {
        News::Turn { game } => (of(game), "notice-turn"),
        News::GameEnded { game, .. } => (of(game), "notice-ended"),
        News::TakebackAsked { game } => (of(game), "notice-takeback"),
        News::Chat { game } => (of(game), "notice-chat"),
        News::RematchOffered { game } => (of(game), "notice-rematch"),
        News::Challenged { code } => (format!("/invite/{code}"), "notice-challenge"),
        News::ChallengeDeclined { .. } => ("/inbox".into(), "notice-declined"),
        News::Tournament { tournament, what, .. } => (
            format!("/tournament/{tournament}"),
            match what {
                TournamentNews::Missed => "notice-missed",
                TournamentNews::Cancelled => "notice-cancelled",
                _ => "notice-tournament",
            },
        ),
        News::WorkSet => ("/class".into(), "notice-work"),
        News::Ruling { action, .. } if action == "ban" => ("/sign-in".into(), "notice-banned"),
        News::Ruling { .. } => ("/inbox".into(), "notice-ruling"),
    };
    let name = if let News::Tournament { name, .. } = news { name.as_str() } else { "" };
    let body = Texts::of(language_tag).say(id, [("from", from.into()), ("name", name.into())]);
    PushMessage { title: site_name.to_owned(), body, path }
}

/// The subject and the text of the mail that stands for a push message.
pub fn as_mail(
    PushMessage { title, body, path }: PushMessage,
    site: &str,
    language_tag: &str,
) -> (String, String) {
    let farewell = Texts::of(language_tag).say("notice-stop", []);
    (
        format!("{title}: {body}"),
        format!("{body}\n\n{site}{path}\n\n{farewell} {site}/correspondence\n"),
    )
}
