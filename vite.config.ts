import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { thirdPartyLicences } from './vite.licences.js';
import { modelRuntime } from './vite.model.js';

export default defineConfig({
  plugins: [modelRuntime(), sveltekit(), thirdPartyLicences()],
  // Chromium refuses a module worker from a blob on file://.
  worker: { format: 'iife', plugins: () => [thirdPartyLicences()] },
  build: { chunkSizeWarningLimit: 6000, reportCompressedSize: false },
});
