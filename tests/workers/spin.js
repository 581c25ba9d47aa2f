/** @public Keeps its thread busy for that long. */
export function spin(ms) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  return ms;
}
