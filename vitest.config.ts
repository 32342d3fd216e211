import { defineConfig } from 'vitest/config';
import { modelRuntime } from './vite.model.js';

export default defineConfig({
  plugins: [modelRuntime()],
  test: { include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
