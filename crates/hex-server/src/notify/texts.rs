//! What push messages and mails say.

use hex_protocol::inbox::News;
use hex_protocol::notifications::{Language, PushMessage};

use hex_protocol::tournament::TournamentNews;

/// `from` is the other player's name.
pub fn write(site_name: &str, from: &str, news: &News, language_tag: &str) -> PushMessage {
    let of = |game| format!("/game/{game}");
    let (path, [english, chinese]) = match news {
        News::Turn { game } => (
            of(game),
            [format!("It is your turn against {from}."), format!("与 {from} 的对局轮到你了。")],
        ),
        News::GameEnded { game, .. } => (
            of(game),
            [format!("Your game against {from} is over."), format!("与 {from} 的对局已结束。")],
        ),
        News::TakebackAsked { game } => {
            (of(game), [format!("{from} asks to take back a move."), format!("{from} 请求悔棋。")])
        }
        News::Chat { game } => {
            (of(game), [format!("{from} has written to you."), format!("{from} 给你留了言。")])
        }
        News::RematchOffered { game } => {
            (of(game), [format!("{from} offers a rematch."), format!("{from} 邀请你再来一局。")])
        }
        News::Challenged { code } => (
            format!("/invite/{code}"),
            [format!("{from} challenges you."), format!("{from} 向你发起了挑战。")],
        ),
        News::ChallengeDeclined { .. } => (
            "/inbox".into(),
            [format!("{from} declined your challenge."), format!("{from} 拒绝了你的挑战。")],
        ),
        News::Tournament { tournament, name, what, .. } => (
            format!("/tournament/{tournament}"),
            match what {
                TournamentNews::Missed => [
                    format!("You missed a game in {name}."),
                    format!("你错过了“{name}”的一局比赛。"),
                ],
                TournamentNews::Cancelled => {
                    [format!("{name} is cancelled."), format!("“{name}”已取消。")]
                }
                _ => [
                    format!("There is news for you in {name}."),
                    format!("“{name}”有与你有关的新消息。"),
                ],
            },
        ),
        News::WorkSet => (
            "/class".into(),
            ["Your teacher has set you new work.", "老师布置了新的作业。"].map(String::from),
        ),
        News::Ruling { action, .. } if action == "ban" => (
            "/sign-in".into(),
            ["A moderator has banned your account.", "管理员已封禁你的账号。"].map(String::from),
        ),
        News::Ruling { .. } => (
            "/inbox".into(),
            ["A moderator's decision concerns you.", "管理员作出了与你有关的处理。"]
                .map(String::from),
        ),
    };
    PushMessage {
        title: site_name.to_owned(),
        body: choose(language_tag, [english, chinese]),
        path,
    }
}

/// The subject and the text of the mail that stands for a push message.
pub fn as_mail(
    PushMessage { title, body, path }: PushMessage,
    site: &str,
    language_tag: &str,
) -> (String, String) {
    let farewell = choose(language_tag, ["To stop these mails:", "如不想再收到此类邮件："]);
    (
        format!("{title}: {body}"),
        format!("{body}\n\n{site}{path}\n\n{farewell} {site}/correspondence\n"),
    )
}

pub fn language_tag(language: Language) -> &'static str {
    match language {
        Language::English => "en",
        Language::Chinese => "zh-Hans",
    }
}

fn choose<T>(tag: &str, [english, chinese]: [T; 2]) -> T {
    if tag == language_tag(Language::Chinese) { chinese } else { english }
}
