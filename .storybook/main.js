export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.mdx', '../stories/*.stories.js'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  // The stories run the script-tag build, just as a page would. `/dist` is Vite's, for the manifest.
  staticDirs: [{ from: '../dist', to: '/cdn' }],
  previewHead: (head) => `${head}
    <link rel="icon" href="data:," />
    <script>
      // A plain script tag would be bundled.
      document.head.append(
        Object.assign(document.createElement('script'), { type: 'module', src: 'cdn/n-cube.js' }),
      );
    </script>`,
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
};
