import "../../styles/learn.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { inFlight, playFirstGame } from "../../lobby/requests";
import { prose } from "../../settings/prose";
import { Icon } from "../../shell/icon";
import { useTitle } from "../../shell/page";
import { ExampleGame } from "../rules/diagram";
import { EXERCISES } from "./exercise";
import { Lesson } from "./lesson";
import { useProgress } from "./progress";

/** The last step has no exercise. */
const STEPS = [...EXERCISES.map(({ id }) => id), "play"] as const;

export function LearnPage({ lesson }: { lesson?: string }): VNode {
  return <Course key={lesson} lesson={lesson} />;
}

function Course({ lesson }: { lesson: string | undefined }): VNode {
  const words = prose().learn;
  const { solved, finish } = useProgress();
  // Without a lesson in the address, the course opens at the first one not yet solved.
  const [index] = useState(() => {
    const asked = (STEPS as readonly unknown[]).indexOf(lesson);
    return asked < 0 ? STEPS.findIndex((id) => !solved.includes(id)) : asked;
  });
  const exercise = EXERCISES[index];
  const textOf = (id: (typeof STEPS)[number]): { title: string; text: string } =>
    id === "play" ? words.finish : words.exercises[id];
  const { title, text } = textOf(exercise?.id ?? "play");
  useTitle(`${title} · ${words.title}`);

  return (
    <main class="learn">
      <nav aria-label={words.lessons}>
        {STEPS.map((id, step) => (
          <a
            key={id}
            href={`/learn/${id}`}
            class={solved.includes(id) ? "solved" : ""}
            title={textOf(id).title}
            aria-label={`${step + 1}. ${textOf(id).title}${solved.includes(id) ? `, ${words.done}` : ""}`}
            aria-current={step === index ? "step" : undefined}
          >
            {solved.includes(id) ? <Icon name="check" /> : step + 1}
          </a>
        ))}
      </nav>
      <div class="lesson-text">
        <p class="muted fine">{words.step(index + 1, STEPS.length)}</p>
        <h1>{title}</h1>
        <p>{text}</p>
      </div>
      {exercise ? (
        <Lesson
          exercise={exercise}
          next={`/learn/${STEPS[index + 1]}`}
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
