import type { Shaders } from '../model.js';
import { COMMON, DIFFUSE, PLACEMENT, SURFACE } from '../surface.glsl.js';

const POSING = /* glsl */ `
  ${COMMON}
  ${PLACEMENT}
  uniform sampler2D poses;
  in vec3 position, normal;
  in vec4 part;

  // Places the vertex, and gives its piece's rotation.
  vec4 pose(out vec3 seen) {
    vec4 rotation = texelFetch(poses, ivec2(0, part.x), 0);
    seen = place(position, normal, rotation, texelFetch(poses, ivec2(1, part.x), 0).xyz);
    return rotation;
  }
`;

const vertexShader = /* glsl */ `
  ${POSING}
  in vec3 dome, rim, grain;
  in vec2 extent;
  out vec2 vExtent;
  out vec3 vPoint, vNormal, vRim;
  out float vOpenness;
  out vec3 vPlastic;
  out vec4 vPaint;
  out float vGloss;
  #ifdef WORN
    out vec4 vGrain;
  #endif

  void main() {
    vec4 rotation = pose(vPoint);
    vNormal = viewDirection(normal + DOME * dome, rotation);
    vRim = viewDirection(rim, rotation);
    vOpenness = part.w;
    vExtent = extent;

    ivec3 texel = ivec3(max(part.y, 0.), 0, 0);
    vec4 paint = paintAt(texel);
    float isTile = step(.5, grain.z);
    vPlastic = mix(paints[int(part.z)].rgb, paint.rgb, plastic * step(0., part.y));
    vPaint = mix(vec4(vPlastic, 0), paint, isTile);
    vGloss = max(isTile, plastic);
    #ifdef WORN
      vGrain = vec4(grain, texelFetch(seeds, texel, 0).r);
    #endif
    #ifdef CLEAN
      // Coloured plastic needs a tile only to be highlighted.
      if (isTile * plastic > paint.a) gl_Position = NOWHERE;
    #endif
  }
`;

const fragmentShader = /* glsl */ `
  ${COMMON}
  ${SURFACE}
  in vec3 vRim;
  in vec2 vExtent;
  in float vOpenness;
  in vec3 vPlastic;
  in vec4 vPaint;
  in float vGloss;
  #ifdef WORN
    in vec4 vGrain;
  #endif

  void main() {
    float rim = length(vRim);
    float blur = length(vec2(dFdx(rim), dFdy(rim))) + 1e-4;
    float cover = within(1., rim, blur);
    float extent = vExtent.x + vExtent.y * rim;
    vec3 color = markedColor(vPaint, extent, length(vec2(dFdx(extent), dFdy(extent))) + 1e-4);
    #ifdef HINTS
      pixel = hint(color, within(1. - blur, rim, blur), cover);
    #else
      float gloss = vGloss * max(cover, plastic);
      #ifdef WORN
        if (vGrain.z > .5) {
          float grainBlur = length(fwidth(vGrain.xy)) / 2.;
          vec4 worn = wear(color, vGrain.xy, round(vGrain.z), round(vGrain.w), rim, grainBlur);
          color = worn.rgb;
          gloss *= worn.a;
        }
      #endif
      vec3 normal = vNormal + vRim * lipAt(rim, blur) * cover;
      pixel = light(mix(vPlastic, color, cover), normal, gloss, clamp(vOpenness, 0., 1.));
    #endif
  }
`;

export const PIECE_SHADERS: Shaders = { vertexShader, fragmentShader };

/** Walls lie many deep and are mostly hidden, so they are lit at their vertices. */
export const WALL_SHADERS: Shaders = {
  vertexShader: /* glsl */ `
    ${POSING}
    ${DIFFUSE}
    out vec4 vShade;

    void main() {
      vec3 seen;
      vec3 facing = viewDirection(normal, pose(seen));
      vShade = vec4(wall(paints[int(part.z)].rgb, facing), part.w);
    }
  `,
  fragmentShader: /* glsl */ `
    in vec4 vShade;
    out vec4 pixel;

    void main() {
      pixel = vec4(vShade.rgb * clamp(vShade.a, 0., 1.), 1);
    }
  `,
};
