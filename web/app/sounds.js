/** Quiet sounds, each made of a few struck tones. */
import { preferences } from "./preferences.js";

/** @typedef {[hertz: number, delay: number, seconds: number]} Stroke */

/** @satisfies {Record<string, Stroke[]>} */
const SOUNDS = {
  move: [[210, 0, 0.07]],
  capture: [
    [330, 0, 0.05],
    [180, 0.06, 0.09],
  ],
  check: [
    [210, 0, 0.07],
    [784, 0.07, 0.25],
  ],
  "low-time": [
    [1047, 0, 0.05],
    [1047, 0.18, 0.05],
    [1047, 0.36, 0.05],
  ],
  end: [
    [523, 0.2, 0.4],
    [392, 0.38, 0.4],
    [262, 0.56, 0.8],
  ],
};
/** A wooden bar's first overtone is this many times its note, and dies away sooner. */
const OVERTONE = 2.76;
const LOUDNESS = 0.16;

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  // A browser keeps a page silent until it has been pressed, and would then play all at once.
  if (preferences.sound === "off" || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  audio.resume();
  for (const [hertz, delay, seconds] of SOUNDS[name]) {
    strike(audio, [hertz, delay, seconds], LOUDNESS);
    strike(audio, [hertz * OVERTONE, delay, seconds / 2], LOUDNESS / 3);
  }
}

/**
 * @param {AudioContext} context
 * @param {Stroke} stroke
 * @param {number} loudness
 */
function strike(context, [frequency, delay, seconds], loudness) {
  const tone = new OscillatorNode(context, { frequency });
  const [envelope, start] = [new GainNode(context), context.currentTime + delay];
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + 0.002)
    .exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(envelope).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}
