<script lang="ts">
  import { settings } from '$lib/state/settings.svelte.js';
  import { languageName } from './words.js';

  let { name, value = $bindable() }: { name: string; value: string } = $props();
  const codes = $derived(
    settings.languages.includes(value) ? settings.languages : [...settings.languages, value],
  );
</script>

<select aria-label={name} bind:value>
  {#each codes as code (code)}<option value={code}>{languageName(code)}</option>{/each}
</select>
