use reqwest::Method;
use serde_json::{Value, json};

use super::{Answer, Guest, Site, Tab, clock, until};

/// A tournament, and its organiser.
pub struct Event {
    pub id: Value,
    pub organiser: Guest,
}

impl Event {
    /// Made by a new account, at 5+5 with no pauses unless `settings` say otherwise.
    pub async fn create(site: &Site, settings: Value) -> Event {
        let organiser = site.account("Organiser").await.guest;
        let mut made = Event::try_create(site, &organiser, settings).await;
        assert_eq!(made.status, 200, "{}", made.body);
        Event { id: made.body["id"].take(), organiser }
    }

    pub async fn try_create(site: &Site, organiser: &Guest, settings: Value) -> Answer {
        let mut new = json!({"name": "Friday", "format": "swiss", "clock": clock(300, 5), "ranked": false, "pause_seconds": 0});
        new.as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
        site.call(Method::POST, "/api/v1/tournaments", &organiser.cookie, new).await
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/v1/tournaments/{}{rest}", self.id.as_str().unwrap())
    }

    pub async fn get(&self, site: &Site, rest: &str) -> Value {
        site.call(Method::GET, &self.path(rest), &self.organiser.cookie, Value::Null).await.body
    }

    pub async fn file(&self, site: &Site, kind: &str) -> String {
        let answer = site.request(Method::GET, &self.path(kind)).send().await.unwrap();
        String::from_utf8(answer.error_for_status().unwrap().bytes().await.unwrap().into()).unwrap()
    }

    /// Makes a request such as `POST /start`, and gives its error's code or null.
    pub async fn ask(&self, site: &Site, who: &Guest, request: &str, body: Value) -> Value {
        let (method, rest) = request.split_once(' ').unwrap_or((request, ""));
        let answer = site.call(method.parse().unwrap(), &self.path(rest), &who.cookie, body).await;
        assert_eq!(answer.status >= 400, answer.body["code"].is_string());
        answer.body["code"].clone()
    }

    /// The same as the organiser, who must not be refused.
    pub async fn manage(&self, site: &Site, request: &str, body: Value) {
        assert_eq!(self.ask(site, &self.organiser, request, body).await, Value::Null, "{request}");
    }

    pub async fn start(&self, site: &Site) {
        self.manage(site, "POST /start", Value::Null).await;
    }

    pub async fn enter_result(&self, site: &Site, pairing: &Value, winner: Value) {
        self.manage(site, &format!("PUT /pairings/{}", pairing["id"]), json!({"winner": winner}))
            .await;
    }

    pub async fn follow(&self, tab: &mut Tab) -> Value {
        tab.send(json!({"type": "watch_tournament", "tournament": self.id})).await;
        tab.next("tournament").await["tournament"].take()
    }

    pub async fn join(&self, site: &Site, mut tab: Tab) -> Tab {
        assert_eq!(self.ask(site, &tab.guest, "POST /entries", Value::Null).await, Value::Null);
        self.follow(&mut tab).await;
        tab
    }

    /// New guests, who join in the order of their seeds and follow it.
    pub async fn entrants(&self, site: &Site, count: usize) -> Vec<Tab> {
        let mut tabs = Vec::new();
        for _ in 0..count {
            tabs.push(self.join(site, site.tab().await).await);
        }
        tabs
    }

    /// Waits until a round has been paired.
    pub async fn round(&self, site: &Site, round: usize) -> Vec<Value> {
        let pairings = self
            .until(site, &format!("/pairings?round={round}"), |pairings| pairings != &json!([]))
            .await;
        pairings.as_array().unwrap().clone()
    }

    pub async fn finished(&self, site: &Site) -> Value {
        self.until(site, "", |event| event["state"] == "finished").await
    }

    /// The first answer that passes `test`.
    pub async fn until(&self, site: &Site, rest: &str, test: impl Fn(&Value) -> bool) -> Value {
        let mut answer = Value::Null;
        until(&format!("the tournament{rest} to change"), async || {
            answer = self.get(site, rest).await;
            answer["code"].is_null() && test(&answer)
        })
        .await;
        answer
    }
}
