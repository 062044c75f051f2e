import { html, type TemplateResult } from 'lit';
import { LazyModule } from '../../util/lazy.js';
import type { ControllerContext } from '../context.js';
import { button } from '../controls/widgets.js';
import { messages } from './control-messages.js';
import type { Scanner } from './scanner.js';

const scannerModule = new LazyModule('The scanner', () => import('./scanner.js'));

/** The Scan button. All else waits until it is pressed. */
export class ScanControl {
  readonly #context: ControllerContext;
  #scanner: Scanner | undefined;

  constructor(context: ControllerContext) {
    this.#context = context;
  }

  render(): TemplateResult {
    const { commands, language } = this.#context;
    const label = language.translator(messages)('scan.open');
    const onClick = (): void => commands.attempt(this.#open());
    return html`${button({ part: 'scan', label, onClick })}${this.#scanner?.render()}`;
  }

  async #open(): Promise<void> {
    const { host } = this.#context;
    const module = await scannerModule.load();
    this.#scanner ??= new module.Scanner(this.#context);
    host.requestUpdate();
    await host.updateComplete;
    this.#scanner.open();
  }
}
