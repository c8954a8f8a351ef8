/** Short enough for the page to keep up with the keyboard. */
const SLICE_MS = 12;

/** Runs a generator a slice at a time, from now on. Returns the function that stops it. */
export function inSlices(
  work: Iterator<unknown>,
  afterSlice: (isDone: boolean, error?: unknown) => void,
): () => void {
  // Unlike a timer, a message is not held back.
  const { port1, port2 } = new MessageChannel();
  const stop = () => {
    port1.onmessage = null;
    port1.close();
  };
  port1.onmessage = () => {
    const until = performance.now() + SLICE_MS;
    let isDone = false;
    let failure: unknown;
    try {
      do isDone = work.next().done === true;
      while (!isDone && performance.now() < until);
    } catch (error) {
      [isDone, failure] = [true, error];
    }
    if (isDone) stop();
    else port2.postMessage(null);
    afterSlice(isDone, failure);
  };
  port2.postMessage(null);
  return stop;
}
