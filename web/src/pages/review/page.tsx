import "../../styles/study.css";
import "../../styles/review.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/board";
import { cellsOf, colorAtPly, opponentOf, SIZE, stonesAfter } from "../../board/cells";
import type { Scene } from "../../board/scene";
import { PlayerLink } from "../../game/player-name";
import { colorOf, playerAt } from "../../game/state";
import { describeOutcome, nameOf } from "../../game/words";
import { usePolled } from "../../net/polling";
import { me } from "../../net/session";
import type { Cell, Color, Game, Outcome, Review } from "../../protocol";
import { t } from "../../settings/language";
import { remembered } from "../../settings/remembered";
import { DeadEnd, Loading, useTitle } from "../../shell/page";
import { GameExport } from "../../study/export-sheet";
import { ConnectionWords, Toggle } from "../../study/findings";
import { linkToGame } from "../../study/link";
import { percentOf, webOf } from "../../study/overlays";
import { PlayOn } from "../../study/play-on";
import { studyTexts } from "../../study/texts";
import { useAnswer } from "../../study/use-answer";
import { useCursor } from "../game/cursor";
import { MoveList } from "../game/move-list";
import { Chart } from "./chart";
import { Explanation, Question } from "./explanation";
import { betterMoves, drawQuestion, drawReason, mistakeAt } from "./mistake";
import { OwnPuzzles } from "./own-puzzles";
import { RematchOffer } from "./rematch-offer";
import { tellStory } from "./story";
import { reasonTexts, type Who } from "./texts";
import { TurningPoints } from "./turning-points";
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
  const [played, turn] = [moves.slice(0, ply), colorAtPly(ply)];
  const position = { size: SIZE, stones: stonesAfter(played, game.stones), turn };
  const path = ply === moves.length ? game.winning_path : null;
  const explained = shown.value.connections && !point && !path && !answer.error;
  const connections = useAnswer("connections", explained ? position : null);

  const own = colorOf(game, me.value);
  const who = (color: Color): Who => (color === own ? null : nameOf(playerAt(game, color)));
  // The latest guess at each ply, or null where the player asked to be shown.
  const [guesses, setGuesses] = useState<Record<number, Cell | null>>({});
  const [preview, setPreview] = useState<Cell | null>(null);
  const mistake = point && review && mistakeAt(review, moves, ply);
  const guess = guesses[ply];
  const found = mistake && betterMoves(mistake).find((cell) => cell === guess);
  const asking = mistake?.mover === own && guess !== null && !found;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (guess === null || found) card.current?.scrollIntoView({ block: "nearest" });
  }, [guesses]);

  const scene: Scene = {
    ...position,
    path,
    coordinates: true,
    last: played.at(-1),
    playAs: asking ? turn : undefined,
    ...(connections.data && webOf(connections.data)),
    ...(mistake && (asking ? drawQuestion(mistake) : drawReason(mistake, position.stones))),
  };
  const next = story.moments.find(
    (moment) => moment.ply > ply && (own ?? colorAtPly(moment.ply)) === colorAtPly(moment.ply),
  );
  const side = point ? turn : (own ?? turn);
  const outcome = describeOutcome(result, own);
  const list = (color: Color): string => cellsOf(scene.stones, color).join(" ");
  return (
    <main class="desk review">
      <Board
        scene={scene}
        label={t().board.diagram(SIZE, list("black"), list("white"))}
        {...(asking && {
          onPlay: (cell) => setGuesses({ ...guesses, [ply]: cell }),
          onPreview: setPreview,
        })}
      />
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
            <PlayerLink player={playerAt(game, "black")} color="black" />
            <PlayerLink player={playerAt(game, "white")} color="white" />
          </p>
          <Chart review={review} moments={story.moments} moves={moves.length} cursor={cursor} />
          <p class="muted fine">{reasonTexts().chartKey}</p>
          <TurningPoints moves={moves} answer={answer} moments={story.moments} cursor={cursor} />
          {loser && story.summary && (
            <p class="muted fine">{reasonTexts()[story.summary](who(loser))}</p>
          )}
        </section>
        <section
          ref={card}
          class={point ? "card moment turning" : "card moment"}
          aria-label={words.moment}
        >
          <div aria-live="polite">
            {point && mistake ? (
              <>
                <h2>
                  {words.move(ply + 1)} · {words[point.kind]}
                </h2>
                {asking ? (
                  <Question
                    played={mistake.played}
                    guess={guess ?? undefined}
                    preview={preview}
                    onGiveUp={() => setGuesses({ ...guesses, [ply]: null })}
                  />
                ) : (
                  <Explanation mistake={mistake} moment={point} found={found} who={who} />
                )}
              </>
            ) : (
              <>
                <h2>{ply === moves.length ? outcome.headline : words.move(ply)}</h2>
                <p>{ply === moves.length ? outcome.detail : outlook(review, ply, side, who)}</p>
              </>
            )}
          </div>
          {explained && <ConnectionWords {...connections} />}
          {point && !asking && next && (
            <button
              type="button"
              class="button"
              onClick={() => {
                cursor.goTo(next.ply);
                scrollTo(0, 0);
              }}
            >
              {reasonTexts().nextMistake}
            </button>
          )}
          {/* A game with a bot starts from moves alone. */}
          {!path && !asking && !game.stones && (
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
        <OwnPuzzles puzzles={review?.puzzles ?? []} />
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

/** The chances of `side`, and the best move of whoever is to play. */
function outlook(
  review: Review | undefined,
  ply: number,
  side: Color,
  who: (color: Color) => Who,
): string {
  const [words, step] = [reasonTexts(), review?.steps[ply]];
  if (!step) return "";
  const best = step.line[0] ? ` ${words.best(who(colorAtPly(ply)), step.line[0])}` : "";
  return words.chances(who(side), percentOf(side, step.black_chance)) + best;
}
