// Runs in the browser: the page's own translator and workers, with nothing around them.
export { openModelTranslator } from '../../src/lib/translators/model/browser.js';
export { startModelWorkers } from '../../src/lib/translators/model/browser-workers.js';
