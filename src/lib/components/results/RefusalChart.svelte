<script lang="ts">
  import { REASONS, type ReasonCode } from '$lib/core/reasons.js';
  import type { Tally } from '$lib/core/report/report.js';
  import { number } from '../common/words.js';

  let { totals, filter = $bindable() }: { totals: Tally; filter: string } = $props();

  const bars = $derived(
    (Object.entries(totals.reason_counts) as [ReasonCode, number][]).sort((a, b) => b[1] - a[1]),
  );
</script>

<section class="card stack tight" aria-labelledby="refusals">
  <h2 id="refusals">Refusals by reason</h2>
  {#if bars.length > 0}
    <ul class="plain-list">
      {#each bars as [reason, amount] (reason)}
        <li>
          <button
            title={reason}
            aria-pressed={filter === reason}
            onclick={() => (filter = filter === reason ? 'all' : reason)}
          >
            <span>{REASONS[reason]}</span>
            <span class="bar" style:width="{(100 * amount) / bars[0][1]}%"></span>
            <strong>{number(amount)}</strong>
          </button>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="soft">
      No sentence was refused. To see the guard at work,
      <a href="#/check">give it a wrong dose</a>.
    </p>
  {/if}
</section>

<style>
  ul {
    max-height: 7rem;
    overflow-y: auto;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 22% minmax(2rem, auto);
    justify-items: start;
    width: 100%;
    padding: 0.15em 0.4em;
    border: 0;
    border-radius: 6px;
    outline-offset: -2px;
    font-size: 0.87rem;
    font-weight: 400;
    text-align: left;
    white-space: normal;

    &[aria-pressed='true'] {
      background: var(--accent-wash);
    }
  }
  .bar {
    min-width: 3px;
    height: 0.6rem;
    border-radius: 3px;
    background: var(--refuse);
    opacity: 0.8;
  }
  strong {
    justify-self: end;
    font-variant-numeric: tabular-nums;
  }
</style>
