import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Analysis
} from "./chunk-AZ4FXNZE.js";
import {
  GH_COLUMNS,
  cleanLine
} from "./chunk-46OQZG46.js";
import {
  CAUSES,
  diagnosisOf
} from "./chunk-DNMGOZCY.js";

// src/bundle/read/job-log.ts
var ACT_LABEL = new RegExp("^\\[([^\\]/]{1,100}\\/[^\\]]{1,100}?) {0,200}\\] {1,20}(?:\\||\\p{Extended_Pictographic})", "u");
var CANCELLED = /operation was cancell?ed|strategy configuration was cancell?ed|run was cancell?ed/;
var OWN_LINK = /\/docs\/causes\.md#([a-z\d-]{1,60})$/;
var MAX_ANNOTATION_LINES = 30;
function jobOfLine(line) {
  if (line.includes("	")) return GH_COLUMNS.exec(line)?.[1] ?? ACT_LABEL.exec(line)?.[1];
  return line.startsWith("[") ? ACT_LABEL.exec(line)?.[1] : void 0;
}
function isNamed({ cause }) {
  return cause !== "unknown" && cause !== "none";
}
var JobLog = class {
  /** A runner wrote it. */
  fromRunner = false;
  ending;
  analysis = new Analysis();
  annotation;
  ownDiagnosis;
  /** Returns the sink for the lines of one of its files. */
  file(path) {
    const analyse = this.analysis.file(path);
    return (line, index) => {
      analyse(line, index);
      if (line.includes("##[")) this.readMarker(line);
      if (this.annotation) this.readAnnotation(this.annotation, { file: path, line: index + 1, text: cleanLine(line) });
    };
  }
  conclude() {
    const found = this.analysis.conclude();
    return isNamed(found) ? found : this.ownDiagnosis ?? found;
  }
  readMarker(line) {
    this.fromRunner = true;
    const isError = line.includes("##[error]");
    this.annotation = isError ? [] : void 0;
    if (isError && this.ending !== "failed") this.ending = CANCELLED.test(line) ? "cancelled" : "failed";
  }
  /** The action's own error names causes that kind's output cannot show, such as a check that failed before it ran. */
  readAnnotation(lines, line) {
    const cause = OWN_LINK.exec(line.text)?.[1];
    if (cause === void 0 && lines.length < MAX_ANNOTATION_LINES) return void lines.push(line);
    this.annotation = void 0;
    const [, detail] = lines;
    if (!detail || !cause || cause === "unknown" || !Object.hasOwn(CAUSES, cause)) return;
    const fix = lines.find(({ text }) => text.startsWith("Fix: "))?.text.slice("Fix: ".length);
    this.ownDiagnosis = diagnosisOf(cause, detail.text, { evidence: [detail], ...fix && { fix } });
  }
};

export {
  jobOfLine,
  isNamed,
  JobLog
};
