<script lang="ts">
  import type { RunResult } from '$lib/core/augment/run.js';
  import type { Report } from '$lib/core/report/report.js';
  import { latest } from '$lib/state/latest.svelte.js';
  import { ask } from '$lib/worker/bridge.js';
  import Fingerprint from '../common/Fingerprint.svelte';
  import Icon from '../common/Icon.svelte';

  let { expected, actual }: { expected: Report; actual: RunResult } = $props();

  const differing = latest(() => {
    const reports = [expected, actual.report] as const;
    return ask((engine) => engine.differingParts(...reports));
  });
</script>

{#if differing.value}
  {const matches = $derived(differing.value.length === 0)}
  <div class={['card stack tight', { matches }]} role="status">
    <h2 class="row">
      <Icon name={matches ? 'accepted' : 'refused'} />
      {matches ? 'It matches' : 'It differs'}
    </h2>
    <p>
      {#if matches}
        The same notes and settings gave the same rows, byte for byte.
      {:else}
        What differs: <strong>{differing.value.join(', ')}</strong>.
      {/if}
    </p>
    <Fingerprint value={actual.fingerprint} />
  </div>
{/if}

<style>
  .card {
    background: var(--refuse-wash);
  }
  h2 {
    color: var(--refuse);
    font-size: 1.4rem;
  }
  .matches {
    background: var(--accent-wash);

    & h2 {
      color: var(--accent);
    }
  }
</style>
