import type { Shaders } from '../material.js';
import { COMMON, PLACEMENT, SURFACE } from '../surface.glsl.js';

const vertexShader = /* glsl */ `
  ${PLACEMENT}
  uniform float size;
  uniform vec3 axis;
  // Where the boxes begin and end along the axis.
  uniform vec4 cuts;
  uniform vec4 spin;
  in vec3 position, right, down;
  // The box, and the face.
  in vec2 part;
  out vec3 vPoint, vNormal;
  out vec3 vRight, vDown;
  // In stickers, from the face's first corner.
  out vec2 vPlace;
  // The face, or -1 on a cut.
  out float vFace;

  void main() {
    int box = int(part.x);
    vec3 low = mix(vec3(-1), vec3(cuts[box]), axis);
    vec3 high = mix(vec3(1), vec3(cuts[box + 1]), axis);
    vec3 point = mix(low, high, step(0., position));
    vec3 normal = cross(down, right);
    vec4 rotation = box == 1 ? spin : vec4(0, 0, 0, 1);
    vPoint = place(point, normal, rotation, vec3(0));
    vNormal = viewDirection(normal, rotation);
    vRight = viewDirection(right, rotation);
    vDown = viewDirection(down, rotation);
    vPlace = (vec2(dot(point, right), dot(point, down)) + 1.) * size / 2.;
    vFace = dot(point, normal) > .9999 ? part.y : -1.;
    if (cuts[box] == cuts[box + 1]) gl_Position = CLIPPED;
  }
`;

/** Lengths are in sticker pitches, and `footprint` is the width of a pixel along each axis. */
const fragmentShader = /* glsl */ `
  ${COMMON}
  ${SURFACE}
  uniform float size;
  uniform sampler2DArray overview;
  in vec3 vRight, vDown;
  in vec2 vPlace;
  in float vFace;

  const float BEVEL = .1;
  const float CORNER = .14;

  ivec3 texelOf(vec2 cell) {
    return ivec3(clamp(cell, 0., size - 1.), round(vFace));
  }

  vec4 entryOf(vec2 cell) {
    return entryAt(texelOf(cell));
  }

  // The mean colour under the pixel: exact while that spans two stickers, then from the overview.
  vec4 filteredEntry(vec2 footprint) {
    float distant = smoothstep(1., 1.8, max(footprint.x, footprint.y));
    vec2 uv = vPlace / (2. * ceil(size / 2.));
    vec2 alongX = dFdx(uv), alongY = dFdy(uv);
    vec4 entry = vec4(0);
    if (distant < 1.) {
      vec2 cell = floor(vPlace - .5);
      vec2 blend = clamp((vPlace - cell - 1.) / min(1.3 * footprint, 1.) + .5, 0., 1.);
      entry = mix(
        mix(entryOf(cell), entryOf(cell + vec2(1, 0)), blend.x),
        mix(entryOf(cell + vec2(0, 1)), entryOf(cell + 1.), blend.x), blend.y);
    }
    if (distant > 0.) {
      vec3 mean = textureGrad(overview, vec3(uv, round(vFace)), alongX, alongY).rgb;
      entry = mix(entry, vec4(mean, 0), distant);
    }
    return entry;
  }

  // The share of the pixel that is sticker rather than seam. To avoid moiré, small seams become a
  // cosine, which has no harmonics to alias, and that fades to its mean near the Nyquist limit.
  float stickerCoverage(vec2 local, vec2 footprint, float seam) {
    vec2 sharp = clamp((.5 - seam - abs(local)) / footprint + .5, 0., 1.)
      + clamp((abs(local) - .5 - seam) / footprint + .5, 0., 1.);
    vec2 mean = 2. * seam * (1. - .9 * smoothstep(.1, .5, footprint));
    vec2 contrast = 1. - smoothstep(.27, .45, footprint);
    vec2 wave = 1. - mean * (1. - 1.4 * contrast * cos(6.2832 * local));
    vec2 cover = mix(sharp, wave, smoothstep(.12, .24, footprint));
    return cover.x * cover.y;
  }

  void main() {
    vec2 alongX = dFdx(vPlace), alongY = dFdy(vPlace);
    vec2 footprint = sqrt(alongX * alongX + alongY * alongY) + 1e-5;
    float coarseness = max(footprint.x, footprint.y);
    float detail = 1. - smoothstep(.06, .2, coarseness);
    vec2 cell = floor(vPlace);
    vec2 local = vPlace - cell - .5;
    vec2 slope = max(abs(local) - .5 + BEVEL, 0.) / BEVEL;
    float groove = max(slope.x, slope.y);
    float exposure = 1. - .97 * smoothstep(.35, .95, groove) * detail;
    if (vFace < -.5) {
      #ifdef HINTS
        discard;
      #endif
      pixel = vec4(wall(bodyColor(), vNormal) * sqrt(exposure), 1);
      return;
    }

    float seam = mix(.075, .025, plastic);
    vec2 beyond = max(abs(local) - .5 + seam + CORNER, 0.) / CORNER;
    float rim = length(beyond);
    float blur = dot(footprint, beyond + 1e-4) / (beyond.x + beyond.y + 2e-4) / CORNER;
    float cover = mix(stickerCoverage(local, footprint, seam), within(1., rim, blur), detail);
    // In pixels. The cube keeps an outline and a rounded edge when its seams have faded.
    vec2 toEdge = min(vPlace, size - vPlace) / footprint;
    cover = min(cover, clamp(.5 * min(toEdge.x, toEdge.y) + .3, 0., 1.) + plastic);
    vec4 entry = filteredEntry(footprint);
    float halfWidth = .5 - seam;
    float extent = min(max(abs(local.x), abs(local.y)), halfWidth - CORNER) + rim * CORNER;
    vec3 color = markedColor(entry, extent / halfWidth, coarseness / halfWidth);

    #ifdef HINTS
      pixel = hint(color, cover, 1.);
    #else
      float gloss = cover;
      #ifdef WORN
        vec2 outward = cell + .5 - size / 2.;
        bool isCentral = dot(outward, outward) < .1;
        outward = isCentral ? vec2(1, 0) : normalize(outward);
        vec2 uv = 2. * vec2(dot(local, outward), dot(local, vec2(-outward.y, outward.x)));
        float seed = float(texelFetch(seeds, texelOf(cell), 0).r);
        vec4 worn = wear(color, uv, isCentral ? 4. : 1., seed, rim, 2. * coarseness);
        float wearDetail = 1. - smoothstep(.2, .5, coarseness);
        color = mix(color * .9, worn.rgb, wearDetail);
        gloss *= mix(.7, worn.a, wearDetail);
      #endif
      vec2 tilt = sign(local) * (slope * slope + beyond * lipAt(rim, blur) * cover);
      tilt = (tilt + 2. * DOME * local) * detail;
      // Where stickers are too small to shade one by one, the whole face is shaded as convex.
      vec2 convexity = DOME + .7 * smoothstep(0., 3.5, 3.5 - toEdge);
      tilt += (2. * vPlace / size - 1.) * convexity * (1. - detail);
      vec3 normal = vNormal + tilt.x * vRight + tilt.y * vDown;
      pixel = light(mix(bodyColor(), color, cover), normal, gloss, exposure);
    #endif
  }
`;

export const GRID_SHADERS: Shaders = { vertexShader, fragmentShader };
