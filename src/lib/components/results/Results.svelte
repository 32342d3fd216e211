<script lang="ts">
  import { reuse } from '$lib/state/actions.js';
  import type { Saver } from '$lib/state/saver.svelte.js';
  import Fingerprint from '../common/Fingerprint.svelte';
  import Notice from '../common/Notice.svelte';
  import Downloads from './Downloads.svelte';
  import RefusalChart from './RefusalChart.svelte';
  import ResultBrowser from './ResultBrowser.svelte';
  import RunStatus from './RunStatus.svelte';
  import SaveStatus from './SaveStatus.svelte';
  import Summary from './Summary.svelte';

  let { saver }: { saver: Saver } = $props();

  const run = $derived(saver.run);
  let filter = $state('all');
</script>

<div class="row spread">
  <div class="row title">
    <h1>Results</h1>
    {#if !saver.fault}<SaveStatus {saver} />{/if}
    {#if run.reopened}<button class="quiet" onclick={() => reuse(run.job)}>
        Use its notes and settings
      </button>{/if}
  </div>
  <Downloads {run} />
</div>
{#if saver.fault}<SaveStatus {saver} />{/if}
<RunStatus {run} />
{#if run.readOnly}
  <Notice>
    Another version of the app made this run. To resume or review it, run its notes again.
  </Notice>
{/if}
{#if run.result}
  <div class="row spread provenance">
    {#if run.activity}
      <p class="hint" role="status">Working out the new fingerprint…</p>
      <progress aria-label="Progress" value={run.share}></progress>
    {:else}
      <Fingerprint value={run.result.fingerprint} />
    {/if}
    <p class="hint">The rows are as sensitive as the notes. The report holds no text.</p>
  </div>
  <div class="overview">
    <Summary report={run.result.report} />
    <RefusalChart totals={run.result.report.totals} bind:filter />
  </div>
{/if}
{#if run.chunks.length > 0}<ResultBrowser {run} bind:filter />{/if}

<style>
  .title {
    column-gap: 1rem;
  }
  .provenance {
    min-height: 2rem;
    margin-block: -0.3rem;
  }
  .overview {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr));
    gap: 0.8rem;
  }
</style>
