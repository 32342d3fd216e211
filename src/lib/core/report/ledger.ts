import type {
  DropReason,
  DroppedRow,
  NoteOutcome,
  RowOutcome,
  VariantOutcome,
} from '../augment/outcome.js';
import type { HeldOut } from '../heldout/filter.js';
import { isNote, type Entry } from '../notes.js';
import type { Settings } from '../settings.js';
import { Digest } from '../text/hashing.js';
import { Offsets } from '../text/offsets.js';
import { LabelScreen } from './labels.js';
import type { Report, ReportedRefusal } from './report.js';
import { addToTally, emptyTally } from './tally.js';

const REPORTED_REFUSALS = 1000;
const encoder = new TextEncoder();

/** Takes outcomes in input order, decides which of their rows are written, and counts it all. */
export class Ledger {
  private readonly excluded: ReadonlySet<string>;
  private readonly keys = new Set<string>();
  private readonly ids = new Set<string>();
  private readonly rowsDigest = new Digest();
  private readonly labelCounts = new Map<string, number>();
  private readonly refusals: ReportedRefusal[] = [];
  private readonly totals = emptyTally();
  private readonly outputs: Report['outputs'];
  private readonly notes: Report['notes'];

  constructor(
    private readonly entries: readonly Entry[],
    settings: Settings,
    private readonly heldOut: HeldOut,
  ) {
    this.excluded = new Set(settings.excluded_rows);
    this.outputs = settings.target_languages.flatMap((language) =>
      settings.outputs.map((kind) => ({ ...emptyTally(), kind, language })),
    );
    this.notes = {
      total: entries.length,
      processed: 0,
      with_rows: 0,
      skipped: {
        invalid_input: 0,
        same_language: 0,
        heldout_split: 0,
        heldout_id: 0,
        heldout_text: 0,
        heldout_near_duplicate: 0,
        heldout_group: 0,
      },
      nothing_held_out: heldOut.isEmpty,
    };
  }

  /** Gives the outcomes with their rows sorted out, and what they add to `rows.jsonl`. */
  enter(drafts: readonly NoteOutcome[]): {
    outcomes: NoteOutcome[];
    rowBytes: Uint8Array<ArrayBuffer>;
  } {
    const lines: string[] = [];
    const outcomes = drafts.map(({ index, skipped, variants: drafted }) => {
      const variants = drafted.map((variant) => this.sortOut(variant));
      if (skipped) this.notes.skipped[skipped]++;
      else this.notes.processed++;
      if (variants.some(({ rows }) => rows.length > 0)) this.notes.with_rows++;
      for (const variant of variants) {
        this.count(index, variant);
        for (const { line } of variant.rows) lines.push(line, '\n');
      }
      return { index, skipped, variants };
    });
    const rowBytes = encoder.encode(lines.join(''));
    this.rowsDigest.add(rowBytes);
    return { outcomes, rowBytes };
  }

  finish(): Pick<Report, 'notes' | 'totals' | 'outputs' | 'label_counts' | 'first_refusals'> & {
    rowsDigest: string;
  } {
    const screen = new LabelScreen();
    for (const entry of this.entries) if (isNote(entry)) screen.add(entry.spans);
    const labels = new Map<string, number>();
    for (const [label, count] of this.labelCounts) {
      labels.set(screen.shown(label), (labels.get(screen.shown(label)) ?? 0) + count);
    }
    return {
      notes: this.notes,
      totals: this.totals,
      outputs: this.outputs,
      label_counts: Object.fromEntries(labels),
      first_refusals: this.refusals,
      rowsDigest: this.rowsDigest.finish(),
    };
  }

  /** A recalled variant was sorted out before, perhaps with other exclusions. */
  private sortOut(variant: VariantOutcome): VariantOutcome {
    const rows: RowOutcome[] = [];
    const droppedRows: DroppedRow[] = [];
    const undropped = variant.droppedRows.map((row) => {
      const copy: RowOutcome & Partial<DroppedRow> = { ...row };
      delete copy.dropped;
      return copy;
    });
    const candidates =
      undropped.length === 0
        ? variant.rows
        : [...variant.rows, ...undropped].sort((a, b) => a.source.start - b.source.start);
    for (const row of candidates) {
      const dropped = this.reasonToDrop(row);
      if (dropped) droppedRows.push({ ...row, dropped });
      else rows.push(row);
    }
    return { ...variant, rows, droppedRows };
  }

  private reasonToDrop({ id, key, text }: RowOutcome): DropReason | null {
    if (this.keys.has(key) || this.ids.has(id)) return 'duplicate';
    if (this.heldOut.holdsText(text)) return 'heldout_text';
    this.keys.add(key);
    this.ids.add(id);
    return this.excluded.has(key) ? 'excluded' : null;
  }

  private count(note: number, variant: VariantOutcome): void {
    const { kind, language } = variant;
    addToTally(this.totals, variant);
    addToTally(
      this.outputs.find((output) => output.kind === kind && output.language === language)!,
      variant,
    );
    for (const { spans } of variant.rows) {
      for (const { label } of spans)
        this.labelCounts.set(label, (this.labelCounts.get(label) ?? 0) + 1);
    }
    let offsets: Offsets | undefined;
    for (const { status, start, end, reasons } of variant.sentences) {
      if (this.refusals.length === REPORTED_REFUSALS) break;
      if (status !== 'refused') continue;
      offsets ??= new Offsets(this.entries[note].text!);
      this.refusals.push({ note, kind, language, range: offsets.toPair(start, end), reasons });
    }
  }
}
