/** The part that holds what is learned about a board size, if anything is. */
export const weightsPartFor = (size: number): 'weights' | undefined => (size === 4 ? 'weights' : undefined);
