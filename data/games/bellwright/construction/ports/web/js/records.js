const KEY = "bellwright.best";

/** The best score, kept between sittings where the browser allows storage. */
export class Records {
  best = 0;

  constructor() {
    try {
      this.best = Number.parseInt(localStorage.getItem(KEY), 10) || 0;
    } catch (error) {
      console.warn("The best score cannot be read.", error);
    }
  }

  submit(score) {
    if (score <= this.best) return;
    this.best = score;
    try {
      localStorage.setItem(KEY, score);
    } catch (error) {
      console.warn("The best score cannot be saved.", error);
    }
  }
}
