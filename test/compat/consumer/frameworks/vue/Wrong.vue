<script setup lang="ts"></script>

<template>
  <n-cube view="sideways" />
  <n-cube @cube-move="(event) => event.detail.solution" />
</template>
