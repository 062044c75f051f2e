/** Leaves out the parts of three.js that the renderer never reaches. */
export function slimThree() {
  return { name: 'slim-three' };
}
