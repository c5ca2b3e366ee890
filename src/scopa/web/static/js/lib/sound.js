/** Soft sounds, made on the spot with Web Audio. */

import { settings } from "./settings.js";

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only once the player has touched the page. */
function wake() {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

export function allowSound() {
  // Opening the audio device can take a while, so the tap is answered first.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => setTimeout(wake, 50));
  if (navigator.userActivation?.hasBeenActive) setTimeout(wake);
}

/**
 * @param {AudioContext} context
 * @param {AudioScheduledSourceNode} source @param {AudioNode} output
 * @param {number} delay @param {number} length both in seconds
 * @param {number} volume
 */
function strike(context, source, output, delay, length, volume) {
  const start = context.currentTime + delay;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.012);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + length);
  output.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

/** Card on cloth. @param {AudioContext} context @param {number} frequency @param {number} length */
function rustle(context, frequency, length, delay = 0) {
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * length), context.sampleRate);
  const noise = buffer.getChannelData(0);
  for (let i = 0; i < noise.length; i += 1) noise[i] = Math.random() * 2 - 1;
  const source = new AudioBufferSourceNode(context, { buffer });
  const filtered = source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency }));
  strike(context, source, filtered, delay, length, 0.22);
}

/** Plucked notes, in semitones above the C of 523 Hz. @param {AudioContext} context @param {number[]} notes */
function pluck(context, notes, gap = 0.09) {
  notes.forEach((note, index) => {
    const source = new OscillatorNode(context, { type: "triangle", frequency: 523.25 * 2 ** (note / 12) });
    strike(context, source, source, index * gap, 0.5, 0.07);
  });
}

/** @satisfies {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  deal: (context) => [0, 0.07, 0.14].map((delay) => rustle(context, 3200, 0.07, delay)),
  play: (context) => rustle(context, 1500, 0.1),
  gather: (context) => rustle(context, 2400, 0.28),
  scopa: (context) => pluck(context, [0, 4, 7, 12], 0.07),
  turn: (context) => pluck(context, [2, 7], 0.12),
  count: (context) => pluck(context, [0, 2, 4, 5, 7], 0.16),
  won: (context) => pluck(context, [0, 4, 7, 12, 7, 12, 16], 0.12),
  lost: (context) => pluck(context, [0, -3, -8], 0.2),
};

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (settings.sound && audio?.state === "running") SOUNDS[name](audio);
}
