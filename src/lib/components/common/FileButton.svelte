<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    onfiles: (files: File[]) => void;
    multiple?: boolean;
    folder?: boolean;
    quiet?: boolean;
    children: Snippet;
  }
  let { onfiles, multiple = false, folder = false, quiet = false, children }: Props = $props();

  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = [...(input.files ?? [])];
    // Or choosing the same file again, after correcting it, would do nothing.
    input.value = '';
    if (files.length > 0) onfiles(files);
  }
</script>

<label class={['button', { quiet }]}>
  {@render children()}
  <input class="unseen" type="file" {multiple} webkitdirectory={folder} onchange={take} />
</label>

<style>
  label {
    position: relative;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
