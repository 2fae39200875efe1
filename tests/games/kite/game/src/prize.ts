export const prize = (): number => 5;
