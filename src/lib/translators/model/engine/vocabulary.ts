import { PreTrainedTokenizer } from '@xenova/transformers/src/tokenizers.js';
import protobuf from 'protobufjs/minimal.js';
import * as v from 'valibot';
import type { ModelFiles } from '../pack/manifest.js';
import { parseModelJson, type Config } from './config.js';
import { unexpectedModel } from './exported-weights.js';

type Scores = Map<string, number>;
type Splitter = (text: string) => number[];

export const WORD_START = '\u2581';
const UNKNOWN = '<unk>';
/** `<pad>`, which opus-mt lists in bad_words_ids, and `</s>`, `<extra_id_0>`, `>>pt<<`. */
const CONTROL = /^(<[\w/]+>|>>\w+<<)$/;
const RARE_CHARACTER_SCORE = -100;

const TokenizerSchema = v.object({
  model: v.object({
    type: v.literal('Unigram'),
    vocab: v.array(v.tuple([v.string(), v.number()])),
  }),
});

/** A SentencePiece file is a protobuf whose field 1 repeats {1: piece, 2: score}. */
function readSentencePieces(file: Uint8Array): Scores {
  const scores: Scores = new Map();
  const fields = (reader: protobuf.Reader, read: Record<number, () => unknown>): void => {
    while (reader.pos < reader.len) {
      const tag = reader.uint32();
      if (read[tag >>> 3]) read[tag >>> 3]();
      else reader.skipType(tag & 7);
    }
  };
  const model = protobuf.Reader.create(file);
  fields(model, {
    1: () => {
      const entry = protobuf.Reader.create(model.bytes());
      let piece = '';
      fields(entry, {
        1: () => scores.set((piece = entry.string()), 0),
        2: () => scores.set(piece, entry.float()),
      });
    },
  });
  return scores;
}

/**
 * A model's pieces. opus-mt's tokenizer.json merges those of both languages, so it can split a word
 * in a way that the model never saw; each side's own .spm file is used where the model has them.
 */
export class Vocabulary {
  readonly pieces: string[];
  readonly start: number;
  readonly end: number;
  readonly unknown: number;
  /** The only tokens that the model is scored on: those that it was trained to write. */
  readonly shortlist: Int32Array;
  /** Each token's place in the shortlist, or -1. */
  readonly columns: Int32Array;
  readonly splitSource: Splitter;
  readonly splitTarget: Splitter;

  constructor(files: ModelFiles, config: Config) {
    const { vocab } = parseModelJson(
      'tokenizer.json',
      files['tokenizer.json'],
      TokenizerSchema,
    ).model;
    this.pieces = vocab.map(([piece]) => piece);
    this.start = config.decoder_start_token_id;
    this.end = config.eos_token_id;
    // Not tokenizer.json's unk_id, which for opus-mt names an ordinary piece.
    this.unknown = this.pieces.indexOf(UNKNOWN);
    if (this.unknown < 0 || vocab.length > config.vocab_size || this.pieces[this.end] !== '</s>') {
      throw unexpectedModel('tokenizer.json does not belong to config.json');
    }
    const merged: Scores = new Map(vocab);
    const [source, target] = [files['source.spm'], files['target.spm']].map((file) =>
      this.tokensOf(file ? readSentencePieces(file) : merged),
    );
    this.splitSource = this.splitter(source);
    this.splitTarget = files['target.spm'] ? this.splitter(target) : this.splitSource;
    this.shortlist = Int32Array.from([this.end, this.unknown, ...target.keys()]);
    this.columns = new Int32Array(vocab.length).fill(-1);
    this.shortlist.forEach((token, column) => (this.columns[token] = column));
  }

  /** The tokens that ask for a language: opus-mt's `>>pt<<` is one piece, T5's request is words. */
  splitPrefix(prefix: string): number[] {
    if (!CONTROL.test(prefix)) return this.splitSource(prefix);
    if (!this.pieces.includes(prefix)) throw unexpectedModel(`it does not know ${prefix}`);
    return [this.pieces.indexOf(prefix)];
  }

  /** SentencePiece passes on a character that it does not list, so the model may still know it. */
  private tokensOf(scores: Scores): Map<number, number> {
    const tokens = new Map<number, number>();
    this.pieces.forEach((piece, token) => {
      if (CONTROL.test(piece) || (!scores.has(piece) && piece.length !== 1)) return;
      tokens.set(token, scores.get(piece) ?? RARE_CHARACTER_SCORE);
    });
    return tokens;
  }

  private splitter(scores: Map<number, number>): Splitter {
    const tokens = [this.unknown, ...scores.keys()];
    const metaspace = { type: 'Metaspace', replacement: WORD_START, add_prefix_space: true };
    const tokenizer = new PreTrainedTokenizer(
      {
        added_tokens: [],
        normalizer: { type: 'Precompiled' },
        pre_tokenizer: {
          type: 'Sequence',
          pretokenizers: [{ type: 'WhitespaceSplit' }, metaspace],
        },
        post_processor: null,
        decoder: null,
        model: {
          type: 'Unigram',
          unk_id: 0,
          vocab: tokens.map((token) => [this.pieces[token], scores.get(token) ?? 0]),
        },
      },
      {},
    );
    return (text) => tokenizer.encode(text).map((index) => tokens[index]);
  }
}
