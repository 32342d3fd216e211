<script lang="ts">
  import type { Segment } from '$lib/worker/segments.js';
  import { hueOf } from './label-colour.js';
  import { kindName } from './words.js';

  let { segments, language }: { segments: Segment[]; language?: string } = $props();
</script>

<!-- Tags are drawn by CSS, so the text in the page is exactly the note and a selection can be measured. -->
<span class="text" lang={language} dir="auto">
  {#each segments as { text, label, kind, emphasis, tags }, at (at)}<svelte:element
      this={emphasis ? 'mark' : 'span'}
      class={[emphasis, label ? 'labelled' : kind && 'protected']}
      style:--hue={label && hueOf(label)}
      title={label ?? (kind && kindName(kind))}
      data-tags={tags.join(' · ') || undefined}
    >
      {text}
    </svelte:element>{/each}
</span>

<style>
  .text {
    line-height: 1.75;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .text > :global(*) {
    padding-block: 0.1em;
    border-radius: 4px;
    color: inherit;
  }
  .labelled {
    background: light-dark(oklch(0.93 0.045 var(--hue)), oklch(0.35 0.06 var(--hue)));
  }
  [data-tags]::after {
    content: attr(data-tags);
    padding-inline: 0.45em 0.35em;
    color: light-dark(oklch(0.4 0.1 var(--hue)), oklch(0.87 0.07 var(--hue)));
    font-size: 0.62em;
    font-weight: 700;
    letter-spacing: 0.03em;
    vertical-align: 0.15em;
    white-space: nowrap;
  }
  .protected {
    background: var(--line);
    text-decoration: underline dotted var(--soft);
    text-underline-offset: 0.25em;
  }
  .changed {
    background: var(--changed-mark);
  }
  .flagged {
    background: var(--refuse-mark);
    font-weight: 650;
    text-decoration: underline 2px var(--refuse);
    text-underline-offset: 0.25em;
  }
</style>
