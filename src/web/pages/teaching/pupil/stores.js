export const NOWHERE = undefined;
