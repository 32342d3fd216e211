<script lang="ts">
  import type { Report } from '$lib/core/report/report.js';
  import { count, number } from '../common/words.js';
  import { CHECKS_OFF, someCheckIsOff } from '../settings/checks-off.js';

  let { report }: { report: Report } = $props();

  const { totals, notes } = $derived(report);
  const { invalid_input, same_language, ...heldOut } = $derived(notes.skipped);
  const sum = (counts: object): number => Object.values(counts).reduce((a, b) => a + b, 0);
  const listed = (parts: [number, string][]): string =>
    parts.flatMap(([amount, what]) => (amount > 0 ? `${number(amount)} ${what}` : [])).join(', ');

  const sentences = $derived(
    listed([
      [
        totals.sentences.changed,
        report.settings.outputs.includes('translation') ? 'changed' : 'reworded',
      ],
      [totals.sentences.unchanged, 'came back the same'],
      [totals.sentences.frozen, 'had nothing to reword'],
      [totals.sentences.refused, 'refused'],
      [totals.stranded_sentences, 'passed but cannot stand alone'],
    ]),
  );
  const skipped = $derived(
    listed([
      [sum(heldOut), 'held out for evaluation'],
      [invalid_input, 'unreadable'],
      [same_language, 'already in that language'],
    ]),
  );
  const dropped = $derived(
    listed([
      [totals.dropped_rows.excluded, 'excluded in review'],
      [totals.dropped_rows.duplicate, 'the same as another'],
      [totals.dropped_rows.heldout_text, 'too like a held-out note'],
    ]),
  );
</script>

<section class="card stack tight" aria-label="Summary">
  <div class="figures">
    <p>
      <strong>{number(totals.rows)}</strong>
      new {totals.rows === 1 ? 'row' : 'rows'} from {count(notes.total, 'note')}
    </p>
    <p><strong>{totals.changed_percent}%</strong> of their words changed</p>
    <p>
      <strong>{number(totals.spans_in_new_context)}</strong>
      of {count(totals.spans, 'entity', 'entities')} in a new context
    </p>
  </div>
  <div class="hint">
    {#if sentences}<p>Sentences: {sentences}.</p>{/if}
    {#if skipped}<p>Notes skipped: {skipped}.</p>{/if}
    {#if dropped}<p>Rows left out: {dropped}.</p>{/if}
    {#if totals.sentences.changed === 0 && totals.sentences.unchanged > 0 && report.translator.name === 'dictionary'}
      <p>The dictionary knows no other wording for these notes. A model rewords far more.</p>
    {/if}
    {#if someCheckIsOff(report.settings)}<p><b>{CHECKS_OFF}</b></p>{/if}
    {#if notes.nothing_held_out && notes.total > 1}
      <p>Nothing was held out, so splitting these rows into training and test data would leak.</p>
    {/if}
  </div>
</section>

<style>
  section {
    justify-content: space-between;
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 1rem;
    font-size: 0.9rem;
    line-height: 1.3;
  }
  strong {
    display: block;
    color: var(--accent);
    font-size: 2rem;
    line-height: 1.15;
    letter-spacing: -0.02em;
  }
</style>
