<script lang="ts">
  import type { Run } from '$lib/state/run.svelte.js';
  import { settings } from '$lib/state/settings.svelte.js';
  import type { VariantView } from '$lib/worker/views.js';

  let { run, variant }: { run: Run; variant: VariantView } = $props();

  const LEFT_OUT = {
    duplicate: 'Left out: another row has the same text.',
    heldout_text: 'Left out: it is too like a held-out note.',
  };
  // A translated row may be only a part of the note, so it is named by how it starts.
  const partial = $derived(variant.kind === 'translation' && variant.rows.length > 0);

  function review(key: string, excluded: boolean): void {
    settings.review(key, excluded);
    void run.setExcluded(key, excluded);
  }
</script>

<ul class={['plain-list hint', { partial }]}>
  {#each variant.rows as { key, excerpt, changedPercent, dropped } (key)}
    {const excluded = $derived(run.excluded.includes(key))}
    <li class="row spread">
      {#if partial}<span class="excerpt" dir="auto">{excerpt}</span>{/if}
      {#if dropped && dropped !== 'excluded'}
        {LEFT_OUT[dropped]}
      {:else}
        {const change = $derived(
          variant.kind === 'translation' ? '' : `, ${changedPercent}% of words changed`,
        )}
        <span>{excluded ? 'Row excluded' : `Row accepted${change}`}</span>
        <button
          class="quiet"
          disabled={!run.result || run.readOnly}
          onclick={() => review(key, !excluded)}
        >
          {excluded ? 'Include this row' : 'Exclude this row'}
        </button>
      {/if}
    </li>
  {:else}
    <li>
      No row: {variant.kind === 'translation' ? 'too little passed' : 'nothing was reworded'}.
    </li>
  {/each}
</ul>

<style>
  .partial {
    width: 100%;
  }
  .excerpt {
    flex: 1 1 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
