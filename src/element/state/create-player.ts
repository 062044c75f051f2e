import { Player, type PlayerListener, type Source } from '../../player/player.js';
import type { Timeline } from '../../player/timeline.js';
import type { StateHost } from './host.js';
import type { Settings } from './settings.js';

/** A player that follows the element's settings, and whose news becomes the element's events. */
export function createPlayer(
  timeline: Timeline,
  host: StateHost,
  settings: () => Settings,
  onChange: (source: Source) => void,
): Player {
  const { syntax } = timeline.model;
  const listener: PlayerListener = {
    onMove: (move, index, source) =>
      host.emit('cube-move', {
        move: syntax.write(move, settings().spelling),
        index,
        isRotation: syntax.isRotation(move),
        source,
      }),
    onChange,
    onSolved: (source) => host.emit('cube-solved', { source }),
    onPlayback(type) {
      host.requestUpdate();
      host.emitPlayback(type);
    },
    onPicture: () => host.requestFrame(),
  };
  return new Player(timeline, listener, () => ({
    rate: settings().playbackRate,
    loop: settings().loop,
    animates: host.animates(),
  }));
}
