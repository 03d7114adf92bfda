// The game's sounds and vibrations. Every sound is synthesised, so none has to be downloaded.
import { afterPaint } from './after-paint.ts';
import { isOn } from './settings.ts';

/** One part of a sound. It slides from the first pitch to the second, in hertz, as it fades. Noise takes them as its cut-off. */
type Voice = [
  shape: OscillatorType | 'noise',
  pitches: [number, number],
  seconds: number,
  volume: number,
  after?: number,
];

const tune = (pitches: number[], step: number, volume = 0.2): Voice[] =>
  pitches.map((pitch, index) => [
    'triangle',
    [pitch, pitch],
    (index === pitches.length - 1 ? 5 : 2) * step,
    volume,
    index * step,
  ]);

const blast = (after: number, seconds: number): Voice[] => [
  ['noise', [2400, 120], seconds, 0.42, after],
  ['sine', [150, 40], seconds, 0.38, after],
];

/** A vibration is milliseconds on and off, in turn. `beat` is the time in seconds before a cue may follow this one. */
export const CUES = {
  fire: {
    beat: 0,
    vibration: [],
    voices: [
      ['noise', [900, 150], 0.14, 0.3],
      ['sine', [1500, 600], 0.36, 0.05],
    ],
  },
  miss: {
    beat: 0.3,
    vibration: [12],
    voices: [
      ['sine', [260, 720], 0.1, 0.2],
      ['noise', [6000, 1400], 0.5, 0.16, 0.04],
    ],
  },
  hit: { beat: 0.3, vibration: [70], voices: [...blast(0, 0.55), ['square', [420, 310], 0.12, 0.05]] },
  sunk: {
    beat: 0.8,
    vibration: [80, 50, 80, 50, 220],
    voices: [...blast(0, 0.5), ...blast(0.17, 0.5), ...blast(0.36, 1.3), ['sawtooth', [190, 45], 1.4, 0.07, 0.3]],
  },
  win: { beat: 0.8, vibration: [50, 70, 50, 70, 160], voices: tune([392, 523, 659, 784], 0.13) },
  best: { beat: 0.8, vibration: [40, 40, 40, 40, 40, 40, 200], voices: tune([523, 659, 784, 1047, 1319, 1568], 0.09) },
  loss: { beat: 0.8, vibration: [260], voices: tune([330, 294, 220], 0.22) },
  call: { beat: 0.3, vibration: [40, 60, 40], voices: tune([880, 1175], 0.11, 0.14) },
  emote: { beat: 0, vibration: [], voices: tune([990], 0.04, 0.08) },
} satisfies Record<string, { beat: number; vibration: number[]; voices: Voice[] }>;

export type Cue = keyof typeof CUES;

const SILENT = 0.001;
/** A sound that would start later than this after its event is left out. */
const LONGEST_QUEUE_SECONDS = 1.2;

let speaker: AudioContext | undefined;
let noise: AudioBuffer | undefined;
let freeAt = 0;

function makeNoise(audio: AudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  buffer.copyToChannel(
    new Float32Array(buffer.length).map(() => 2 * Math.random() - 1),
    0,
  );
  return buffer;
}

function sound(audio: AudioContext, [shape, [from, to], seconds, volume, after = 0]: Voice, at: number): void {
  const [start, end] = [at + after, at + after + seconds];
  const slide = (parameter: AudioParam, first: number, last: number) =>
    parameter.setValueAtTime(first, start).exponentialRampToValueAtTime(last, end);
  const gain = new GainNode(audio);
  slide(gain.gain, volume, SILENT);
  gain.connect(audio.destination);

  let source: AudioBufferSourceNode | OscillatorNode;
  if (shape === 'noise') {
    noise ??= makeNoise(audio);
    source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
    const filter = new BiquadFilterNode(audio, { type: 'lowpass' });
    slide(filter.frequency, from, to);
    source.connect(filter).connect(gain);
  } else {
    source = new OscillatorNode(audio, { type: shape });
    slide(source.frequency, from, to);
    source.connect(gain);
  }
  source.start(start);
  source.stop(end);
}

export function cue(name: Cue): void {
  const { beat, vibration, voices } = CUES[name];
  // A browser allows neither sound nor vibration until the player has touched the page.
  if (isOn('vibration') && vibration.length > 0 && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(vibration);
  if (!isOn('sound') || speaker?.state !== 'running') return;
  const at = beat > 0 ? Math.max(speaker.currentTime, freeAt) : speaker.currentTime;
  if (at > speaker.currentTime + LONGEST_QUEUE_SECONDS) return;
  freeAt = Math.max(freeAt, at + beat);
  for (const voice of voices) sound(speaker, voice, at);
}

function wakeSpeaker(): void {
  if (!isOn('sound')) return;
  speaker ??= new AudioContext();
  void speaker.resume();
}

/** Opening the speaker is slow, so it waits until the tap's own effect has been painted. */
export function startCues(): void {
  addEventListener('click', () => speaker?.state === 'running' || afterPaint(wakeSpeaker));
}
