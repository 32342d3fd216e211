<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();
  const titleId = $props.id();

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => opener?.focus();
  }
</script>

<dialog class="card" aria-labelledby={titleId} {onclose} {@attach show}>
  <div class="stack">
    <h2 id={titleId}>{title}</h2>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(30rem, 92vw);
    padding: 1.5rem;
    color: inherit;
  }
  dialog::backdrop {
    background: #0b141699;
  }
  h2 {
    font-size: 1.2rem;
  }
</style>
