import { lessonTitles } from "./titles";
import "../../styles/learn.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { inFlight, playFirstGame } from "../../lobby/requests";
import { prose } from "../../settings/prose";
import { Icon } from "../../shell/icon";
import { useTitle } from "../../shell/page";
import { ExampleGame } from "../rules/diagram";
import { EXERCISES, type Exercise } from "./exercise";
import { Lesson } from "./lesson";
import { useProgress } from "./progress";

type Step = Exercise["id"] | "play";

/** The first part ends with a step that has no exercise. */
const BASICS: Step[] = [...EXERCISES.filter(({ theme }) => !theme).map(({ id }) => id), "play"];
const TACTICS: Step[] = EXERCISES.filter(({ theme }) => theme).map(({ id }) => id);
const STEPS = [...BASICS, ...TACTICS];

export function LearnPage({ lesson }: { lesson?: string }): VNode {
  return <Course key={lesson} lesson={lesson} />;
}

function Course({ lesson }: { lesson: string | undefined }): VNode {
  const words = prose().learn;
  const { solved, finish } = useProgress();
  // Without a lesson in the address, the course opens at the first one not yet solved.
  const [current] = useState<Step>(
    () =>
      STEPS.find((id) => id === lesson) ??
      EXERCISES.find(({ id }) => !solved.includes(id))?.id ??
      "play",
  );
  const exercise = EXERCISES.find(({ id }) => id === current);
  const part = BASICS.includes(current) ? BASICS : TACTICS;
  const next = STEPS[STEPS.indexOf(current) + 1];
  const textOf = (id: Step): { title: string; text: string } =>
    id === "play" ? words.finish : { ...words.exercises[id], title: lessonTitles()[id] };
  const { title, text } = textOf(current);
  useTitle(`${title} · ${words.title}`);

  return (
    <main class="learn">
      <nav aria-label={words.lessons}>
        <div class="parts">
          {[BASICS, TACTICS].map((steps, index) => (
            <a
              key={steps[0]}
              href={`/learn/${steps.find((id) => !solved.includes(id)) ?? steps[0]}`}
              aria-current={steps === part ? "true" : undefined}
            >
              {words.parts[index]}
            </a>
          ))}
        </div>
        {part.map((id, step) => (
          <a
            key={id}
            href={`/learn/${id}`}
            class={solved.includes(id) ? "solved" : ""}
            title={textOf(id).title}
            aria-label={`${step + 1}. ${textOf(id).title}${solved.includes(id) ? `, ${words.done}` : ""}`}
            aria-current={id === current ? "step" : undefined}
          >
            {solved.includes(id) ? <Icon name="check" /> : step + 1}
          </a>
        ))}
      </nav>
      <div class="lesson-text">
        <p class="muted fine">{words.step(part.indexOf(current) + 1, part.length)}</p>
        <h1>{title}</h1>
        <p>{text}</p>
      </div>
      {exercise ? (
        <Lesson
          exercise={exercise}
          next={next && `/learn/${next}`}
          onSolved={() => finish(exercise.id)}
        />
      ) : (
        <>
          <ExampleGame replayed />
          <div class="feedback">
            <button
              type="button"
              class="button primary large"
              disabled={inFlight.value !== null}
              onClick={playFirstGame}
            >
              {words.finish.button}
            </button>
          </div>
        </>
      )}
    </main>
  );
}
