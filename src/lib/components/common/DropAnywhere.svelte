<script lang="ts">
  import { droppedFiles } from './dropped-files.js';
  import Icon from './Icon.svelte';

  let { onfiles }: { onfiles: (files: File[]) => void } = $props();

  let over = $state(false);
  const holdsFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files');

  function hover(event: DragEvent): void {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    over = true;
  }

  async function drop(event: DragEvent): Promise<void> {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    over = false;
    onfiles(await droppedFiles(event.dataTransfer!));
  }
</script>

<svelte:window ondragover={hover} ondragleave={() => (over = false)} ondrop={drop} />

{#if over}
  <div class="veil">
    <Icon name="upload" size="3rem" />
    Drop notes, a report or a model pack
  </div>
{/if}

<style>
  .veil {
    position: fixed;
    inset: 12px;
    z-index: 10;
    display: grid;
    gap: 1rem;
    place-content: center;
    justify-items: center;
    border: 3px dashed var(--accent);
    border-radius: 24px;
    background: color-mix(in srgb, var(--accent-wash) 94%, transparent);
    color: var(--accent);
    font-size: 1.5rem;
    font-weight: 600;
    pointer-events: none;
  }
</style>
