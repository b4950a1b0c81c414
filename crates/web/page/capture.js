// Runs on the browser's audio thread, and posts what the microphone hears to the page.

// About 10 ms.
const BLOCK_SAMPLES = 512;

class Capture extends AudioWorkletProcessor {
  block = [];

  process([[samples = []]]) {
    this.block.push(...samples);
    if (this.block.length >= BLOCK_SAMPLES) this.port.postMessage(Float32Array.from(this.block.splice(0)));
    return true;
  }
}

registerProcessor("capture", Capture);
