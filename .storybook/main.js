export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.mdx', '../stories/*.stories.js'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  // The stories run the script-tag build, just as a page would.
  staticDirs: [{ from: '../dist', to: '/dist' }],
  previewHead: (head) => `${head}
    <link rel="icon" href="data:," />
    <script>
      document.head.append(
        Object.assign(document.createElement('script'), { type: 'module', src: 'dist/n-cube.js' }),
      );
    </script>`,
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
};
