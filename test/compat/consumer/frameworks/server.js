import { createElement } from 'react';
import { renderToString as renderReact } from 'react-dom/server';
import { render as renderSvelte } from 'svelte/server';
import { createSSRApp } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';
import ReactApp from './react/App.tsx';
import SvelteApp from './svelte/App.svelte';
import VueApp from './vue/App.vue';

console.log(
  JSON.stringify({
    react: renderReact(createElement(ReactApp)),
    vue: await renderVue(createSSRApp(VueApp)),
    svelte: renderSvelte(SvelteApp).body,
  }),
);
