/**
 * Holds the next run still after its first chunk of results, so that a test can make it fail in the
 * middle however fast the machine is. Gives the worker.
 */
export async function stallAfterFirstChunk(page) {
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const Real = CompressionStream;
    const BLOBS_PER_CHUNK = 3;
    let made = 0;
    self.CompressionStream = function (format) {
      if (++made <= BLOBS_PER_CHUNK) return new Real(format);
      return new TransformStream({ transform: () => new Promise(() => {}) });
    };
  });
  return worker;
}
