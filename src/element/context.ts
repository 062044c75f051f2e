import type { LitElement } from 'lit';
import type { Language } from './language.js';
import type { ModuleLoader } from './module-loader.js';
import type { Commands } from './state/commands.js';
import type { Announcer } from './view/announcer.js';
import type { SceneBuilder } from './view/scene-builder.js';

/** What a lazy controller is constructed with. It hands each of its own parts only what that needs. */
export interface ControllerContext {
  readonly host: LitElement;
  readonly commands: Commands;
  readonly modules: ModuleLoader;
  readonly scenes: SceneBuilder;
  readonly language: Language;
  readonly announcer: Announcer;
}
