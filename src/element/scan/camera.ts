import { CubeError } from '../../core/errors.js';
import { messages } from './messages.js';

type CameraFault = `scan.${'insecure' | 'frame' | 'denied' | 'missing' | 'busy' | 'failed'}`;

export class CameraError extends CubeError {
  readonly fault: CameraFault;

  constructor(fault: CameraFault, cause?: unknown) {
    super('camera', messages[fault], { cause });
    this.fault = fault;
  }
}

/** A permissions policy refuses with the same error as a person does. */
function isForbiddenByPolicy(view: Window): boolean {
  const { featurePolicy } = view.document as {
    featurePolicy?: { allowsFeature(name: string): boolean };
  };
  // Only Chromium tells. Elsewhere, a frame from another origin is the likely cause.
  if (featurePolicy) return !featurePolicy.allowsFeature('camera');
  return view.parent !== view && view.frameElement === null;
}

function faultOf(error: unknown, view: Window): CameraFault {
  switch ((error as Partial<Error> | undefined)?.name) {
    case 'NotAllowedError':
      return isForbiddenByPolicy(view) ? 'scan.frame' : 'scan.denied';
    case 'SecurityError':
      return 'scan.frame';
    case 'NotFoundError':
    case 'OverconstrainedError':
      return 'scan.missing';
    case 'NotReadableError':
    case 'AbortError':
      return 'scan.busy';
    default:
      return 'scan.failed';
  }
}

/** Opens the rear camera, or else any, until `signal` aborts. That may be before a person answers. */
export async function openCamera(view: Window, signal: AbortSignal): Promise<MediaStream> {
  const { mediaDevices } = view.navigator as Partial<Navigator>;
  if (!view.isSecureContext) throw new CameraError('scan.insecure');
  if (!mediaDevices) throw new CameraError('scan.missing');
  const stream = await mediaDevices
    .getUserMedia({ video: { facingMode: 'environment', width: 640, height: 480 } })
    .catch((cause: unknown) => {
      throw new CameraError(faultOf(cause, view), cause);
    });
  const stop = (): void => stream.getTracks().forEach((track) => track.stop());
  if (signal.aborted) stop();
  signal.throwIfAborted();
  signal.addEventListener('abort', stop);
  return stream;
}

/** A computer's camera does not say which way it points, and points at the person. */
export function isFrontCamera(stream: MediaStream): boolean {
  return stream.getVideoTracks().at(0)?.getSettings().facingMode !== 'environment';
}
