/** The site's sounds. They are computed, so there is nothing to load. */

import { settings } from "../settings/settings";

/** Notes in hertz. */
const TUNES = {
  arrival: [659, 880, 1319],
  lowTime: [988, 988, 988],
  won: [523, 659, 784],
  over: [440, 349],
};
const NOTE_GAP_S = 0.13;
const RING_S = 0.6;
const CLACK_S = 0.09;
/** A stone on wood: each partial's hertz, loudness and rate of decay. */
const CLACK = [
  [230, 0.3, 55],
  [780, 0.25, 90],
  [1950, 0.2, 170],
  [3400, 0.12, 320],
] as const;

let audio: AudioContext | null = null;

/** Browsers let a page make sound only after a press, and a phone suspends it when it is locked. */
export function allowSound(): void {
  function wake(): void {
    if (!settings.peek().sound || !globalThis.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  }
  // Opening the audio device can take longer than a frame, so what was pressed is drawn first.
  const soon = (): unknown => requestAnimationFrame(() => setTimeout(wake));
  for (const type of ["click", "keydown"]) addEventListener(type, soon, { capture: true });
}

export function playSound(name: keyof typeof TUNES | "stone"): void {
  if (!audio || !settings.peek().sound) return;
  if (name === "stone") clack(audio);
  else for (const [index, hertz] of TUNES[name].entries()) ring(audio, hertz, index * NOTE_GAP_S);
}

function clack(context: AudioContext): void {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, CLACK_S * sampleRate, sampleRate);
  const samples = buffer.getChannelData(0);
  for (const [hertz, loudness, decay] of CLACK) {
    samples.forEach((sample, index) => {
      const at = index / sampleRate;
      samples[index] =
        sample + loudness * Math.sin(2 * Math.PI * hertz * at) * Math.exp(-decay * at);
    });
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

function ring(context: AudioContext, frequency: number, delay: number): void {
  const start = context.currentTime + delay;
  const note = new OscillatorNode(context, { frequency });
  const volume = new GainNode(context);
  volume.gain.setValueAtTime(0.18, start).exponentialRampToValueAtTime(0.001, start + RING_S);
  note.connect(volume).connect(context.destination);
  note.start(start);
  note.stop(start + RING_S);
}
