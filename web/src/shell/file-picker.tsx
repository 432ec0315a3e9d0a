import "../styles/sheet.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface Props {
  onFile: (file: File) => void;
}

export function FilePicker(props: Props & { label: string; accept?: string }): VNode {
  return (
    <label class="button picker">
      {props.label}
      <input
        type="file"
        accept={props.accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) props.onFile(file);
          // Otherwise the same file could not be picked again once it is corrected.
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

/** A card that takes a dropped file. */
export function DropCard(props: Props & { title: string; children: ComponentChildren }): VNode {
  const [over, setOver] = useState(false);
  return (
    <section
      class={over ? "card panel drop-over" : "card panel"}
      aria-label={props.title}
      onDragOver={(event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        const file = event.dataTransfer?.files[0];
        setOver(false);
        if (!file) return;
        event.preventDefault();
        props.onFile(file);
      }}
    >
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}
