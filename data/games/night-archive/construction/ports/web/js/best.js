const KEY = "archive.cfg";

export function savedBest() {
  return Number(/^best=(\d+)$/m.exec(localStorage.getItem(KEY) ?? "")?.[1] ?? 0);
}

export function offerBest(score) {
  if (score > savedBest()) localStorage.setItem(KEY, `[night]\nbest=${score}\n`);
}
