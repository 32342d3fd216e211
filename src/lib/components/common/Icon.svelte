<script lang="ts" module>
  const PATHS = {
    shield: 'M12 2.5 4 5.5v6c0 4.8 3.3 8.7 8 10 4.7-1.3 8-5.2 8-10v-6zM9 10h6M9 14h6',
    lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
    accepted: 'm5 12.5 4.5 4.5L19 7.5',
    refused: 'm6.5 6.5 11 11m0-11-11 11',
    download: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14',
    upload: 'M12 15V4M7.5 8.5 12 4l4.5 4.5M5 19.5h14',
  };
</script>

<script lang="ts">
  let { name, size = '1.15em' }: { name: keyof typeof PATHS; size?: string } = $props();
</script>

<svg viewBox="0 0 24 24" style:width={size} aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    vertical-align: -0.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
