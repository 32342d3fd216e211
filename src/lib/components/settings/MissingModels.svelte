<script lang="ts">
  import { settings } from '$lib/state/settings.svelte.js';
  import { modelFor } from '$lib/translators/model/catalogue.js';
  import Notice from '../common/Notice.svelte';
  import { languageName } from '../common/words.js';

  /** `lacking`: the chosen languages for which no model is on this device. */
  let { sources, lacking }: { sources: string[]; lacking: string[] } = $props();

  const obtainable = (code: string): boolean => (code === 'en' ? sources : [code]).some(modelFor);
</script>

<Notice tone="caution">
  {#each lacking as code (code)}
    <p>
      {#if obtainable(code)}
        The model for {languageName(code)} is not on this device.
        <a href="#/models">Import a model pack</a>
      {:else}
        There is no usable model for {languageName(code)}.
      {/if}
    </p>
  {/each}
  <button onclick={() => (settings.translator = 'dictionary')}>Use the dictionary</button>
</Notice>
