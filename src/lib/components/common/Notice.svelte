<script lang="ts">
  import type { Snippet } from 'svelte';

  let { tone = 'info', children }: { tone?: 'info' | 'caution' | 'fault'; children: Snippet } =
    $props();
</script>

<div class="notice row spread {tone}" role={tone === 'fault' ? 'alert' : 'status'}>
  {@render children()}
</div>

<style>
  .notice {
    padding: 0.55rem 0.9rem;
    border-radius: 10px;
    background: var(--accent-wash);
    font-size: 0.93rem;
    overflow-wrap: anywhere;
  }
  .notice > :global(p) {
    flex: 1 1 18rem;
  }
  .caution {
    background: var(--caution-wash);
  }
  .fault {
    background: var(--refuse-wash);
    color: var(--refuse);
  }
</style>
