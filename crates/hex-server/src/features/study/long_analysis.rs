//! "Think longer": a deep search of one position, whose progress is streamed.
//!
//! It runs in short slices that take turns with reviews, so it gets no more of the engine than they do.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use axum::extract::State;
use futures_util::stream;
use hex_core::Board;
use hex_engine::{Analysis, Turn};
use hex_play::PlayerId;
use hex_protocol::study::{AnalysisProgress, StudyPosition};
use serde_json::json;

use super::analysis::{board, describe};
use super::state::Study;
use crate::engine::{Work, engine_busy};
use crate::platform::{Body, Download, Result, SignedIn};

const SLICE: Duration = Duration::from_millis(250);
const LONGEST: Duration = Duration::from_secs(60);
/// On this node. Each tree can take 60 MB.
const MOST_AT_ONCE: usize = 8;

struct Run {
    study: Arc<Study>,
    player: PlayerId,
    board: Board,
    /// It is among [`Study::long_analyses`] until the player begins another.
    ends_at: Arc<Instant>,
}

pub async fn stream(
    State(study): State<Arc<Study>>,
    me: SignedIn,
    Body(position): Body<StudyPosition>,
) -> Result<Download> {
    let (player, board, ends_at) =
        (me.player.id, board(&position)?, Arc::new(Instant::now() + LONGEST));
    study.embargo.check(player, &board)?;
    admit(&mut study.long_analyses.lock(), player, &ends_at)?;
    let analysis = Analysis::new(Turn { board: &board, mover: position.to_move, last: None });
    let lines =
        stream::unfold(Some((Run { study, player, board, ends_at }, analysis)), async |state| {
            let (run, analysis) = state?;
            let (line, next) = match run.slice(analysis).await {
                Ok((progress, analysis)) => {
                    (json!(progress), (!progress.done).then_some((run, analysis)))
                }
                Err(error) => (json!(error), None),
            };
            Some((Ok::<_, Infallible>(format!("{line}\n")), next))
        });
    Ok(Download {
        name: "analysis.ndjson".to_owned(),
        kind: "application/x-ndjson",
        body: axum::body::Body::from_stream(lines),
    })
}

fn admit(
    running: &mut HashMap<PlayerId, Weak<Instant>>,
    player: PlayerId,
    ends_at: &Arc<Instant>,
) -> Result<()> {
    running.retain(|&other, end| {
        other != player && end.upgrade().is_some_and(|end| *end > Instant::now())
    });
    if running.len() >= MOST_AT_ONCE {
        return Err(engine_busy());
    }
    running.insert(player, Arc::downgrade(ends_at));
    Ok(())
}

impl Run {
    async fn slice(&self, mut analysis: Analysis) -> Result<(AnalysisProgress, Analysis)> {
        self.study.embargo.check(self.player, &self.board)?;
        let deepen = move |engine: &mut _| (analysis.deepen(engine, SLICE), analysis);
        let (found, analysis) = self.study.pool.run(Work::Review, deepen).await?;
        let is_replaced = Arc::weak_count(&self.ends_at) == 0;
        let done = analysis.is_done() || is_replaced || *self.ends_at <= Instant::now();
        Ok((
            AnalysisProgress { evaluation: describe(found), nodes: analysis.nodes(), done },
            analysis,
        ))
    }
}
