import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../club/fields";
import { write } from "../../net/polling";
import { DropCard, FilePicker } from "../../shell/file-picker";
import { adminTexts } from "./texts";

/** The side of the square that the server redraws a logo into. */
const SIDE = 512;

export function Logo({ logo }: { logo: string | null }): VNode {
  const words = adminTexts().logo;
  const [problem, setProblem] = useState("");
  function send(method: "PUT" | "DELETE", picture?: Blob): void {
    setProblem("");
    write("admin/logo", method, picture).catch((error: Error) => setProblem(error.message));
  }
  // What the browser cannot read goes as it is, and the server says what is wrong with it.
  const upload = async (file: File): Promise<void> =>
    send("PUT", (await toPng(file).catch(() => null)) ?? file);
  return (
    <DropCard title={words.title} onFile={upload}>
      <div class="row">
        <img
          class="logo-preview"
          src={logo ?? "/icon.svg"}
          alt={words.current}
          width="64"
          height="64"
        />
        <FilePicker label={words.choose} accept="image/*" onFile={upload} />
        {logo && <Button onClick={() => send("DELETE")}>{words.remove}</Button>}
      </div>
      <p class="muted fine">{words.hint}</p>
      <p class="said failed" role="alert">
        {problem}
      </p>
    </DropCard>
  );
}

/** The server reads only PNG and JPEG, and a phone's photograph is slow to send at full size. */
async function toPng(file: File): Promise<Blob | null> {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await picture.decode();
    // An SVG file need not have a size.
    const [width, height] = [picture.naturalWidth || SIDE, picture.naturalHeight || SIDE];
    const scale = SIDE / Math.max(width, height);
    const canvas = Object.assign(document.createElement("canvas"), {
      width: Math.ceil(width * scale),
      height: Math.ceil(height * scale),
    });
    const pen = canvas.getContext("2d");
    if (!pen) return null;
    pen.imageSmoothingQuality = "high";
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    return await new Promise((resolve) => canvas.toBlob(resolve));
  } finally {
    URL.revokeObjectURL(picture.src);
  }
}
