/** What the fixed part of the shadow tree shows. */
export interface ShadowContent {
  readonly takesKeys: boolean;
  readonly isBusy: boolean;
  readonly label: string;
  readonly description: string;
  /** For the live region. */
  readonly status: string;
  readonly error: string | undefined;
}

/** `undefined` removes an attribute. Writing an equal value would still restyle, or be announced. */
function setAttributes(element: Element, attributes: Record<string, string | undefined>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}

function setText(element: Element, text: string): void {
  if (text !== element.textContent) element.textContent = text;
}

function div(attributes: Record<string, string>, ...children: Element[]): HTMLElement {
  const element = document.createElement('div');
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/** The nodes that every element has. They are made by hand, so that a first picture needs no lit-html. */
export class ShadowTree {
  /** Templates are rendered at its end. */
  readonly frame: HTMLElement;
  readonly stage: HTMLElement;
  readonly #description = div({ id: 'description', hidden: '' });
  readonly #status = div({ class: 'unseen', role: 'status' });
  readonly #error = div({ part: 'error', role: 'alert' });

  constructor(picture: Element) {
    this.stage = div({ part: 'stage', 'aria-describedby': 'description' }, picture);
    this.frame = div({ class: 'frame' }, this.stage, this.#description, this.#status);
  }

  render(root: ParentNode, content: ShadowContent): void {
    const { takesKeys, isBusy, label, error } = content;
    setAttributes(this.stage, {
      role: takesKeys ? 'application' : 'img',
      tabindex: takesKeys ? '0' : undefined,
      'aria-label': label,
      'aria-busy': isBusy ? 'true' : undefined,
    });
    setText(this.#description, content.description);
    setText(this.#status, content.status);
    setText(this.#error, error ?? '');
    if (error === undefined) this.#error.remove();
    else if (!this.#error.parentNode) this.#status.after(this.#error);
    if (!this.frame.parentNode) root.append(this.frame, div({ class: 'strut' }));
  }
}
