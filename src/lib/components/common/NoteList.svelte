<script lang="ts">
  import type { NoteLine } from '$lib/worker/views.js';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';

  interface Props {
    name: string;
    /** Positions in the input of the notes to list. */
    indexes: number[];
    selected: number;
    load: (index: number) => Promise<NoteLine>;
  }
  let { name, indexes, selected = $bindable(), load }: Props = $props();

  const id = $props.id();
  let virtualizer = $state<VirtualizerHandle>();
  const position = $derived(indexes.indexOf(selected));

  function move(event: KeyboardEvent): void {
    const far = indexes.length;
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: far, Home: -far };
    const step = (steps as Record<string, number>)[event.key];
    if (!step) return;
    event.preventDefault();
    const next = Math.max(0, Math.min(far - 1, position + step));
    selected = indexes[next];
    virtualizer?.scrollToIndex(next, { align: 'nearest' });
  }
</script>

<div
  class="list"
  role="listbox"
  tabindex="0"
  aria-label={name}
  aria-activedescendant={position < 0 ? undefined : `${id}-${selected}`}
  onkeydown={move}
>
  <Virtualizer
    bind:this={virtualizer}
    data={indexes}
    getKey={(index) => index}
    itemSize={60}
    keepMounted={position < 0 ? [] : [position]}
  >
    {#snippet children(index, at)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the list handles the keys) -->
      <div
        id="{id}-{index}"
        role="option"
        aria-selected={index === selected}
        aria-setsize={indexes.length}
        aria-posinset={at + 1}
        onclick={() => (selected = index)}
      >
        {#await load(index)}
          <span class="soft">Note {index + 1}</span>
        {:then line}
          <strong>{line.title}</strong>
          <span class={['hint', { fault: line.fault }]}>{line.status}</span>
          <span class="hint excerpt" dir="auto">{line.excerpt}</span>
        {:catch}
          <span class="soft">Note {index + 1}</span>
        {/await}
      </div>
    {/snippet}
  </Virtualizer>
</div>

<style>
  .list {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    border-radius: 8px;
    outline-offset: -2px;
  }
  [role='option'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 0.5rem;
    align-content: center;
    align-items: baseline;
    height: 60px;
    padding-inline: 0.7rem;
    border-radius: 8px;
    cursor: pointer;

    & > * {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    &:hover {
      background: var(--sunken);
    }
    &[aria-selected='true'] {
      background: var(--accent-wash);
    }
  }
  strong {
    font-size: 0.93rem;
    font-weight: 600;
  }
  .excerpt {
    grid-column: 1 / -1;
  }
  .fault {
    color: var(--refuse);
  }
</style>
