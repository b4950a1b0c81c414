// What the game asks of its tab. `Browser`, in the client, says what each function is for.

// The game refuses a longer file, and needs only to see that it is longer.
const MAX_CHOSEN_BYTES = 4 * 1024 * 1024 + 1;

let chosen;

// The history's entry outlasts a reload, and a new link is a new entry.
export function rememberGame(game) {
  history.replaceState({ ...history.state, game }, "");
}

export function rememberedGame() {
  return history.state?.game;
}

export function reload() {
  location.reload();
}

// A link that differs only after its `#` loads nothing by itself, and a page back from the cache has lost its sockets.
addEventListener("hashchange", reload);
addEventListener("pageshow", (event) => event.persisted && reload());

export function isFullScreen() {
  return document.fullscreenElement !== null;
}

export function setFullScreen(isOn) {
  (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(console.warn);
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function chooseFile() {
  document.querySelector("input[type=file]")?.remove();
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".ron", hidden: true });
  input.onchange = async () => {
    const [file] = input.files;
    chosen = { name: file.name, bytes: new Uint8Array(await file.slice(0, MAX_CHOSEN_BYTES).arrayBuffer()) };
  };
  document.body.appendChild(input).click();
}

export function takeChosenFile() {
  const file = chosen;
  chosen = undefined;
  return file;
}
