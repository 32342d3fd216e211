// `npm install --global GIT_URL` leaves the package as a link to its temporary clone, unpacks the
// package through that link, and then deletes the clone. A folder in place of the link keeps it.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './commands.js';

const { npm_config_global_prefix: prefix = '', npm_package_name: name = '' } = process.env;
const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
// npm prepares a clone twice: while it makes the link, with this variable set, and then for packing.
const isPackingClone = basename(ROOT).startsWith('git-clone') && !process.env._PACOTE_NO_PREPARE_;

if (
  isPackingClone &&
  existsSync(link) &&
  lstatSync(link).isSymbolicLink() &&
  realpathSync(link) === realpathSync(ROOT)
) {
  unlinkSync(link);
  mkdirSync(link);
}
