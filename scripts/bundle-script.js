import { fileURLToPath } from 'node:url';
import { build } from 'vite';

export const projectPath = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Bundles one of our entry points into a classic script for a browser, and names what went into it. */
export async function bundleScript(entry, config = {}) {
  const [{ output }] = await build({
    configFile: false,
    root: projectPath(''),
    publicDir: false,
    logLevel: 'error',
    build: {
      write: false,
      reportCompressedSize: false,
      lib: { entry: projectPath(entry), formats: ['iife'], name: 'script' },
    },
    ...config,
  });
  return { code: output[0].code, modules: output[0].moduleIds };
}
