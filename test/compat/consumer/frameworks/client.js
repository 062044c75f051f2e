import { createElement } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { hydrate, mount } from 'svelte';
import { createApp, createSSRApp } from 'vue';
import ReactApp from './react/App.tsx';
import SvelteApp from './svelte/App.svelte';
import VueApp from './vue/App.vue';

const target = document.querySelector('main');

globalThis.frameworks = {
  react: {
    mount: () => createRoot(target).render(createElement(ReactApp)),
    hydrate: () => hydrateRoot(target, createElement(ReactApp)),
  },
  vue: {
    mount: () => createApp(VueApp).mount(target),
    hydrate: () => createSSRApp(VueApp).mount(target),
  },
  svelte: {
    mount: () => mount(SvelteApp, { target }),
    hydrate: () => hydrate(SvelteApp, { target }),
  },
};
