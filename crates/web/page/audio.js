// Plays the blocks that the game mixes, one straight after another. Plain HTTP has no audio worklets.

// The mixer's own, so that blocks meet at a whole sample.
const RATE = 32000;
// Sound is queued this far ahead, by how long the game's frames have lately taken.
const MIN_LEAD_S = 0.06;
const MAX_LEAD_S = 0.5;
const LEAD_IN_FRAMES = 2;
const LEAD_HALF_LIFE_S = 3;
// Sound that starts, or has run dry, begins this far ahead.
const START_S = 0.02;

let context;
let speakers = "";
let leadS = MIN_LEAD_S;
let askedAtS = 0;
let queuedUntilFrame = 0;

// A browser allows sound only once the player has clicked or typed.
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, begin, { capture: true });
}

function begin() {
  if (!context) {
    context = new AudioContext({ sampleRate: RATE });
    playOn(speakers);
  }
  context.resume();
}

// With no id, or one that has gone, it stays on the system's default.
export function playOn(id) {
  speakers = id ?? "";
  if (context?.setSinkId && context.sinkId !== speakers) context.setSinkId(speakers).catch(console.warn);
}

export function wantedFrames() {
  if (context?.state !== "running") return 0;
  const nowS = context.currentTime;
  const frameS = nowS - askedAtS;
  askedAtS = nowS;
  const fadedS = leadS * 0.5 ** (frameS / LEAD_HALF_LIFE_S);
  leadS = Math.min(MAX_LEAD_S, Math.max(MIN_LEAD_S, fadedS, frameS * LEAD_IN_FRAMES));
  if (queuedUntilFrame <= nowS * RATE) queuedUntilFrame = Math.ceil((nowS + START_S) * RATE);
  return Math.max(0, Math.ceil((nowS + leadS) * RATE) - queuedUntilFrame);
}

// The samples are left and right by turns.
export function queue(samples) {
  const buffer = context.createBuffer(2, samples.length / 2, RATE);
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let frame = 0; frame < channel.length; frame++) channel[frame] = samples[2 * frame + side];
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(queuedUntilFrame / RATE);
  queuedUntilFrame += buffer.length;
}
