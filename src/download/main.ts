import { InputError } from '../lib/core/errors.js';
import { OFFERS, type Offer } from '../lib/translators/model/catalogue.js';
import { downloadPack } from '../lib/translators/model/pack/download.js';

function showOffer(offer: Offer): Node {
  const item = document.importNode(document.querySelector('template')!.content, true);
  const button = item.querySelector('button')!;
  const progress = item.querySelector('progress')!;
  const status = item.querySelector('[role=status]')!;
  const alert = item.querySelector('[role=alert]')!;
  const names = offer.directions.map(({ name }) => name).join(' and ');
  item.querySelector('h2')!.textContent = `English and ${offer.name}`;
  item.querySelector('.detail')!.textContent =
    `About ${offer.megabytes} MB. Licence: ${offer.licence}. ${names}. ${offer.note ?? ''}`;
  progress.max = offer.megabytes;
  progress.ariaLabel = `Download of ${offer.name}`;

  let running: AbortController | undefined;
  function showState(): void {
    button.textContent = running ? 'Cancel' : 'Download';
    button.ariaLabel = `${button.textContent} ${offer.name}`;
    progress.hidden = !running;
  }

  function onProgress(bytes: number): void {
    progress.value = bytes / 1e6;
    // In steps, because a screen reader speaks every change.
    const text = `${Math.floor(bytes / 1e7) * 10} of about ${offer.megabytes} MB`;
    if (status.textContent !== text) status.textContent = text;
  }

  function offerFile(pack: Uint8Array<ArrayBuffer>): void {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([pack], { type: 'application/zip' }));
    link.download = `opus-mt-en-${offer.language}.zip`;
    link.textContent = link.download;
    status.replaceChildren('The pack is ready: ', link, '. Drop it on the app.');
    link.click();
  }

  button.onclick = async () => {
    if (running) return running.abort();
    const { signal } = (running = new AbortController());
    alert.textContent = '';
    onProgress(0);
    showState();
    try {
      const hub = document.documentElement.dataset.hub!;
      offerFile(await downloadPack(offer, { hub, onProgress, signal }));
    } catch (error) {
      status.textContent = signal.aborted ? 'Cancelled.' : '';
      if (error instanceof InputError) alert.textContent = error.message;
      else if (!signal.aborted)
        alert.textContent = 'The pack could not be made. Memory may have run out.';
    }
    running = undefined;
    showState();
  };
  showState();
  return item;
}

document.querySelector('ul')!.append(...OFFERS.map(showOffer));
