<script lang="ts">
  import { trySamples } from '$lib/state/actions.js';

  let { title }: { title: string } = $props();
</script>

<div class="stack">
  <h1>{title}</h1>
  <div class="row">
    <button class="primary" onclick={trySamples}>Try the sample notes</button>
    <a class="button" href="#/">Use your own</a>
  </div>
</div>

<style>
  .stack {
    align-items: center;
    margin-block: 20vh;
  }
</style>
