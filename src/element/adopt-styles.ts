import type { CSSResult, LitElement } from 'lit';

/** Adds the styles of a lazy part to an element that has already rendered. */
export function adoptStyles(host: LitElement, { styleSheet }: CSSResult): void {
  const root = host.renderRoot as ShadowRoot;
  if (styleSheet) root.adoptedStyleSheets = [...root.adoptedStyleSheets, styleSheet];
}
