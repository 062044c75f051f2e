import { CubeError } from '../../core/errors.js';
import { Projection } from '../../geometry/camera.js';
import type { Vec2 } from '../../geometry/vector.js';
import { orbited, zoomed } from '../../input/camera-moves.js';
import type { Gesture, Sample } from '../../input/gesture.js';
import { keyName, Keys } from '../../input/keys.js';
import { LayerDrag } from '../../input/layer-drag.js';
import { Pointers, type PointerWorld } from '../../input/pointers.js';
import { readAlgorithm } from '../../notation/algorithm.js';
import type { Player } from '../../player/player.js';
import { framingRadius } from '../../render/framing.js';
import { hitTest } from '../../render/picking.js';
import type { Interior } from '../interior.js';
import { Lazy } from '../lazy.js';
import { ARROWS } from './arrows.js';
import { commandFor } from './commands.js';
import type { Painter } from './painter.js';

const painterChunk = new Lazy('Painting', () => import('./painter.js'));

const KEY_ORBIT = 0.15;
const KEY_ZOOMS: Partial<Record<string, number>> = { '+': 1.25, '=': 1.25, '-': 0.8 };

/** Connects an element's pointers and keys to its session. */
export class Handling {
  readonly #interior: Interior;
  readonly #area: HTMLElement;
  readonly #keys = new Keys();
  #painter: Painter | undefined;

  constructor(interior: Interior, area: HTMLElement) {
    this.#interior = interior;
    this.#area = area;
    const { host } = interior.session;
    new Pointers(area, this.#world);
    host.addEventListener('keydown', (event) => {
      const [target] = event.composedPath();
      const isTyping = target instanceof Element && target.matches('input, select, textarea');
      if (!isTyping && !event.defaultPrevented && this.#press(event, target === area)) {
        event.preventDefault();
      }
    });
    host.addEventListener('focus', () => this.update());
    host.addEventListener('blur', () => {
      this.#keys.forget();
      this.#painter?.hideCursor();
      this.update();
    });
  }

  update(): void {
    const { session, needs } = this.#interior;
    const { interaction } = session;
    const world = this.#world;
    this.#area.style.touchAction = !world.hasCamera()
      ? ''
      : world.ownsScrolling()
        ? 'none'
        : 'pan-y';
    this.#area.style.cursor =
      interaction === 'paint' ? 'crosshair' : world.hasCamera() ? 'grab' : '';
    const chunk = interaction === 'paint' ? needs.get(painterChunk) : undefined;
    this.#painter ??= chunk && new chunk.Painter(this.#interior, this.#area);
    this.#painter?.update();
  }

  readonly #world: PointerWorld = {
    ownsScrolling: () => {
      const { settings, host } = this.#interior.session;
      return settings.gestures === 'greedy' || host.shadowRoot?.activeElement != null;
    },
    hasCamera: () => {
      const { settings, interaction } = this.#interior.session;
      return settings.view === '3d' && interaction !== 'none';
    },
    moveCamera: (change) => {
      const { stage } = this.#interior;
      stage.scenery.camera = change(stage.scenery.camera);
      stage.invalidate();
    },
    press: (sample) => {
      const { pending, player, interaction } = this.#interior.session.sync();
      if (!player || pending) return undefined;
      if (interaction === 'paint') return this.#painter?.press(sample);
      return interaction === 'turn' && this.#world.hasCamera()
        ? this.#grab(player, sample)
        : undefined;
    },
  };

  #grab(player: Player, sample: Sample): Gesture | undefined {
    const { session, stage } = this.#interior;
    // The drag will start from where the moves still being shown end.
    const { position } = player.timeline;
    const scene = { ...stage.sceneOf(player), position, turn: undefined };
    const projection = new Projection(scene.camera, framingRadius(scene));
    const spot = hitTest(scene, projection.rayThrough(sample.point));
    if (!spot) return undefined;
    const grips = scene.shape.grips(position, spot);
    const tapped = scene.shape.tap?.(position, spot);
    if (grips.length === 0 && tapped === undefined) return undefined;
    player.pause();
    const isCurrent = (): boolean =>
      session.player === player && player.timeline.position === position;
    const make = (move: unknown, from?: number): void => {
      if (isCurrent()) {
        session.attempt(
          session.withPlayer(() => player.move({ moves: [move] }, { source: 'pointer', from })),
        );
      }
    };
    return new LayerDrag(grips, spot, projection, sample, {
      hold(turn) {
        if (isCurrent()) player.hold(turn);
        return isCurrent();
      },
      turn: ({ move, progress }) => make(move, progress),
      springBack: () => player.springBack(),
      tap() {
        if (tapped !== undefined) make(tapped);
      },
    });
  }

  /** Returns whether the key was used. */
  #press(event: KeyboardEvent, isOnPicture: boolean): boolean {
    const { session } = this.#interior;
    const { interaction, host } = session.sync();
    if (interaction === 'none') return false;
    if (isOnPicture && !event.ctrlKey && !event.metaKey && !event.altKey) {
      const name = keyName(event);
      if (interaction === 'paint' && this.#painter?.key(name)) return true;
      if (this.#steerCamera(name, interaction === 'orbit')) return true;
    }
    const binding = this.#keys.read(event, host.keymap);
    if (binding === undefined) return false;
    const command = commandFor(binding, this.#interior);
    if (command !== undefined) return command();
    return interaction === 'turn' && (binding === '' || this.#turn(binding));
  }

  #steerCamera(key: string, orbits: boolean): boolean {
    const arrow = orbits ? ARROWS[key] : undefined;
    const zoom = KEY_ZOOMS[key];
    const isRebound = key in (this.#interior.session.host.keymap ?? {}) && zoom !== undefined;
    if (!this.#world.hasCamera() || isRebound) return false;
    if (arrow) {
      const travel: Vec2 = [arrow[0] * KEY_ORBIT, -arrow[1] * KEY_ORBIT];
      this.#world.moveCamera((camera) => orbited(camera, travel));
    } else if (zoom) this.#world.moveCamera((camera) => zoomed(camera, zoom, camera.pan));
    return (arrow ?? zoom) !== undefined;
  }

  /** A key for a move that this puzzle lacks is left to the page. */
  #turn(moves: string): boolean {
    const { session } = this.#interior;
    const syntax = session.player?.timeline.model.syntax;
    try {
      if (syntax) readAlgorithm(syntax, moves);
    } catch (error) {
      if (!(error instanceof CubeError)) throw error;
      this.#interior.announce(`No move ${moves}`);
      return false;
    }
    session.attempt(session.move(moves, { source: 'keyboard' }, {}));
    return true;
  }
}
