<script lang="ts">
  import { attempt } from '$lib/state/faults.svelte.js';
  import { settings } from '$lib/state/settings.svelte.js';
  import { ask } from '$lib/worker/bridge.js';
  import type { NoteSet, NotesSummary } from '$lib/worker/views.js';
  import { download } from '../common/download.js';
  import Notice from '../common/Notice.svelte';

  let { set, summary }: { set: NoteSet; summary: NotesSummary } = $props();

  const OFFERED_PERCENT = 20;
  const { test_percent, heldout_ids, heldout_texts, heldout_groups } = $derived(settings.current);
  const listed = $derived(heldout_ids.length + heldout_texts.length + heldout_groups.length);
  const unit = $derived(summary.hasGroups ? 'by patient or group' : 'note by note');

  async function downloadTestNotes(): Promise<void> {
    download('test-notes.jsonl', [await ask((engine) => engine.notesFile(set, test_percent))]);
  }
</script>

{#if test_percent > 0}
  <Notice>
    <p>{test_percent}% of the notes are set aside for testing, {unit}. They will give no rows.</p>
    <button onclick={() => attempt(downloadTestNotes)}>Download test notes</button>
    <button class="quiet" onclick={() => settings.change({ test_percent: 0 })}>Undo</button>
  </Notice>
{:else if summary.count > 1 && summary.heldOut + listed === 0}
  <Notice tone="caution">
    <p>
      Nothing is held out. Splitting the rows afterwards would leak: a note and its rewording could
      land on both sides.
    </p>
    <button onclick={() => settings.change({ test_percent: OFFERED_PERCENT })}>
      Set aside {OFFERED_PERCENT}% for testing
    </button>
  </Notice>
{/if}
