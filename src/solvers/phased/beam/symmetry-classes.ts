/** Values grouped by symmetry, so that a table needs one row for each class. The least of each class represents it. */
export class SymmetryClasses {
  readonly representatives: number[] = [];
  /** For each value: its class, and a symmetry that turns it into the representative. */
  readonly classes: Uint16Array;
  readonly symmetries: Uint8Array;

  /** For each symmetry, of which the first is the identity, its image of each value. */
  constructor(images: readonly ArrayLike<number>[]) {
    const { length } = images[0];
    this.classes = new Uint16Array(length);
    this.symmetries = new Uint8Array(length);
    for (let value = 0; value < length; value++) {
      let least = value;
      images.forEach((image, symmetry) => {
        if (image[value] >= least) return;
        least = image[value];
        this.symmetries[value] = symmetry;
      });
      this.classes[value] =
        least < value ? this.classes[least] : this.representatives.push(value) - 1;
    }
  }
}
