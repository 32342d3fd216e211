<script lang="ts">
  import { latest } from '$lib/state/latest.svelte.js';
  import type { Run } from '$lib/state/run.svelte.js';
  import { ask } from '$lib/worker/bridge.js';
  import { chunkHolding } from '$lib/worker/chunk-holding.js';
  import { count, languageName, SKIP_REASONS } from '../common/words.js';
  import RowReview from './RowReview.svelte';
  import SentenceTable from './SentenceTable.svelte';

  let { run, index }: { run: Run; index: number } = $props();

  const SENTENCES_AT_ONCE = 50;
  let wanted = $state({ index: -1, sentences: 0 });
  const most = $derived(wanted.index === index ? wanted.sentences : SENTENCES_AT_ONCE);
  const chunk = $derived(chunkHolding(run.chunks, index)!);
  const result = latest(() => {
    const question = [chunk, index, run.job.settings.source_language, most] as const;
    return ask((engine) => engine.showResult(...question));
  });
</script>

{#if result.value}
  {const { title, language, problem, skipped, variants } = $derived(result.value)}
  {#if skipped}
    <h2>{title}</h2>
    <p>This note was skipped. {SKIP_REASONS[skipped]} <code class="soft">{skipped}</code></p>
    {#if problem}<p class="soft">{problem}</p>{/if}
  {/if}
  {#each variants as variant (variant.kind + variant.language)}
    <div class="stack tight">
      <div class="row spread">
        <h2>
          {title}
          <span class="hint">
            {variant.kind === 'translation' ? 'translated into' : 'back-translated through'}
            {languageName(variant.language)}
          </span>
        </h2>
        <RowReview {run} {variant} />
      </div>
      <SentenceTable {variant} {language} />
      {#if variant.sentencesLeftOut > 0}
        <button class="quiet" onclick={() => (wanted = { index, sentences: most * 2 })}>
          Show more of the {count(variant.sentencesLeftOut, 'other sentence')}
        </button>
      {/if}
    </div>
  {/each}
{/if}

<style>
  h2 {
    overflow-wrap: anywhere;
  }
  h2 span {
    margin-left: 0.4em;
  }
</style>
