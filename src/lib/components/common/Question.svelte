<script lang="ts">
  import { questions } from '$lib/state/questions.svelte.js';
  import Dialog from './Dialog.svelte';

  const OFFSET_UNITS: Record<string, string> = {
    'code-points': 'Code points, as Python counts',
    'utf-16': 'UTF-16 units, as JavaScript and doccano count',
  };
</script>

{#if questions.pending}
  {const { prompt, option, choices, answer } = $derived(questions.pending)}
  <Dialog title="One question about this file" onclose={() => answer(null)}>
    <p>{prompt}</p>
    <div class="stack tight">
      {#each choices as choice, at (at)}
        <button class="answer" onclick={() => answer(choice)}>
          {option === 'offsets' ? OFFSET_UNITS[choice] : choice}
        </button>
      {/each}
      <button class="quiet" onclick={() => answer(null)}>Cancel</button>
    </div>
  </Dialog>
{/if}

<style>
  .answer {
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
