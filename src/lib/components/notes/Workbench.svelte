<script lang="ts">
  import { openFiles } from '$lib/state/actions.js';
  import { attempt } from '$lib/state/faults.svelte.js';
  import { latest } from '$lib/state/latest.svelte.js';
  import { notes } from '$lib/state/notes.svelte.js';
  import { settings } from '$lib/state/settings.svelte.js';
  import { ask } from '$lib/worker/bridge.js';
  import type { NoteLine, NoteSet, NotesSummary } from '$lib/worker/views.js';
  import { download } from '../common/download.js';
  import FileButton from '../common/FileButton.svelte';
  import NoteList from '../common/NoteList.svelte';
  import { count, number } from '../common/words.js';
  import SettingsPanel from '../settings/SettingsPanel.svelte';
  import NotePreview from './NotePreview.svelte';
  import ReadingNotices from './ReadingNotices.svelte';
  import SplitOffer from './SplitOffer.svelte';

  let { set, summary }: { set: NoteSet; summary: NotesSummary } = $props();

  const indexes = $derived(Array.from({ length: summary.count }, (_, index) => index));
  const preview = latest(() => {
    const question = [set, notes.selected, settings.current] as const;
    return ask((engine) => engine.previewNote(...question));
  });

  const lineOf = (index: number): Promise<NoteLine> => ask((engine) => engine.noteLine(set, index));

  async function downloadNotes(): Promise<void> {
    download('notes.jsonl', [await ask((engine) => engine.notesFile(set))]);
    notes.labelsUnsaved = false;
  }
</script>

<div class="row spread">
  <div class="row">
    <h1>{count(summary.count, 'note')}</h1>
    {#if summary.heldOut > 0}<p class="hint">
        {number(summary.heldOut)} marked as evaluation data, which gives no rows
      </p>{/if}
  </div>
  <div class="row">
    <button class="quiet" onclick={() => attempt(downloadNotes)}>Download notes with labels</button>
    <FileButton multiple quiet onfiles={openFiles}>Choose other files</FileButton>
  </div>
</div>
<ReadingNotices {summary} />
<SplitOffer {set} {summary} />
<div class={['workbench', { single: summary.count === 1 }]}>
  {#if summary.count > 1}
    <div class="card stack list">
      <NoteList name="Notes" {indexes} load={lineOf} bind:selected={notes.selected} />
    </div>
  {/if}
  <section class="card stack note" aria-label="Selected note">
    {#if preview.value}
      <h2>{preview.value.title}</h2>
      {#if preview.value.problem === null}
        {#key preview.value.index}
          <NotePreview preview={preview.value} index={preview.value.index} />
        {/key}
      {:else}
        <p>This row could not be read. {preview.value.problem}</p>
      {/if}
    {/if}
  </section>
  <SettingsPanel />
</div>

<style>
  .workbench {
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / 16rem minmax(0, 1fr) 24rem;
    gap: 0.8rem;
    min-height: 28rem;
    contain: size;
  }
  .single {
    grid-template-columns: minmax(0, 1fr) 24rem;
  }
  .list {
    padding: 0.5rem;
  }
  .note {
    gap: 0.7rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  @media (width < 1100px) {
    .workbench {
      flex: none;
      grid-template: 34rem auto / 14rem minmax(0, 1fr);
      contain: none;
    }
    .single {
      grid-template: auto auto / minmax(0, 1fr);
    }
    .workbench > :global(:last-child) {
      grid-column: 1 / -1;
    }
  }
  @media (width < 600px) {
    .workbench:not(.single) {
      grid-template: 12rem auto auto / minmax(0, 1fr);
    }
  }
</style>
