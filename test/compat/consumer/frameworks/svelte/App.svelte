<script lang="ts">
  import 'n-cube';
  import type { NCube } from 'n-cube';

  const keymap = { F2: 'R' };
  let cube: NCube;
  let size = $state(2);
  let last = $state('');
</script>

<n-cube
  bind:this={cube}
  view="net"
  {size}
  hints={size > 2}
  playback-rate={2}
  {keymap}
  oncube-move={(event) => (last = event.detail.move)}
></n-cube>
<button id="grow" onclick={() => (size = 4)}>Grow</button>
<button id="turn" onclick={() => cube.move('Rw')}>Turn</button>
<output>{last}</output>
