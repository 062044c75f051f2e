import { BODY_CODE } from './paints.js';

/** Declarations that both stages of both kinds of body use. */
export const COMMON = /* glsl */ `
  uniform usampler2DArray codes, seeds;
  uniform vec4 paints[${BODY_CODE + 1}];
  // 1 where coloured plastic takes the place of stickers.
  uniform float plastic;

  vec3 bodyColor() {
    return paints[${BODY_CODE}].rgb;
  }

  vec4 paintAt(ivec3 texel) {
    return paints[texelFetch(codes, texel, 0).r];
  }
`;

export const PLACEMENT = /* glsl */ `
  uniform mat4 modelViewMatrix, projectionMatrix;
  uniform float hintDistance;
  out vec3 vPoint, vToEye, vNormal;

  vec3 rotate(vec3 point, vec4 rotation) {
    vec3 doubled = 2. * cross(rotation.xyz, point);
    return point + rotation.w * doubled + cross(rotation.xyz, doubled);
  }

  vec3 viewDirection(vec3 direction, vec4 rotation) {
    return mat3(modelViewMatrix) * rotate(direction, rotation) / length(modelViewMatrix[0]);
  }

  void place(vec3 point, vec3 normal, vec4 rotation, vec3 offset) {
    point = rotate(point, rotation) + offset;
    #ifdef HINTS
      vec3 outward = rotate(normal, rotation);
      point += outward * (hintDistance - dot(point, outward));
    #endif
    vec4 seen = modelViewMatrix * vec4(point, 1);
    vPoint = seen.xyz;
    vToEye = vec3(0, 0, projectionMatrix[3][3]) - vPoint;
    vNormal = viewDirection(normal, rotation);
    gl_Position = projectionMatrix * seen;
  }
`;

/** Phong's model, under studio lights that stay with the camera. */
const LIGHTING = /* glsl */ `
  const vec3 KEY_LIGHT = vec3(-1.5, 3.6, 3.6);
  const vec3 FILL_DIRECTION = vec3(.87, -.1, .48);
  const vec3 BACK_DIRECTION = vec3(.62, .36, -.7);
  const vec3 BOUNCE_DIRECTION = vec3(-.86, -.14, .49);

  // Gloss runs from 0 for satin plastic to 1 for vinyl. Openness is how much light gets here.
  vec3 light(vec3 color, vec3 normal, float gloss, float openness) {
    normal = normalize(normal);
    vec3 toEye = normalize(vToEye);
    vec3 toKey = normalize(KEY_LIGHT - vPoint);
    float diffuse = .36 + .68 * max(dot(normal, toKey), 0.)
      + .3 * max(dot(normal, FILL_DIRECTION), 0.) + .16 * max(dot(normal, BOUNCE_DIRECTION), 0.);

    vec3 mirrored = reflect(-toEye, normal);
    vec4 alignment = max(vec4(
      dot(mirrored, toKey), dot(mirrored, toKey),
      dot(mirrored, BACK_DIRECTION), dot(mirrored, BOUNCE_DIRECTION)), 1e-4);
    // A highlight narrower than a pixel would sparkle, so it is spread and weakened.
    vec3 bend = fwidth(normal);
    vec4 shininess = mix(vec4(36, 5, 7, 9), vec4(90, 8, 9, 14), gloss);
    vec4 spread = 1. / (1. + shininess * dot(bend, bend) * .35);
    vec4 strength = mix(vec4(.3, .035, .09, .04), vec4(.3, .05, .12, .07), gloss);
    float specular = dot(pow(alignment, shininess * spread), strength * spread);

    // Colours are squared and rooted as a cheap stand-in for sRGB's curve.
    vec3 lit = color * color * diffuse;
    return sqrt((lit + specular * (1.1 - lit) + .003) * openness);
  }
`;

/**
 * Procedural wear. `spot` runs from about −1 to 1 across the sticker, in a frame that turns with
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
  vec4 wear(vec3 color, vec2 spot, float symmetry, float seed, float rim, float blur) {
    float sharpness = 1. - smoothstep(.03, .12, blur);
    if (symmetry > 1.5) {
      float wedge = 6.2832 / symmetry;
      float angle = mod(atan(spot.y, spot.x), wedge) - wedge / 2.;
      spot = length(spot) * vec2(cos(angle), abs(sin(angle)));
    }
    vec4 luck = hash(vec4(seed), vec4(3, 17, 41, 73));
    vec2 shifted = spot + luck.xy * 60.;
    float fine = mix(.5, noise(shifted * 11.), sharpness);
    float blotch = .6 * noise(shifted * 1.3) + .28 * noise(shifted * 3.7) + .12 * fine;
    float grime = smoothstep(.42, .85, blotch + .14 * rim);

    vec2 fromThumb = (spot - luck.zw + .5) * vec2(1, 1.3);
    float ridges = sin(length(fromThumb) * 44. + blotch * 9.) * sharpness;
    float thumb = smoothstep(.7, .15, length(fromThumb)) * (.55 + .45 * ridges) * luck.x;

    vec2 along = normalize(luck.yw - .5);
    vec2 streak = vec2(dot(shifted, along) * 1.1, dot(shifted, vec2(-along.y, along.x)) * 17.);
    float scratch = smoothstep(.86, .98, noise(streak)) * sharpness;
    float fray = smoothstep(1.12, 1.4, rim + .75 * (1. - blotch) * fine) * sharpness;

    color = mix(color, color * vec3(.58, .53, .45) + .04, min(.75 * grime + .55 * thumb, 1.));
    color = mix(color, vec3(.9, .88, .82), .3 * scratch + .6 * fray);
    return vec4(color, 1. - max(grime, thumb));
  }
`;

/** `rim` is 0 over the middle of a sticker and reaches 1 at its edge; `blur` is a pixel of it. */
export const SURFACE = /* glsl */ `
  in vec3 vPoint, vToEye, vNormal;
  out vec4 pixel;
  ${LIGHTING}
  #ifdef WORN
    ${WEAR}
  #endif

  // How far a sticker's normal leans at its edge, from the swell of the whole and from its lip.
  const float DOME = .075;
  const float LIP = .5;

  float within(float edge, float rim, float blur) {
    return clamp((edge - rim) / blur + .5, 0., 1.);
  }

  float lipAt(float rim, float blur) {
    return LIP * smoothstep(.72, 1., rim) * (1. - plastic) * (1. - smoothstep(.15, .5, blur));
  }

  // A highlighted sticker has a ring that contrasts with it.
  vec3 ringed(vec4 paint, float rim, float blur) {
    float ring = within(.72, rim, blur) - within(.24, rim, blur);
    float isDark = step(dot(paint.rgb, vec3(.3, .6, .1)), .7);
    return mix(paint.rgb, vec3(.1 + .9 * isDark), ring * paint.a);
  }

  // Hints are flat and translucent, and fade as they turn edge-on.
  vec4 hint(vec3 color, float cover) {
    float facing = -dot(normalize(vToEye), normalize(vNormal));
    return vec4(color, .86 * cover * smoothstep(0., .18, facing));
  }
`;
