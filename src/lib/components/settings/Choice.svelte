<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    checked: boolean;
    onchange: (checked: boolean) => void;
    /** Makes it a radio button of this group. */
    group?: string;
    disabled?: boolean;
    hint?: string;
    children: Snippet;
  }
  let { checked, onchange, group, disabled = false, hint, children }: Props = $props();
  const id = $props.id();
</script>

<div class="choice">
  <input
    {id}
    type={group ? 'radio' : 'checkbox'}
    name={group}
    {checked}
    {disabled}
    aria-describedby={hint && `${id}-hint`}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
  <div>
    <label for={id}>{@render children()}</label>
    {#if hint}<p class="hint" id="{id}-hint">{hint}</p>{/if}
  </div>
</div>

<style>
  input {
    flex: none;
    margin: 0;
    translate: 0 0.1em;
  }
  p {
    line-height: 1.3;
  }
</style>
