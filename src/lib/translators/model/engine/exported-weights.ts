import onnxProto, { type onnx } from 'onnx-proto';
import { InputError } from '../../../core/errors.js';

const { ModelProto, TensorProto } = onnxProto.onnx;

/** Eight-bit weights, row by row. A value is `(byte - zero) * scale`, with its column's scale. */
export interface Matrix {
  rows: number;
  columns: number;
  bytes: Int8Array;
  zero: number;
  scales: Float32Array;
}

export interface Linear extends Matrix {
  bias?: Float32Array;
}

export function unexpectedModel(detail: string): InputError {
  return new InputError(
    `The model is not laid out like an int8 ONNX export of opus-mt or flan-t5: ${detail}.`,
  );
}

const shapeOf = (tensor: onnx.ITensorProto): number[] => tensor.dims!.map(Number);

function floatsOf(tensor: onnx.ITensorProto): Float32Array {
  return tensor.rawData!.length > 0
    ? new Float32Array(new Uint8Array(tensor.rawData!).buffer)
    : Float32Array.from(tensor.floatData!);
}

/** Unsigned bytes are shifted by 128, as their zero point is, so that there is one kind of matrix. */
function signedBytesOf(tensor: onnx.ITensorProto): Int8Array {
  const raw = tensor.rawData!.length > 0 ? tensor.rawData! : Uint8Array.from(tensor.int32Data!);
  if (tensor.dataType === TensorProto.DataType.INT8) {
    return new Int8Array(raw.buffer, raw.byteOffset, raw.length);
  }
  const bytes = new Int8Array(raw.length);
  for (let at = 0; at < raw.length; at++) bytes[at] = raw[at] - 128;
  return bytes;
}

/**
 * The weights of one exported graph. They are found through the nodes that use them, which are named
 * after the PyTorch modules: the weights' own names change with the exporter and are mostly numbers.
 */
export class ExportedWeights {
  private readonly constants = new Map<string, onnx.ITensorProto>();
  private readonly uses: { node: string; tensor: onnx.ITensorProto }[] = [];
  private readonly taken = new Set<onnx.ITensorProto>();

  constructor(file: Uint8Array) {
    try {
      this.collect(ModelProto.decode(file).graph!);
    } catch {
      throw unexpectedModel('a file is not ONNX');
    }
  }

  private collect(graph: onnx.IGraphProto): void {
    for (const tensor of graph.initializer!) this.constants.set(tensor.name!, tensor);
    for (const node of graph.node!) {
      for (const input of node.input!) {
        const tensor = this.constants.get(input);
        if (!tensor) continue;
        if (node.opType === 'Identity') this.constants.set(node.output![0], tensor);
        else this.uses.push({ node: `${node.opType}:${node.name}`, tensor });
      }
      // A merged decoder holds the model twice; the branch without a cache uses every weight.
      const branch = node.attribute!.find((attribute) => attribute.name === 'else_branch');
      if (branch) this.collect(branch.g!);
    }
  }

  private find(
    scope: string,
    fits: (shape: number[], name: string) => boolean,
  ): onnx.ITensorProto[] {
    const found = this.uses
      .filter(({ node, tensor }) => node.includes(scope) && fits(shapeOf(tensor), tensor.name!))
      .map(({ tensor }) => tensor);
    for (const tensor of found) this.taken.add(tensor);
    return [...new Set(found)];
  }

  /** The float vectors of one length that a module uses, in order of use. */
  vectors(scope: string, length: number): Float32Array[] {
    const fits = (shape: number[], name: string): boolean =>
      shape.at(-1) === length && !/_(scale|zero_point|quantized)$/.test(name);
    return this.find(scope, fits).map(floatsOf);
  }

  /** The quantised matrix that a module uses, if it has one. */
  optionalMatrix(scope: string, rows?: number, columns?: number): Matrix | undefined {
    const [tensor] = this.find(
      scope,
      (shape, name) =>
        name.endsWith('_quantized') &&
        shape.length === 2 &&
        shape[0] === (rows ?? shape[0]) &&
        shape[1] === (columns ?? shape[1]),
    );
    if (!tensor) return undefined;
    const [height, width] = shapeOf(tensor);
    const [scale, zero] = ['scale', 'zero_point'].map((part) => {
      const companion = this.constants.get(tensor.name!.replace(/quantized$/, part));
      if (!companion) throw unexpectedModel(`the weights of ${scope} have no ${part}`);
      return companion;
    });
    const [bytes, scales, zeros] = [signedBytesOf(tensor), floatsOf(scale), signedBytesOf(zero)];
    if (
      bytes.length !== height * width ||
      (scales.length !== 1 && scales.length !== width) ||
      new Set(zeros).size !== 1
    ) {
      throw unexpectedModel(`the weights of ${scope} are quantised in another way`);
    }
    return {
      rows: height,
      columns: width,
      bytes,
      zero: zeros[0],
      scales: scales.length === width ? scales : new Float32Array(width).fill(scales[0]),
    };
  }

  matrix(scope: string, rows?: number, columns?: number): Matrix {
    const matrix = this.optionalMatrix(scope, rows, columns);
    if (!matrix) throw unexpectedModel(`${scope} has no int8 weights of the expected shape`);
    return matrix;
  }

  linear(scope: string, inputs: number, outputs?: number): Linear {
    const matrix = this.matrix(scope, inputs, outputs);
    return { ...matrix, bias: this.vectors(scope, matrix.columns)[0] };
  }

  /** A weight that nothing took would be a part of the model that we silently left out. */
  requireAllTaken(): void {
    const left = this.uses.find(
      ({ tensor }) =>
        !this.taken.has(tensor) &&
        shapeOf(tensor).some((length) => length >= 32) &&
        !/_(scale|zero_point|transposed_quantized|quantized_transposed)$/.test(tensor.name!),
    );
    if (left)
      throw unexpectedModel(`it has a part that we do not know (${left.node.slice(0, 80)})`);
  }
}
