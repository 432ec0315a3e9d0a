/** The chime that says that an opponent has arrived. */

const NOTES_HZ = [659, 880, 1319];
const NOTE_GAP_S = 0.13;
const RING_S = 0.6;

let audio: AudioContext | null = null;

/** Call during a click. Browsers let a page make sound later only if it began in one. */
export function armAlert(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

export function soundAlert(): void {
  if (!audio) return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * NOTE_GAP_S;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + RING_S);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + RING_S);
  }
}
