<script lang="ts">
  import { settings } from '$lib/state/settings.svelte.js';
  import Choice from './Choice.svelte';
</script>

<fieldset>
  <legend>Translator</legend>
  <Choice
    group="translator"
    hint="Instant. Changes a word here and there."
    checked={settings.translator === 'dictionary'}
    onchange={() => (settings.translator = 'dictionary')}
  >
    Dictionary
  </Choice>
  <Choice
    group="translator"
    hint="Slower. Rewords whole sentences."
    checked={settings.translator === 'model'}
    onchange={() => (settings.translator = 'model')}
  >
    On-device model
  </Choice>
</fieldset>
