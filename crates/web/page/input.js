// Gives the game the keys and buttons that a browser would act on, but for its shortcuts and function keys.

export function takeInput(canvas) {
  const take = (event) => event.preventDefault();
  const isBrowsers = (event) => event.ctrlKey || event.metaKey || /^F\d+$/.test(event.key);
  canvas.addEventListener("keydown", (event) => isBrowsers(event) || take(event));
  canvas.addEventListener("wheel", (event) => isBrowsers(event) || take(event), { passive: false });
  canvas.addEventListener("contextmenu", take);
  // The side buttons would leave the page, and the middle one would scroll it.
  for (const type of ["mousedown", "mouseup"]) {
    canvas.addEventListener(type, (event) => event.button === 0 || take(event));
  }
  canvas.addEventListener("pointerdown", () => canvas.focus());

  // Plain HTTP has no `navigator.clipboard`, which egui calls all the same.
  navigator.clipboard ??= {
    async writeText(text) {
      const fill = (event) => {
        event.clipboardData.setData("text/plain", text);
        event.preventDefault();
        event.stopPropagation();
      };
      addEventListener("copy", fill, { capture: true });
      document.execCommand("copy");
      removeEventListener("copy", fill, { capture: true });
    },
  };
}
