<script lang="ts">
  import FileButton from '$lib/components/common/FileButton.svelte';
  import { languageName, megabytes } from '$lib/components/common/words.js';
  import { importPack } from '$lib/state/actions.js';
  import { confirmed } from '$lib/state/confirmation.svelte.js';
  import { attempt } from '$lib/state/faults.svelte.js';
  import { models } from '$lib/state/models.svelte.js';
  import { settings } from '$lib/state/settings.svelte.js';
  import type { PackRecord } from '$lib/storage/database.js';
  import { modelFor } from '$lib/translators/model/catalogue.js';

  const others = $derived(settings.languages.filter((code) => code !== 'en'));
  const names = (codes: string[]): string =>
    new Intl.ListFormat('en-GB').format(codes.map(languageName).sort());

  async function remove(pack: PackRecord): Promise<void> {
    const detail = 'You will need its pack to run or reproduce anything with it again.';
    if (await confirmed({ title: 'Delete this model?', detail, action: 'Delete the model' })) {
      await attempt(() => models.remove(pack));
    }
  }
</script>

<div class="stack narrow">
  <div class="row spread">
    <div>
      <h1>Models</h1>
      <p class="soft">
        A model rewords whole sentences, on this device. The dictionary needs none.
      </p>
    </div>
    <FileButton onfiles={([file]) => importPack(file)}>Import a model pack</FileButton>
  </div>
  <ul class="plain-list stack tight" aria-label="Models on this device">
    {#each models.packs as pack (pack.digest)}
      <li class="card row spread">
        <div>
          <h2>{pack.languages.map(languageName).join(' ⇄ ')}</h2>
          <p class="hint">{pack.name} · Licence: {pack.licence} · {megabytes(pack.file.size)}</p>
          <code class="hint">{pack.digest}</code>
        </div>
        <button class="quiet danger" onclick={() => remove(pack)}>Delete</button>
      </li>
    {:else}
      <li class="card soft">
        No model is on this device. Drop a model pack anywhere on this page.
      </li>
    {/each}
  </ul>
  <section class="card stack tight">
    <h2>Getting a model pack</h2>
    <p>
      This page never opens a connection, so a pack is made elsewhere and brought here as a file:
      {#if location.protocol === 'file:'}
        use <code>models.html</code> on a computer with a network,
      {:else}
        <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- a page of its own -->
        use the <a href="./models.html" target="_blank" rel="noopener external">download page</a>,
      {/if}
      or run <code>clinical-translation-guard pack-model es --out es.zip</code>.
    </p>
    <p class="soft">
      English has models to and from {names(others.filter(modelFor))}. There is no usable model for {names(
        others.filter((code) => !modelFor(code)),
      )}: use the dictionary.
    </p>
  </section>
</div>

<style>
  li {
    overflow-wrap: anywhere;
  }
  code.hint {
    font-size: 0.75rem;
  }
</style>
