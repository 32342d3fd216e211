<script lang="ts">
  import { REASONS, type ReasonCode } from '$lib/core/reasons.js';

  let { reasons }: { reasons: readonly ReasonCode[] } = $props();
</script>

<ul class="plain-list">
  {#each reasons as reason (reason)}
    <li>{REASONS[reason]} <code class="soft">{reason}</code></li>
  {/each}
</ul>
