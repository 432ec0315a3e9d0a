//! The texts that the server words for people: push messages, mails and link previews.
//!
//! They are in `web/locales/*/server.ftl`, whose placeholders the client's build checks. The bots'
//! names come from `main.ftl`.

use std::sync::LazyLock;

use axum::http::{HeaderMap, header};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_langneg::accepted_languages;
use hex_protocol::notifications::Language;
use unic_langid::LanguageIdentifier;

macro_rules! catalogues {
    ($($tag:literal),*) => {
        [$(($tag, [
            include_str!(concat!("../../../../web/locales/", $tag, "/main.ftl")),
            include_str!(concat!("../../../../web/locales/", $tag, "/server.ftl")),
        ])),*]
    };
}

/// English comes first.
static ALL: LazyLock<[Texts; 12]> = LazyLock::new(|| {
    catalogues!("en", "de", "es", "fr", "it", "ja", "ko", "pl", "pt", "ru", "zh-Hans", "zh-Hant")
        .map(|(tag, sources)| Texts::new(tag, sources))
});

/// One language's texts.
pub struct Texts {
    pub tag: &'static str,
    /// With its script, by which the two kinds of Chinese differ.
    language: LanguageIdentifier,
    bundle: FluentBundle<FluentResource>,
}

impl Texts {
    /// Those of a tag, or else the English ones.
    pub fn of(tag: &str) -> &'static Texts {
        Texts::first_of(tag.parse())
    }

    /// Those that a request prefers, or else those of the club's `default` language.
    pub fn for_request(headers: &HeaderMap, default: &str) -> &'static Texts {
        let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        Texts::first_of(
            accepted_languages::parse(accepted.unwrap_or_default())
                .into_iter()
                .chain(default.parse()),
        )
    }

    /// A text that is missing is said in English. The build has checked that no text needs a
    /// variable which English does not have.
    pub fn say<const N: usize>(&self, id: &str, variables: [(&str, FluentValue<'_>); N]) -> String {
        let (bundle, pattern) = [&self.bundle, &ALL[0].bundle]
            .into_iter()
            .find_map(|bundle| Some((bundle, bundle.get_message(id)?.value()?)))
            .unwrap_or_else(|| panic!("there is no text {id}"));
        let variables = FluentArgs::from_iter(variables);
        bundle.format_pattern(pattern, Some(&variables), &mut Vec::new()).into_owned()
    }

    fn first_of(preferred: impl IntoIterator<Item = LanguageIdentifier>) -> &'static Texts {
        let find = |mut wanted: LanguageIdentifier| {
            wanted.maximize();
            ALL.iter().find(|Texts { language, .. }| {
                (language.language, language.script) == (wanted.language, wanted.script)
            })
        };
        preferred.into_iter().find_map(find).unwrap_or(&ALL[0])
    }

    fn new<const N: usize>(tag: &'static str, sources: [&str; N]) -> Texts {
        let mut language: LanguageIdentifier = tag.parse().expect("it is a tag");
        let mut bundle = FluentBundle::new_concurrent(vec![language.clone()]);
        // Mail programs and link previews can show these marks as boxes.
        bundle.set_use_isolating(false);
        for source in sources {
            let read = FluentResource::try_new(source.trim_start_matches('\u{feff}').to_owned());
            bundle.add_resource_overriding(read.unwrap_or_else(|(readable, _)| readable));
        }
        language.maximize();
        Texts { tag, language, bundle }
    }
}

pub fn language_tag(language: Language) -> String {
    serde_json::json!(language).as_str().expect("a language is written as its tag").to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_gets_its_first_known_language_and_then_the_clubs() {
        for (accepted, default, tag) in [
            ("nl, de-AT;q=0.8, en;q=0.5", "fr", "de"),
            ("zh-HK", "", "zh-Hant"),
            ("zh-CN", "", "zh-Hans"),
            ("pt-PT", "", "pt"),
            ("nl", "fr", "fr"),
            ("*", "", "en"),
        ] {
            let headers =
                HeaderMap::from_iter([(header::ACCEPT_LANGUAGE, accepted.parse().unwrap())]);
            assert_eq!(Texts::for_request(&headers, default).tag, tag, "{accepted}");
        }
    }

    #[test]
    fn the_server_and_the_api_know_each_of_the_clients_languages() {
        for folder in
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/locales")).unwrap()
        {
            let tag = folder.unwrap().file_name().into_string().unwrap();
            let language = serde_json::from_value(tag.clone().into()).unwrap();
            assert_eq!(Texts::of(&language_tag(language)).tag, tag);
        }
    }

    #[test]
    fn a_missing_text_is_english_and_a_number_follows_its_languages_plurals() {
        assert_eq!(Texts::new("ja", []).say("clock-days", [("days", 1.into())]), "at a day a move");
        let texts =
            Texts::new("ru", ["b = { $days ->\n [one] день\n [few] дня\n *[many] дней\n }"]);
        assert_eq!(
            [1, 3, 7].map(|days| texts.say("b", [("days", days.into())])),
            ["день", "дня", "дней"]
        );
    }
}
