import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { thirdPartyLicenceFile } from './vite.licences.js';
import { modelRuntime } from './vite.model.js';

const executableCommand: Plugin = {
  name: 'executable-command',
  writeBundle: ({ dir }) => chmodSync(join(dir!, 'cli.js'), 0o755),
};

/** The library and the command, with every dependency bundled so that installing us installs nothing else. */
export default defineConfig({
  plugins: [modelRuntime(), thirdPartyLicenceFile(), executableCommand],
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist',
    target: 'node20',
    rolldownOptions: {
      input: { index: 'src/lib/index.ts', cli: 'src/cli/main.ts' },
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});
