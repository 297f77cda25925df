import { library } from './entries.js';

export const run = async (...args) => (await library()).run(...args);
export const compare = async (...args) => (await library()).compare(...args);
