<script lang="ts">
  import { checkPair } from '$lib/state/checking.svelte.js';
  import { latest } from '$lib/state/latest.svelte.js';
  import { REASONS } from '$lib/core/reasons.js';
  import Icon from '../common/Icon.svelte';
  import MarkedText from '../common/MarkedText.svelte';

  const source = 'She reports pain in the left knee.';
  const candidates = [
    'She describes pain in the left knee.',
    'She reports pain in the right knee.',
  ];
  const languages = { sourceLanguage: 'en', targetLanguage: 'en' };
  const verdicts = latest(() =>
    Promise.all(candidates.map((candidate) => checkPair({ source, candidate, ...languages }))),
  );
</script>

<figure aria-label="An example">
  <span class="hint">Original</span>
  <span>{source}</span>
  {#each verdicts.value ?? [] as { accepted, candidate, reasons }, at (at)}
    <strong class={{ accepted }}>
      <Icon name={accepted ? 'accepted' : 'refused'} />
      {accepted ? 'Kept' : 'Refused'}
    </strong>
    <span>
      <MarkedText segments={candidate} />
      {#if !accepted}<span class="hint why">{REASONS[reasons[0]]}</span>{/if}
    </span>
  {/each}
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: 5.5rem 1fr;
    gap: 0.35rem 0.75rem;
    align-content: start;
    align-items: baseline;
    min-height: 7.6rem;
    padding-left: 1rem;
    border-left: 3px solid var(--line);
  }
  strong {
    color: var(--refuse);
    font-size: 0.87rem;
  }
  .accepted {
    color: var(--accent);
  }
  .why {
    display: block;
  }
</style>
