<script lang="ts">
  import { page } from '$app/state';
  import { notes } from '$lib/state/notes.svelte.js';
  import { session } from '$lib/state/session.svelte.js';
  import Icon from './Icon.svelte';

  const VIEWS = [
    ['/', 'Start'],
    ['/notes', 'Notes'],
    ['/results', 'Results'],
    ['/check', 'Check a translation'],
    ['/reproduce', 'Reproduce'],
    ['/saved', 'Saved runs'],
    ['/models', 'Models'],
  ] as const;

  const views = $derived(
    VIEWS.filter(
      ([route]) => (route !== '/notes' || notes.loaded) && (route !== '/results' || session.shown),
    ),
  );
</script>

<header class="row spread">
  <span class="brand row"><Icon name="shield" size="1.6em" /> Clinical Translation Guard</span>
  <nav class="row" aria-label="Views">
    {#each views as [route, name] (route)}
      <a href="#{route}" aria-current={page.route.id === route ? 'page' : undefined}>
        {name}
      </a>
    {/each}
  </nav>
</header>

<style>
  header {
    margin-bottom: 0.8rem;
    padding-block: 0.45rem;
    border-bottom: 1px solid var(--line);
  }
  .brand {
    color: var(--accent);
    font-size: 1.05rem;
    font-weight: 700;
  }
  nav {
    gap: 0.15rem;
  }
  a {
    padding: 0.35em 0.85em;
    border-radius: 999px;
    color: var(--soft);
    font-weight: 500;
    text-decoration: none;

    &:hover {
      color: var(--ink);
    }
    &[aria-current] {
      background: var(--accent-wash);
      color: var(--accent);
    }
  }
</style>
