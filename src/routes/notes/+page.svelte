<script lang="ts">
  import Empty from '$lib/components/common/Empty.svelte';
  import Workbench from '$lib/components/notes/Workbench.svelte';
  import { notes } from '$lib/state/notes.svelte.js';
</script>

{#if notes.loaded}
  {#key notes.loaded.set.id}<Workbench {...notes.loaded} />{/key}
{:else}
  <Empty title="No notes are loaded" />
{/if}
