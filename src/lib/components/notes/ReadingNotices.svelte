<script lang="ts">
  import type { NotesSummary } from '$lib/worker/views.js';
  import Notice from '../common/Notice.svelte';
  import { count } from '../common/words.js';

  let { summary }: { summary: NotesSummary } = $props();
  const ALWAYS_LISTED = 3;
</script>

{#snippet list(lines: string[])}
  <ul class="plain-list">
    {#each lines.slice(0, ALWAYS_LISTED) as line, at (at)}<li>{line}</li>{/each}
  </ul>
  {#if lines.length > ALWAYS_LISTED}
    <details>
      <summary>More</summary>
      {#each lines.slice(ALWAYS_LISTED) as line, at (at)}<p>{line}</p>{/each}
    </details>
  {/if}
{/snippet}

{#if summary.unreadable > 0}
  <Notice tone="caution">
    <div>
      <strong>{count(summary.unreadable, 'row')} could not be read, and will be skipped.</strong>
      {@render list(summary.problems)}
    </div>
  </Notice>
{/if}
{#if summary.notices.length > 0}
  <Notice><div>{@render list(summary.notices)}</div></Notice>
{/if}
