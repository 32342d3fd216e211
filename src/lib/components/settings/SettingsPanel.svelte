<script lang="ts">
  import { runNotes } from '$lib/state/actions.js';
  import { models } from '$lib/state/models.svelte.js';
  import { notes } from '$lib/state/notes.svelte.js';
  import { settings } from '$lib/state/settings.svelte.js';
  import LanguageSelect from '../common/LanguageSelect.svelte';
  import { count, languageName } from '../common/words.js';
  import AdvancedSettings from './AdvancedSettings.svelte';
  import Choice from './Choice.svelte';
  import MissingModels from './MissingModels.svelte';
  import TranslatorChoice from './TranslatorChoice.svelte';

  const { target_languages: targets, outputs, excluded_rows } = $derived(settings.current);
  const sources = $derived(notes.languages(settings.current));
  const offered = $derived(
    [
      ...settings.languages.filter(
        (code) => sources.some((source) => source !== code) && !targets.includes(code),
      ),
      ...targets,
    ].sort((a, b) => languageName(a).localeCompare(languageName(b))),
  );
  const foreign = $derived(targets.filter((code) => sources.some((source) => source !== code)));
  const lacking = $derived(
    settings.translator === 'model'
      ? foreign.filter((code) => models.serving(sources, [code]).length === 0)
      : [],
  );
  const obstacle = $derived.by(() => {
    if (foreign.length === 0) return 'Choose a language that the notes are not already in.';
    return outputs.length === 0 ? 'Choose a kind of output.' : '';
  });

  function setSourceLanguage(source_language: string): void {
    settings.change({ source_language });
    settings.translateAwayFrom(sources);
  }
</script>

<section class="card" aria-label="Settings">
  <div class="stack choices">
    {#if notes.loaded!.summary.someNameNoLanguage}
      <div class="row spread">
        <span class="field-name" aria-hidden="true">The notes are in</span>
        <LanguageSelect
          name="The notes are in"
          bind:value={() => settings.current.source_language, setSourceLanguage}
        />
      </div>
    {/if}
    <fieldset>
      <legend>Translate into</legend>
      <div class="languages">
        {#each offered as code (code)}
          <Choice
            checked={targets.includes(code)}
            onchange={(on) => settings.toggle('target_languages', code, on)}
          >
            {languageName(code)}
          </Choice>
        {/each}
      </div>
    </fieldset>
    <fieldset>
      <legend>Output</legend>
      <Choice
        hint="There and back, for a new wording."
        checked={outputs.includes('backtranslation')}
        onchange={(on) => settings.toggle('outputs', 'backtranslation', on)}
      >
        Back-translation
      </Choice>
      <Choice
        hint="Rows in the other language. Far fewer pass."
        checked={outputs.includes('translation')}
        onchange={(on) => settings.toggle('outputs', 'translation', on)}
      >
        One-way translation
      </Choice>
    </fieldset>
    <TranslatorChoice />
    {#if excluded_rows.length > 0}
      <p class="row spread hint">
        {count(excluded_rows.length, 'row')} excluded in review
        <button class="quiet" onclick={() => settings.change({ excluded_rows: [] })}>
          Include all
        </button>
      </p>
    {/if}
    <AdvancedSettings />
  </div>
  <div class="stack tight go">
    {#if lacking.length > 0}<MissingModels {sources} {lacking} />{/if}
    {#if obstacle}<p class="hint" role="status">{obstacle}</p>{/if}
    <button
      class="primary large"
      disabled={obstacle !== '' || lacking.length > 0}
      onclick={runNotes}
    >
      Run
    </button>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: 0;
  }
  .choices {
    --gap: 0.8rem;
    position: relative;
    flex: 1;
    padding: 1.1rem 1.25rem;
    overflow-y: auto;
  }
  .languages {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.9rem, 1fr));
    column-gap: 0.5rem;
  }
  .go {
    padding: 0.8rem 1.25rem;
    border-top: 1px solid var(--line);
  }
</style>
