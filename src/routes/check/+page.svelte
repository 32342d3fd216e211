<script lang="ts">
  import { EXAMPLES } from '$lib/components/check/examples.js';
  import Verdict from '$lib/components/check/Verdict.svelte';
  import LanguageSelect from '$lib/components/common/LanguageSelect.svelte';
  import { PRIVATE_FIELD } from '$lib/components/common/private-field.js';
  import { checkPair, pair } from '$lib/state/checking.svelte.js';
  import { latest } from '$lib/state/latest.svelte.js';

  const SIDES = [
    ['Original', 'source', 'sourceLanguage'],
    ['Translation or rewording', 'candidate', 'targetLanguage'],
  ] as const;

  const verdict = latest(() =>
    pair.source.trim() && pair.candidate.trim() ? checkPair(pair) : undefined,
  );
</script>

<div class="stack narrow">
  <div>
    <h1>Check a translation</h1>
    <p class="soft">
      Paste any pair, or start from an example and edit it. The guard judges as you type.
    </p>
  </div>
  <div class="row examples" role="group" aria-label="Examples">
    {#each EXAMPLES as example (example.name)}
      <button onclick={() => Object.assign(pair, example.pair)}>{example.name}</button>
    {/each}
  </div>
  <div class="card sides">
    {#each SIDES as [name, text, language] (text)}
      <div class="stack tight">
        <div class="row spread">
          <label class="field-name" for={text}>{name}</label>
          <LanguageSelect
            name="{text === 'source' ? 'From' : 'To'} language"
            bind:value={pair[language]}
          />
        </div>
        <textarea
          id={text}
          rows="4"
          dir="auto"
          lang={pair[language]}
          bind:value={pair[text]}
          {...PRIVATE_FIELD}></textarea>
      </div>
    {/each}
  </div>
  <div role="status" aria-label="Verdict">
    {#if verdict.value}
      <Verdict verdict={verdict.value} />
    {:else}
      <p class="hint">The verdict appears here once both sides have text.</p>
    {/if}
  </div>
</div>

<style>
  .examples {
    font-size: 0.9rem;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: 1rem;
  }
  textarea {
    font-size: 1.1rem;
  }
</style>
