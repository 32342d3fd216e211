<script lang="ts">
  import Icon from '$lib/components/common/Icon.svelte';
  import Illustration from '$lib/components/start/Illustration.svelte';
  import OwnNotes from '$lib/components/start/OwnNotes.svelte';
  import { trySamples } from '$lib/state/actions.js';
  import { ask } from '$lib/worker/bridge.js';
  import { onMount } from 'svelte';

  onMount(() => ask((engine) => engine.warmUp()));
</script>

<div class="start">
  <div class="stack pitch">
    <h1>More training notes.<br /><span>The same clinical facts.</span></h1>
    <p class="soft lead">
      Translating a note and translating it back gives it new words. The guard refuses each sentence
      in which it finds that a dose, a “no”, a side or another fact has changed.
    </p>
    <Illustration />
    <div class="row">
      <button class="primary large" onclick={trySamples}>Try the sample notes</button>
      <span class="hint">Invented notes, already labelled.</span>
    </div>
    <p class="hint"><Icon name="lock" /> Nothing you load leaves this computer.</p>
  </div>
  <OwnNotes />
</div>

<style>
  .start {
    display: grid;
    grid-template-columns: 1.15fr 1fr;
    gap: 2rem 4.5rem;
    align-items: center;
    width: 100%;
    max-width: 72rem;
    margin: auto;
    padding-block: 1rem 2rem;
  }
  .pitch {
    gap: 1.25rem;
  }
  h1 {
    font-size: clamp(1.9rem, 5.5vw, 2.9rem);
    line-height: 1.12;
    letter-spacing: -0.03em;
  }
  h1 span {
    color: var(--accent);
  }
  .lead {
    font-size: 1.12rem;
  }
  .row {
    gap: 1rem;
  }
  @media (width < 1000px) {
    .start {
      grid-template-columns: minmax(0, 1fr);
      max-width: 40rem;
    }
  }
</style>
