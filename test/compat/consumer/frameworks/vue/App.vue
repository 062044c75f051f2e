<script setup lang="ts">
import 'n-cube';
import type { NCube } from 'n-cube';
import { ref, useTemplateRef } from 'vue';

const keymap = { F2: 'R' };
const cube = useTemplateRef<NCube>('cube');
const size = ref(2);
const last = ref('');
</script>

<template>
  <n-cube
    ref="cube"
    view="net"
    :size="size"
    :hints="size > 2"
    :playback-rate="2"
    :keymap.prop="keymap"
    @cube-move="last = $event.detail.move"
  />
  <button id="grow" @click="size = 4" />
  <button id="turn" @click="cube?.move('Rw')" />
  <output>{{ last }}</output>
</template>
