<script lang="ts">
  import { EXPORT_FORMATS, type ExportFormat } from '$lib/formats/export-formats.js';
  import { messageOf } from '$lib/state/faults.svelte.js';
  import type { Run } from '$lib/state/run.svelte.js';
  import { ask } from '$lib/worker/bridge.js';
  import Dialog from '../common/Dialog.svelte';
  import { download } from '../common/download.js';
  import Notice from '../common/Notice.svelte';

  let { run, onclose }: { run: Run; onclose: () => void } = $props();

  const formats = Object.keys(EXPORT_FORMATS) as ExportFormat[];
  let notices = $state<string[]>([]);

  async function offer(
    make: () => Promise<{ name: string; file: Blob; notices?: string[] }>,
  ): Promise<void> {
    notices = ['Preparing the file…'];
    try {
      const made = await make();
      download(made.name, [made.file]);
      notices = made.notices ?? [];
    } catch (error) {
      notices = [messageOf(error)];
    }
  }

  async function settingsFile(): Promise<{ name: string; file: Blob }> {
    return {
      name: 'settings.json',
      file: new Blob([JSON.stringify(run.job.settings, null, 2), '\n']),
    };
  }

  async function notesFile(
    name: string,
    testPercent?: number,
  ): Promise<{ name: string; file: Blob }> {
    return { name, file: await ask((engine) => engine.notesFile(run.job.notes, testPercent)) };
  }
</script>

<Dialog title="Other formats" {onclose}>
  <div class="stack tight">
    <h3>The rows, for another tool</h3>
    <div class="row">
      {#each formats as format (format)}
        <button onclick={() => offer(() => ask((engine) => engine.exportFile(format, run.chunks)))}>
          {EXPORT_FORMATS[format].title}
        </button>
      {/each}
    </div>
  </div>
  <div class="stack tight">
    <h3>What went into this run</h3>
    <div class="row">
      <button onclick={() => offer(settingsFile)}>Settings</button>
      <button onclick={() => offer(() => notesFile('notes.jsonl'))}>Notes with their labels</button>
      {#if run.job.settings.test_percent > 0}
        <button
          onclick={() => offer(() => notesFile('test-notes.jsonl', run.job.settings.test_percent))}
        >
          Test notes
        </button>
      {/if}
    </div>
  </div>
  {#each notices as notice, at (at)}<Notice tone="caution">{notice}</Notice>{/each}
  <div class="row spread">
    <p class="hint">These files are as sensitive as the notes.</p>
    <button onclick={onclose}>Close</button>
  </div>
</Dialog>
