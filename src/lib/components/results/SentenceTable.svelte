<script lang="ts">
  import type { VariantView } from '$lib/worker/views.js';
  import Icon from '../common/Icon.svelte';
  import MarkedText from '../common/MarkedText.svelte';
  import Reasons from '../common/Reasons.svelte';
  import { languageName } from '../common/words.js';

  interface Props {
    variant: VariantView;
    language: string;
    /** A reopened run has lost its refused wordings. */
    reopened: boolean;
  }
  let { variant, language, reopened }: Props = $props();
  const roundTrip = $derived(variant.kind === 'backtranslation');
</script>

<table>
  <thead>
    <tr>
      <th>Original</th>
      <th>
        In {languageName(variant.language)}
        {#if roundTrip}<span>(protected items stay as written)</span>{/if}
      </th>
      {#if roundTrip}<th>Back in {languageName(language)}</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each variant.sentences as { status, inRow, reasons, source, pivot, result }, at (at)}
      <tr class={status}>
        <td><MarkedText segments={source} {language} /></td>
        {#if status === 'refused'}
          {#snippet why()}
            <strong><Icon name="refused" /> Refused{roundTrip ? ', original kept' : ''}</strong>
            <div class="reasons"><Reasons {reasons} /></div>
          {/snippet}
          {#if roundTrip}<td>{@render why()}</td>{/if}
          <td>
            {#if result}
              <MarkedText segments={result} />
            {:else if reopened}
              <span class="hint">Refused wording is not kept.</span>
            {/if}
            {#if !roundTrip}<div>{@render why()}</div>{/if}
          </td>
        {:else if status === 'frozen' && roundTrip}
          <td colspan="2" class="hint">All of it is protected, so there was nothing to reword.</td>
        {:else if roundTrip}
          <td class="soft"><MarkedText segments={pivot ?? []} language={variant.language} /></td>
          <td>
            {#if status === 'unchanged'}
              <span class="hint">Came back the same.</span>
            {:else}
              <MarkedText segments={result ?? []} {language} />
            {/if}
          </td>
        {:else}
          <td>
            <MarkedText segments={result ?? source} language={variant.language} />
            {#if !inRow}<p class="hint">
                In no row: it cannot stand without the text around it.
              </p>{/if}
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 0.95rem;
  }
  th {
    color: var(--soft);
    font-size: 0.8rem;
    font-weight: 600;
  }
  th span {
    font-weight: 400;
  }
  th,
  td {
    padding: 0.4rem 0.6rem;
    text-align: left;
    vertical-align: baseline;
  }
  td {
    border-top: 1px solid var(--line);
  }
  .refused {
    background: var(--refuse-wash);
  }
  strong {
    color: var(--refuse);
    font-size: 0.87rem;
  }
  .reasons {
    font-size: 0.87rem;
    overflow-wrap: anywhere;
  }
</style>
