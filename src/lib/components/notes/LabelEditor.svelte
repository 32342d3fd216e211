<script lang="ts">
  import type { Span } from '$lib/core/notes.js';
  import type { Range } from '$lib/core/text/range.js';
  import { attempt } from '$lib/state/faults.svelte.js';
  import { notes } from '$lib/state/notes.svelte.js';
  import type { ProtectionPreview } from '$lib/worker/views.js';
  import { PRIVATE_FIELD } from '../common/private-field.js';
  import { typedRange } from './selection.js';

  interface Props {
    preview: ProtectionPreview;
    index: number;
    selection: Range | undefined;
  }
  let { preview, index, selection = $bindable() }: Props = $props();

  const MOST_LISTED = 200;
  const USUAL_LABELS = ['CONDITION', 'DRUG', 'SYMPTOM', 'TEST'];
  const known = $derived(notes.loaded!.summary.labels);
  const selected = $derived(selection ? preview.text.slice(selection.start, selection.end) : '');
  let words = $derived(selected);
  let label = $state('');
  const range = $derived(
    words === selected ? selection : typedRange(words.trim(), preview.text, preview.spans),
  );

  const edit = (change: (spans: Span[]) => Span[]): Promise<void> =>
    attempt(() => notes.relabel(index, change));

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!range || !label.trim()) return;
    const text = preview.text.slice(range.start, range.end);
    const start = [...preview.text.slice(0, range.start)].length;
    const span = { start, end: start + [...text].length, label: label.trim(), text, metadata: {} };
    await edit((spans) => [...spans, span]);
    selection = undefined;
    words = '';
  }

  function rename(at: number, input: HTMLInputElement): void {
    const renamed = input.value.trim();
    if (renamed) void edit((spans) => spans.with(at, { ...spans[at], label: renamed }));
    else input.value = preview.spans[at].label;
  }
</script>

<section class="stack tight">
  <h3>Labels</h3>
  <form class="row" onsubmit={add}>
    <input
      class="words"
      aria-label="Words to label"
      placeholder="Select words above, or type them"
      bind:value={words}
      {...PRIVATE_FIELD}
    />
    <input
      class="label"
      aria-label="New label"
      placeholder="Label"
      list="labels"
      required
      bind:value={label}
      {...PRIVATE_FIELD}
    />
    <button disabled={!range}>Add label</button>
  </form>
  {#if words.trim() && !range}<p class="hint" role="status">
      Those words are not in the note.
    </p>{/if}
  <datalist id="labels">
    {#each known.length > 0 ? known.slice(0, MOST_LISTED) : USUAL_LABELS as value (value)}
      <option {value}></option>
    {/each}
  </datalist>
  <ul class="plain-list">
    {#each preview.spans.slice(0, MOST_LISTED) as span, at (at)}
      <li>
        <span dir="auto">{span.text}</span>
        <input
          class="label"
          aria-label="Label of “{span.text}”"
          list="labels"
          value={span.label}
          onchange={(event) => rename(at, event.currentTarget)}
          {...PRIVATE_FIELD}
        />
        <button
          class="quiet"
          aria-label="Remove the label of “{span.text}”"
          onclick={() => edit((spans) => spans.toSpliced(at, 1))}
        >
          Remove
        </button>
      </li>
    {/each}
  </ul>
  {#if preview.spans.length > MOST_LISTED}<p class="hint">
      The first {MOST_LISTED} are listed.
    </p>{/if}
</section>

<style>
  .words {
    flex: 1 1 12rem;
  }
  .label {
    width: 9.5rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: 0.5rem;
    align-items: center;
    padding-block: 0.25rem;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  li input {
    padding-block: 0.15em;
    font-size: 0.85rem;
  }
</style>
