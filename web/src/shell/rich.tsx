import type { VNode } from "preact";

const MARKUP = /(\*\*.+?\*\*|`.+?`|\[.+?\]\(.+?\))/;

/** A language file's text, with its [links](/path), **bold** and `code`. Never pass a user's. */
export function Rich({ text }: { text: string }): VNode {
  const parts = text.split(MARKUP).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("**")) return <strong key={index}>{part.slice(2, -2)}</strong>;
    if (part.startsWith("`")) return <code key={index}>{part.slice(1, -1)}</code>;
    const [label, href] = part.slice(1, -1).split("](");
    return (
      <a key={index} href={href}>
        {label}
      </a>
    );
  });
  return <>{parts}</>;
}
