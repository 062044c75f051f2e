import { HIGHLIGHT } from '../mark-style.js';
import { BODY_CODE, CODE_COUNT, HIGHLIGHT_RGB } from './color-table.js';

/** Declarations that both stages of both kinds of body use. */
export const COMMON = /* glsl */ `
  uniform usampler2DArray codes, seeds;
  uniform vec4 colorTable[${CODE_COUNT}];
  // 1 where coloured plastic takes the place of stickers.
  uniform float plastic;
  // Stickers are shaded as slightly convex: this is the normal's tilt at the edge.
  const float DOME = .085;

  vec3 bodyColor() {
    return colorTable[${BODY_CODE}].rgb;
  }

  vec4 entryAt(ivec3 texel) {
    return colorTable[texelFetch(codes, texel, 0).r];
  }
`;

export const PLACEMENT = /* glsl */ `
  uniform mat4 modelViewMatrix, projectionMatrix;
  uniform float hintDistance;
  const vec4 CLIPPED = vec4(0, 0, 2, 1);

  vec3 rotate(vec3 point, vec4 rotation) {
    vec3 doubled = 2. * cross(rotation.xyz, point);
    return point + rotation.w * doubled + cross(rotation.xyz, doubled);
  }

  vec3 viewDirection(vec3 direction, vec4 rotation) {
    return mat3(modelViewMatrix) * rotate(direction, rotation) / length(modelViewMatrix[0]);
  }

  // Sets the vertex's position, and gives it in view space.
  vec3 place(vec3 point, vec3 normal, vec4 rotation, vec3 offset) {
    point = rotate(point, rotation) + offset;
    #ifdef HINTS
      vec3 outward = rotate(normal, rotation);
      point += outward * (hintDistance - dot(point, outward));
    #endif
    vec4 seen = modelViewMatrix * vec4(point, 1);
    gl_Position = projectionMatrix * seen;
    return seen.xyz;
  }
`;

/** Studio lights that stay with the camera. */
export const DIFFUSE = /* glsl */ `
  const vec3 KEY = vec3(-1.3, 3., 3.8);
  // The directions of three broad lights: a fill on the right, one behind, and a card on the left.
  const mat3 SOFTBOXES = mat3(.87, .05, .49, .6, .32, -.73, -.95, -.14, .28);

  // Colours are squared here and rooted at the end, as a cheap stand-in for sRGB's curve.
  vec3 diffuse(vec3 color, vec3 normal, vec3 toKey) {
    float received = .38 + .68 * max(dot(normal, toKey), 0.)
      + dot(max(normal * SOFTBOXES, 0.), vec3(.28, 0, .2));
    // Compresses the brightest light, so that white stickers stand out from a white page.
    received -= .6 * max(received - .9, 0.);
    // Imitates subsurface scattering: saturated colours darken less, so yellow does not go olive.
    vec3 hue = color - min(color.r, min(color.g, color.b));
    return color * color * mix(vec3(received), vec3(1.08), .55 * hue * hue);
  }

  vec3 wall(vec3 color, vec3 normal) {
    return sqrt(diffuse(.8 * color + .13, normal, normalize(KEY)));
  }
`;

/** Phong's model. */
const LIGHTING = /* glsl */ `
  ${DIFFUSE}

  // Gloss runs from 0 for satin plastic to 1 for vinyl. Exposure is 1 less the ambient occlusion.
  vec4 light(vec3 color, vec3 normal, float gloss, float exposure) {
    normal = normalize(normal);
    vec3 toEye = towardsEye();
    vec3 toKey = normalize(KEY - vPoint);
    vec3 ray = reflect(-toEye, normal);
    vec4 alignment = max(vec4(dot(ray, toKey), ray * SOFTBOXES), 1e-4);
    // A specular highlight narrower than a pixel would sparkle, so it is spread and weakened.
    vec3 bend = fwidth(normal);
    vec4 shininess = mix(vec4(16, 10, 6, 8), vec4(38, 24, 15, 26), gloss);
    vec4 spread = 1. / (1. + .25 * shininess * dot(bend, bend));
    vec4 strength = mix(vec4(.3, .08, .13, .05), vec4(.32, .13, .14, .13), gloss);
    float specular = dot(pow(alignment, shininess * spread), strength * spread);
    // Fresnel reflection at glancing angles, which outlines the puzzle on a dark page.
    float fresnel = 1. - clamp(dot(normal, toEye), 0., 1.);
    fresnel *= fresnel;
    specular += .002 + .06 * fresnel * fresnel;

    vec3 lit = diffuse(color, normal, toKey) * (1. - .28 * fresnel * fresnel);
    return vec4(sqrt((lit + specular * (1. - lit)) * exposure), 1);
  }
`;

/**
 * Procedural wear. `uv` runs from about −1 to 1 across the sticker, in a frame that turns with
 * it. A face's middle sticker has no such frame, so its pattern has the sticker's own `symmetry`.
 */
const WEAR = /* glsl */ `
  vec4 hash(vec4 x, vec4 y) {
    vec4 mixed = fract(x * .1031 + y * .3713) * 31.7 + fract(y * .1379 - x * .2971) * 17.3;
    return fract(mixed * (mixed + 3.33));
  }

  float noise(vec2 point) {
    vec2 cell = floor(point);
    vec2 blend = smoothstep(0., 1., point - cell);
    vec4 corners = hash(cell.x + vec4(0, 1, 0, 1), cell.y + vec4(0, 0, 1, 1));
    vec2 row = mix(corners.xy, corners.zw, blend.y);
    return mix(row.x, row.y, blend.x);
  }

  // Gives the worn colour, and how much of the gloss is left.
  vec4 wear(vec3 color, vec2 uv, float symmetry, float seed, float rim, float blur) {
    float sharpness = 1. - smoothstep(.03, .12, blur);
    vec4 random = hash(vec4(seed), vec4(3, 17, 41, 73));
    vec2 fromThumb = (uv - random.zw + .5) * vec2(1, 1.3);
    float isPlaced = step(symmetry, 1.5);
    if (symmetry > 1.5) {
      float angle = symmetry * atan(uv.y, uv.x + 1e-6);
      fromThumb = uv * 1.3;
      uv = length(uv) * (vec2(.55, 0) + .2 * vec2(cos(angle), sin(angle)));
    }
    vec2 shifted = uv + random.xy * 60.;
    float fine = mix(.5, noise(shifted * 11.), sharpness);
    float blotch = .6 * noise(shifted * 1.3) + .28 * noise(shifted * 3.7) + .12 * fine;
    float grime = smoothstep(.42, .85, blotch + .14 * rim);

    float ridges = sin(length(fromThumb) * 62. + blotch * 16.) * (1. - smoothstep(.02, .05, blur));
    float thumb = (1. - smoothstep(.15, .7, length(fromThumb))) * (.55 + .45 * ridges);
    thumb *= smoothstep(.35, 1., random.x);

    vec2 along = normalize(random.yw - .5);
    vec2 streak = vec2(dot(shifted, along) * 1.1, dot(shifted, vec2(-along.y, along.x)) * 17.);
    float scratch = smoothstep(.86, .98, noise(streak)) * sharpness * isPlaced;
    float fray = smoothstep(1.12, 1.4, rim + .75 * (1. - blotch) * fine) * sharpness;

    color = mix(color, color * vec3(.58, .53, .45) + .04, min(.75 * grime + .55 * thumb, 1.));
    color = mix(color, vec3(.9, .88, .82), .3 * scratch + .6 * fray);
    return vec4(color, 1. - max(grime, thumb));
  }
`;

/** `rim` is 0 over the middle of a sticker and reaches 1 at its edge; `blur` is its change per pixel. */
export const SURFACE = /* glsl */ `
  uniform mat4 projectionMatrix;
  in vec3 vPoint, vNormal;
  out vec4 pixel;

  vec3 towardsEye() {
    return normalize(vec3(0, 0, projectionMatrix[3][3]) - vPoint);
  }

  ${LIGHTING}
  #ifdef WORN
    ${WEAR}
  #endif

  // The normal's tilt on a sticker's raised edge.
  const float LIP = .5;

  float within(float edge, float rim, float blur) {
    return clamp((edge - rim) / blur + .5, 0., 1.);
  }

  float lipAt(float rim, float blur) {
    return LIP * smoothstep(.72, 1., rim) * (1. - plastic) * (1. - smoothstep(.15, .5, blur));
  }

  // Adds a highlight's border. Extent runs from 0 at the sticker's middle to 1 at its edge.
  vec3 markedColor(vec4 entry, float extent, float blur) {
    vec3 inside = entry.rgb * within(${HIGHLIGHT.lineStart}, extent, blur);
    float border = 1. - within(${HIGHLIGHT.borderStart}, extent, blur);
    // A sticker of a few pixels is all border.
    border = max(border, smoothstep(.45, .9, blur));
    return mix(entry.rgb, mix(inside, vec3(${HIGHLIGHT_RGB.join()}), border), entry.a);
  }

  // Hints are flat and translucent, have an outline, and fade as they turn edge-on.
  vec4 hint(vec3 color, float withinOutline, float cover) {
    float facing = -dot(towardsEye(), normalize(vNormal));
    color = mix(bodyColor(), color, .45 + .55 * withinOutline);
    return vec4(color, .86 * cover * smoothstep(.12, .3, facing));
  }
`;
