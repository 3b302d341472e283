// Quiet sounds, each made of a few tones.

import { isLoss } from "./board/motion.js";
import { isOn } from "./settings.js";

/** @satisfies {Record<string, [hertz: number, start: number, seconds: number][]>} */
const SOUNDS = {
  move: [[230, 0, 0.07]],
  capture: [
    [330, 0, 0.05],
    [160, 0.055, 0.1],
  ],
  turn: [[660, 0.18, 0.2]],
  end: [
    [392, 0.15, 0.3],
    [523, 0.29, 0.3],
    [659, 0.43, 0.55],
  ],
};
const LOUDNESS = 0.09;
const SILENCE = 0.0001;

/** @type {AudioContext | null} */
let context = null;

/** A browser lets a page make no sound until it has been touched. */
export function allowSounds() {
  const wake = () => {
    if (isOn("sounds")) (context ??= new AudioContext()).resume();
  };
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });
}

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (!context || !isOn("sounds")) return;
  for (const [frequency, start, seconds] of SOUNDS[name]) {
    const [tone, volume] = [new OscillatorNode(context, { type: "triangle", frequency }), new GainNode(context)];
    const time = context.currentTime + start;
    volume.gain.setValueAtTime(LOUDNESS, time).exponentialRampToValueAtTime(SILENCE, time + seconds);
    tone.connect(volume).connect(context.destination);
    tone.start(time);
    tone.stop(time + seconds);
  }
}

/** @param {Transfer[]} transfers */
export function playMove(transfers) {
  play(transfers.some((transfer) => isLoss(transfer, transfers)) ? "capture" : "move");
}
