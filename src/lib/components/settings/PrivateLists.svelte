<script lang="ts">
  import { attempt } from '$lib/state/faults.svelte.js';
  import { settings } from '$lib/state/settings.svelte.js';
  import FileButton from '../common/FileButton.svelte';
  import { PRIVATE_FIELD } from '../common/private-field.js';
  import { count } from '../common/words.js';

  const { glossary, protected_terms, heldout_ids, heldout_texts, heldout_groups } = $derived(
    settings.current,
  );
  const glossarySize = $derived(
    Math.max(0, ...Object.values(glossary).map((terms) => Object.keys(terms).length)),
  );
  const heldOutSize = $derived(
    Math.max(heldout_ids.length, heldout_texts.length, heldout_groups.length),
  );
  const NOTHING_HELD_OUT = { heldout_ids: [], heldout_texts: [], heldout_groups: [] };

  function setTerms(lines: string): void {
    settings.change({ protected_terms: lines.split('\n').flatMap((line) => line.trim() || []) });
  }
</script>

<fieldset>
  <legend>Glossary</legend>
  <p class="hint">Fixed translations: a table with language codes, such as en,es, as its header.</p>
  <div class="row">
    <FileButton onfiles={([file]) => attempt(() => settings.loadGlossary(file))}>
      Load a glossary
    </FileButton>
    {#if glossarySize > 0}
      <span>{count(glossarySize, 'term')}</span>
      <button class="quiet" onclick={() => settings.change({ glossary: {} })}>
        Clear glossary
      </button>
      {#each settings.glossaryNotices as notice, at (at)}<p class="hint">{notice}</p>{/each}
    {/if}
  </div>
</fieldset>
<div>
  <label class="field-name" for="protected-terms">Protected terms</label>
  <p class="hint">Words that must stay as written, one on each line.</p>
  <textarea
    id="protected-terms"
    rows="2"
    value={protected_terms.join('\n')}
    onchange={(event) => setTerms(event.currentTarget.value)}
    {...PRIVATE_FIELD}></textarea>
</div>
<fieldset>
  <legend>Held-out notes</legend>
  <p class="hint">Your evaluation notes. They and their near-copies will give no rows.</p>
  <div class="row">
    <FileButton multiple onfiles={(files) => attempt(() => settings.addHeldOut(files))}>
      Add held-out files
    </FileButton>
    {#if heldOutSize > 0}
      <span>{count(heldOutSize, 'note')} held out</span>
      <button class="quiet" onclick={() => settings.change(NOTHING_HELD_OUT)}>
        Clear held-out notes
      </button>
    {/if}
  </div>
</fieldset>

<style>
  legend {
    margin: 0;
  }
  legend + .hint,
  label + .hint {
    margin-bottom: 0.35rem;
  }
</style>
