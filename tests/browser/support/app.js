import { readFile } from 'node:fs/promises';

export const PASSPHRASE = 'correct horse battery';

/** Drives the page as a person does: by the names on screen. */
export class App {
  constructor(page) {
    this.page = page;
    this.note = page.getByRole('region', { name: 'Selected note' });
    this.listed = page.getByRole('listbox').getByRole('option');
    this.savedRuns = page.getByRole('list', { name: 'Saved runs' }).getByRole('listitem');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  async go(view) {
    const link = this.page.getByRole('navigation').getByRole('link', { name: view, exact: true });
    await link.click();
    await link.and(this.page.locator('[aria-current]')).waitFor();
  }

  /** `files` are paths, or `{name, buffer}`. */
  choose(label, ...files) {
    const typed = files.map((file) => (file.buffer ? { mimeType: 'text/plain', ...file } : file));
    return this.page.getByLabel(label, { exact: true }).setInputFiles(typed);
  }

  async drop({ name, buffer }) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, base64]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
        return transfer;
      },
      [name, buffer.toString('base64')],
    );
    await this.page.dispatchEvent('main', 'drop', { dataTransfer });
  }

  async load(...files) {
    await this.go('Start');
    await this.choose('Choose files', ...files);
    await this.button('Run').waitFor();
  }

  async fingerprint() {
    await this.button('Copy fingerprint').waitFor();
    return this.page.locator('.fingerprint code').innerText();
  }

  async run(...files) {
    if (files.length > 0) await this.load(...files);
    await this.press('Run');
    return this.fingerprint();
  }

  async trySamples() {
    await this.press('Try the sample notes');
    return this.fingerprint();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    const buffer = await readFile(await download.path());
    return { name: download.suggestedFilename(), buffer };
  }

  async rows(button = 'Download rows.jsonl') {
    const { buffer } = await this.download(button);
    return buffer.toString().split('\n').filter(Boolean).map(JSON.parse);
  }

  /** Waits until the run is stored, giving a passphrase where the page asks for one. */
  async save() {
    if (await this.button('Save with a passphrase').isVisible()) {
      await this.press('Save with a passphrase');
      await this.page.getByLabel('Passphrase', { exact: true }).fill(PASSPHRASE);
      await this.page.getByLabel('Type it again').fill(PASSPHRASE);
      await this.press('Save');
    }
    await this.page.getByText(/^\s*Saved (in this browser|under your passphrase)/).waitFor();
  }

  async reopen(passphrase = PASSPHRASE) {
    await this.go('Saved runs');
    const locked = (await this.savedRuns.first().innerText()).includes('Locked');
    await this.savedRuns.first().getByRole('button', { name: 'Open' }).click();
    if (!locked) return;
    await this.page.getByLabel('Passphrase', { exact: true }).fill(passphrase);
    await this.press('Unlock');
  }
}
