import { goto } from '$app/navigation';

export function showView(view: 'notes' | 'results' | 'reproduce' | 'models'): Promise<void> {
  // eslint-disable-next-line svelte/no-navigation-without-resolve -- it would drop the file's name on file://
  return goto(`#/${view}`);
}
