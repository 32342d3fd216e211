<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import { page } from '$app/state';
  import Confirmation from '$lib/components/common/Confirmation.svelte';
  import DropAnywhere from '$lib/components/common/DropAnywhere.svelte';
  import Footer from '$lib/components/common/Footer.svelte';
  import Header from '$lib/components/common/Header.svelte';
  import Notice from '$lib/components/common/Notice.svelte';
  import Question from '$lib/components/common/Question.svelte';
  import { openFiles } from '$lib/state/actions.js';
  import { faults } from '$lib/state/faults.svelte.js';
  import { models } from '$lib/state/models.svelte.js';
  import { notes } from '$lib/state/notes.svelte.js';
  import { session } from '$lib/state/session.svelte.js';
  import { onMount, type Snippet } from 'svelte';
  import './app.css';

  let { children }: { children: Snippet } = $props();

  onMount(() => models.refresh());
  afterNavigate(() => (faults.message = ''));
</script>

<svelte:window onbeforeunload={(event) => session.wouldLoseWork && event.preventDefault()} />

<div class="app">
  <Header />
  <main class="stack">
    <div class="messages stack tight">
      {#if faults.message}
        <Notice tone="fault">
          <p>{faults.message}</p>
          <button class="quiet" onclick={() => (faults.message = '')}>Dismiss</button>
        </Notice>
      {/if}
      {#if notes.reading}<Notice>Reading the notes…</Notice>{/if}
      {#if models.checking}<Notice>Checking the model pack…</Notice>{/if}
    </div>
    {@render children()}
  </main>
  <Footer />
</div>
<DropAnywhere onfiles={(files) => openFiles(files, { stay: page.route.id === '/reproduce' })} />
<Question />
<Confirmation />

<style>
  .app {
    display: flex;
    flex-direction: column;
    max-width: 96rem;
    min-height: 100vh;
    margin-inline: auto;
    padding-inline: 1.5rem;
  }
  main {
    flex: 1;
    gap: 0.8rem;
  }
  .messages {
    position: fixed;
    inset: auto 1.5rem 3rem;
    z-index: 5;
    width: fit-content;
    max-width: 46rem;
    margin-inline: auto;
    filter: drop-shadow(0 4px 14px #0004);
  }
</style>
