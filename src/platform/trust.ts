// For bundlers, whose copy of Lit makes its own Trusted Types policy. The build of the script swaps in script/trust.ts.

export const mayRender = (): boolean => true;
