// Installs the package outside the checkout, from a tarball and from a git URL, and uses it there.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './commands.js';

const NAME = 'clinical-translation-guard';

const NOTE = {
  id: 'n1',
  text: 'Patient reports fever and cough.',
  gold_spans: [{ start: 16, end: 21, label: 'SYMPTOM' }],
};

const PROGRAM = `
import { checkTranslation, DictionaryTranslator, TranslationGuard } from '${NAME}';

const languages = { sourceLanguage: 'en', targetLanguage: 'en' };
const accepted: boolean = checkTranslation('Takes 5 mg.', 'Takes 50 mg.', languages).accepted;
const guard = new TranslationGuard(new DictionaryTranslator());
const result = await guard.roundTrip('No fever.', { sourceLanguage: 'en', pivotLanguage: 'es' });
// @ts-expect-error The types are real, not \`any\`.
result.noSuchField;
console.log(accepted, result.accepted);
`;

function output(cwd, command, ...args) {
  return execFileSync(command, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }).trim();
}

const sha256 = (path) => createHash('sha256').update(readFileSync(path)).digest('hex');

function builtFiles(root) {
  const paths = ['dist', 'build'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path)),
  );
  const files = paths.filter((path) => statSync(join(root, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, sha256(join(root, path))]));
}

function checkRun(project, command) {
  writeFileSync(join(project, 'notes.jsonl'), JSON.stringify(NOTE));
  const printed = output(project, command, 'run', 'notes.jsonl', '--out', 'out', '--export', 'csv');
  assert.equal(printed.split('\n').at(-1), `sha256:${sha256(join(project, 'out/report.json'))}`);
  assert.match(readFileSync(join(project, 'out/rows.jsonl'), 'utf8'), /"source_id":"n1"/);
  output(project, command, 'verify', 'out/report.json', 'notes.jsonl');
}

async function checkServe(project, command) {
  const server = spawn(command, ['serve', '--port', '0'], {
    cwd: project,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [line] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const page = await (await fetch(/http:\S+/.exec(line)[0])).text();
    assert.ok(
      page === readFileSync(join(project, 'node_modules', NAME, 'build/index.html'), 'utf8'),
    );
  } finally {
    server.kill();
  }
}

function checkLibrary(project) {
  writeFileSync(join(project, 'use.ts'), PROGRAM);
  const compiler = join(ROOT, 'node_modules/typescript/bin/tsc');
  const options = ['--strict', '--module', 'nodenext', '--target', 'es2022'];
  execFileSync(process.execPath, [compiler, ...options, 'use.ts'], {
    cwd: project,
    stdio: 'inherit',
  });
  assert.equal(output(project, process.execPath, 'use.js'), 'false true');
}

/** Returns the hashes of the built files that were installed. */
async function checkInstall(project, source) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{"type": "module", "private": true}');
  output(project, 'npm', 'install', '--no-audit', '--no-fund', source);
  const installed = readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.');
  assert.deepEqual(installed, [NAME], 'the package brings no dependencies');
  const root = join(project, 'node_modules', NAME);
  assert.match(readFileSync(join(root, 'dist/THIRD-PARTY-LICENCES.txt'), 'utf8'), /papaparse/);
  assert.match(readFileSync(join(root, 'NOTICE'), 'utf8'), /OpenMed/);

  const command = join(project, 'node_modules/.bin', NAME);
  checkRun(project, command);
  await checkServe(project, command);
  checkLibrary(project);
  return builtFiles(root);
}

const scratch = mkdtempSync(join(tmpdir(), `${NAME}-`));
try {
  const tarball = output(ROOT, 'npm', 'pack', '--silent', '--pack-destination', scratch)
    .split('\n')
    .at(-1);
  const fromTarball = await checkInstall(join(scratch, 'tarball'), join(scratch, tarball));
  console.log('The tarball installs and works.');

  const commit = output(ROOT, 'git', 'rev-parse', 'HEAD');
  const fromGit = await checkInstall(join(scratch, 'git'), `git+${pathToFileURL(ROOT)}#${commit}`);
  console.log('The git URL installs and works.');

  if (output(ROOT, 'git', 'status', '--porcelain', '--untracked-files=no') === '') {
    assert.deepEqual(fromGit, fromTarball);
    console.log('The two builds are byte-identical.');
  } else console.log('The two builds were not compared: the checkout differs from its commit.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
