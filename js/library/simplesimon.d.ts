// Where TypeScript looks for the types of simplesimon.js. They are made from its JSDoc.
export * from "./built/types/simplesimon.js";
