<script lang="ts">
  import { latest } from '$lib/state/latest.svelte.js';
  import type { Run } from '$lib/state/run.svelte.js';
  import { ask } from '$lib/worker/bridge.js';
  import { chunkHolding } from '$lib/worker/chunk-holding.js';
  import type { VariantView } from '$lib/worker/views.js';
  import { count, languageName, SKIP_REASONS } from '../common/words.js';
  import RowReview from './RowReview.svelte';
  import SentenceTable from './SentenceTable.svelte';

  let { run, index, filter }: { run: Run; index: number; filter: string } = $props();

  const SENTENCES_AT_ONCE = 50;
  let wanted = $state({ index: -1, sentences: 0 });
  const most = $derived(wanted.index === index ? wanted.sentences : SENTENCES_AT_ONCE);
  const chunk = $derived(chunkHolding(run.chunks, index)!);
  const result = latest(() => {
    const question = [chunk, index, run.job.settings.source_language, most] as const;
    return ask((engine) => engine.showResult(...question));
  });

  const nameOf = ({ kind, language }: VariantView): string =>
    `${kind === 'translation' ? 'Into' : 'Through'} ${languageName(language)}`;
  const fitsFilter = ({ reasons }: VariantView): boolean =>
    reasons.some((reason) => filter === 'refused' || filter === reason);

  /** The reader's choice holds from note to note, until they choose another filter. */
  let chosen = $state({ name: '', filter: '' });
  const variants = $derived(
    result.value?.variants.toSorted((a, b) => a.kind.localeCompare(b.kind)) ?? [],
  );
  const variant = $derived(
    variants.find((one) => chosen.filter === filter && nameOf(one) === chosen.name) ??
      variants.find(fitsFilter) ??
      variants.at(0),
  );
</script>

{#if result.value}
  {const { title, language, problem, skipped } = $derived(result.value)}
  <div class="row spread">
    <div class="row">
      <h2>{title}</h2>
      {#each variants.length > 1 ? variants : [] as one (nameOf(one))}
        <button
          class="quiet"
          aria-pressed={one === variant}
          onclick={() => (chosen = { name: nameOf(one), filter })}
        >
          {nameOf(one)}
          {#if one.refused > 0}<span class="refused">{one.refused} refused</span>{/if}
        </button>
      {/each}
    </div>
    {#if variant}<RowReview {run} {variant} />{/if}
  </div>
  {#if skipped}
    <p>This note was skipped. {SKIP_REASONS[skipped]} <code class="soft">{skipped}</code></p>
    {#if problem}<p class="soft">{problem}</p>{/if}
  {:else if variant}
    <SentenceTable {variant} {language} reopened={run.reopened} />
    {#if variant.sentencesLeftOut > 0}
      <button class="quiet" onclick={() => (wanted = { index, sentences: most * 2 })}>
        Show more of the {count(variant.sentencesLeftOut, 'other sentence')}
      </button>
    {/if}
  {/if}
{/if}

<style>
  h2 {
    margin-right: 0.5rem;
    overflow-wrap: anywhere;
  }
  button[aria-pressed] {
    border-color: var(--line);
  }
  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .refused {
    color: var(--refuse);
    font-size: 0.85em;
  }
</style>
