<script lang="ts">
</script>

<footer class="row spread hint">
  <p><strong>This is training-data tooling. It must not drive clinical decisions.</strong></p>
  <div class="row">
    {#if location.protocol !== 'file:'}
      <!-- eslint-disable-next-line svelte/no-navigation-without-resolve -- a file, not a view -->
      <a href="./index.html" download="clinical-translation-guard.html">Download for offline use</a>
    {/if}
    <a href="#/about">Privacy and licences</a>
  </div>
</footer>

<style>
  footer {
    padding-block: 0.8rem;
  }
  strong {
    font-weight: 600;
  }
  div {
    gap: 1.25rem;
  }
</style>
