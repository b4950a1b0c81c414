// The microphone, and the choice of devices. The fields are those of `WantedDevices` and `DeviceStatus` in the client.

import { playOn } from "./audio.js";

// What the game has not taken after about a second is too old to send.
const MAX_WAITING_BLOCKS = 100;
const RETRY_MS = 2000;
const CLEANING = { echoCancellation: true, noiseSuppression: true, autoGainControl: true };

const media = navigator.mediaDevices;
const status = { microphone: media ? "Closed" : "NeedsHttps", microphones: [], speakers: [] };
let wanted = { is_microphone_open: false, microphone: null };
// The present attempt to listen. One that has been replaced cleans up after itself.
let capture;
let blocks = [];

export function want(json) {
  const before = wanted;
  wanted = JSON.parse(json);
  if (!media) return;
  playOn(wanted.speakers);
  if (wanted.is_listing) list();
  if (wanted.is_microphone_open === before.is_microphone_open && wanted.microphone === before.microphone) return;
  close("Closed");
  if (wanted.is_microphone_open) {
    status.microphone = "Opening";
    open();
  }
}

media?.addEventListener("devicechange", () => wanted.is_listing && list());
// No event says that another program has let go of it.
setInterval(() => !capture && ["Missing", "Unplugged"].includes(status.microphone) && open(), RETRY_MS);
// After a reload, a browser may hold it back until the player has clicked or typed.
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => capture?.context?.resume(), { capture: true });
}

// For a game that has stopped.
export function stop() {
  close("Closed");
}

function release({ stream, context }) {
  stream?.getTracks().forEach((track) => track.stop());
  if (context?.state !== "closed") context?.close();
}

function close(state) {
  release(capture ?? {});
  capture = undefined;
  blocks = [];
  status.microphone = state;
}

async function open() {
  const own = (capture = {});
  const stateIfAbsent = status.microphone === "Unplugged" ? "Unplugged" : "Missing";
  try {
    const deviceId = wanted.microphone ? { exact: wanted.microphone } : undefined;
    own.stream = await media.getUserMedia({ audio: { ...CLEANING, deviceId } });
    // Apart from the one that plays, since a browser may capture only at its own rate.
    own.context = new AudioContext();
    await own.context.audioWorklet.addModule(new URL("capture.js", import.meta.url));
    if (own !== capture) return release(own);
    const mono = { channelCount: 1, channelCountMode: "explicit" };
    own.node = new AudioWorkletNode(own.context, "capture", mono);
    own.node.port.onmessage = ({ data }) => {
      if (own !== capture) return;
      status.microphone = "Open";
      if (blocks.push(data) > MAX_WAITING_BLOCKS) blocks.shift();
    };
    own.source = own.context.createMediaStreamSource(own.stream);
    // The node gives out silence. It is connected so that the browser keeps it running.
    own.source.connect(own.node).connect(own.context.destination);
    own.stream.getTracks()[0].onended = () => own === capture && close("Unplugged");
    // Devices have names only once the microphone has been allowed.
    list();
  } catch (error) {
    console.warn("No microphone:", error);
    if (own === capture) close(error.name === "NotAllowedError" ? "Refused" : stateIfAbsent);
    else release(own);
  }
}

async function list() {
  const devices = await media.enumerateDevices();
  const ofKind = (kind) =>
    devices
      .filter((device) => device.kind === kind && device.label && device.deviceId !== "default")
      .map((device) => ({ id: device.deviceId, name: device.label }));
  status.microphones = ofKind("audioinput");
  status.speakers = "setSinkId" in AudioContext.prototype ? ofKind("audiooutput") : [];
}

export function statusJson() {
  return JSON.stringify(status);
}

export function sampleRate() {
  return capture?.context?.sampleRate ?? 0;
}

export function takeSamples() {
  return Float32Array.from(blocks.splice(0).flatMap((block) => [...block]));
}
