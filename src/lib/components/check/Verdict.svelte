<script lang="ts">
  import { pair } from '$lib/state/checking.svelte.js';
  import type { CheckView } from '$lib/worker/views.js';
  import Icon from '../common/Icon.svelte';
  import MarkedText from '../common/MarkedText.svelte';
  import Reasons from '../common/Reasons.svelte';

  let { verdict }: { verdict: CheckView } = $props();
</script>

<div class={['card stack', { refused: !verdict.accepted }]}>
  <div class="stack tight">
    <h2 class="row">
      <Icon name={verdict.accepted ? 'accepted' : 'refused'} />
      {verdict.accepted ? 'Accepted' : 'Refused'}
    </h2>
    {#if verdict.accepted}
      <p>The guard found no fact that changed. That is no proof that the two say the same.</p>
    {/if}
    <Reasons reasons={[...verdict.reasons, ...verdict.warnings]} />
  </div>
  {#if !verdict.accepted}
    <div class="sides">
      <p><MarkedText segments={verdict.source} language={pair.sourceLanguage} /></p>
      <p><MarkedText segments={verdict.candidate} language={pair.targetLanguage} /></p>
    </div>
  {/if}
</div>

<style>
  .card {
    --tone: var(--accent);
    background: var(--accent-wash);
    font-size: 1.05rem;
  }
  .refused {
    --tone: var(--refuse);
    background: var(--refuse-wash);
  }
  h2 {
    color: var(--tone);
    font-size: 1.4rem;
  }
  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem;
  }
  .sides p {
    padding: 0.6rem 0.8rem;
    border-radius: 8px;
    background: var(--surface);
  }
</style>
