/** A linear fit that takes its samples one at a time, and can let old ones fade. */
export class LeastSquares {
  /** The lower triangle of XᵀX, and Xᵀy. */
  #products: number[][];
  #targets: number[];

  constructor(size: number) {
    this.#targets = Array<number>(size).fill(0);
    this.#products = this.#targets.map((_, row) => Array<number>(row + 1).fill(0));
  }

  add(features: number[], target: number): void {
    const used = [...features.keys()].filter((index) => features[index]);
    for (const row of used) {
      this.#targets[row] += features[row] * target;
      for (const col of used) {
        if (col > row) break;
        this.#products[row][col] += features[row] * features[col];
      }
    }
  }

  fade(keep: number): void {
    this.#targets = this.#targets.map((sum) => sum * keep);
    this.#products = this.#products.map((row) => row.map((sum) => sum * keep));
  }

  /** The weights, by Cholesky's method. `ridge` pulls those of rare features towards zero. */
  solve(ridge: number): number[] {
    const lower = this.#products.map((row) => [...row]);
    const weights = [...this.#targets];
    lower.forEach((row, at) => {
      row[at] += ridge;
      for (let col = 0; col <= at; col++) {
        for (let k = 0; k < col; k++) row[col] -= row[k] * lower[col][k];
        row[col] = col === at ? Math.sqrt(row[col]) : row[col] / lower[col][col];
      }
      for (let k = 0; k < at; k++) weights[at] -= row[k] * weights[k];
      weights[at] /= row[at];
    });
    for (let at = weights.length - 1; at >= 0; at--) {
      for (let k = at + 1; k < weights.length; k++) weights[at] -= lower[k][at] * weights[k];
      weights[at] /= lower[at][at];
    }
    return weights;
  }
}
