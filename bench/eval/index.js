// Measures the built library and command on the public data: `npm run eval -- ../shared`.
import formats from './formats.js';
import vectors from './vectors.js';
import verifier from './verifier.js';
import yields from './yield.js';

const PARTS = { vectors, verifier, formats, yield: yields };
const [shared, ...only] = process.argv.slice(2);

if (!shared || only.some((name) => !(name in PARTS))) {
  console.error(`usage: npm run eval -- SHARED_FOLDER [${Object.keys(PARTS).join('|')}]…`);
  process.exit(2);
}
for (const name of only.length > 0 ? only : Object.keys(PARTS)) {
  console.log(`\n# ${name}`);
  if ((await PARTS[name](shared)) === false) process.exitCode = 1;
}
