import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  INPUT_NAMES
} from "./chunk-PX7BEBUB.js";
import {
  didYouMean,
  quoted
} from "./chunk-PDFGXTUC.js";
import {
  failure
} from "./chunk-DNMGOZCY.js";

// src/cli/assignments.ts
function parseAssignments(assignments) {
  const inputs = {};
  const problems = [];
  for (const assignment of assignments) {
    const [name = "", ...value] = assignment.split("=");
    if (value.length === 0) problems.push(`${quoted(name)} is not of the form input=value.`);
    else if (INPUT_NAMES.some((known) => known === name)) inputs[name] = value.join("=");
    else problems.push(`${quoted(name)} is not an input.${didYouMean(name, INPUT_NAMES)}`);
  }
  if (problems.length === 0) return inputs;
  throw failure("input-invalid", problems.join("\n"), { fix: `The inputs are: ${INPUT_NAMES.join(", ")}.` });
}

export {
  parseAssignments
};
