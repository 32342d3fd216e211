/** Attention takes this many dimensions at a time. */
export const BLOCK = 8;

/**
 * The keys and values of one sentence in one layer. They are stored block by block, and within a
 * block token by token, which is the order in which attention reads them.
 */
export class Memory {
  keys: Float32Array;
  values: Float32Array;

  constructor(
    private readonly width: number,
    public capacity: number,
  ) {
    const size = width * capacity;
    const both = new Float32Array(2 * size);
    [this.keys, this.values] = [both.subarray(0, size), both.subarray(size)];
  }

  /** Stores `count` rows of a stage's output, from `firstRow` on, as the tokens from `position` on. */
  store(
    position: number,
    count: number,
    keys: Float32Array,
    values: Float32Array,
    firstRow: number,
  ): this {
    if (position + count > this.capacity) this.grow();
    const { width, capacity, keys: ownKeys, values: ownValues } = this;
    for (let token = 0; token < count; token++) {
      let from = (firstRow + token) * width;
      for (let to = (position + token) * BLOCK; to < ownKeys.length; to += (capacity - 1) * BLOCK) {
        for (const end = to + BLOCK; to < end; to++, from++) {
          ownKeys[to] = keys[from];
          ownValues[to] = values[from];
        }
      }
    }
    return this;
  }

  private grow(): void {
    const larger = new Memory(this.width, 2 * this.capacity);
    const run = this.capacity * BLOCK;
    for (let from = 0; from < this.keys.length; from += run) {
      larger.keys.set(this.keys.subarray(from, from + run), 2 * from);
      larger.values.set(this.values.subarray(from, from + run), 2 * from);
    }
    Object.assign(this, larger);
  }
}
