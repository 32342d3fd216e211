<script lang="ts">
  import { LICENCES } from '$lib/components/common/licences.js';
</script>

<div class="stack narrow">
  <h1>Privacy and licences</h1>
  <section class="card stack tight">
    <h2>Nothing leaves this computer</h2>
    <p>
      The browser itself forbids this page, and every worker that it starts, to open a connection.
      Browser extensions can still read any page, so use a profile without them for real notes.
    </p>
    <p>
      Rows are not de-identified: they are as sensitive as the notes. A report holds counts and
      digests, and no text. A digest does let someone confirm an input that they have guessed whole.
    </p>
  </section>
  <section class="card stack tight">
    <h2>Licences</h2>
    <p>
      Clinical Translation Guard is under the Apache License 2.0. Its design follows OpenMed’s
      translation guard. Its word lists and sample notes are model-written. This file contains:
    </p>
    {#each LICENCES as { name, licence, text } (name)}
      <details>
        <summary>{name} <span class="hint">{licence}</span></summary>
        <pre>{text || `Under the ${licence} licence.`}</pre>
      </details>
    {/each}
  </section>
</div>

<style>
  pre {
    font: 0.8rem/1.5 var(--mono);
    white-space: pre-wrap;
  }
</style>
