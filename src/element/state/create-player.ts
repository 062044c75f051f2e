import { Player, type PlayerListener, type Source } from '../../player/player.js';
import type { StateHost } from './host.js';
import { goalModule } from './lazy-readers.js';
import type { Settings } from './settings.js';
import type { BuiltTimeline } from './timeline-builder.js';

/** A player that follows the element's settings, and whose news becomes the element's events. */
export function createPlayer(
  { timeline, segments }: BuiltTimeline,
  host: StateHost,
  settings: () => Settings,
  onChange: (source: Source) => void,
): Player {
  const { syntax } = timeline.model;
  let { position } = timeline;
  let hasMoved = false;
  const listener: PlayerListener = {
    onMove(move, index, source) {
      hasMoved = true;
      const { algorithm, start = 0 } = timeline.segmentAt(index) ?? {};
      const isInAlg = segments.some((segment) => segment.algorithm === algorithm);
      const leaf = isInAlg ? algorithm?.leaves[index - start] : undefined;
      host.emit('cube-move', {
        move: syntax.write(move, settings().spelling),
        index,
        isRotation: syntax.isRotation(move),
        source,
        ...(leaf && { offset: leaf.start, length: leaf.end - leaf.start }),
      });
    },
    onChange(source) {
      const [before, after] = [position, (position = timeline.position)];
      const isJudged = hasMoved && (settings().goal ?? settings().target);
      hasMoved = false;
      onChange(source);
      const judge = (): void => {
        if (goalModule.value?.reaches(before, after, settings())) {
          host.emit('cube-goal', { source });
        }
      };
      if (!isJudged) return;
      if (goalModule.value) judge();
      // The element shows a failure to load.
      else goalModule.load().then(judge, () => undefined);
    },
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
