import { action } from './entries.js';

await action();
