import type { CSSResult, CSSResultOrNative, LitElement } from 'lit';

const sheetsByDocument = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** A constructed sheet serves only the document of the window that made it. */
function sheetIn(view: typeof window, style: CSSResultOrNative): CSSStyleSheet {
  if (!('cssText' in style)) return style;
  const sheets = sheetsByDocument.get(view.document) ?? new Map<CSSResult, CSSStyleSheet>();
  const sheet = sheets.get(style) ?? new view.CSSStyleSheet();
  if (!sheets.has(style)) sheet.replaceSync(style.cssText);
  sheetsByDocument.set(view.document, sheets.set(style, sheet));
  return sheet;
}

/** Adds styles to an element, and again in each document that it moves to, which drops them. */
export function adoptStyles(host: LitElement, style: CSSResultOrNative): void {
  host.addController({
    hostConnected() {
      // jsdom has no adopted sheets.
      const adopted = (host.renderRoot as Partial<ShadowRoot>).adoptedStyleSheets;
      const view = host.ownerDocument.defaultView;
      const sheet = adopted && view && sheetIn(view, style);
      if (sheet && !adopted.includes(sheet)) adopted.push(sheet);
    },
  });
}
