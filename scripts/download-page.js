import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { bundleScript, projectPath } from './bundle-script.js';

/** Hugging Face hands large files over to these hosts. */
const HUB_STORAGE = 'https://*.huggingface.co https://*.hf.co';

/** The page that downloads models, as one file whose policy lets it reach `hub` and nothing else. */
export async function downloadPage(hub = 'https://huggingface.co') {
  const { code } = await bundleScript('src/download/main.ts');
  const parts = {
    hub,
    storage: HUB_STORAGE,
    script: `<script>${code}</script>`,
    hash: createHash('sha256').update(code).digest('base64'),
    style: `<style>${readFileSync(projectPath('src/routes/app.css'), 'utf8')}</style>`,
  };
  const template = readFileSync(projectPath('src/download/models.html'), 'utf8');
  return template.replace(/%(hub|storage|script|hash|style)%/g, (_, name) => parts[name]);
}

if (process.argv[1] === projectPath('scripts/download-page.js')) {
  writeFileSync(projectPath('build/models.html'), await downloadPage());
}
