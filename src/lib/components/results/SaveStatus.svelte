<script lang="ts">
  import type { Saver } from '$lib/state/saver.svelte.js';
  import { session } from '$lib/state/session.svelte.js';
  import Icon from '../common/Icon.svelte';
  import Notice from '../common/Notice.svelte';
  import Passphrase from '../common/Passphrase.svelte';

  let { saver }: { saver: Saver } = $props();
  let asking = $state(false);
</script>

{#if saver.fault}
  <Notice tone="caution">
    <p><strong>Not saved.</strong> {saver.fault} Download the rows before you close this tab.</p>
    <button onclick={() => saver.save()}>Save again</button>
  </Notice>
{:else}
  <div class="row hint" role="status">
    {#if saver.upToDate && !saver.busy && !saver.run.activity}
      <Icon name={saver.seal ? 'lock' : 'accepted'} />
      {saver.seal ? 'Saved under your passphrase' : 'Saved in this browser'}
    {:else if saver.needsPassphrase}
      <span class="unsaved">The rows are not saved, and go when this tab closes.</span>
      <button class="quiet" onclick={() => (asking = true)}>
        <Icon name="lock" /> Save with a passphrase
      </button>
    {:else}
      Saving…
    {/if}
  </div>
{/if}
{#if asking}
  <Passphrase
    purpose="save"
    use={(passphrase) => session.saveUnder(passphrase)}
    onclose={() => (asking = false)}
  />
{/if}

<style>
  .row {
    gap: 0.3rem;
  }
  .unsaved {
    padding: 0.1em 0.6em;
    border-radius: 6px;
    background: var(--caution-wash);
    color: var(--ink);
  }
</style>
