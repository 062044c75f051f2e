import 'n-cube';
import type { NCube } from 'n-cube';
import { useRef, useState, useSyncExternalStore } from 'react';

const keymap = { F2: 'R' };
const subscribe = () => () => {};

export default function App() {
  const cube = useRef<NCube>(null);
  const [size, setSize] = useState(2);
  const [last, setLast] = useState('');
  // Hydration gives a custom element no properties or listeners, so a new key replaces it.
  const key = useSyncExternalStore(
    subscribe,
    () => 'client',
    () => 'server',
  );
  return (
    <>
      <n-cube
        key={key}
        ref={cube}
        view="net"
        size={size}
        hints={size > 2}
        playback-rate={2}
        keymap={keymap}
        oncube-move={(event) => setLast(event.detail.move)}
      />
      <button id="grow" onClick={() => setSize(4)} />
      <button id="turn" onClick={() => cube.current?.move('Rw')} />
      <output>{last}</output>
    </>
  );
}
