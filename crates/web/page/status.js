// What the page shows in place of the game: its progress, or why it cannot run.

import * as devices from "./devices.js";

const panel = document.querySelector("#status");
const [progress, message, details, button] = ["progress", "p", "pre", "button"].map((tag) => panel.querySelector(tag));
const totalBytes = Number(progress.dataset.bytes);
let receivedBytes = 0;
// They stand in for the words if those cannot be loaded either.
let words = { "cannot-load": "The game could not be loaded.", reload: "Reload" };

export let hasFailed = false;
// What the last frame showed, with `#inspect` in the link.
export let shown = null;

// `scripts/web` gathers the `page-` messages of every language, as lines like `de.ftl:page-reload = Neu laden`.
export async function loadWords() {
  const text = await (await fetch(new URL("words.txt", import.meta.url))).text();
  const lines = [...text.matchAll(/^(.+)\.ftl:page-(\S+) = (.+)$/gm)];
  const primary = (code) => code.split("-")[0];
  const isOffered = (wanted) => lines.some(([, code]) => primary(code) === wanted);
  const language = navigator.languages.map(primary).find(isOffered) ?? "en";
  for (const [, code, key, value] of lines) {
    if (primary(code) === language) words[key] = value;
  }
  document.documentElement.lang = language;
  message.textContent = words.loading;
  progress.value = 0;
}

export function received(bytes) {
  receivedBytes += bytes;
  progress.value = receivedBytes / totalBytes;
  if (receivedBytes >= totalBytes && !hasFailed) message.textContent = words.starting;
}

export function started() {
  panel.hidden = !hasFailed;
  performance.mark("started");
  document.querySelector("#game").focus();
}

// Only the first failure is shown, since the rest follow from it.
export function fail(key, cause = "") {
  if (hasFailed) return;
  hasFailed = true;
  devices.stop();
  console.error(words[key], cause);
  message.textContent = words[key];
  details.textContent = cause;
  button.textContent = words.reload;
  button.onclick = () => location.reload();
  progress.hidden = true;
  panel.hidden = details.hidden = button.hidden = false;
  button.focus();
}

export function stopped(cause) {
  fail("stopped", cause);
}

export function inspect(json) {
  shown = json;
}
