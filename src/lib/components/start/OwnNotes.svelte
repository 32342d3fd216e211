<script lang="ts">
  import { openFiles } from '$lib/state/actions.js';
  import FileButton from '../common/FileButton.svelte';
  import Icon from '../common/Icon.svelte';
  import { PRIVATE_FIELD } from '../common/private-field.js';

  let pasted = $state('');

  function usePasted(event: SubmitEvent): void {
    event.preventDefault();
    const name = /^\s*\[?\s*\{\s*"/.test(pasted) ? 'pasted.jsonl' : 'pasted.txt';
    void openFiles([new File([pasted], name)]);
  }
</script>

<section class="card stack">
  <h2>Or bring your own</h2>
  <div class="drop stack tight">
    <Icon name="upload" size="1.8rem" />
    <strong>Drop files anywhere on this page</strong>
    <div class="row">
      <FileButton multiple onfiles={openFiles}>Choose files</FileButton>
      <FileButton folder quiet onfiles={openFiles}>Choose a folder</FileButton>
    </div>
    <p class="hint">
      Text, Excel, CSV, span JSONL, brat, CoNLL, doccano, Label Studio, Prodigy, spaCy or PubTator
    </p>
  </div>
  <form class="stack tight" onsubmit={usePasted}>
    <label class="field-name" for="pasted">Paste a note</label>
    <textarea
      id="pasted"
      rows="4"
      dir="auto"
      placeholder="Patient denies chest pain. Takes metformin 500 mg twice daily."
      bind:value={pasted}
      {...PRIVATE_FIELD}></textarea>
    <div><button disabled={!pasted.trim()}>Use this note</button></div>
  </form>
</section>

<style>
  section {
    padding: 1.4rem;
  }
  .drop {
    align-items: center;
    padding: 1.3rem 1.5rem;
    border: 1.5px dashed var(--edge);
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;

    & > :global(svg) {
      color: var(--accent);
    }
  }
  .field-name {
    margin: 0;
  }
</style>
