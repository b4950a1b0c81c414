// Downloads the game and starts it. The game reaches the page through `witchOne`.

import * as audio from "./audio.js";
import * as devices from "./devices.js";
import instantiate, { start, wake } from "./game.js";
import { takeInput } from "./input.js";
import * as status from "./status.js";
import * as storage from "./storage.js";
import * as tab from "./tab.js";

globalThis.witchOne = { audio, devices, status, storage, tab };

// The file is unpacked here, since few sites compress a file of this kind and size themselves.
async function download() {
  const response = await fetch(new URL("game.bin", import.meta.url));
  if (!response.ok) throw new Error(`game.bin: HTTP ${response.status}`);
  const count = new TransformStream({
    transform(chunk, output) {
      status.received(chunk.length);
      output.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(count).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

async function play() {
  await status.loadWords();
  if (!hasWebGl()) return status.fail("no-webgl");
  const [site, hasStorage] = await Promise.all([
    fetch("site.json").then((response) => response.text()),
    storage.open(),
    instantiate({ module_or_path: download() }),
  ]);
  const canvas = document.querySelector("#game");
  takeInput(canvas);
  canvas.addEventListener("webglcontextlost", () => status.stopped("the browser took its graphics away"));
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && status.stopped(event.message));

  const isInspected = new URLSearchParams(location.hash.slice(1)).has("inspect");
  start(location.href, site, tab.rememberedGame(), [...navigator.languages], hasStorage, isInspected);
  requestAnimationFrame(function frame() {
    if (status.hasFailed) return;
    requestAnimationFrame(frame);
    wake();
  });
}

play().catch((error) => status.fail("cannot-load", String(error)));
