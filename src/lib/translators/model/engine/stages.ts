import type { Architecture, Attention, Norm, Stack } from './architecture.js';
import type { Linear } from './exported-weights.js';
import { RowGraph, type Value } from './graph.js';

/**
 * Cuts a stack at each attention, the only place where tokens meet, and gives the graphs in between.
 * Each takes `state` and, after the first, `attended`. It gives the query (and, for self-attention,
 * the key and value) and then the new state if that changed; the last gives the `ends`.
 */
export function* stageGraphs(
  model: Architecture,
  stack: Stack,
  ends: Linear[],
): Generator<Uint8Array> {
  let graph = new RowGraph();
  let inputs = ['state'];
  let state: Value = 'state';

  const before = (norm: Norm): Value =>
    model.normFirst ? graph.norm(state, norm, model.epsilon) : state;

  function addToState(change: Value, norm: Norm): void {
    const sum = graph.node('Add', [state, change]);
    state = model.normFirst ? sum : graph.norm(sum, norm, model.epsilon);
  }

  function cutAt({ norm, output }: Attention, projections: Linear[]): Uint8Array {
    const x = before(norm);
    const outputs = projections.map((weights) => graph.linear(x, weights));
    const finished = graph.encode(inputs, state === 'state' ? outputs : [...outputs, state]);
    [graph, inputs, state] = [new RowGraph(), ['state', 'attended'], 'state'];
    addToState(graph.linear('attended', output), norm);
    return finished;
  }

  for (const { self, cross, feedForward } of stack.layers) {
    yield cutAt(self, [self.query, self.key, self.value]);
    if (cross) yield cutAt(cross, [cross.query]);
    const { norm, up, gate, down } = feedForward;
    const x = before(norm);
    const active = graph.activate(graph.linear(x, up), model.activation);
    const inner = gate ? graph.node('Mul', [active, graph.linear(x, gate)]) : active;
    addToState(graph.linear(inner, down), norm);
  }
  const last = stack.finalNorm ? before(stack.finalNorm) : state;
  yield graph.encode(
    inputs,
    ends.map((weights) => graph.linear(last, weights)),
  );
}
