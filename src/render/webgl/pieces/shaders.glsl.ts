import type { Shaders } from '../model.js';
import { COMMON, PLACEMENT, SURFACE } from '../surface.glsl.js';

const vertexShader = /* glsl */ `
  ${COMMON}
  ${PLACEMENT}
  uniform sampler2D poses;
  in vec3 position, normal, dome, rim, grain;
  in vec4 part;
  out vec3 vDome, vRim, vSurround;
  out vec4 vPaint, vGrain;
  out vec2 vFinish;

  void main() {
    vec4 rotation = texelFetch(poses, ivec2(0, part.x), 0);
    place(position, normal, rotation, texelFetch(poses, ivec2(1, part.x), 0).xyz);
    vDome = viewDirection(dome, rotation);
    vRim = viewDirection(rim, rotation);

    ivec3 texel = ivec3(max(part.y, 0.), 0, 0);
    vec4 paint = paintAt(texel);
    float isTile = step(.5, grain.z);
    float isDyed = plastic * step(0., part.y);
    vSurround = mix(paints[int(part.z)].rgb, paint.rgb, isDyed);
    vPaint = mix(vec4(vSurround, 0), paint, isTile);
    vFinish = vec2(isTile * (1. - plastic), part.w);
    #ifdef WORN
      vGrain = vec4(grain, texelFetch(seeds, texel, 0).r);
    #endif
  }
`;

const fragmentShader = /* glsl */ `
  ${COMMON}
  ${SURFACE}
  in vec3 vDome, vRim, vSurround;
  in vec4 vPaint, vGrain;
  // Gloss, and openness to the light.
  in vec2 vFinish;

  void main() {
    float rim = length(vRim);
    float blur = length(vec2(dFdx(rim), dFdy(rim))) + 1e-4;
    float cover = within(1., rim, blur);
    vec3 color = ringed(vPaint, rim, blur);
    #ifdef HINTS
      pixel = hint(mix(bodyColor(), color, .45 + .55 * within(1. - 1.2 * blur, rim, blur)), cover);
    #else
      float gloss = vFinish.x * cover;
      #ifdef WORN
        float grainBlur = length(fwidth(vGrain.xy)) / 2.;
        if (vGrain.z > .5) {
          vec4 worn = wear(color, vGrain.xy, round(vGrain.z), round(vGrain.w), rim, grainBlur);
          color = worn.rgb;
          gloss *= worn.a;
        }
      #endif
      vec3 normal = vNormal + DOME * vDome + vRim * lipAt(rim, blur) * cover;
      pixel = vec4(light(mix(vSurround, color, cover), normal, gloss, clamp(vFinish.y, 0., 1.)), 1);
    #endif
  }
`;

export const PIECE_SHADERS: Shaders = { vertexShader, fragmentShader };
