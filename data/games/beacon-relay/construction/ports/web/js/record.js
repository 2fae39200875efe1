const KEY = "record.cfg";

/** The best score, kept between runs. Where the browser forbids storage, it lasts as long as the page. */
export class BestScore {
  best = this.readSaved();

  /** @returns {number} 0 if the record is missing or damaged. */
  readSaved() {
    try {
      return Number(/^best=(\d+)$/m.exec(localStorage.getItem(KEY))?.[1] ?? 0);
    } catch {
      return 0;
    }
  }

  submit(score) {
    if (score <= this.best) return;
    this.best = score;
    try {
      localStorage.setItem(KEY, `[record]\nbest=${score}\n`);
    } catch (error) {
      console.warn("The best score was not saved.", error);
    }
  }
}
