import onnxProto from 'onnx-proto';

/**
 * A Marian model small enough to generate, with the files, node names and quantisation of opus-mt's
 * export. Its weights are set so that it copies the source token by token, replacing listed words.
 * Its graphs hold only the nodes that use weights, which is all that the engine reads.
 */

const WIDTH = 128;
/** The first dimensions carry the position, the rest the token. */
const PLACE = 64;
const CHARACTERS = [
  ..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,;:()/%-'áéíóúñ",
];

function randomSigns(seed) {
  let state = seed;
  return (length) =>
    Array.from({ length }, () => ((state = (state * 48271) % 2147483647) & 1024 ? 1 : -1));
}

class Graph {
  nodes = [];
  constants = [];
  signs = randomSigns(7);

  add(name, dataType, dims, values) {
    this.constants.push({ name, dataType, dims, rawData: new Uint8Array(values.buffer) });
    return name;
  }

  use(opType, node, constant) {
    this.nodes.push({ opType, name: node, input: ['x', constant], output: [`${node}_output_0`] });
  }

  vector(opType, node, values) {
    this.use(
      opType,
      node,
      this.add(`${node}.weight`, 1, [values.length], Float32Array.from(values)),
    );
  }

  table(node, rows) {
    const bytes = Uint8Array.from(rows.flat(), (value) => 120 + 100 * value);
    this.use('Gather', node, this.add(`${node}_quantized`, 2, [rows.length, WIDTH], bytes));
    this.add(`${node}_scale`, 1, [], Float32Array.of(0.01));
    this.add(`${node}_zero_point`, 2, [], Uint8Array.of(120));
  }

  /** Faint noise, plus `gain` from input `wire(column)` to each column. */
  linear(scope, gain = 0, wire = () => -1) {
    const name = `onnx::MatMul_${this.nodes.length}`;
    const bytes = Int8Array.from(this.signs(WIDTH * WIDTH), (sign, at) =>
      gain === 0 ? sign : Math.floor(at / WIDTH) === wire(at % WIDTH) ? 60 : 0,
    );
    this.use(
      'MatMulInteger',
      `${scope}/MatMul_quant`,
      this.add(`${name}_quantized`, 3, [WIDTH, WIDTH], bytes),
    );
    this.add(`${name}_scale`, 1, [WIDTH], new Float32Array(WIDTH).fill(gain / 60 || 0.005));
    this.add(`${name}_zero_point`, 3, [WIDTH], new Int8Array(WIDTH));
    this.vector(
      'Add',
      `${scope}/Add`,
      this.signs(WIDTH).map((sign) => sign / 100),
    );
  }

  norm(scope) {
    this.vector('Mul', `${scope}_layer_norm/Mul`, Array(WIDTH).fill(1));
    this.vector('Add', `${scope}_layer_norm/Add_1`, Array(WIDTH).fill(0));
  }

  attention(scope, copies) {
    const [place, token] = [(column) => column % PLACE, (column) => (column < PLACE ? -1 : column)];
    for (const [name, wire] of Object.entries({ q: place, k: place, v: token, out: token })) {
      this.linear(`${scope}/${name}_proj`, copies ? 3 : 0, wire);
    }
    this.norm(scope);
  }

  stack(scope, tokens, positions, isDecoder) {
    this.table(`${scope}/embed_tokens/Gather`, tokens);
    this.table(`${scope}/embed_positions/Gather`, positions);
    for (const layer of [0, 1]) {
      this.attention(`${scope}/layers.${layer}/self_attn`, false);
      if (isDecoder) this.attention(`${scope}/layers.${layer}/encoder_attn`, layer === 0);
      this.linear(`${scope}/layers.${layer}/fc1`);
      this.linear(`${scope}/layers.${layer}/fc2`);
      this.norm(`${scope}/layers.${layer}/final`);
    }
  }

  encode(isMerged) {
    const branches = ['else_branch', 'then_branch'].map((name) => ({
      name,
      g: { node: this.nodes },
    }));
    const node = isMerged
      ? [{ opType: 'If', name: 'optimum::if', attribute: branches }]
      : this.nodes;
    return onnxProto.onnx.ModelProto.encode({
      graph: { node, initializer: this.constants },
    }).finish();
  }
}

const json = (value) => new TextEncoder().encode(JSON.stringify(value));

/** SentencePiece's format: {1: {1: piece, 2: score}} for each piece. */
function sentencePieces(pieces) {
  const score = new Uint8Array(Float32Array.of(-1).buffer);
  return Uint8Array.from(
    pieces.flatMap((piece) => {
      const text = new TextEncoder().encode(piece);
      return [0x0a, text.length + 7, 0x0a, text.length, ...text, 0x15, ...score];
    }),
  );
}

/** `words` maps a piece of the source, where `_` starts a word, to the piece written for it. */
export function tinyModel(words, { config = {}, extraWeight = false, synonyms = [] } = {}) {
  const entries = Object.entries(words).map((pair) => pair.map((word) => word.replace('_', '▁')));
  const [sources, targets] = [0, 1].map((side) => [
    '▁',
    '▁X',
    '▁Z',
    ...entries.map((pair) => pair[side]),
  ]);
  const pieces = [
    ...new Set(['</s>', '<unk>', ...CHARACTERS, ...sources, ...targets, '>>pt<<', '<pad>']),
  ];
  const signs = randomSigns(1);
  const blank = Array(PLACE).fill(0);
  const tokens = pieces.map((piece) => [...blank, ...(piece === '<pad>' ? blank : signs(PLACE))]);
  const positions = Array.from({ length: 512 }, () => [...signs(PLACE), ...blank]);
  const written = new Map(entries);
  const [word, synonym] = synonyms.map((piece) => pieces.indexOf(piece));
  if (synonym) tokens[synonym] = tokens[word].with(-1, 0);

  const [encoder, decoder] = [new Graph(), new Graph()];
  encoder.stack(
    '',
    pieces.map((piece) => tokens[pieces.indexOf(written.get(piece) ?? piece)]),
    positions,
    false,
  );
  decoder.stack('/model/decoder', tokens, positions, true);
  decoder.vector(
    'Add',
    '/Add',
    pieces.map((piece) => (piece === '<pad>' ? 1000 : 0)),
  );
  if (extraWeight) encoder.norm('/embedding');

  return {
    'config.json': json({
      model_type: 'marian',
      d_model: WIDTH,
      encoder_layers: 2,
      decoder_layers: 2,
      decoder_attention_heads: 2,
      activation_function: 'swish',
      scale_embedding: false,
      vocab_size: pieces.length,
      eos_token_id: 0,
      decoder_start_token_id: pieces.length - 1,
      bad_words_ids: [[pieces.length - 1]],
      ...config,
    }),
    'tokenizer.json': json({
      normalizer: { type: 'Precompiled', precompiled_charsmap: null },
      model: { type: 'Unigram', unk_id: 2, vocab: pieces.map((piece) => [piece, -1]) },
    }),
    'onnx/encoder_model_quantized.onnx': encoder.encode(false),
    'onnx/decoder_model_merged_quantized.onnx': decoder.encode(true),
    'source.spm': sentencePieces(sources),
    'target.spm': sentencePieces(targets),
  };
}
