import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/json.ts
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}

export {
  parseJson
};
