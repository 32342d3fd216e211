<script lang="ts">
  import { messageOf } from '$lib/state/faults.svelte.js';
  import Dialog from './Dialog.svelte';
  import Notice from './Notice.svelte';
  import { PRIVATE_FIELD } from './private-field.js';

  interface Props {
    /** A new passphrase is typed twice: a slip would lock the run for good. */
    purpose: 'save' | 'open';
    use: (passphrase: string) => Promise<void>;
    onclose: () => void;
  }
  let { purpose, use, onclose }: Props = $props();

  const SHORTEST = 8;
  const saving = $derived(purpose === 'save');
  let passphrase = $state('');
  let repeated = $state('');
  let fault = $state('');
  let busy = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    fault = saving && repeated !== passphrase ? 'The two passphrases differ.' : '';
    if (fault) return;
    busy = true;
    await use(passphrase).then(onclose, (error) => (fault = messageOf(error)));
    busy = false;
  }
</script>

<Dialog title={saving ? 'Save under a passphrase' : 'Open a locked run'} {onclose}>
  <form class="stack" onsubmit={submit}>
    {#if saving}
      <p class="soft">
        Other pages could read what this one stores here, so notes and rows are encrypted first. Use
        at least {SHORTEST} characters. A forgotten passphrase cannot be recovered.
      </p>
    {/if}
    <label class="stack tight">
      Passphrase
      <input
        type="password"
        required
        minlength={saving ? SHORTEST : 1}
        bind:value={passphrase}
        {...PRIVATE_FIELD}
      />
    </label>
    {#if saving}
      <label class="stack tight">
        Type it again
        <input type="password" required bind:value={repeated} {...PRIVATE_FIELD} />
      </label>
    {/if}
    {#if fault}<Notice tone="fault">{fault}</Notice>{/if}
    <div class="row">
      <button class="primary" disabled={busy}>{saving ? 'Save' : 'Unlock'}</button>
      <button type="button" onclick={onclose}>Cancel</button>
    </div>
  </form>
</Dialog>
