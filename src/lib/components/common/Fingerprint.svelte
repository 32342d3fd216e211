<script lang="ts">
  let { value }: { value: string } = $props();

  let code: HTMLElement;
  let copied = $state('');

  async function copy(): Promise<void> {
    // Selected first, so that it is one key away where the browser withholds the clipboard.
    getSelection()?.selectAllChildren(code);
    await navigator.clipboard?.writeText(value).then(
      () => (copied = value),
      () => {},
    );
  }
</script>

<div class="fingerprint">
  <code bind:this={code}>{value}</code>
  <button class="quiet" onclick={copy}>{copied === value ? 'Copied' : 'Copy fingerprint'}</button>
</div>

<style>
  .fingerprint {
    display: flex;
    gap: 0.4rem;
    align-items: center;
  }
  code {
    padding: 0.3em 0.6em;
    border-radius: 6px;
    background: var(--sunken);
    font-size: 0.8rem;
    word-break: break-all;
    user-select: all;
  }
</style>
