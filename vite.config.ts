import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';
import { thirdPartyLicences } from './vite.licences.js';

export default defineConfig({
  plugins: [sveltekit(), thirdPartyLicences()],
  // Chromium refuses a module worker from a blob on file://.
  worker: { format: 'iife', plugins: () => [thirdPartyLicences()] },
  build: { chunkSizeWarningLimit: 6000, reportCompressedSize: false },
});
