#!/usr/bin/env node
import { version } from '../../package.json';
import { describeFailure, warn } from './messages.js';
import { USAGE } from './usage.js';

/** Gives the exit code, where it is not 0. */
type Command = (args: string[]) => Promise<number | void>;

// Each command loads only its own code, so that all of them start quickly.
const COMMANDS: Record<string, Command> = {
  run: async (args) => (await import('./run.js')).runCommand(args),
  check: async (args) => (await import('./check.js')).checkCommand(args),
  verify: async (args) => (await import('./verify.js')).verifyCommand(args),
  serve: async (args) =>
    (await import('./serve.js')).serveCommand(
      args,
      new URL(/* @vite-ignore */ '../build/', import.meta.url),
    ),
  'pack-model': async (args) => (await import('./pack-model.js')).packModel(args),
};

const FAILED = 2;

async function main([name, ...args]: string[]): Promise<number | void> {
  const isKnown = Object.hasOwn(COMMANDS, name);
  if (name === 'help' || [name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    if (name !== 'pack-model') return console.log(USAGE);
  }
  if (name === '--version') return console.log(version);
  if (isKnown) return COMMANDS[name](args);
  warn(`Give one of the commands ${Object.keys(COMMANDS).join(', ')}, or --help.`);
  return FAILED;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` that has seen enough is no failure.
  if (error.code === 'EPIPE') process.exit();
  warn(describeFailure(error));
  process.exit(FAILED);
});

main(process.argv.slice(2)).then(
  (code) => (process.exitCode = code ?? 0),
  (error) => {
    warn(describeFailure(error));
    process.exitCode = FAILED;
  },
);
