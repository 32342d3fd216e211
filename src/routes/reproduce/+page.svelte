<script lang="ts">
  import FileButton from '$lib/components/common/FileButton.svelte';
  import { count, languageName } from '$lib/components/common/words.js';
  import Comparison from '$lib/components/reproduce/Comparison.svelte';
  import RunStatus from '$lib/components/results/RunStatus.svelte';
  import PrivateLists from '$lib/components/settings/PrivateLists.svelte';
  import { sampleNotesFile } from '$lib/samples/index.js';
  import { openFiles } from '$lib/state/actions.js';
  import { attempt } from '$lib/state/faults.svelte.js';
  import { notes } from '$lib/state/notes.svelte.js';
  import { reproduction } from '$lib/state/reproduction.svelte.js';
  import { settings } from '$lib/state/settings.svelte.js';

  const { expected, run } = $derived(reproduction);
  const loadNotes = (files: File[]): Promise<void> => openFiles(files, { stay: true });
</script>

<div class="stack narrow">
  <div>
    <h1>Reproduce a run</h1>
    <p class="soft">
      Given a colleague’s report and the same notes, this runs again with their settings and
      compares.
    </p>
  </div>
  <div class="steps">
    <section class="card stack tight">
      <h2>1. The report</h2>
      {#if expected}
        <p>
          A run into {expected.languages.map(languageName).join(', ')}, with the {expected.translator}.
        </p>
        <code class="hint">{expected.fingerprint}</code>
      {:else}
        <p class="soft">The report.json of the run. It holds no text.</p>
      {/if}
      <div class="row">
        <FileButton onfiles={([file]) => attempt(() => reproduction.load(file))}>
          Choose the report
        </FileButton>
      </div>
    </section>
    <section class="card stack tight">
      <h2>2. The notes</h2>
      {#if notes.loaded}
        {const { set, summary } = $derived(notes.loaded)}
        <p>
          {count(summary.count, 'note')} from
          {set.files.length === 1 ? set.files[0].name : count(set.files.length, 'file')}.
        </p>
      {:else}
        <p class="soft">The files that the run was made from.</p>
      {/if}
      <div class="row">
        <FileButton multiple onfiles={loadNotes}>Choose the notes</FileButton>
        <button class="quiet" onclick={() => loadNotes([sampleNotesFile()])}>
          Use the samples
        </button>
      </div>
    </section>
  </div>
  {#if expected && expected.lists.length > 0}
    <section class="card stack">
      <div class="row spread">
        <div>
          <h2>3. The private lists</h2>
          <p class="soft">The report holds only a digest of: {expected.lists.join(', ')}.</p>
        </div>
        <FileButton onfiles={([file]) => attempt(() => settings.load(file))}>
          Load settings
        </FileButton>
      </div>
      <div class="steps"><PrivateLists /></div>
    </section>
  {/if}
  <div>
    <button
      class="primary large"
      disabled={!expected || !notes.loaded || !!run?.activity}
      onclick={() => attempt(() => reproduction.start())}
    >
      Run and compare
    </button>
  </div>
  {#if run && expected && run.job.notes === notes.loaded?.set}
    <RunStatus {run} />
    {#if run.result}<Comparison expected={expected.report} actual={run.result} />{/if}
  {/if}
</div>

<style>
  .steps {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
    gap: 1rem;
    overflow-wrap: anywhere;
  }
  .steps .row {
    margin-top: auto;
    padding-top: 0.4rem;
  }
  code {
    font-size: 0.75rem;
  }
</style>
