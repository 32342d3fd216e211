<script lang="ts">
  import Notice from '$lib/components/common/Notice.svelte';
  import SavedRun from '$lib/components/saved/SavedRun.svelte';
  import { confirmed } from '$lib/state/confirmation.svelte.js';
  import { eraseAll } from '$lib/state/actions.js';
  import { savedRuns } from '$lib/state/saved-runs.svelte.js';
  import { storageIsShared } from '$lib/state/saver.svelte.js';
  import { session } from '$lib/state/session.svelte.js';
  import { onMount } from 'svelte';

  const stored = $derived(savedRuns.records ?? []);
  const onlyInTab = $derived(
    session.savers.flatMap(({ record }) =>
      stored.some(({ id }) => id === record.id) ? [] : record,
    ),
  );

  onMount(() => savedRuns.refresh());

  async function erase(): Promise<void> {
    const detail = 'Every saved run, every model and the notes in this tab will be gone for good.';
    if (await confirmed({ title: 'Erase everything?', detail, action: 'Erase it all' })) {
      await eraseAll();
    }
  }
</script>

<div class="stack narrow">
  <div class="row spread">
    <div>
      <h1>Saved runs</h1>
      <p class="soft">
        {storageIsShared
          ? 'Reports are saved in this browser as they are. Notes and rows need a passphrase.'
          : 'Runs are saved in this browser, with their notes and rows.'}
      </p>
    </div>
    <button class="danger" onclick={erase}>Erase everything</button>
  </div>
  {#if savedRuns.fault}<Notice tone="caution">{savedRuns.fault}</Notice>{/if}
  <ul class="plain-list stack tight" aria-label="Saved runs">
    {#each [...onlyInTab, ...stored] as record (record.id)}
      <SavedRun {record} stored={stored.includes(record)} />
    {/each}
  </ul>
  {#if savedRuns.records && stored.length + onlyInTab.length === 0}
    <p class="card soft">No run is saved here.</p>
  {/if}
</div>
