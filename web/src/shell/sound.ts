/** The page's few sounds, synthesised so that there is nothing to load. */
import { settings } from "./settings";

/** Notes as hertz, start and length in seconds. */
const SOUNDS = {
  move: [[220, 0, 0.07]],
  turn: [
    [220, 0, 0.07],
    [659, 0.08, 0.22],
    [880, 0.19, 0.34],
  ],
  end: [
    [523, 0, 0.3],
    [659, 0.13, 0.3],
    [784, 0.26, 0.3],
    [1047, 0.39, 0.7],
  ],
} as const;

let audio: AudioContext | null = null;

// Browsers let a page make sound only after a gesture, and a phone's sleep suspends it again.
for (const gesture of ["click", "touchend", "keydown"]) {
  addEventListener(gesture, () => {
    if (!settings.get().sound || !window.AudioContext) return; // Lockdown Mode has none.
    audio ??= new AudioContext();
    audio.resume().catch(() => undefined); // A machine without sound plays in silence.
  });
}

export function playSound(name: keyof typeof SOUNDS): void {
  if (!settings.get().sound || audio?.state !== "running") return;
  for (const [frequency, start, length] of SOUNDS[name]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.14, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
