<script lang="ts">
  import Empty from '$lib/components/common/Empty.svelte';
</script>

<Empty title="There is no such view" />
