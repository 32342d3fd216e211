<script lang="ts">
  import { showView } from '$lib/state/navigation.js';
  import { confirmed } from '$lib/state/confirmation.svelte.js';
  import { attempt } from '$lib/state/faults.svelte.js';
  import { savedRuns } from '$lib/state/saved-runs.svelte.js';
  import { session } from '$lib/state/session.svelte.js';
  import type { RunRecord } from '$lib/storage/database.js';
  import { download } from '../common/download.js';
  import Icon from '../common/Icon.svelte';
  import Passphrase from '../common/Passphrase.svelte';
  import { PRIVATE_FIELD } from '../common/private-field.js';
  import { count } from '../common/words.js';

  let { record, stored }: { record: RunRecord; stored: boolean } = $props();

  let renaming = $state(false);
  let unlocking = $state(false);
  let name = $derived(record.name);
  const held = $derived(session.savers.find((saver) => saver.record.id === record.id));
  const started = $derived(
    new Date(record.started_at).toLocaleString('en-GB', {
      dateStyle: 'medium',
      timeStyle: 'short',
    }),
  );
  const progress = $derived(
    record.report
      ? count(JSON.parse(record.report).totals.rows, 'row')
      : held?.run.result
        ? count(held.run.rowCount, 'row')
        : 'Unfinished',
  );

  async function open(passphrase?: string): Promise<void> {
    if (held) session.show(held);
    else await session.open(record, passphrase);
    await showView('results');
  }

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    renaming = false;
    void attempt(() => savedRuns.rename(record, name.trim()));
  }

  async function remove(): Promise<void> {
    const detail = `“${record.name}” will be gone from this browser for good.`;
    if (await confirmed({ title: 'Delete this run?', detail, action: 'Delete the run' })) {
      await attempt(() => session.delete(record));
    }
  }
</script>

<li class="card row spread">
  <div class="about">
    {#if renaming}
      <form class="row" onsubmit={rename}>
        <input
          aria-label="Name"
          required
          bind:value={name}
          {...PRIVATE_FIELD}
          {@attach (input) => input.select()}
        />
        <button>Save the name</button>
        <span class="hint">Names are not encrypted.</span>
      </form>
    {:else}
      <h2>{record.name}</h2>
    {/if}
    <p class="hint">
      {started} · {progress}
      {#if held && !held.upToDate}
        · Rows only in this tab
      {:else if record.content === 'sealed'}
        · <Icon name="lock" /> Locked
      {:else if record.content === 'none'}
        · Report only
      {/if}
    </p>
    {#if record.fingerprint}<code class="hint">{record.fingerprint}</code>{/if}
  </div>
  <div class="row">
    {#if held || record.content !== 'none'}
      <button onclick={() => (record.salt && !held ? (unlocking = true) : attempt(open))}>
        Open
      </button>
    {/if}
    {#if record.report}
      <button class="quiet" onclick={() => download('report.json', [record.report!])}>
        Report
      </button>
    {/if}
    {#if stored}<button class="quiet" onclick={() => (renaming = !renaming)}>Rename</button>{/if}
    <button class="quiet danger" onclick={remove}>Delete</button>
  </div>
  {#if unlocking}<Passphrase purpose="open" use={open} onclose={() => (unlocking = false)} />{/if}
</li>

<style>
  .about {
    flex: 1 1 32rem;
    overflow-wrap: anywhere;
  }
  code {
    font-size: 0.75rem;
  }
</style>
