<script lang="ts">
  import Empty from '$lib/components/common/Empty.svelte';
  import Results from '$lib/components/results/Results.svelte';
  import { session } from '$lib/state/session.svelte.js';
</script>

{#if session.shown}
  {#key session.shown}<Results saver={session.shown} />{/key}
{:else}
  <Empty title="There are no results yet" />
{/if}
