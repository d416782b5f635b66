/** 0, 1, 2, … up to one less than `length`. Not by `Array.from`, which Prototype.js replaces with one that can't count. */
export const range = (length: number): number[] => [...Array<number>(length).keys()];

export const sumOf = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);
