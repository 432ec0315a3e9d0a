//! Questions that one node asks of others, and waits for.

use std::sync::Arc;

use futures_util::future::{BoxFuture, join_all};
use futures_util::{FutureExt, StreamExt};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::bus::subject;
use super::link::Link;
use super::members::{Cluster, out_of_reach};
use crate::platform::Result;

/// As with a [`NodeMessage`](super::NodeMessage), add to these types but change nothing in them.
pub trait Question: Serialize + DeserializeOwned + 'static {
    const NAME: &'static str;
    /// The answer is a list of these.
    type Item: Serialize + DeserializeOwned;
}

impl Cluster {
    /// Has `answer` reply to each `Q` that another node asks.
    pub fn answer<T, Q, F>(&self, owner: &Arc<T>, answer: fn(Arc<T>, Q) -> F)
    where
        T: Send + Sync + 'static,
        Q: Question,
        F: Future<Output = Result<Vec<Q::Item>>> + Send + 'static,
    {
        let owner = Arc::downgrade(owner);
        let handler = move |question| {
            let answer = answer(owner.upgrade()?, serde_json::from_value(question).ok()?);
            Some(
                answer
                    .map(|answer| serde_json::to_vec(&answer).expect("it has a JSON form"))
                    .boxed(),
            )
        };
        self.question_handlers.write().insert(Q::NAME, Box::new(handler));
    }

    pub async fn ask<Q: Question>(&self, link: &Link, question: &Q) -> Result<Vec<Q::Item>> {
        let bus = self.bus.as_ref().ok_or_else(out_of_reach)?;
        let json = match json!(question) {
            Value::Null => json!(Q::NAME),
            fields => json!({Q::NAME: fields}),
        };
        let reply =
            bus.client.request(subject("questions", link.peer), json.to_string().into()).await;
        let answer = reply.ok().and_then(|reply| serde_json::from_slice(&reply.payload).ok());
        answer.unwrap_or_else(|| Err(out_of_reach()))
    }

    /// The answers of all the other nodes together. One that does not answer is left out.
    pub async fn ask_all<Q: Question>(&self, question: &Q) -> Vec<Q::Item> {
        let links = self.links();
        let answers = links.iter().filter(|link| link.is_up()).map(|link| self.ask(link, question));
        join_all(answers).await.into_iter().flatten().flatten().collect()
    }

    pub(super) async fn keep_answering(self: Arc<Self>) {
        let Some(bus) = &self.bus else { return };
        let mut questions = bus.questions.lock().await;
        while let Some(message) = questions.next().await {
            if let (Some(reply), Some(answer)) =
                (message.reply, self.begin_answer(&message.payload))
            {
                let client = bus.client.clone();
                self.tasks
                    .spawn(async move { drop(client.publish(reply, answer.await.into()).await) });
            }
        }
    }

    fn begin_answer(&self, json: &[u8]) -> Option<BoxFuture<'static, Vec<u8>>> {
        let (name, fields) = match serde_json::from_slice(json).ok()? {
            Value::String(name) => (name, Value::Null),
            Value::Object(named) => named.into_iter().next()?,
            _ => return None,
        };
        self.question_handlers.read().get(name.as_str())?(fields)
    }
}
