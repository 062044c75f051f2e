import type { Shaders } from '../material.js';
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
  in vec3 dome, rim, wearCoords;
  in vec2 extent;
  out vec2 vExtent;
  out vec3 vPoint, vNormal, vRim;
  out float vExposure;
  out vec3 vPlastic;
  out vec4 vEntry;
  out float vGloss;
  #ifdef WORN
    out vec4 vWearCoords;
  #endif

  void main() {
    vec4 rotation = pose(vPoint);
    vNormal = viewDirection(normal + DOME * dome, rotation);
    vRim = viewDirection(rim, rotation);
    vExposure = part.w;
    vExtent = extent;

    ivec3 texel = ivec3(max(part.y, 0.), 0, 0);
    vec4 entry = entryAt(texel);
    float isTile = step(.5, wearCoords.z);
    vPlastic = mix(colorTable[int(part.z)].rgb, entry.rgb, plastic * step(0., part.y));
    vEntry = mix(vec4(vPlastic, 0), entry, isTile);
    vGloss = max(isTile, plastic);
    #ifdef WORN
      vWearCoords = vec4(wearCoords, texelFetch(seeds, texel, 0).r);
    #endif
    #ifdef CLEAN
      // Coloured plastic needs a tile only to be highlighted.
      if (isTile * plastic > entry.a) gl_Position = CLIPPED;
    #endif
  }
`;

const fragmentShader = /* glsl */ `
  ${COMMON}
  ${SURFACE}
  in vec3 vRim;
  in vec2 vExtent;
  in float vExposure;
  in vec3 vPlastic;
  in vec4 vEntry;
  in float vGloss;
  #ifdef WORN
    in vec4 vWearCoords;
  #endif

  void main() {
    float rim = length(vRim);
    float blur = length(vec2(dFdx(rim), dFdy(rim))) + 1e-4;
    float cover = within(1., rim, blur);
    float extent = vExtent.x + vExtent.y * rim;
    vec3 color = markedColor(vEntry, extent, length(vec2(dFdx(extent), dFdy(extent))) + 1e-4);
    #ifdef HINTS
      pixel = hint(color, within(1. - blur, rim, blur), cover);
    #else
      float gloss = vGloss * max(cover, plastic);
      #ifdef WORN
        if (vWearCoords.z > .5) {
          float wearBlur = length(fwidth(vWearCoords.xy)) / 2.;
          vec4 worn = wear(color, vWearCoords.xy, round(vWearCoords.z), round(vWearCoords.w), rim, wearBlur);
          color = worn.rgb;
          gloss *= worn.a;
        }
      #endif
      vec3 normal = vNormal + vRim * lipAt(rim, blur) * cover;
      pixel = light(mix(vPlastic, color, cover), normal, gloss, clamp(vExposure, 0., 1.));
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
      vShade = vec4(wall(colorTable[int(part.z)].rgb, facing), part.w);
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
