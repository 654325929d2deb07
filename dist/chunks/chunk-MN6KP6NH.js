import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/base/timeline.ts
function seconds(ms) {
  return `${(ms / 1e3).toFixed(2)} s`.padStart(9);
}
var Timeline = class {
  spans = [{ name: "load the action", startMs: 0, endMs: performance.now() }];
  /** Returns the function that ends the phase. */
  start(name) {
    const startMs = performance.now();
    return () => this.spans.push({ name, startMs, endMs: performance.now() });
  }
  async measure(name, work) {
    const end = this.start(name);
    try {
      return await work();
    } finally {
      end();
    }
  }
  render() {
    const rows = this.spans.toSorted((a, b) => a.startMs - b.startMs).map(({ name, startMs, endMs }) => `${seconds(startMs)} ${seconds(endMs - startMs)}  ${name}`);
    const total = `${"".padStart(9)} ${seconds(performance.now())}  total`;
    return ["     from      took  phase", ...rows, total].join("\n");
  }
};
function showTimings({ log, timeline }) {
  log.phase?.("Where the time went");
  log.info(timeline.render());
  log.phase?.();
}

export {
  Timeline,
  showTimings
};
