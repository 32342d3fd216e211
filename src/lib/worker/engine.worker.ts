/** The worker's side of the boundary: everything that the page can ask of the core. */
import { expose } from 'comlink';
import { createNoteWorker } from '../core/augment/note-worker.js';
import { LANGUAGES } from '../core/languages/registry.js';
import { DEFAULT_SETTINGS, parseSettings } from '../core/settings.js';
import { VERIFIER_CHECKS } from '../core/verify/verify.js';
import { describePack } from '../translators/model/pack/open.js';
import { checkPair } from './check-view.js';
import { rowsFile } from './chunks.js';
import { kindsOf } from './file-kinds.js';
import { loadNotes, notesFile } from './note-sets.js';
import { checkedSpans, noteLine, previewNote, spansAt } from './note-views.js';
import * as reports from './reports.js';
import { resultLine, searchResults, showResult } from './result-views.js';
import { dictionary, runJob, warmUp } from './running.js';
import * as sideFiles from './side-files.js';

const engine = {
  ...createNoteWorker(dictionary),
  ...sideFiles,
  ...reports,
  choices: () => ({
    languages: [...LANGUAGES],
    checks: [...VERIFIER_CHECKS],
    defaults: DEFAULT_SETTINGS,
  }),
  kindsOf,
  loadNotes,
  notesFile,
  noteLine,
  previewNote,
  spansAt,
  checkedSpans,
  parseSettings,
  describePack,
  warmUp,
  runJob,
  resultLine,
  searchResults,
  showResult,
  rowsFile,
  checkPair,
};

export type Engine = typeof engine;

expose(engine);
