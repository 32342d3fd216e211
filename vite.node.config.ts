import { defineConfig } from 'vite';
import { thirdPartyLicenceFile } from './vite.licences.js';
import { modelRuntime } from './vite.model.js';

/** The library and the command, with every dependency bundled so that installing us installs nothing else. */
export default defineConfig({
  plugins: [modelRuntime(), thirdPartyLicenceFile()],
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
