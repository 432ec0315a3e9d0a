import "../../styles/study.css";
import "../../styles/review.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/board";
import { cellsOf, colorAtPly, opponentOf, SIZE, stonesAfter } from "../../board/cells";
import type { Scene } from "../../board/scene";
import { PlayerLink } from "../../game/player-name";
import { colorOf } from "../../game/state";
import { describeOutcome } from "../../game/words";
import { usePolled } from "../../net/polling";
import { me } from "../../net/session";
import type { Cell, Color, Game, Outcome, Review } from "../../protocol";
import { t } from "../../settings/language";
import { remembered } from "../../settings/remembered";
import { DeadEnd, Loading, useTitle } from "../../shell/page";
import { GameExport } from "../../study/export-sheet";
import { ConnectionWords, describeChance, Toggle } from "../../study/findings";
import { linkToGame } from "../../study/link";
import { lineOf, stack, webOf } from "../../study/overlays";
import { PlayOn } from "../../study/play-on";
import { studyTexts } from "../../study/texts";
import { type Answer, useAnswer } from "../../study/use-answer";
import { type Cursor, useCursor } from "../game/cursor";
import { MoveList } from "../game/move-list";
import { Chart } from "./chart";
import { RematchOffer } from "./rematch-offer";
import { type Moment, tellStory } from "./story";
import { useReview } from "./use-review";

const shown = remembered("review", { connections: true });

export function ReviewPage({ id }: { id: string }): VNode {
  return <ReviewOf key={id} id={id} />;
}

function ReviewOf({ id }: { id: string }): VNode {
  const { data: game, error } = usePolled<Game>(`games/${encodeURIComponent(id)}`);
  const words = studyTexts().review;
  if (error?.code === "unknown_game") {
    return <DeadEnd title={t().game.notFound}>{error.message}</DeadEnd>;
  }
  if (!game) return <Loading problem={error?.message} />;
  if (game.result) return <ReviewView game={game} result={game.result} />;
  const back = (
    <a class="button primary" href={`/game/${game.id}`}>
      {words.toGame}
    </a>
  );
  return (
    <DeadEnd title={words.notOver} action={back}>
      {words.comeBack}
    </DeadEnd>
  );
}

function ReviewView({ game, result }: { game: Game; result: Outcome }): VNode {
  const words = studyTexts().review;
  useTitle(words.title);
  const { moves } = game;
  const answer = useReview(game.id);
  const review = answer.data;
  const cursor = useCursor(moves.length, false);
  const [exporting, setExporting] = useState(false);
  const loser = result.winner && opponentOf(result.winner);
  const story = tellStory(review, moves, loser);
  useLayoutEffect(() => {
    if (story.main && cursor.ply === moves.length) cursor.goTo(story.main.ply);
  }, [review?.done]);

  const { ply } = cursor;
  const point = story.moments.find((moment) => moment.ply === ply);
  const [played, turn, line] = [moves.slice(0, ply), colorAtPly(ply), review?.steps[ply]?.line];
  const position = { size: SIZE, stones: stonesAfter(played, game.stones), turn };
  const path = ply === moves.length ? game.winning_path : null;
  const explained = shown.value.connections && !point && !path && !answer.error;
  const connections = useAnswer("connections", explained ? position : null);
  const mistake = moves[ply] ?? "";
  const scene: Scene = {
    ...position,
    path,
    coordinates: true,
    last: played.at(-1),
    ...stack(
      connections.data && webOf(connections.data),
      point && { shades: { [mistake]: { tone: "bad", strength: 1 } }, labels: { [mistake]: "✕" } },
      point && lineOf(line ?? [], turn),
    ),
  };

  const own = colorOf(game, me.value);
  const side = point ? turn : (own ?? turn);
  const outcome = describeOutcome(result, own);
  const list = (color: Color): string => cellsOf(position.stones, color).join(" ");
  return (
    <main class="desk review">
      <Board scene={scene} label={t().board.diagram(SIZE, list("black"), list("white"))} />
      <div class="panel">
        <div class="row heading">
          <h1>{words.title}</h1>
          <a class="button small" href={linkToGame(moves, ply, game.stones)}>
            {studyTexts().study.title}
          </a>
          <button type="button" class="button small" onClick={() => setExporting(true)}>
            {studyTexts().records.export}
          </button>
        </div>
        {own && <RematchOffer game={game.id} own={own} />}
        <section class="card overview" aria-label={words.chart}>
          <p class="opponents">
            <PlayerLink player={game.black} color="black" />
            <PlayerLink player={game.white} color="white" />
          </p>
          <Chart review={review} moments={story.moments} moves={moves.length} cursor={cursor} />
          <TurningPoints game={game} answer={answer} moments={story.moments} cursor={cursor} />
          {loser && story.summary && <p class="muted fine">{words[story.summary](loser)}</p>}
        </section>
        <section class={point ? "card moment turning" : "card moment"} aria-label={words.moment}>
          <div aria-live="polite">
            {point ? (
              <Mistake cell={mistake} moment={point} line={line ?? []} />
            ) : (
              <>
                <h2>{ply === moves.length ? outcome.headline : words.move(ply)}</h2>
                <p>{ply === moves.length ? outcome.detail : outlook(review, ply)}</p>
              </>
            )}
          </div>
          {explained && <ConnectionWords {...connections} />}
          {/* A game with a bot starts from moves alone. */}
          {!path && !game.stones && (
            <PlayOn
              moves={played}
              color={side}
              level={game.black.level ?? game.white.level}
              primary={point !== undefined}
            >
              {point ? words.tryAgain(side) : words.playOn(side)}
            </PlayOn>
          )}
        </section>
        <MoveList moves={moves} cursor={cursor} finished />
        <div class="row spread">
          <Toggle
            on={shown.value.connections}
            onChange={(connections) => {
              shown.value = { connections };
            }}
          >
            {studyTexts().study.shown.connections}
          </Toggle>
          <a class="button small" href={`/game/${game.id}`}>
            {words.toGame}
          </a>
        </div>
      </div>
      {exporting && <GameExport game={game} onClose={() => setExporting(false)} />}
    </main>
  );
}

function outlook(review: Review | undefined, ply: number): string {
  const step = review?.steps[ply];
  if (!step) return "";
  const best = step.line[0] ? ` · ${studyTexts().review.best(colorAtPly(ply), step.line[0])}` : "";
  return describeChance(step.black_chance) + best;
}

interface PointsProps {
  game: Game;
  answer: Answer<Review>;
  moments: Moment[];
  cursor: Cursor;
}

/** Or, until they are known, how far the engine has come. */
function TurningPoints({ game, answer: { data, error }, moments, cursor }: PointsProps): VNode {
  const words = studyTexts().review;
  const reached = (100 * (data?.steps.filter(Boolean).length ?? 0)) / (game.moves.length + 1);
  return (
    <div class="turning-points" aria-busy={!data?.done && !error}>
      {error && (
        <p class="warning fine" role="alert">
          {error.message}
        </p>
      )}
      {!error && !data?.done && (
        <p class="muted fine">
          <span class="pulse" />{" "}
          {data?.queue_place ? words.queued(data.queue_place) : words.working(Math.round(reached))}
        </p>
      )}
      {data?.done && moments.length === 0 && (
        <p class="muted fine">{game.moves.length > 0 ? words.noMistakes : words.noMoves}</p>
      )}
      {moments.map(({ ply, kind }) => (
        <button
          key={ply}
          type="button"
          class={kind === "lost" ? "button small decisive" : "button small"}
          aria-pressed={cursor.ply === ply}
          title={words[kind]}
          onClick={() => cursor.goTo(ply)}
        >
          <span class={`stone ${colorAtPly(ply)}`} /> {ply + 1}. {game.moves[ply]}
        </button>
      ))}
    </div>
  );
}

function Mistake({ cell, moment, line }: { cell: Cell; moment: Moment; line: Cell[] }): VNode {
  const [words, { ply, kind, from, to }] = [studyTexts().review, moment];
  const [better = "", ...rest] = line;
  return (
    <>
      <h2>
        {words.move(ply + 1)} · {words[kind]}
      </h2>
      <p>
        {words.cost(colorAtPly(ply), cell, from, to)} {words.better(better, rest.join(" "))}
      </p>
    </>
  );
}
