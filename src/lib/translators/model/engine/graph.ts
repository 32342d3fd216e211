import onnxProto, { type onnx } from 'onnx-proto';
import type { Architecture, Norm } from './architecture.js';
import type { Linear } from './exported-weights.js';

const { AttributeProto, ModelProto, TensorProto } = onnxProto.onnx;
const { FLOAT, INT8, UINT8 } = TensorProto.DataType;
const { INT, INTS, FLOAT: REAL } = AttributeProto.AttributeType;

const EACH_ROW = { name: 'axes', type: INTS, ints: [1] };
const RUNTIME_OPERATORS = ['MatMulIntegerToFloat', 'FastGelu'];

/** The name of a matrix in the graph, with one row per token. */
export type Value = string;

function columnTotals({ rows, columns, bytes, zero, scales }: Linear): Float32Array {
  const totals = new Int32Array(columns);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) totals[column] += bytes[at++];
  }
  return Float32Array.from(totals, (total, column) => (total - rows * zero) * scales[column]);
}

/** Writes an ONNX graph in which no row ever affects another, so that no batch affects a result. */
export class RowGraph {
  private readonly nodes: onnx.INodeProto[] = [];
  private readonly constants: onnx.ITensorProto[] = [];
  private readonly quantised = new Map<Value, { bytes: Value; step: Value; zero: Value }>();

  node(opType: string, input: Value[], ...attribute: onnx.IAttributeProto[]): Value {
    const output = `n${this.nodes.length}`;
    const domain = RUNTIME_OPERATORS.includes(opType) ? 'com.microsoft' : '';
    this.nodes.push({ opType, domain, input, output: [output], attribute });
    return output;
  }

  private constant(values: Float32Array | Int8Array, dims = [values.length]): Value {
    const name = `c${this.constants.length}`;
    const dataType = values instanceof Int8Array ? INT8 : FLOAT;
    const rawData = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.constants.push({ name, dataType, dims, rawData });
    return name;
  }

  private scalar(value: number): Value {
    return this.constant(Float32Array.of(value), []);
  }

  /** The exported graphs take one range for a whole batch; this takes one for each token. */
  private quantise(x: Value): { bytes: Value; step: Value; zero: Value } {
    if (!this.quantised.has(x)) {
      const low = this.node('ReduceMin', [x], EACH_ROW);
      const range = this.node('Sub', [this.node('ReduceMax', [x], EACH_ROW), low]);
      // 254 steps leave room for rounding the zero point; the addend keeps a flat row finite.
      const step = this.node('Div', [
        this.node('Add', [range, this.scalar(1e-6)]),
        this.scalar(254),
      ]);
      const zero = this.node('Floor', [this.node('Div', [low, step])]);
      const halfUp = this.node('Sub', [this.scalar(0.5), zero]);
      const levels = this.node('Add', [this.node('Div', [x, step]), halfUp]);
      const bytes = this.node('Cast', [levels], { name: 'to', type: INT, i: UINT8 });
      this.quantised.set(x, { bytes, step, zero });
    }
    return this.quantised.get(x)!;
  }

  linear(x: Value, weights: Linear): Value {
    const { bytes, step, zero } = this.quantise(x);
    const product = this.node('MatMulIntegerToFloat', [
      bytes,
      this.constant(weights.bytes, [weights.rows, weights.columns]),
      this.scalar(1),
      this.constant(weights.scales),
      '',
      this.constant(Int8Array.of(weights.zero), []),
    ]);
    const shift = this.node('Mul', [zero, this.constant(columnTotals(weights))]);
    const y = this.node('Mul', [this.node('Add', [product, shift]), step]);
    return weights.bias ? this.node('Add', [y, this.constant(weights.bias)]) : y;
  }

  norm(x: Value, { weight, bias }: Norm, epsilon: number): Value {
    return this.node(
      bias ? 'LayerNormalization' : 'SimplifiedLayerNormalization',
      [x, this.constant(weight), ...(bias ? [this.constant(bias)] : [])],
      { name: 'epsilon', type: REAL, f: epsilon },
    );
  }

  activate(x: Value, kind: Architecture['activation']): Value {
    if (kind === 'swish') return this.node('Mul', [x, this.node('Sigmoid', [x])]);
    return this.node(kind === 'relu' ? 'Relu' : 'FastGelu', [x]);
  }

  encode(inputs: Value[], outputs: Value[]): Uint8Array {
    const declare = (name: Value): onnx.IValueInfoProto => ({
      name,
      type: { tensorType: { elemType: FLOAT } },
    });
    return ModelProto.encode({
      irVersion: 7,
      opsetImport: [{ version: 13 }, { domain: 'com.microsoft', version: 1 }],
      graph: {
        name: 'stage',
        node: this.nodes,
        initializer: this.constants,
        input: inputs.map(declare),
        output: outputs.map(declare),
      },
    }).finish();
  }
}
