import { InferenceSession, Tensor } from 'onnxruntime-web';
import type { Architecture, Embedding } from './architecture.js';
import { attend, type AttentionShape } from './attention.js';
import { Memory } from './memory.js';
import { stageGraphs } from './stages.js';

/** What the decoder remembers of one sentence, layer by layer. */
export interface Context {
  sourceLength: number;
  source: Memory[];
  written: Memory[];
}

/** One token on its way through a stack. */
export interface Cursor {
  token: number;
  position: number;
}

interface Half {
  embedding: Embedding;
  stages: InferenceSession[];
}

async function compile(graphs: Iterable<Uint8Array>): Promise<InferenceSession[]> {
  const sessions = [];
  for (const graph of graphs) {
    // The optimiser finds nothing in these graphs, and memory patterns are kept per batch size.
    const options = { graphOptimizationLevel: 'disabled', enableMemPattern: false } as const;
    sessions.push(await InferenceSession.create(graph, options));
  }
  return sessions;
}

/** Runs a model on any mix of sentences, each at its own position and with no padding. */
export class Network {
  /** What one remembered token costs. */
  readonly bytesPerToken: number;
  private readonly layers: number;

  private constructor(
    private readonly shape: AttentionShape,
    private readonly encoder: Half,
    private readonly decoder: Half,
  ) {
    this.layers = (decoder.stages.length - 1) / 2;
    this.bytesPerToken = 2 * this.layers * shape.width * Float32Array.BYTES_PER_ELEMENT;
  }

  static async build(model: Architecture, shortlist: Int32Array): Promise<Network> {
    const { width, heads, scoreScale, encoder, decoder } = model;
    const memories = decoder.layers.flatMap(({ cross }) => [cross!.key, cross!.value]);
    return new Network(
      { width, heads, scoreScale, offsetBias: undefined },
      {
        embedding: encoder.embedding,
        stages: await compile(stageGraphs(model, encoder, memories)),
      },
      {
        embedding: decoder.embedding,
        stages: await compile(stageGraphs(model, decoder, [model.head(shortlist)])),
      },
    );
  }

  async encode(sentences: number[][]): Promise<Context[]> {
    const { width } = this.shape;
    const shape = { ...this.shape, offsetBias: this.encoder.embedding.offsetBias };
    const cursors = sentences.flatMap((tokens) =>
      tokens.map((token, position) => ({ token, position })),
    );
    let end = 0;
    const firstRows = sentences.map(({ length }) => (end += length) - length);

    const scratch = new Memory(width, Math.max(...sentences.map(({ length }) => length)));
    const ends = await this.run(this.encoder, cursors, (_, [queries, keys, values], out) => {
      sentences.forEach(({ length }, index) => {
        scratch.store(0, length, keys, values, firstRows[index]);
        for (let position = 0; position < length; position++) {
          attend(shape, queries, firstRows[index] + position, position, scratch, length, out);
        }
      });
    });
    const layers = [...Array(this.layers).keys()];
    return sentences.map(({ length }, index) => ({
      sourceLength: length,
      source: layers.map((layer) =>
        new Memory(width, length).store(
          0,
          length,
          ends[2 * layer],
          ends[2 * layer + 1],
          firstRows[index],
        ),
      ),
      written: layers.map(() => new Memory(width, length + 8)),
    }));
  }

  /** The scores of the shortlist for each sentence's next token, row after row. */
  async step(cursors: Cursor[], contexts: Context[]): Promise<Float32Array> {
    const shape = { ...this.shape, offsetBias: this.decoder.embedding.offsetBias };
    const [scores] = await this.run(
      this.decoder,
      cursors,
      (stage, [queries, keys, values], out) => {
        const layer = stage >> 1;
        cursors.forEach(({ position }, row) => {
          const { source, sourceLength, written } = contexts[row];
          if (stage % 2 === 1) {
            return attend(this.shape, queries, row, position, source[layer], sourceLength, out);
          }
          const memory = written[layer].store(position, 1, keys, values, row);
          attend(shape, queries, row, position, memory, position + 1, out);
        });
      },
    );
    return scores;
  }

  /** Frees the runtime's copy of the weights. This version of it has no public way to. */
  async release(): Promise<void> {
    for (const session of [...this.encoder.stages, ...this.decoder.stages]) {
      await (session as unknown as { handler: { dispose(): Promise<void> } }).handler.dispose();
    }
  }

  private embed({ tokens, scale, positions }: Embedding, cursors: Cursor[]): Float32Array {
    const { width } = this.shape;
    const state = new Float32Array(cursors.length * width);
    cursors.forEach(({ token, position }, row) => {
      for (let at = 0; at < width; at++) {
        const meaning = (tokens.bytes[token * width + at] - tokens.zero) * tokens.scales[at];
        const place = positions
          ? (positions.bytes[position * width + at] - positions.zero) * positions.scales[at]
          : 0;
        state[row * width + at] = meaning * scale + place;
      }
    });
    return state;
  }

  private async run(
    { embedding, stages }: Half,
    cursors: Cursor[],
    attendAll: (stage: number, projections: Float32Array[], out: Float32Array) => void,
  ): Promise<Float32Array[]> {
    const matrix = (values: Float32Array): Tensor =>
      new Tensor(values, [cursors.length, this.shape.width]);
    let state = this.embed(embedding, cursors);
    const attended = new Float32Array(state.length);
    for (let stage = 0; ; stage++) {
      const session = stages[stage];
      const results = await session.run({
        state: matrix(state),
        ...(stage > 0 && { attended: matrix(attended) }),
      });
      const outputs = session.outputNames.map((name) => results[name].data as Float32Array);
      if (stage === stages.length - 1) return outputs;
      if (stage > 0) state = outputs.pop()!;
      attendAll(stage, outputs, attended);
    }
  }
}
