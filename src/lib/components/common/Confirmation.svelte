<script lang="ts">
  import { confirmation } from '$lib/state/confirmation.svelte.js';
  import Dialog from './Dialog.svelte';
</script>

{#if confirmation.pending}
  {const { title, detail, action, answer } = $derived(confirmation.pending)}
  <Dialog {title} onclose={() => answer(false)}>
    <p>{detail}</p>
    <div class="row">
      <button onclick={() => answer(false)}>Cancel</button>
      <button class="danger" onclick={() => answer(true)}>{action}</button>
    </div>
  </Dialog>
{/if}
