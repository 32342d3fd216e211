<script lang="ts">
  import { PROTECTED_KINDS } from '$lib/core/protect/kinds.js';
  import { REASONS } from '$lib/core/reasons.js';
  import { attempt } from '$lib/state/faults.svelte.js';
  import { notes } from '$lib/state/notes.svelte.js';
  import { settings } from '$lib/state/settings.svelte.js';
  import { download } from '../common/download.js';
  import FileButton from '../common/FileButton.svelte';
  import Notice from '../common/Notice.svelte';
  import { kindName } from '../common/words.js';
  import { CHECKS_OFF, someCheckIsOff } from './checks-off.js';
  import Choice from './Choice.svelte';
  import PrivateLists from './PrivateLists.svelte';

  const MOST_LABELS = 200;
  const { protected_kinds, disabled_checks, keep_labels, contains_real_phi } = $derived(
    settings.current,
  );
  const labels = $derived(notes.loaded!.summary.labels.slice(0, MOST_LABELS));

  async function save(): Promise<void> {
    download('settings.json', [JSON.stringify(await settings.checked(), null, 2), '\n']);
  }
</script>

{#if someCheckIsOff(settings.current)}<Notice tone="caution">{CHECKS_OFF}</Notice>{/if}
<details>
  <summary>Advanced settings</summary>
  <div class="stack inside">
    <PrivateLists />
    <details>
      <summary>Protected kinds</summary>
      {#each PROTECTED_KINDS as kind (kind)}
        <Choice
          checked={protected_kinds.includes(kind)}
          disabled={kind === 'annotated_span'}
          onchange={(on) => settings.toggle('protected_kinds', kind, on)}
        >
          {kindName(kind)}
        </Choice>
      {/each}
    </details>
    <details>
      <summary>Checks</summary>
      <p class="hint">Refuse a sentence when:</p>
      {#each settings.checks as check (check)}
        <Choice
          checked={!disabled_checks.includes(check)}
          onchange={(on) => settings.toggle('disabled_checks', check, !on)}
        >
          {REASONS[check]}
        </Choice>
      {/each}
    </details>
    <details>
      <summary>Labels to keep untranslated</summary>
      {#each labels as label (label)}
        <Choice
          checked={keep_labels.includes(label)}
          onchange={(on) => settings.toggle('keep_labels', label, on)}
        >
          {label}
        </Choice>
      {:else}
        <p class="hint">These notes have no labels yet.</p>
      {/each}
    </details>
    <Choice
      hint="Each row will say so. Names are not removed."
      checked={contains_real_phi}
      onchange={(on) => settings.change({ contains_real_phi: on })}
    >
      These may be real patients
    </Choice>
    <div class="row">
      <button onclick={() => attempt(save)}>Save settings</button>
      <FileButton onfiles={([file]) => attempt(() => settings.load(file))}>
        Load settings
      </FileButton>
      <button class="quiet" onclick={() => settings.reset()}>Reset to defaults</button>
      <p class="hint">The file holds your glossary, protected terms and held-out notes in full.</p>
    </div>
  </div>
</details>

<style>
  .inside {
    --gap: 0.8rem;
    padding-top: 0.7rem;
  }
  .inside summary {
    font-size: 0.9rem;
  }
</style>
