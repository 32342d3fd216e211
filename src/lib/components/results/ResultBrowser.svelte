<script lang="ts">
  import { REASONS, type ReasonCode } from '$lib/core/reasons.js';
  import { latest } from '$lib/state/latest.svelte.js';
  import type { Run } from '$lib/state/run.svelte.js';
  import { ask } from '$lib/worker/bridge.js';
  import { chunkHolding } from '$lib/worker/chunk-holding.js';
  import type { NoteLine } from '$lib/worker/views.js';
  import NoteList from '../common/NoteList.svelte';
  import { PRIVATE_FIELD } from '../common/private-field.js';
  import { count } from '../common/words.js';
  import { FILTERS, markedWith, search } from './filtering.js';
  import NoteResult from './NoteResult.svelte';

  let { run, filter = $bindable() }: { run: Run; filter: string } = $props();

  let query = $state('');
  let chosen = $state(0);
  const reasons = $derived(
    Object.keys(run.result?.report.totals.reason_counts ?? {}) as ReasonCode[],
  );
  const found = latest((signal) => search(run.chunks, query.trim(), signal));
  const indexes = $derived(markedWith(run.chunks, filter, found.value));
  const selected = $derived(indexes.includes(chosen) ? chosen : indexes[0]);

  const lines = new WeakMap<object, Promise<NoteLine>[]>();

  /** The same promise each time, so that a line does not blink when more results arrive. */
  function lineOf(index: number): Promise<NoteLine> {
    const chunk = chunkHolding(run.chunks, index)!;
    if (!lines.has(chunk)) lines.set(chunk, []);
    return (lines.get(chunk)![index - chunk.first] ??= ask((engine) =>
      engine.resultLine(chunk, index),
    ));
  }
</script>

<div class="browser">
  <section class="card stack tight side" aria-label="Notes of this run">
    <input
      type="search"
      aria-label="Search"
      placeholder="Search"
      bind:value={query}
      {...PRIVATE_FIELD}
    />
    <select aria-label="Show" bind:value={filter}>
      {#each Object.entries(FILTERS) as [value, name] (value)}<option {value}>{name}</option>{/each}
      {#each reasons as value (value)}<option {value}>Refused: {REASONS[value]}</option>{/each}
    </select>
    <NoteList
      name="Results by note"
      {indexes}
      load={lineOf}
      bind:selected={() => selected, (index) => (chosen = index)}
    />
    <p class="hint" role="status">{count(indexes.length, 'note')}. Move with ↑ and ↓.</p>
  </section>
  <section class="card stack tight" aria-label="Selected note">
    {#if selected === undefined}
      <p class="soft">No note matches.</p>
    {:else}
      <NoteResult {run} {filter} index={selected} />
    {/if}
  </section>
</div>

<style>
  .browser {
    display: grid;
    grid-template-columns: 18rem minmax(0, 1fr);
    gap: 0.8rem;
  }
  .side {
    position: sticky;
    top: 0.8rem;
    max-height: calc(100vh - 1.6rem);
    padding: 0.7rem;
    contain: size;
  }
  section {
    min-height: max(24rem, 100vh - 22.5rem);
  }
  @media (width < 1000px) {
    .browser {
      grid-template-columns: minmax(0, 1fr);
    }
    .side {
      position: static;
      height: 20rem;
    }
    section {
      min-height: 0;
    }
  }
</style>
