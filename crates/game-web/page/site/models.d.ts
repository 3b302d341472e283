// `cargo site` writes models.js.

/** The names of the games that have a model. */
export const MODELS: string[];
