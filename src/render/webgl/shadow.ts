import type { Vec3 } from '../../geometry/vector.js';
import { clamp, range } from '../../util/numbers.js';
import { riseOf } from '../framing.js';
import type { Scene } from '../scene.js';
import type { BodyModel } from './body-model.js';
import { shadedMesh, type ShadedMesh } from './material.js';
import { MeshBuilder } from './mesh-builder.js';

/** The outline is the body's farthest point in each of this many directions along the floor. */
const SPOKES = 24;
const DIRECTIONS = range(SPOKES).map((spoke) => {
  const angle = (2 * Math.PI * (spoke + 0.5)) / SPOKES;
  return [Math.sin(angle), Math.cos(angle)];
});
/** A point that is one radius above the floor casts its shadow this much nearer the centre. */
const OVERHANG_SHRINK = 0.3;
/** The gap under a body at rest, and under one that levitates, in radii. */
const CLEARANCE = 0.02;
const HOVER_CLEARANCE = 0.11;
/** The shadow fades out as the eye comes down through these last degrees to the floor. */
const FADE_LATITUDE = 12;

const vertexShader = /* glsl */ `
  uniform mat4 modelViewMatrix, projectionMatrix;
  // Where on the floor each spoke's point is, and how high above it in radii.
  uniform vec3 outline[${SPOKES}];
  uniform float radius;
  // A direction along the floor, and the spoke's number.
  in vec3 position;
  // 0 on the inner loop, 1 on the outer.
  in float loop;
  out float vOutward;
  out vec4 vClip;

  void main() {
    vec3 caster = outline[int(position.z)];
    float penumbra = (.3 + .22 * caster.z) * radius;
    vec2 point = mix(caster.xy * .7, caster.xy + position.xy * penumbra, loop);
    vOutward = loop;
    vClip = projectionMatrix * modelViewMatrix * vec4(point.x, 0, point.y, 1);
    // Behind everything, even a corner that swings below the floor.
    gl_Position = vec4(vClip.xy, vClip.w * .999, vClip.w);
  }
`;

const fragmentShader = /* glsl */ `
  uniform float darkness;
  in float vOutward;
  in vec4 vClip;
  out vec4 pixel;

  void main() {
    float shade = 1. - smoothstep(0., 1., vOutward);
    vec2 room = smoothstep(0., .1, 1. - abs(vClip.xy / vClip.w));
    pixel = vec4(0, 0, 0, darkness * shade * shade * room.x * room.y);
  }
`;

/** A soft patch on the floor, in the shape of whatever stands above it. */
export class Shadow {
  readonly mesh: ShadedMesh;
  readonly #uniforms = {
    outline: { value: new Float32Array(3 * SPOKES) },
    radius: { value: 0 },
    darkness: { value: 0 },
  };

  constructor(readonly radius: number) {
    this.#uniforms.radius.value = radius;
    const builder = new MeshBuilder({ position: 3, loop: 1 });
    const [inner, outer] = [0, 1].map((loop) =>
      DIRECTIONS.map(([x, z], spoke) => builder.vertex({ position: [x, z, spoke], loop: [loop] })),
    );
    builder.polygon(inner);
    builder.band(inner, outer);
    this.mesh = shadedMesh(builder.build(), { vertexShader, fragmentShader }, this.#uniforms, {
      transparent: true,
      depthWrite: false,
    });
  }

  update(scene: Scene, model: BodyModel): void {
    const visibility = clamp(scene.camera.latitude / FADE_LATITUDE, 0, 1);
    // Hints show the underside where the floor would be, and a puzzle that is held has none.
    this.mesh.visible = visibility > 0 && !scene.hints && !scene.camera.attitude;
    if (!this.mesh.visible) return;
    const clearance = scene.lift === undefined ? CLEARANCE : HOVER_CLEARANCE;
    const gap = clearance + riseOf(scene) / this.radius;
    const floor = model.floor();
    this.mesh.position.y = floor - clearance * this.radius;
    const meanHeight = this.#trace(model.outerPoints(), floor, gap);
    this.#uniforms.darkness.value = (visibility * (0.72 - 1.9 * gap)) / (1 + 1.3 * meanHeight);
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
  }

  /** Writes the outline, and gives the mean height of its points. */
  #trace(points: readonly Vec3[], floor: number, gap: number): number {
    const outline = this.#uniforms.outline.value;
    const farthest = new Float64Array(SPOKES).fill(-Infinity);
    for (const point of points) {
      const height = Math.max(0, point[1] - floor) / this.radius;
      const shrink = 1 - OVERHANG_SHRINK * height;
      const x = point[0] * shrink;
      const z = point[2] * shrink;
      for (let spoke = 0; spoke < SPOKES; spoke++) {
        const reach = x * DIRECTIONS[spoke][0] + z * DIRECTIONS[spoke][1];
        if (reach <= farthest[spoke]) continue;
        farthest[spoke] = reach;
        outline[3 * spoke] = x;
        outline[3 * spoke + 1] = z;
        outline[3 * spoke + 2] = height + gap;
      }
    }
    let heights = 0;
    for (let spoke = 0; spoke < SPOKES; spoke++) heights += outline[3 * spoke + 2];
    return heights / SPOKES;
  }
}
