export interface Flier {
  height: number;
  fly(pulled: boolean): void;
}

export enum Sky {
  Ground = 0,
  Top = 60,
}

export class Kite implements Flier {
  height: number = Sky.Ground;

  constructor(private readonly lift: number) {}

  fly(pulled: boolean): void {
    if (pulled) this.height += this.lift;
    else this.height -= 1;
    this.height = Math.min(Math.max(this.height, Sky.Ground), Sky.Top);
  }
}
