<script setup>
import 'game-2048-element';
import { ref } from 'vue';

const game = ref();
const size = ref(3);
const moves = ref(0);
const hint = ref('');
const ask = async () => (hint.value = await game.value.hint());
</script>

<template>
  <button id="grow" @click="size += 2">Grow</button>
  <button id="ask" @click="ask">Ask</button>
  <output id="moves">{{ moves }}</output>
  <output id="hint">{{ hint }}</output>
  <game-2048
    ref="game"
    :size="size"
    :cheat="false"
    :tileLabels="['Egg', 'Hen']"
    spawn-ratio="3:1"
    data-controls="no-undo"
    @gamechange="moves = $event.detail.state.moves"
  />
</template>
