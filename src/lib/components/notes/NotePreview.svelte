<script lang="ts">
  import type { Range } from '$lib/core/text/range.js';
  import type { ProtectionPreview } from '$lib/worker/views.js';
  import MarkedText from '../common/MarkedText.svelte';
  import { count, number } from '../common/words.js';
  import LabelEditor from './LabelEditor.svelte';
  import { selectedRange } from './selection.js';

  let { preview, index }: { preview: ProtectionPreview; index: number } = $props();

  let note: HTMLElement;
  let selection = $state<Range>();
  const percentFree = $derived(Math.round((100 * preview.freeWords) / Math.max(1, preview.words)));
</script>

<svelte:document
  onselectionchange={() => (selection = selectedRange(note, preview.text) ?? selection)}
/>

<p class="hint">
  <strong>{percentFree}% is free to change</strong>
  ({number(preview.freeWords)} of {count(preview.words, 'word')}). Labelled terms and the
  <span class="protected">grey items</span> are protected: the translator cannot alter them.
</p>
<p class="note" bind:this={note}>
  <MarkedText segments={preview.segments} language={preview.language} />
</p>
{#if preview.shortened}<p class="hint">
    This is the start of the note. All of it will be run.
  </p>{/if}
<LabelEditor {preview} {index} bind:selection />

<style>
  .note {
    padding: 0.9rem 1.1rem;
    border-radius: 10px;
    background: var(--sunken);
    font-size: 1.05rem;
  }
  strong,
  .protected {
    color: var(--ink);
  }
  .protected {
    padding-inline: 0.2em;
    border-radius: 4px;
    background: var(--line);
  }
</style>
