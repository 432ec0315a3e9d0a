import type { VNode } from "preact";
import { playerTexts } from "../../community/player-texts";
import { site } from "../../net/session";
import type { Color, Profile } from "../../protocol";
import { solvedLessons } from "../learn/progress";

/** The levels that a player has beaten, and how far they are with lessons and puzzles. */
export function Learning({ profile, own }: { profile: Profile; own: boolean }): VNode {
  const words = playerTexts().learning;
  // A guest's lessons are kept only in their browser.
  const lessons = Math.max(profile.lessons, own ? solvedLessons().length : 0);
  const figures = [
    [words.lessons, lessons],
    [words.puzzles, profile.puzzles_solved],
    [words.rating, profile.puzzle_rating ?? "–"],
  ];
  return (
    <section class="card learning" aria-labelledby="learning">
      <h2 id="learning">{words.title}</h2>
      <Levels color="black" beaten={profile.levels_beaten.black} />
      <Levels color="white" beaten={profile.levels_beaten.white} />
      <dl>
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt class="muted fine">{name}</dt>
            <dd class="figure">{figure}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Levels({ color, beaten }: { color: Color; beaten: number[] }): VNode {
  const words = playerTexts().learning;
  return (
    <div class="levels">
      <span class="fine">{words.beatenAs[color]}</span>
      <span role="img" aria-label={beaten.join(", ") || words.none}>
        {site.value?.levels.map(({ level }) => (
          <span key={level} class={beaten.includes(level) ? "beaten" : ""}>
            {level}
          </span>
        ))}
      </span>
    </div>
  );
}
