import type { Picture } from '../../render/svg/picture.js';

/** Paints a picture's paths directly: the page's security policy may forbid loading markup as an image. */
export function rasterise({ box, paths }: Picture, canvas: HTMLCanvasElement, width: number): void {
  const [left, top, boxWidth, boxHeight] = box;
  const scale = width / boxWidth;
  Object.assign(canvas, { width, height: Math.round(boxHeight * scale) });
  const context = canvas.getContext('2d');
  if (!context) return;
  context.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  context.lineJoin = 'round';
  for (const { d, fill, stroke, 'stroke-width': lineWidth, opacity = 1 } of paths) {
    const path = new Path2D(d);
    Object.assign(context, {
      fillStyle: fill,
      strokeStyle: stroke,
      lineWidth,
      globalAlpha: opacity,
    });
    context.fill(path);
    if (stroke && lineWidth) context.stroke(path);
  }
}
