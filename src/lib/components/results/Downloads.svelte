<script lang="ts">
  import { attempt } from '$lib/state/faults.svelte.js';
  import type { Run } from '$lib/state/run.svelte.js';
  import { ask } from '$lib/worker/bridge.js';
  import { download } from '../common/download.js';
  import Icon from '../common/Icon.svelte';
  import OtherFormats from './OtherFormats.svelte';

  let { run }: { run: Run } = $props();

  let preparing = $state(false);
  let choosingFormat = $state(false);
  const waiting = $derived(run.activity !== null);

  async function downloadRows(): Promise<void> {
    const { chunks, result } = run;
    preparing = true;
    await attempt(async () => {
      const file = await ask((engine) => engine.rowsFile(chunks));
      download(result ? 'rows.jsonl' : 'unfinished-rows.jsonl', [file]);
      run.downloaded = chunks;
    });
    preparing = false;
  }
</script>

<div class="row">
  {#if run.result}
    <button class="primary" disabled={waiting || preparing} onclick={downloadRows}>
      <Icon name="download" /> Download rows.jsonl
    </button>
    <button disabled={waiting} onclick={() => download('report.json', [run.result!.reportJson])}>
      Download report.json
    </button>
    <button disabled={waiting} onclick={() => (choosingFormat = true)}>Other formats</button>
  {:else if run.rowCount > 0 && !waiting}
    <button disabled={preparing} onclick={downloadRows}>
      <Icon name="download" /> Download the rows so far
    </button>
  {/if}
</div>
{#if choosingFormat}<OtherFormats {run} onclose={() => (choosingFormat = false)} />{/if}
