import type { StrategyName } from '../../registry/strategies.js';
import type { Interior } from '../interior.js';
import type { Session } from '../session.js';

interface Command {
  /** A key can do no more than the element's pointer and controls can. */
  isAllowed(session: Session): boolean;
  run(interior: Interior, argument: string | undefined): Promise<unknown>;
}

const canStep = ({ interaction, settings }: Session): boolean =>
  interaction === 'turn' || settings.controls.includes('playback');

const stepping = (count: number): Command => ({
  isAllowed: canStep,
  run: ({ session }) => session.withPlayer((player) => player.step(count, { source: 'keyboard' })),
});

const COMMANDS = new Map<string, Command>(
  Object.entries({
    undo: stepping(-1),
    redo: stepping(1),
    play: {
      isAllowed: canStep,
      run: ({ session }) =>
        session.withPlayer((player) => (player.paused ? player.play() : player.pause())),
    },
    solve: {
      isAllowed: ({ settings }) => settings.controls.includes('solve'),
      run: ({ session }, strategy) =>
        session.searches.solve({ strategy: strategy as StrategyName | undefined }),
    },
    scramble: {
      isAllowed: ({ settings }) => settings.controls.includes('scramble'),
      run: ({ session }, length) =>
        session.searches.randomize({ length: length ? Number(length) : undefined }),
    },
    'reset-camera': {
      isAllowed: ({ settings }) => settings.view === '3d',
      run({ session, stage }) {
        stage.scenery.camera = session.settings.camera;
        stage.invalidate();
        return Promise.resolve();
      },
    },
  } satisfies Record<string, Command>),
);

/** If a key's binding is a command: a function that runs it, and says whether it was allowed. */
export function commandFor(binding: string, interior: Interior): (() => boolean) | undefined {
  const [name, argument] = binding.split(' ');
  const command = COMMANDS.get(name);
  if (!command) return undefined;
  return () => {
    const isAllowed = command.isAllowed(interior.session);
    if (isAllowed) interior.session.attempt(command.run(interior, argument));
    return isAllowed;
  };
}
