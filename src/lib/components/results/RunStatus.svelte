<script lang="ts">
  import type { Run } from '$lib/state/run.svelte.js';
  import Notice from '../common/Notice.svelte';
  import { count, duration, number } from '../common/words.js';

  let { run }: { run: Run } = $props();
  const soFar = $derived(`${number(run.done)} of ${count(run.total, 'note')}`);
</script>

{#if run.activity === 'running'}
  <div class="card stack tight">
    <div class="row spread">
      <p>
        <strong>Translating and checking…</strong>
        <span class="soft">
          {soFar}{run.secondsLeft === null ? '' : `, about ${duration(run.secondsLeft)} left`}
        </span>
      </p>
      <button onclick={() => run.cancel()}>Cancel</button>
    </div>
    <progress aria-label="Progress" value={run.share}></progress>
  </div>
{:else if !run.result}
  <Notice tone="caution">
    <p>
      <strong>This run is unfinished, so it has no report or fingerprint.</strong>
      {run.interruption} It got through {soFar} and made {count(run.rowCount, 'row')}.
    </p>
    {#if !run.readOnly}<button class="primary" onclick={() => run.proceed()}>Resume</button>{/if}
  </Notice>
{:else if run.interruption}
  <Notice tone="fault">The review could not be applied. {run.interruption}</Notice>
{/if}

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
