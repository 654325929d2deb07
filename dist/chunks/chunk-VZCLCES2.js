import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  __commonJS,
  __toESM
} from "./chunk-5XWL5JNG.js";

// node_modules/semver/internal/constants.js
var require_constants = __commonJS({
  "node_modules/semver/internal/constants.js"(exports, module) {
    "use strict";
    var SEMVER_SPEC_VERSION = "2.0.0";
    var MAX_LENGTH = 256;
    var MAX_SAFE_INTEGER = Number.MAX_SAFE_INTEGER || /* istanbul ignore next */
    9007199254740991;
    var MAX_SAFE_COMPONENT_LENGTH = 16;
    var MAX_SAFE_BUILD_LENGTH = MAX_LENGTH - 6;
    var WHITESPACE_CHARACTERS = [
      "	",
      "\n",
      "\v",
      "\f",
      "\r",
      " ",
      "\xA0",
      "\u1680",
      "\u2000",
      "\u2001",
      "\u2002",
      "\u2003",
      "\u2004",
      "\u2005",
      "\u2006",
      "\u2007",
      "\u2008",
      "\u2009",
      "\u200A",
      "\u2028",
      "\u2029",
      "\u202F",
      "\u205F",
      "\u3000",
      "\uFEFF"
    ];
    var RELEASE_TYPES = [
      "major",
      "premajor",
      "minor",
      "preminor",
      "patch",
      "prepatch",
      "prerelease"
    ];
    module.exports = {
      MAX_LENGTH,
      MAX_SAFE_COMPONENT_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      MAX_SAFE_INTEGER,
      WHITESPACE_CHARACTERS,
      RELEASE_TYPES,
      SEMVER_SPEC_VERSION,
      FLAG_INCLUDE_PRERELEASE: 1,
      FLAG_LOOSE: 2
    };
  }
});

// node_modules/semver/internal/debug.js
var require_debug = __commonJS({
  "node_modules/semver/internal/debug.js"(exports, module) {
    "use strict";
    var debug = typeof process === "object" && process.env && process.env.NODE_DEBUG && /\bsemver\b/i.test(process.env.NODE_DEBUG) ? (...args) => console.error("SEMVER", ...args) : () => {
    };
    module.exports = debug;
  }
});

// node_modules/semver/internal/re.js
var require_re = __commonJS({
  "node_modules/semver/internal/re.js"(exports, module) {
    "use strict";
    var {
      MAX_SAFE_COMPONENT_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      MAX_LENGTH
    } = require_constants();
    var debug = require_debug();
    exports = module.exports = {};
    var re = exports.re = [];
    var safeRe = exports.safeRe = [];
    var src = exports.src = [];
    var safeSrc = exports.safeSrc = [];
    var t = exports.t = {};
    var R = 0;
    var LETTERDASHNUMBER = "[a-zA-Z0-9-]";
    var safeRegexReplacements = [
      ["\\s", 1],
      ["\\d", MAX_LENGTH],
      [LETTERDASHNUMBER, MAX_SAFE_BUILD_LENGTH]
    ];
    var makeSafeRegex = (value) => {
      for (const [token, max] of safeRegexReplacements) {
        value = value.split(`${token}*`).join(`${token}{0,${max}}`).split(`${token}+`).join(`${token}{1,${max}}`);
      }
      return value;
    };
    var createToken = (name, value, isGlobal) => {
      const safe = makeSafeRegex(value);
      const index = R++;
      debug(name, index, value);
      t[name] = index;
      src[index] = value;
      safeSrc[index] = safe;
      re[index] = new RegExp(value, isGlobal ? "g" : void 0);
      safeRe[index] = new RegExp(safe, isGlobal ? "g" : void 0);
    };
    createToken("NUMERICIDENTIFIER", "0|[1-9]\\d*");
    createToken("NUMERICIDENTIFIERLOOSE", "\\d+");
    createToken("NONNUMERICIDENTIFIER", `\\d*[a-zA-Z-]${LETTERDASHNUMBER}*`);
    createToken("MAINVERSION", `(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})`);
    createToken("MAINVERSIONLOOSE", `(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})`);
    createToken("PRERELEASEIDENTIFIER", `(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIER]})`);
    createToken("PRERELEASEIDENTIFIERLOOSE", `(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIERLOOSE]})`);
    createToken("PRERELEASE", `(?:-(${src[t.PRERELEASEIDENTIFIER]}(?:\\.${src[t.PRERELEASEIDENTIFIER]})*))`);
    createToken("PRERELEASELOOSE", `(?:-?(${src[t.PRERELEASEIDENTIFIERLOOSE]}(?:\\.${src[t.PRERELEASEIDENTIFIERLOOSE]})*))`);
    createToken("BUILDIDENTIFIER", `${LETTERDASHNUMBER}+`);
    createToken("BUILD", `(?:\\+(${src[t.BUILDIDENTIFIER]}(?:\\.${src[t.BUILDIDENTIFIER]})*))`);
    createToken("FULLPLAIN", `v?${src[t.MAINVERSION]}${src[t.PRERELEASE]}?${src[t.BUILD]}?`);
    createToken("FULL", `^${src[t.FULLPLAIN]}$`);
    createToken("LOOSEPLAIN", `[v=\\s]*${src[t.MAINVERSIONLOOSE]}${src[t.PRERELEASELOOSE]}?${src[t.BUILD]}?`);
    createToken("LOOSE", `^${src[t.LOOSEPLAIN]}$`);
    createToken("GTLT", "((?:<|>)?=?)");
    createToken("XRANGEIDENTIFIERLOOSE", `${src[t.NUMERICIDENTIFIERLOOSE]}|x|X|\\*`);
    createToken("XRANGEIDENTIFIER", `${src[t.NUMERICIDENTIFIER]}|x|X|\\*`);
    createToken("XRANGEPLAIN", `[v=\\s]*(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:${src[t.PRERELEASE]})?${src[t.BUILD]}?)?)?`);
    createToken("XRANGEPLAINLOOSE", `[v=\\s]*(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:${src[t.PRERELEASELOOSE]})?${src[t.BUILD]}?)?)?`);
    createToken("XRANGE", `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAIN]}$`);
    createToken("XRANGELOOSE", `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("COERCEPLAIN", `${"(^|[^\\d])(\\d{1,"}${MAX_SAFE_COMPONENT_LENGTH}})(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?`);
    createToken("COERCE", `${src[t.COERCEPLAIN]}(?:$|[^\\d])`);
    createToken("COERCEFULL", src[t.COERCEPLAIN] + `(?:${src[t.PRERELEASE]})?(?:${src[t.BUILD]})?(?:$|[^\\d])`);
    createToken("COERCERTL", src[t.COERCE], true);
    createToken("COERCERTLFULL", src[t.COERCEFULL], true);
    createToken("LONETILDE", "(?:~>?)");
    createToken("TILDETRIM", `(\\s*)${src[t.LONETILDE]}\\s+`, true);
    exports.tildeTrimReplace = "$1~";
    createToken("TILDE", `^${src[t.LONETILDE]}${src[t.XRANGEPLAIN]}$`);
    createToken("TILDELOOSE", `^${src[t.LONETILDE]}${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("LONECARET", "(?:\\^)");
    createToken("CARETTRIM", `(\\s*)${src[t.LONECARET]}\\s+`, true);
    exports.caretTrimReplace = "$1^";
    createToken("CARET", `^${src[t.LONECARET]}${src[t.XRANGEPLAIN]}$`);
    createToken("CARETLOOSE", `^${src[t.LONECARET]}${src[t.XRANGEPLAINLOOSE]}$`);
    createToken("COMPARATORLOOSE", `^${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]})$|^$`);
    createToken("COMPARATOR", `^${src[t.GTLT]}\\s*(${src[t.FULLPLAIN]})$|^$`);
    createToken("COMPARATORTRIM", `(\\s*)${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]}|${src[t.XRANGEPLAIN]})`, true);
    exports.comparatorTrimReplace = "$1$2$3";
    createToken("HYPHENRANGE", `^\\s*(${src[t.XRANGEPLAIN]})\\s+-\\s+(${src[t.XRANGEPLAIN]})\\s*$`);
    createToken("HYPHENRANGELOOSE", `^\\s*(${src[t.XRANGEPLAINLOOSE]})\\s+-\\s+(${src[t.XRANGEPLAINLOOSE]})\\s*$`);
    createToken("STAR", "(<|>)?=?\\s*\\*");
    createToken("GTE0", "^\\s*>=\\s*0\\.0\\.0\\s*$");
    createToken("GTE0PRE", "^\\s*>=\\s*0\\.0\\.0-0\\s*$");
  }
});

// node_modules/semver/internal/parse-options.js
var require_parse_options = __commonJS({
  "node_modules/semver/internal/parse-options.js"(exports, module) {
    "use strict";
    var looseOption = Object.freeze({ loose: true });
    var emptyOpts = Object.freeze({});
    var parseOptions = (options) => {
      if (!options) {
        return emptyOpts;
      }
      if (typeof options !== "object") {
        return looseOption;
      }
      return options;
    };
    module.exports = parseOptions;
  }
});

// node_modules/semver/internal/identifiers.js
var require_identifiers = __commonJS({
  "node_modules/semver/internal/identifiers.js"(exports, module) {
    "use strict";
    var numeric = /^[0-9]+$/;
    var compareIdentifiers = (a, b) => {
      if (typeof a === "number" && typeof b === "number") {
        return a === b ? 0 : a < b ? -1 : 1;
      }
      const anum = numeric.test(a);
      const bnum = numeric.test(b);
      if (anum && bnum) {
        a = +a;
        b = +b;
      }
      return a === b ? 0 : anum && !bnum ? -1 : bnum && !anum ? 1 : a < b ? -1 : 1;
    };
    var rcompareIdentifiers = (a, b) => compareIdentifiers(b, a);
    module.exports = {
      compareIdentifiers,
      rcompareIdentifiers
    };
  }
});

// node_modules/semver/classes/semver.js
var require_semver = __commonJS({
  "node_modules/semver/classes/semver.js"(exports, module) {
    "use strict";
    var debug = require_debug();
    var { MAX_LENGTH, MAX_SAFE_INTEGER } = require_constants();
    var { safeRe: re, t } = require_re();
    var parseOptions = require_parse_options();
    var { compareIdentifiers } = require_identifiers();
    var isPrereleaseIdentifier = (prerelease, identifier) => {
      const identifiers = identifier.split(".");
      if (identifiers.length > prerelease.length) {
        return false;
      }
      for (let i = 0; i < identifiers.length; i++) {
        if (compareIdentifiers(prerelease[i], identifiers[i]) !== 0) {
          return false;
        }
      }
      return true;
    };
    var SemVer = class _SemVer {
      constructor(version, options) {
        options = parseOptions(options);
        if (version instanceof _SemVer) {
          if (version.loose === !!options.loose && version.includePrerelease === !!options.includePrerelease) {
            return version;
          } else {
            version = version.version;
          }
        } else if (typeof version !== "string") {
          throw new TypeError(`Invalid version. Must be a string. Got type "${typeof version}".`);
        }
        if (version.length > MAX_LENGTH) {
          throw new TypeError(
            `version is longer than ${MAX_LENGTH} characters`
          );
        }
        debug("SemVer", version, options);
        this.options = options;
        this.loose = !!options.loose;
        this.includePrerelease = !!options.includePrerelease;
        const m = version.trim().match(options.loose ? re[t.LOOSE] : re[t.FULL]);
        if (!m) {
          throw new TypeError(`Invalid Version: ${version}`);
        }
        this.raw = version;
        this.major = +m[1];
        this.minor = +m[2];
        this.patch = +m[3];
        if (this.major > MAX_SAFE_INTEGER || this.major < 0) {
          throw new TypeError("Invalid major version");
        }
        if (this.minor > MAX_SAFE_INTEGER || this.minor < 0) {
          throw new TypeError("Invalid minor version");
        }
        if (this.patch > MAX_SAFE_INTEGER || this.patch < 0) {
          throw new TypeError("Invalid patch version");
        }
        if (!m[4]) {
          this.prerelease = [];
        } else {
          this.prerelease = m[4].split(".").map((id) => {
            if (/^[0-9]+$/.test(id)) {
              const num = +id;
              if (num >= 0 && num < MAX_SAFE_INTEGER) {
                return num;
              }
            }
            return id;
          });
        }
        this.build = m[5] ? m[5].split(".") : [];
        this.format();
      }
      format() {
        this.version = `${this.major}.${this.minor}.${this.patch}`;
        if (this.prerelease.length) {
          this.version += `-${this.prerelease.join(".")}`;
        }
        return this.version;
      }
      toString() {
        return this.version;
      }
      compare(other) {
        debug("SemVer.compare", this.version, this.options, other);
        if (!(other instanceof _SemVer)) {
          if (typeof other === "string" && other === this.version) {
            return 0;
          }
          other = new _SemVer(other, this.options);
        }
        if (other.version === this.version) {
          return 0;
        }
        return this.compareMain(other) || this.comparePre(other);
      }
      compareMain(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        if (this.major < other.major) {
          return -1;
        }
        if (this.major > other.major) {
          return 1;
        }
        if (this.minor < other.minor) {
          return -1;
        }
        if (this.minor > other.minor) {
          return 1;
        }
        if (this.patch < other.patch) {
          return -1;
        }
        if (this.patch > other.patch) {
          return 1;
        }
        return 0;
      }
      comparePre(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        if (this.prerelease.length && !other.prerelease.length) {
          return -1;
        } else if (!this.prerelease.length && other.prerelease.length) {
          return 1;
        } else if (!this.prerelease.length && !other.prerelease.length) {
          return 0;
        }
        let i = 0;
        do {
          const a = this.prerelease[i];
          const b = other.prerelease[i];
          debug("prerelease compare", i, a, b);
          if (a === void 0 && b === void 0) {
            return 0;
          } else if (b === void 0) {
            return 1;
          } else if (a === void 0) {
            return -1;
          } else if (a === b) {
            continue;
          } else {
            return compareIdentifiers(a, b);
          }
        } while (++i);
      }
      compareBuild(other) {
        if (!(other instanceof _SemVer)) {
          other = new _SemVer(other, this.options);
        }
        let i = 0;
        do {
          const a = this.build[i];
          const b = other.build[i];
          debug("build compare", i, a, b);
          if (a === void 0 && b === void 0) {
            return 0;
          } else if (b === void 0) {
            return 1;
          } else if (a === void 0) {
            return -1;
          } else if (a === b) {
            continue;
          } else {
            return compareIdentifiers(a, b);
          }
        } while (++i);
      }
      // preminor will bump the version up to the next minor release, and immediately
      // down to pre-release. premajor and prepatch work the same way.
      inc(release, identifier, identifierBase) {
        if (release.startsWith("pre")) {
          if (!identifier && identifierBase === false) {
            throw new Error("invalid increment argument: identifier is empty");
          }
          if (identifier) {
            const match = `-${identifier}`.match(this.options.loose ? re[t.PRERELEASELOOSE] : re[t.PRERELEASE]);
            if (!match || match[1] !== identifier) {
              throw new Error(`invalid identifier: ${identifier}`);
            }
          }
        }
        switch (release) {
          case "premajor":
            this.prerelease.length = 0;
            this.patch = 0;
            this.minor = 0;
            this.major++;
            this.inc("pre", identifier, identifierBase);
            break;
          case "preminor":
            this.prerelease.length = 0;
            this.patch = 0;
            this.minor++;
            this.inc("pre", identifier, identifierBase);
            break;
          case "prepatch":
            this.prerelease.length = 0;
            this.inc("patch", identifier, identifierBase);
            this.inc("pre", identifier, identifierBase);
            break;
          // If the input is a non-prerelease version, this acts the same as
          // prepatch.
          case "prerelease":
            if (this.prerelease.length === 0) {
              this.inc("patch", identifier, identifierBase);
            }
            this.inc("pre", identifier, identifierBase);
            break;
          case "release":
            if (this.prerelease.length === 0) {
              throw new Error(`version ${this.raw} is not a prerelease`);
            }
            this.prerelease.length = 0;
            break;
          case "major":
            if (this.minor !== 0 || this.patch !== 0 || this.prerelease.length === 0) {
              this.major++;
            }
            this.minor = 0;
            this.patch = 0;
            this.prerelease = [];
            break;
          case "minor":
            if (this.patch !== 0 || this.prerelease.length === 0) {
              this.minor++;
            }
            this.patch = 0;
            this.prerelease = [];
            break;
          case "patch":
            if (this.prerelease.length === 0) {
              this.patch++;
            }
            this.prerelease = [];
            break;
          // This probably shouldn't be used publicly.
          // 1.0.0 'pre' would become 1.0.0-0 which is the wrong direction.
          case "pre": {
            const base = Number(identifierBase) ? 1 : 0;
            if (this.prerelease.length === 0) {
              this.prerelease = [base];
            } else {
              let i = this.prerelease.length;
              while (--i >= 0) {
                if (typeof this.prerelease[i] === "number") {
                  this.prerelease[i]++;
                  i = -2;
                }
              }
              if (i === -1) {
                if (identifier === this.prerelease.join(".") && identifierBase === false) {
                  throw new Error("invalid increment argument: identifier already exists");
                }
                this.prerelease.push(base);
              }
            }
            if (identifier) {
              let prerelease = [identifier, base];
              if (identifierBase === false) {
                prerelease = [identifier];
              }
              if (isPrereleaseIdentifier(this.prerelease, identifier)) {
                const prereleaseBase = this.prerelease[identifier.split(".").length];
                if (isNaN(prereleaseBase)) {
                  this.prerelease = prerelease;
                }
              } else {
                this.prerelease = prerelease;
              }
            }
            break;
          }
          default:
            throw new Error(`invalid increment argument: ${release}`);
        }
        this.raw = this.format();
        if (this.build.length) {
          this.raw += `+${this.build.join(".")}`;
        }
        return this;
      }
    };
    module.exports = SemVer;
  }
});

// node_modules/semver/functions/parse.js
var require_parse = __commonJS({
  "node_modules/semver/functions/parse.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var parse = (version, options, throwErrors = false) => {
      if (version instanceof SemVer) {
        return version;
      }
      try {
        return new SemVer(version, options);
      } catch (er) {
        if (!throwErrors) {
          return null;
        }
        throw er;
      }
    };
    module.exports = parse;
  }
});

// node_modules/semver/functions/valid.js
var require_valid = __commonJS({
  "node_modules/semver/functions/valid.js"(exports, module) {
    "use strict";
    var parse = require_parse();
    var valid = (version, options) => {
      const v = parse(version, options);
      return v ? v.version : null;
    };
    module.exports = valid;
  }
});

// node_modules/semver/functions/clean.js
var require_clean = __commonJS({
  "node_modules/semver/functions/clean.js"(exports, module) {
    "use strict";
    var parse = require_parse();
    var clean = (version, options) => {
      const s = parse(version.trim().replace(/^[=v]+/, ""), options);
      return s ? s.version : null;
    };
    module.exports = clean;
  }
});

// node_modules/semver/functions/inc.js
var require_inc = __commonJS({
  "node_modules/semver/functions/inc.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var inc = (version, release, options, identifier, identifierBase) => {
      if (typeof options === "string") {
        identifierBase = identifier;
        identifier = options;
        options = void 0;
      }
      try {
        return new SemVer(
          version instanceof SemVer ? version.version : version,
          options
        ).inc(release, identifier, identifierBase).version;
      } catch (er) {
        return null;
      }
    };
    module.exports = inc;
  }
});

// node_modules/semver/functions/diff.js
var require_diff = __commonJS({
  "node_modules/semver/functions/diff.js"(exports, module) {
    "use strict";
    var parse = require_parse();
    var diff = (version1, version2) => {
      const v1 = parse(version1, null, true);
      const v2 = parse(version2, null, true);
      const comparison = v1.compare(v2);
      if (comparison === 0) {
        return null;
      }
      const v1Higher = comparison > 0;
      const highVersion = v1Higher ? v1 : v2;
      const lowVersion = v1Higher ? v2 : v1;
      const highHasPre = !!highVersion.prerelease.length;
      const lowHasPre = !!lowVersion.prerelease.length;
      if (lowHasPre && !highHasPre) {
        if (!lowVersion.patch && !lowVersion.minor) {
          return "major";
        }
        if (lowVersion.compareMain(highVersion) === 0) {
          if (lowVersion.minor && !lowVersion.patch) {
            return "minor";
          }
          return "patch";
        }
      }
      const prefix = highHasPre ? "pre" : "";
      if (v1.major !== v2.major) {
        return prefix + "major";
      }
      if (v1.minor !== v2.minor) {
        return prefix + "minor";
      }
      if (v1.patch !== v2.patch) {
        return prefix + "patch";
      }
      return "prerelease";
    };
    module.exports = diff;
  }
});

// node_modules/semver/functions/major.js
var require_major = __commonJS({
  "node_modules/semver/functions/major.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var major = (a, loose) => new SemVer(a, loose).major;
    module.exports = major;
  }
});

// node_modules/semver/functions/minor.js
var require_minor = __commonJS({
  "node_modules/semver/functions/minor.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var minor = (a, loose) => new SemVer(a, loose).minor;
    module.exports = minor;
  }
});

// node_modules/semver/functions/patch.js
var require_patch = __commonJS({
  "node_modules/semver/functions/patch.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var patch = (a, loose) => new SemVer(a, loose).patch;
    module.exports = patch;
  }
});

// node_modules/semver/functions/prerelease.js
var require_prerelease = __commonJS({
  "node_modules/semver/functions/prerelease.js"(exports, module) {
    "use strict";
    var parse = require_parse();
    var prerelease = (version, options) => {
      const parsed = parse(version, options);
      return parsed && parsed.prerelease.length ? parsed.prerelease : null;
    };
    module.exports = prerelease;
  }
});

// node_modules/semver/functions/compare.js
var require_compare = __commonJS({
  "node_modules/semver/functions/compare.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var compare = (a, b, loose) => new SemVer(a, loose).compare(new SemVer(b, loose));
    module.exports = compare;
  }
});

// node_modules/semver/functions/rcompare.js
var require_rcompare = __commonJS({
  "node_modules/semver/functions/rcompare.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var rcompare = (a, b, loose) => compare(b, a, loose);
    module.exports = rcompare;
  }
});

// node_modules/semver/functions/compare-loose.js
var require_compare_loose = __commonJS({
  "node_modules/semver/functions/compare-loose.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var compareLoose = (a, b) => compare(a, b, true);
    module.exports = compareLoose;
  }
});

// node_modules/semver/functions/compare-build.js
var require_compare_build = __commonJS({
  "node_modules/semver/functions/compare-build.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var compareBuild = (a, b, loose) => {
      const versionA = new SemVer(a, loose);
      const versionB = new SemVer(b, loose);
      return versionA.compare(versionB) || versionA.compareBuild(versionB);
    };
    module.exports = compareBuild;
  }
});

// node_modules/semver/functions/sort.js
var require_sort = __commonJS({
  "node_modules/semver/functions/sort.js"(exports, module) {
    "use strict";
    var compareBuild = require_compare_build();
    var sort = (list, loose) => list.sort((a, b) => compareBuild(a, b, loose));
    module.exports = sort;
  }
});

// node_modules/semver/functions/rsort.js
var require_rsort = __commonJS({
  "node_modules/semver/functions/rsort.js"(exports, module) {
    "use strict";
    var compareBuild = require_compare_build();
    var rsort = (list, loose) => list.sort((a, b) => compareBuild(b, a, loose));
    module.exports = rsort;
  }
});

// node_modules/semver/functions/gt.js
var require_gt = __commonJS({
  "node_modules/semver/functions/gt.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var gt = (a, b, loose) => compare(a, b, loose) > 0;
    module.exports = gt;
  }
});

// node_modules/semver/functions/lt.js
var require_lt = __commonJS({
  "node_modules/semver/functions/lt.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var lt = (a, b, loose) => compare(a, b, loose) < 0;
    module.exports = lt;
  }
});

// node_modules/semver/functions/eq.js
var require_eq = __commonJS({
  "node_modules/semver/functions/eq.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var eq = (a, b, loose) => compare(a, b, loose) === 0;
    module.exports = eq;
  }
});

// node_modules/semver/functions/neq.js
var require_neq = __commonJS({
  "node_modules/semver/functions/neq.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var neq = (a, b, loose) => compare(a, b, loose) !== 0;
    module.exports = neq;
  }
});

// node_modules/semver/functions/gte.js
var require_gte = __commonJS({
  "node_modules/semver/functions/gte.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var gte = (a, b, loose) => compare(a, b, loose) >= 0;
    module.exports = gte;
  }
});

// node_modules/semver/functions/lte.js
var require_lte = __commonJS({
  "node_modules/semver/functions/lte.js"(exports, module) {
    "use strict";
    var compare = require_compare();
    var lte = (a, b, loose) => compare(a, b, loose) <= 0;
    module.exports = lte;
  }
});

// node_modules/semver/functions/cmp.js
var require_cmp = __commonJS({
  "node_modules/semver/functions/cmp.js"(exports, module) {
    "use strict";
    var eq = require_eq();
    var neq = require_neq();
    var gt = require_gt();
    var gte = require_gte();
    var lt = require_lt();
    var lte = require_lte();
    var cmp = (a, op, b, loose) => {
      switch (op) {
        case "===":
          if (typeof a === "object") {
            a = a.version;
          }
          if (typeof b === "object") {
            b = b.version;
          }
          return a === b;
        case "!==":
          if (typeof a === "object") {
            a = a.version;
          }
          if (typeof b === "object") {
            b = b.version;
          }
          return a !== b;
        case "":
        case "=":
        case "==":
          return eq(a, b, loose);
        case "!=":
          return neq(a, b, loose);
        case ">":
          return gt(a, b, loose);
        case ">=":
          return gte(a, b, loose);
        case "<":
          return lt(a, b, loose);
        case "<=":
          return lte(a, b, loose);
        default:
          throw new TypeError(`Invalid operator: ${op}`);
      }
    };
    module.exports = cmp;
  }
});

// node_modules/semver/functions/coerce.js
var require_coerce = __commonJS({
  "node_modules/semver/functions/coerce.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var parse = require_parse();
    var { safeRe: re, t } = require_re();
    var coerce = (version, options) => {
      if (version instanceof SemVer) {
        return version;
      }
      if (typeof version === "number") {
        version = String(version);
      }
      if (typeof version !== "string") {
        return null;
      }
      options = options || {};
      let match = null;
      if (!options.rtl) {
        match = version.match(options.includePrerelease ? re[t.COERCEFULL] : re[t.COERCE]);
      } else {
        const coerceRtlRegex = options.includePrerelease ? re[t.COERCERTLFULL] : re[t.COERCERTL];
        let next;
        while ((next = coerceRtlRegex.exec(version)) && (!match || match.index + match[0].length !== version.length)) {
          if (!match || next.index + next[0].length !== match.index + match[0].length) {
            match = next;
          }
          coerceRtlRegex.lastIndex = next.index + next[1].length + next[2].length;
        }
        coerceRtlRegex.lastIndex = -1;
      }
      if (match === null) {
        return null;
      }
      const major = match[2];
      const minor = match[3] || "0";
      const patch = match[4] || "0";
      const prerelease = options.includePrerelease && match[5] ? `-${match[5]}` : "";
      const build = options.includePrerelease && match[6] ? `+${match[6]}` : "";
      return parse(`${major}.${minor}.${patch}${prerelease}${build}`, options);
    };
    module.exports = coerce;
  }
});

// node_modules/semver/functions/truncate.js
var require_truncate = __commonJS({
  "node_modules/semver/functions/truncate.js"(exports, module) {
    "use strict";
    var parse = require_parse();
    var constants = require_constants();
    var SemVer = require_semver();
    var truncate = (version, truncation, options) => {
      if (!constants.RELEASE_TYPES.includes(truncation)) {
        return null;
      }
      const clonedVersion = cloneInputVersion(version, options);
      return clonedVersion && doTruncation(clonedVersion, truncation);
    };
    var cloneInputVersion = (version, options) => {
      const versionStringToParse = version instanceof SemVer ? version.version : version;
      return parse(versionStringToParse, options);
    };
    var doTruncation = (version, truncation) => {
      if (isPrerelease(truncation)) {
        return version.version;
      }
      version.prerelease = [];
      switch (truncation) {
        case "major":
          version.minor = 0;
          version.patch = 0;
          break;
        case "minor":
          version.patch = 0;
          break;
      }
      return version.format();
    };
    var isPrerelease = (type) => {
      return type.startsWith("pre");
    };
    module.exports = truncate;
  }
});

// node_modules/semver/internal/lrucache.js
var require_lrucache = __commonJS({
  "node_modules/semver/internal/lrucache.js"(exports, module) {
    "use strict";
    var LRUCache = class {
      constructor() {
        this.max = 1e3;
        this.map = /* @__PURE__ */ new Map();
      }
      get(key) {
        const value = this.map.get(key);
        if (value === void 0) {
          return void 0;
        } else {
          this.map.delete(key);
          this.map.set(key, value);
          return value;
        }
      }
      delete(key) {
        return this.map.delete(key);
      }
      set(key, value) {
        const deleted = this.delete(key);
        if (!deleted && value !== void 0) {
          if (this.map.size >= this.max) {
            const firstKey = this.map.keys().next().value;
            this.delete(firstKey);
          }
          this.map.set(key, value);
        }
        return this;
      }
    };
    module.exports = LRUCache;
  }
});

// node_modules/semver/internal/trim-comparator-whitespace.js
var require_trim_comparator_whitespace = __commonJS({
  "node_modules/semver/internal/trim-comparator-whitespace.js"(exports, module) {
    "use strict";
    var {
      MAX_LENGTH,
      MAX_SAFE_BUILD_LENGTH,
      WHITESPACE_CHARACTERS
    } = require_constants();
    var whitespace = new Uint8Array(65536);
    for (const char of WHITESPACE_CHARACTERS) {
      whitespace[char.charCodeAt(0)] = 1;
    }
    var isWhitespace = (char) => char !== void 0 && whitespace[char.charCodeAt(0)] === 1;
    var isVersionPrefix = (char) => char === "v" || char === "=" || isWhitespace(char);
    var isDigit = (char) => char !== void 0 && char >= "0" && char <= "9";
    var isLetter = (char) => char !== void 0 && (char >= "a" && char <= "z" || char >= "A" && char <= "Z");
    var isIdentifierCharacter = (char) => isDigit(char) || isLetter(char) || char === "-";
    var isVersionStart = (char) => isDigit(char) || char === "x" || char === "X" || char === "*";
    var findDigitsEndIndex = (range, start, limit, digitRuns) => {
      if (!isDigit(range[start])) {
        return start;
      }
      if (start >= digitRuns.start && start < digitRuns.end) {
        return Math.min(start + limit, digitRuns.end);
      }
      if (start >= digitRuns.previousStart && start < digitRuns.previousEnd) {
        return Math.min(start + limit, digitRuns.previousEnd);
      }
      let end = start + 1;
      while (isDigit(range[end])) {
        end++;
      }
      digitRuns.previousStart = digitRuns.start;
      digitRuns.previousEnd = digitRuns.end;
      digitRuns.start = start;
      digitRuns.end = end;
      return Math.min(start + limit, end);
    };
    var findVersionNumberEndIndex = (range, start, loose, digitRuns) => {
      if (!loose && range[start] === "0") {
        return start + 1;
      }
      return findDigitsEndIndex(range, start, loose ? MAX_LENGTH : MAX_LENGTH + 1, digitRuns);
    };
    var findPrereleaseIdentifierEndIndex = (range, start, loose, digitRuns) => {
      const digitsEnd = findDigitsEndIndex(range, start, MAX_LENGTH, digitRuns);
      if (isLetter(range[digitsEnd]) || range[digitsEnd] === "-") {
        let end = digitsEnd + 1;
        const limit = end + MAX_SAFE_BUILD_LENGTH;
        while (end < limit && isIdentifierCharacter(range[end])) {
          end++;
        }
        return end;
      }
      return findVersionNumberEndIndex(range, start, loose, digitRuns);
    };
    var findPrereleaseEndIndex = (range, start, loose, digitRuns) => {
      const hyphen = range[start] === "-";
      if (!loose && !hyphen) {
        return start;
      }
      const identifierStart = start + (hyphen ? 1 : 0);
      let end = findPrereleaseIdentifierEndIndex(range, identifierStart, loose, digitRuns);
      if (end === identifierStart) {
        if (!loose || !hyphen) {
          return start;
        }
        end = findPrereleaseIdentifierEndIndex(range, start, loose, digitRuns);
      }
      while (range[end] === ".") {
        const next = findPrereleaseIdentifierEndIndex(range, end + 1, loose, digitRuns);
        if (next === end + 1) {
          break;
        }
        end = next;
      }
      return end;
    };
    var findBuildIdentifierEndIndex = (range, start) => {
      let end = start;
      while (end - start < MAX_SAFE_BUILD_LENGTH && isIdentifierCharacter(range[end])) {
        end++;
      }
      return end;
    };
    var findBuildEndIndex = (range, start) => {
      if (range[start] !== "+") {
        return start;
      }
      let end = findBuildIdentifierEndIndex(range, start + 1);
      if (end === start + 1) {
        return start;
      }
      while (range[end] === ".") {
        const next = findBuildIdentifierEndIndex(range, end + 1);
        if (next === end + 1) {
          break;
        }
        end = next;
      }
      return end;
    };
    var findLooseFullVersionEndIndex = (range, start, digitRuns) => {
      let end = start;
      for (let component = 0; component < 3; component++) {
        const next = findVersionNumberEndIndex(range, end, true, digitRuns);
        if (next === end) {
          return start;
        }
        end = next;
        if (component < 2) {
          if (range[end] !== ".") {
            return start;
          }
          end++;
        }
      }
      const prereleaseEnd = findPrereleaseEndIndex(range, end, true, digitRuns);
      return findBuildEndIndex(range, prereleaseEnd);
    };
    var findPartialVersionComponentEndIndex = (range, start, digitRuns) => {
      if (isDigit(range[start])) {
        return findVersionNumberEndIndex(range, start, false, digitRuns);
      }
      return isVersionStart(range[start]) ? start + 1 : start;
    };
    var findPartialVersionEndIndex = (range, start, digitRuns) => {
      let end = findPartialVersionComponentEndIndex(range, start, digitRuns);
      for (let component = 0; component < 2; component++) {
        if (range[end] !== ".") {
          return end;
        }
        const next = findPartialVersionComponentEndIndex(range, end + 1, digitRuns);
        if (next === end + 1) {
          return end;
        }
        end = next;
      }
      const prereleaseEnd = findPrereleaseEndIndex(range, end, false, digitRuns);
      return findBuildEndIndex(range, prereleaseEnd);
    };
    var findVersionEndIndex = (range, start, digitRuns) => {
      const fullVersionEnd = findLooseFullVersionEndIndex(range, start, digitRuns);
      return fullVersionEnd !== start ? fullVersionEnd : findPartialVersionEndIndex(range, start, digitRuns);
    };
    var findRemovableWhitespaceIndex = (range, matchStart) => {
      let position = matchStart;
      if (isWhitespace(range[position])) {
        position++;
      }
      if (range[position] === "<" || range[position] === ">") {
        position++;
      }
      if (range[position] === "=") {
        position++;
      }
      return isWhitespace(range[position]) ? position : -1;
    };
    var trimComparatorWhitespace = (range) => {
      let result = "";
      let copyFrom = 0;
      let cursor = 0;
      const digitRuns = { start: -1, end: -1, previousStart: -1, previousEnd: -1 };
      while (cursor < range.length) {
        const matchStart = cursor;
        if (range[cursor] === "<" || range[cursor] === ">") {
          cursor++;
        } else if (!isVersionPrefix(range[cursor]) && !isVersionStart(range[cursor])) {
          cursor++;
          continue;
        }
        while (cursor < range.length && isVersionPrefix(range[cursor])) {
          cursor++;
        }
        if (!isVersionStart(range[cursor])) {
          continue;
        }
        const whitespacePosition = findRemovableWhitespaceIndex(range, matchStart);
        if (whitespacePosition !== -1) {
          result += range.slice(copyFrom, whitespacePosition);
          copyFrom = whitespacePosition + 1;
        }
        cursor = findVersionEndIndex(range, cursor, digitRuns);
      }
      return result + range.slice(copyFrom);
    };
    module.exports = trimComparatorWhitespace;
  }
});

// node_modules/semver/classes/range.js
var require_range = __commonJS({
  "node_modules/semver/classes/range.js"(exports, module) {
    "use strict";
    var SPACE_CHARACTERS = /\s+/g;
    var Range = class _Range {
      constructor(range, options) {
        options = parseOptions(options);
        if (range instanceof _Range) {
          if (range.loose === !!options.loose && range.includePrerelease === !!options.includePrerelease) {
            return range;
          } else {
            return new _Range(range.raw, options);
          }
        }
        if (range instanceof Comparator) {
          this.raw = range.value;
          this.set = [[range]];
          this.formatted = void 0;
          return this;
        }
        this.options = options;
        this.loose = !!options.loose;
        this.includePrerelease = !!options.includePrerelease;
        this.raw = range.trim().replace(SPACE_CHARACTERS, " ");
        this.set = this.raw.split("||").map((r) => this.parseRange(r.trim())).filter((c) => c.length);
        if (!this.set.length) {
          throw new TypeError(`Invalid SemVer Range: ${this.raw}`);
        }
        if (this.set.length > 1) {
          const first = this.set[0];
          this.set = this.set.filter((c) => !isNullSet(c[0]));
          if (this.set.length === 0) {
            this.set = [first];
          } else if (this.set.length > 1) {
            for (const c of this.set) {
              if (c.length === 1 && isAny(c[0])) {
                this.set = [c];
                break;
              }
            }
          }
        }
        this.formatted = void 0;
      }
      get range() {
        if (this.formatted === void 0) {
          this.formatted = "";
          for (let i = 0; i < this.set.length; i++) {
            if (i > 0) {
              this.formatted += "||";
            }
            const comps = this.set[i];
            for (let k = 0; k < comps.length; k++) {
              if (k > 0) {
                this.formatted += " ";
              }
              this.formatted += comps[k].toString().trim();
            }
          }
        }
        return this.formatted;
      }
      format() {
        return this.range;
      }
      toString() {
        return this.range;
      }
      parseRange(range) {
        range = range.replace(BUILDSTRIPRE, "");
        const memoOpts = (this.options.includePrerelease && FLAG_INCLUDE_PRERELEASE) | (this.options.loose && FLAG_LOOSE);
        const memoKey = memoOpts + ":" + range;
        const cached = cache.get(memoKey);
        if (cached) {
          return cached;
        }
        const loose = this.options.loose;
        const hr = loose ? re[t.HYPHENRANGELOOSE] : re[t.HYPHENRANGE];
        range = range.replace(hr, hyphenReplace(this.options.includePrerelease));
        debug("hyphen replace", range);
        range = trimComparatorWhitespace(range);
        debug("comparator trim", range);
        range = range.replace(re[t.TILDETRIM], tildeTrimReplace);
        debug("tilde trim", range);
        range = range.replace(re[t.CARETTRIM], caretTrimReplace);
        debug("caret trim", range);
        let rangeList = range.split(" ").map((comp) => parseComparator(comp, this.options)).join(" ").split(/\s+/).map((comp) => replaceGTE0(comp, this.options));
        if (loose) {
          rangeList = rangeList.filter((comp) => {
            debug("loose invalid filter", comp, this.options);
            return !!comp.match(re[t.COMPARATORLOOSE]);
          });
        }
        debug("range list", rangeList);
        const rangeMap = /* @__PURE__ */ new Map();
        const comparators = rangeList.map((comp) => new Comparator(comp, this.options));
        for (const comp of comparators) {
          if (isNullSet(comp)) {
            return [comp];
          }
          rangeMap.set(comp.value, comp);
        }
        if (rangeMap.size > 1 && rangeMap.has("")) {
          rangeMap.delete("");
        }
        const result = [...rangeMap.values()];
        cache.set(memoKey, result);
        return result;
      }
      intersects(range, options) {
        if (!(range instanceof _Range)) {
          throw new TypeError("a Range is required");
        }
        return this.set.some((thisComparators) => {
          return isSatisfiable(thisComparators, options) && range.set.some((rangeComparators) => {
            return isSatisfiable(rangeComparators, options) && thisComparators.every((thisComparator) => {
              return rangeComparators.every((rangeComparator) => {
                return thisComparator.intersects(rangeComparator, options);
              });
            });
          });
        });
      }
      // if ANY of the sets match ALL of its comparators, then pass
      test(version) {
        if (!version) {
          return false;
        }
        if (typeof version === "string") {
          try {
            version = new SemVer(version, this.options);
          } catch (er) {
            return false;
          }
        }
        for (let i = 0; i < this.set.length; i++) {
          if (testSet(this.set[i], version, this.options)) {
            return true;
          }
        }
        return false;
      }
    };
    module.exports = Range;
    var LRU = require_lrucache();
    var cache = new LRU();
    var parseOptions = require_parse_options();
    var Comparator = require_comparator();
    var debug = require_debug();
    var SemVer = require_semver();
    var trimComparatorWhitespace = require_trim_comparator_whitespace();
    var {
      safeRe: re,
      src,
      t,
      tildeTrimReplace,
      caretTrimReplace
    } = require_re();
    var { FLAG_INCLUDE_PRERELEASE, FLAG_LOOSE } = require_constants();
    var BUILDSTRIPRE = new RegExp(src[t.BUILD], "g");
    var isNullSet = (c) => c.value === "<0.0.0-0";
    var isAny = (c) => c.value === "";
    var isSatisfiable = (comparators, options) => {
      let result = true;
      const remainingComparators = comparators.slice();
      let testComparator = remainingComparators.pop();
      while (result && remainingComparators.length) {
        result = remainingComparators.every((otherComparator) => {
          return testComparator.intersects(otherComparator, options);
        });
        testComparator = remainingComparators.pop();
      }
      return result;
    };
    var parseComparator = (comp, options) => {
      comp = comp.replace(re[t.BUILD], "");
      debug("comp", comp, options);
      comp = replaceCarets(comp, options);
      debug("caret", comp);
      comp = replaceTildes(comp, options);
      debug("tildes", comp);
      comp = replaceXRanges(comp, options);
      debug("xrange", comp);
      comp = replaceStars(comp, options);
      debug("stars", comp);
      return comp;
    };
    var isX = (id) => !id || id.toLowerCase() === "x" || id === "*";
    var invalidXRangeOrder = (M, m, p) => isX(M) && !isX(m) || isX(m) && p && !isX(p);
    var replaceTildes = (comp, options) => {
      return comp.trim().split(/\s+/).map((c) => replaceTilde(c, options)).join(" ");
    };
    var replaceTilde = (comp, options) => {
      const r = options.loose ? re[t.TILDELOOSE] : re[t.TILDE];
      const z = options.includePrerelease ? "-0" : "";
      return comp.replace(r, (_, M, m, p, pr) => {
        debug("tilde", comp, _, M, m, p, pr);
        let ret;
        if (isX(M)) {
          ret = "";
        } else if (isX(m)) {
          ret = `>=${M}.0.0${z} <${+M + 1}.0.0-0`;
        } else if (isX(p)) {
          ret = `>=${M}.${m}.0${z} <${M}.${+m + 1}.0-0`;
        } else if (pr) {
          debug("replaceTilde pr", pr);
          ret = `>=${M}.${m}.${p}-${pr} <${M}.${+m + 1}.0-0`;
        } else {
          ret = `>=${M}.${m}.${p} <${M}.${+m + 1}.0-0`;
        }
        debug("tilde return", ret);
        return ret;
      });
    };
    var replaceCarets = (comp, options) => {
      return comp.trim().split(/\s+/).map((c) => replaceCaret(c, options)).join(" ");
    };
    var replaceCaret = (comp, options) => {
      debug("caret", comp, options);
      const r = options.loose ? re[t.CARETLOOSE] : re[t.CARET];
      const z = options.includePrerelease ? "-0" : "";
      return comp.replace(r, (_, M, m, p, pr) => {
        debug("caret", comp, _, M, m, p, pr);
        let ret;
        if (isX(M)) {
          ret = "";
        } else if (isX(m)) {
          ret = `>=${M}.0.0${z} <${+M + 1}.0.0-0`;
        } else if (isX(p)) {
          if (M === "0") {
            ret = `>=${M}.${m}.0${z} <${M}.${+m + 1}.0-0`;
          } else {
            ret = `>=${M}.${m}.0${z} <${+M + 1}.0.0-0`;
          }
        } else if (pr) {
          debug("replaceCaret pr", pr);
          if (M === "0") {
            if (m === "0") {
              ret = `>=${M}.${m}.${p}-${pr} <${M}.${m}.${+p + 1}-0`;
            } else {
              ret = `>=${M}.${m}.${p}-${pr} <${M}.${+m + 1}.0-0`;
            }
          } else {
            ret = `>=${M}.${m}.${p}-${pr} <${+M + 1}.0.0-0`;
          }
        } else {
          debug("no pr");
          if (M === "0") {
            if (m === "0") {
              ret = `>=${M}.${m}.${p} <${M}.${m}.${+p + 1}-0`;
            } else {
              ret = `>=${M}.${m}.${p} <${M}.${+m + 1}.0-0`;
            }
          } else {
            ret = `>=${M}.${m}.${p} <${+M + 1}.0.0-0`;
          }
        }
        debug("caret return", ret);
        return ret;
      });
    };
    var replaceXRanges = (comp, options) => {
      debug("replaceXRanges", comp, options);
      return comp.split(/\s+/).map((c) => replaceXRange(c, options)).join(" ");
    };
    var replaceXRange = (comp, options) => {
      comp = comp.trim();
      const r = options.loose ? re[t.XRANGELOOSE] : re[t.XRANGE];
      return comp.replace(r, (ret, gtlt, M, m, p, pr) => {
        debug("xRange", comp, ret, gtlt, M, m, p, pr);
        if (invalidXRangeOrder(M, m, p)) {
          return comp;
        }
        const xM = isX(M);
        const xm = xM || isX(m);
        const xp = xm || isX(p);
        const anyX = xp;
        if (gtlt === "=" && anyX) {
          gtlt = "";
        }
        pr = options.includePrerelease ? "-0" : "";
        if (xM) {
          if (gtlt === ">" || gtlt === "<") {
            ret = "<0.0.0-0";
          } else {
            ret = "*";
          }
        } else if (gtlt && anyX) {
          if (xm) {
            m = 0;
          }
          p = 0;
          if (gtlt === ">") {
            gtlt = ">=";
            if (xm) {
              M = +M + 1;
              m = 0;
              p = 0;
            } else {
              m = +m + 1;
              p = 0;
            }
          } else if (gtlt === "<=") {
            gtlt = "<";
            if (xm) {
              M = +M + 1;
            } else {
              m = +m + 1;
            }
          }
          if (gtlt === "<") {
            pr = "-0";
          }
          ret = `${gtlt + M}.${m}.${p}${pr}`;
        } else if (xm) {
          ret = `>=${M}.0.0${pr} <${+M + 1}.0.0-0`;
        } else if (xp) {
          ret = `>=${M}.${m}.0${pr} <${M}.${+m + 1}.0-0`;
        }
        debug("xRange return", ret);
        return ret;
      });
    };
    var replaceStars = (comp, options) => {
      debug("replaceStars", comp, options);
      return comp.trim().replace(re[t.STAR], "");
    };
    var replaceGTE0 = (comp, options) => {
      debug("replaceGTE0", comp, options);
      return comp.trim().replace(re[options.includePrerelease ? t.GTE0PRE : t.GTE0], "");
    };
    var hyphenReplace = (incPr) => ($0, from, fM, fm, fp, fpr, fb, to, tM, tm, tp, tpr) => {
      if (isX(fM)) {
        from = "";
      } else if (isX(fm)) {
        from = `>=${fM}.0.0${incPr ? "-0" : ""}`;
      } else if (isX(fp)) {
        from = `>=${fM}.${fm}.0${incPr ? "-0" : ""}`;
      } else if (fpr) {
        from = `>=${from}`;
      } else {
        from = `>=${from}${incPr ? "-0" : ""}`;
      }
      if (isX(tM)) {
        to = "";
      } else if (isX(tm)) {
        to = `<${+tM + 1}.0.0-0`;
      } else if (isX(tp)) {
        to = `<${tM}.${+tm + 1}.0-0`;
      } else if (tpr) {
        to = `<=${tM}.${tm}.${tp}-${tpr}`;
      } else if (incPr) {
        to = `<${tM}.${tm}.${+tp + 1}-0`;
      } else {
        to = `<=${to}`;
      }
      return `${from} ${to}`.trim();
    };
    var testSet = (set, version, options) => {
      for (let i = 0; i < set.length; i++) {
        if (!set[i].test(version)) {
          return false;
        }
      }
      if (version.prerelease.length && !options.includePrerelease) {
        for (let i = 0; i < set.length; i++) {
          debug(set[i].semver);
          if (set[i].semver === Comparator.ANY) {
            continue;
          }
          if (set[i].semver.prerelease.length > 0) {
            const allowed = set[i].semver;
            if (allowed.major === version.major && allowed.minor === version.minor && allowed.patch === version.patch) {
              return true;
            }
          }
        }
        return false;
      }
      return true;
    };
  }
});

// node_modules/semver/classes/comparator.js
var require_comparator = __commonJS({
  "node_modules/semver/classes/comparator.js"(exports, module) {
    "use strict";
    var ANY = /* @__PURE__ */ Symbol("SemVer ANY");
    var Comparator = class _Comparator {
      static get ANY() {
        return ANY;
      }
      constructor(comp, options) {
        options = parseOptions(options);
        if (comp instanceof _Comparator) {
          if (comp.loose === !!options.loose) {
            return comp;
          } else {
            comp = comp.value;
          }
        }
        comp = comp.trim().split(/\s+/).join(" ");
        debug("comparator", comp, options);
        this.options = options;
        this.loose = !!options.loose;
        this.parse(comp);
        if (this.semver === ANY) {
          this.value = "";
        } else {
          this.value = this.operator + this.semver.version;
        }
        debug("comp", this);
      }
      parse(comp) {
        const r = this.options.loose ? re[t.COMPARATORLOOSE] : re[t.COMPARATOR];
        const m = comp.match(r);
        if (!m) {
          throw new TypeError(`Invalid comparator: ${comp}`);
        }
        this.operator = m[1] !== void 0 ? m[1] : "";
        if (this.operator === "=") {
          this.operator = "";
        }
        if (!m[2]) {
          this.semver = ANY;
        } else {
          this.semver = new SemVer(m[2], this.options.loose);
        }
      }
      toString() {
        return this.value;
      }
      test(version) {
        debug("Comparator.test", version, this.options.loose);
        if (this.semver === ANY || version === ANY) {
          return true;
        }
        if (typeof version === "string") {
          try {
            version = new SemVer(version, this.options);
          } catch (er) {
            return false;
          }
        }
        return cmp(version, this.operator, this.semver, this.options);
      }
      intersects(comp, options) {
        if (!(comp instanceof _Comparator)) {
          throw new TypeError("a Comparator is required");
        }
        if (this.operator === "") {
          if (this.value === "") {
            return true;
          }
          return new Range(comp.value, options).test(this.value);
        } else if (comp.operator === "") {
          if (comp.value === "") {
            return true;
          }
          return new Range(this.value, options).test(comp.semver);
        }
        options = parseOptions(options);
        if (options.includePrerelease && (this.value === "<0.0.0-0" || comp.value === "<0.0.0-0")) {
          return false;
        }
        if (!options.includePrerelease && (this.value.startsWith("<0.0.0") || comp.value.startsWith("<0.0.0"))) {
          return false;
        }
        if (this.operator.startsWith(">") && comp.operator.startsWith(">")) {
          return true;
        }
        if (this.operator.startsWith("<") && comp.operator.startsWith("<")) {
          return true;
        }
        if (this.semver.version === comp.semver.version && this.operator.includes("=") && comp.operator.includes("=")) {
          return true;
        }
        if (cmp(this.semver, "<", comp.semver, options) && this.operator.startsWith(">") && comp.operator.startsWith("<")) {
          return true;
        }
        if (cmp(this.semver, ">", comp.semver, options) && this.operator.startsWith("<") && comp.operator.startsWith(">")) {
          return true;
        }
        return false;
      }
    };
    module.exports = Comparator;
    var parseOptions = require_parse_options();
    var { safeRe: re, t } = require_re();
    var cmp = require_cmp();
    var debug = require_debug();
    var SemVer = require_semver();
    var Range = require_range();
  }
});

// node_modules/semver/functions/satisfies.js
var require_satisfies = __commonJS({
  "node_modules/semver/functions/satisfies.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var satisfies2 = (version, range, options) => {
      try {
        range = new Range(range, options);
      } catch (er) {
        return false;
      }
      return range.test(version);
    };
    module.exports = satisfies2;
  }
});

// node_modules/semver/ranges/to-comparators.js
var require_to_comparators = __commonJS({
  "node_modules/semver/ranges/to-comparators.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var toComparators = (range, options) => new Range(range, options).set.map((comp) => comp.map((c) => c.value).join(" ").trim().split(" "));
    module.exports = toComparators;
  }
});

// node_modules/semver/ranges/max-satisfying.js
var require_max_satisfying = __commonJS({
  "node_modules/semver/ranges/max-satisfying.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var Range = require_range();
    var maxSatisfying = (versions, range, options) => {
      let max = null;
      let maxSV = null;
      let rangeObj = null;
      try {
        rangeObj = new Range(range, options);
      } catch (er) {
        return null;
      }
      versions.forEach((v) => {
        if (rangeObj.test(v)) {
          if (!max || maxSV.compare(v) === -1) {
            max = v;
            maxSV = new SemVer(max, options);
          }
        }
      });
      return max;
    };
    module.exports = maxSatisfying;
  }
});

// node_modules/semver/ranges/min-satisfying.js
var require_min_satisfying = __commonJS({
  "node_modules/semver/ranges/min-satisfying.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var Range = require_range();
    var minSatisfying = (versions, range, options) => {
      let min = null;
      let minSV = null;
      let rangeObj = null;
      try {
        rangeObj = new Range(range, options);
      } catch (er) {
        return null;
      }
      versions.forEach((v) => {
        if (rangeObj.test(v)) {
          if (!min || minSV.compare(v) === 1) {
            min = v;
            minSV = new SemVer(min, options);
          }
        }
      });
      return min;
    };
    module.exports = minSatisfying;
  }
});

// node_modules/semver/ranges/min-version.js
var require_min_version = __commonJS({
  "node_modules/semver/ranges/min-version.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var Range = require_range();
    var gt = require_gt();
    var minVersion = (range, loose) => {
      range = new Range(range, loose);
      let minver = new SemVer("0.0.0");
      if (range.test(minver)) {
        return minver;
      }
      minver = new SemVer("0.0.0-0");
      if (range.test(minver)) {
        return minver;
      }
      minver = null;
      for (let i = 0; i < range.set.length; ++i) {
        const comparators = range.set[i];
        let setMin = null;
        comparators.forEach((comparator) => {
          const compver = new SemVer(comparator.semver.version);
          switch (comparator.operator) {
            case ">":
              if (compver.prerelease.length === 0) {
                compver.patch++;
              } else {
                compver.prerelease.push(0);
              }
              compver.raw = compver.format();
            /* fallthrough */
            case "":
            case ">=":
              if (!setMin || gt(compver, setMin)) {
                setMin = compver;
              }
              break;
            case "<":
            case "<=":
              break;
            /* istanbul ignore next */
            default:
              throw new Error(`Unexpected operation: ${comparator.operator}`);
          }
        });
        if (setMin && (!minver || gt(minver, setMin))) {
          minver = setMin;
        }
      }
      if (minver && range.test(minver)) {
        return minver;
      }
      return null;
    };
    module.exports = minVersion;
  }
});

// node_modules/semver/ranges/valid.js
var require_valid2 = __commonJS({
  "node_modules/semver/ranges/valid.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var validRange = (range, options) => {
      try {
        return new Range(range, options).range || "*";
      } catch (er) {
        return null;
      }
    };
    module.exports = validRange;
  }
});

// node_modules/semver/ranges/outside.js
var require_outside = __commonJS({
  "node_modules/semver/ranges/outside.js"(exports, module) {
    "use strict";
    var SemVer = require_semver();
    var Comparator = require_comparator();
    var { ANY } = Comparator;
    var Range = require_range();
    var satisfies2 = require_satisfies();
    var gt = require_gt();
    var lt = require_lt();
    var lte = require_lte();
    var gte = require_gte();
    var outside = (version, range, hilo, options) => {
      version = new SemVer(version, options);
      range = new Range(range, options);
      let gtfn, ltefn, ltfn, comp, ecomp;
      switch (hilo) {
        case ">":
          gtfn = gt;
          ltefn = lte;
          ltfn = lt;
          comp = ">";
          ecomp = ">=";
          break;
        case "<":
          gtfn = lt;
          ltefn = gte;
          ltfn = gt;
          comp = "<";
          ecomp = "<=";
          break;
        default:
          throw new TypeError('Must provide a hilo val of "<" or ">"');
      }
      if (satisfies2(version, range, options)) {
        return false;
      }
      for (let i = 0; i < range.set.length; ++i) {
        const comparators = range.set[i];
        let high = null;
        let low = null;
        comparators.forEach((comparator) => {
          if (comparator.semver === ANY) {
            comparator = new Comparator(">=0.0.0");
          }
          high = high || comparator;
          low = low || comparator;
          if (gtfn(comparator.semver, high.semver, options)) {
            high = comparator;
          } else if (ltfn(comparator.semver, low.semver, options)) {
            low = comparator;
          }
        });
        if (high.operator === comp || high.operator === ecomp) {
          return false;
        }
        if ((!low.operator || low.operator === comp) && ltefn(version, low.semver)) {
          return false;
        } else if (low.operator === ecomp && ltfn(version, low.semver)) {
          return false;
        }
      }
      return true;
    };
    module.exports = outside;
  }
});

// node_modules/semver/ranges/gtr.js
var require_gtr = __commonJS({
  "node_modules/semver/ranges/gtr.js"(exports, module) {
    "use strict";
    var outside = require_outside();
    var gtr = (version, range, options) => outside(version, range, ">", options);
    module.exports = gtr;
  }
});

// node_modules/semver/ranges/ltr.js
var require_ltr = __commonJS({
  "node_modules/semver/ranges/ltr.js"(exports, module) {
    "use strict";
    var outside = require_outside();
    var ltr = (version, range, options) => outside(version, range, "<", options);
    module.exports = ltr;
  }
});

// node_modules/semver/ranges/intersects.js
var require_intersects = __commonJS({
  "node_modules/semver/ranges/intersects.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var intersects = (r1, r2, options) => {
      r1 = new Range(r1, options);
      r2 = new Range(r2, options);
      return r1.intersects(r2, options);
    };
    module.exports = intersects;
  }
});

// node_modules/semver/ranges/simplify.js
var require_simplify = __commonJS({
  "node_modules/semver/ranges/simplify.js"(exports, module) {
    "use strict";
    var satisfies2 = require_satisfies();
    var compare = require_compare();
    module.exports = (versions, range, options) => {
      const set = [];
      let first = null;
      let prev = null;
      const v = versions.sort((a, b) => compare(a, b, options));
      for (const version of v) {
        const included = satisfies2(version, range, options);
        if (included) {
          prev = version;
          if (!first) {
            first = version;
          }
        } else {
          if (prev) {
            set.push([first, prev]);
          }
          prev = null;
          first = null;
        }
      }
      if (first) {
        set.push([first, null]);
      }
      const ranges = [];
      for (const [min, max] of set) {
        if (min === max) {
          ranges.push(min);
        } else if (!max && min === v[0]) {
          ranges.push("*");
        } else if (!max) {
          ranges.push(`>=${min}`);
        } else if (min === v[0]) {
          ranges.push(`<=${max}`);
        } else {
          ranges.push(`${min} - ${max}`);
        }
      }
      const simplified = ranges.join(" || ");
      const original = typeof range.raw === "string" ? range.raw : String(range);
      return simplified.length < original.length ? simplified : range;
    };
  }
});

// node_modules/semver/ranges/subset.js
var require_subset = __commonJS({
  "node_modules/semver/ranges/subset.js"(exports, module) {
    "use strict";
    var Range = require_range();
    var Comparator = require_comparator();
    var { ANY } = Comparator;
    var satisfies2 = require_satisfies();
    var compare = require_compare();
    var subset = (sub, dom, options = {}) => {
      if (sub === dom) {
        return true;
      }
      sub = new Range(sub, options);
      dom = new Range(dom, options);
      let sawNonNull = false;
      OUTER: for (const simpleSub of sub.set) {
        for (const simpleDom of dom.set) {
          const isSub = simpleSubset(simpleSub, simpleDom, options);
          sawNonNull = sawNonNull || isSub !== null;
          if (isSub) {
            continue OUTER;
          }
        }
        if (sawNonNull) {
          return false;
        }
      }
      return true;
    };
    var minimumVersionWithPreRelease = [new Comparator(">=0.0.0-0")];
    var minimumVersion = [new Comparator(">=0.0.0")];
    var simpleSubset = (sub, dom, options) => {
      if (sub === dom) {
        return true;
      }
      if (sub.length === 1 && sub[0].semver === ANY) {
        if (dom.length === 1 && dom[0].semver === ANY) {
          return true;
        } else if (options.includePrerelease) {
          sub = minimumVersionWithPreRelease;
        } else {
          sub = minimumVersion;
        }
      }
      if (dom.length === 1 && dom[0].semver === ANY) {
        if (options.includePrerelease) {
          return true;
        } else {
          dom = minimumVersion;
        }
      }
      const eqSet = /* @__PURE__ */ new Set();
      let gt, lt;
      for (const c of sub) {
        if (c.operator === ">" || c.operator === ">=") {
          gt = higherGT(gt, c, options);
        } else if (c.operator === "<" || c.operator === "<=") {
          lt = lowerLT(lt, c, options);
        } else {
          eqSet.add(c.semver);
        }
      }
      if (eqSet.size > 1) {
        return null;
      }
      let gtltComp;
      if (gt && lt) {
        gtltComp = compare(gt.semver, lt.semver, options);
        if (gtltComp > 0) {
          return null;
        } else if (gtltComp === 0 && (gt.operator !== ">=" || lt.operator !== "<=")) {
          return null;
        }
      }
      for (const eq of eqSet) {
        if (gt && !satisfies2(eq, String(gt), options)) {
          return null;
        }
        if (lt && !satisfies2(eq, String(lt), options)) {
          return null;
        }
        for (const c of dom) {
          if (!satisfies2(eq, String(c), options)) {
            return false;
          }
        }
        return true;
      }
      let higher, lower;
      let hasDomLT, hasDomGT;
      let needDomLTPre = lt && !options.includePrerelease && lt.semver.prerelease.length ? lt.semver : false;
      let needDomGTPre = gt && !options.includePrerelease && gt.semver.prerelease.length ? gt.semver : false;
      if (needDomLTPre && needDomLTPre.prerelease.length === 1 && lt.operator === "<" && needDomLTPre.prerelease[0] === 0) {
        needDomLTPre = false;
      }
      for (const c of dom) {
        hasDomGT = hasDomGT || c.operator === ">" || c.operator === ">=";
        hasDomLT = hasDomLT || c.operator === "<" || c.operator === "<=";
        if (gt) {
          if (needDomGTPre) {
            if (c.semver.prerelease && c.semver.prerelease.length && c.semver.major === needDomGTPre.major && c.semver.minor === needDomGTPre.minor && c.semver.patch === needDomGTPre.patch) {
              needDomGTPre = false;
            }
          }
          if (c.operator === ">" || c.operator === ">=") {
            higher = higherGT(gt, c, options);
            if (higher === c && higher !== gt) {
              return false;
            }
          } else if (gt.operator === ">=" && !c.test(gt.semver)) {
            return false;
          }
        }
        if (lt) {
          if (needDomLTPre) {
            if (c.semver.prerelease && c.semver.prerelease.length && c.semver.major === needDomLTPre.major && c.semver.minor === needDomLTPre.minor && c.semver.patch === needDomLTPre.patch) {
              needDomLTPre = false;
            }
          }
          if (c.operator === "<" || c.operator === "<=") {
            lower = lowerLT(lt, c, options);
            if (lower === c && lower !== lt) {
              return false;
            }
          } else if (lt.operator === "<=" && !c.test(lt.semver)) {
            return false;
          }
        }
        if (!c.operator && (lt || gt) && gtltComp !== 0) {
          return false;
        }
      }
      if (gt && hasDomLT && !lt && gtltComp !== 0) {
        return false;
      }
      if (lt && hasDomGT && !gt && gtltComp !== 0) {
        return false;
      }
      if (needDomGTPre || needDomLTPre) {
        return false;
      }
      return true;
    };
    var higherGT = (a, b, options) => {
      if (!a) {
        return b;
      }
      const comp = compare(a.semver, b.semver, options);
      return comp > 0 ? a : comp < 0 ? b : b.operator === ">" && a.operator === ">=" ? b : a;
    };
    var lowerLT = (a, b, options) => {
      if (!a) {
        return b;
      }
      const comp = compare(a.semver, b.semver, options);
      return comp < 0 ? a : comp > 0 ? b : b.operator === "<" && a.operator === "<=" ? b : a;
    };
    module.exports = subset;
  }
});

// node_modules/semver/index.js
var require_semver2 = __commonJS({
  "node_modules/semver/index.js"(exports, module) {
    "use strict";
    var internalRe = require_re();
    var constants = require_constants();
    var SemVer = require_semver();
    var identifiers = require_identifiers();
    var parse = require_parse();
    var valid = require_valid();
    var clean = require_clean();
    var inc = require_inc();
    var diff = require_diff();
    var major = require_major();
    var minor = require_minor();
    var patch = require_patch();
    var prerelease = require_prerelease();
    var compare = require_compare();
    var rcompare = require_rcompare();
    var compareLoose = require_compare_loose();
    var compareBuild = require_compare_build();
    var sort = require_sort();
    var rsort = require_rsort();
    var gt = require_gt();
    var lt = require_lt();
    var eq = require_eq();
    var neq = require_neq();
    var gte = require_gte();
    var lte = require_lte();
    var cmp = require_cmp();
    var coerce = require_coerce();
    var truncate = require_truncate();
    var Comparator = require_comparator();
    var Range = require_range();
    var satisfies2 = require_satisfies();
    var toComparators = require_to_comparators();
    var maxSatisfying = require_max_satisfying();
    var minSatisfying = require_min_satisfying();
    var minVersion = require_min_version();
    var validRange = require_valid2();
    var outside = require_outside();
    var gtr = require_gtr();
    var ltr = require_ltr();
    var intersects = require_intersects();
    var simplifyRange = require_simplify();
    var subset = require_subset();
    module.exports = {
      parse,
      valid,
      clean,
      inc,
      diff,
      major,
      minor,
      patch,
      prerelease,
      compare,
      rcompare,
      compareLoose,
      compareBuild,
      sort,
      rsort,
      gt,
      lt,
      eq,
      neq,
      gte,
      lte,
      cmp,
      coerce,
      truncate,
      Comparator,
      Range,
      satisfies: satisfies2,
      toComparators,
      maxSatisfying,
      minSatisfying,
      minVersion,
      validRange,
      outside,
      gtr,
      ltr,
      intersects,
      simplifyRange,
      subset,
      SemVer,
      re: internalRe.re,
      src: internalRe.src,
      tokens: internalRe.t,
      SEMVER_SPEC_VERSION: constants.SEMVER_SPEC_VERSION,
      RELEASE_TYPES: constants.RELEASE_TYPES,
      compareIdentifiers: identifiers.compareIdentifiers,
      rcompareIdentifiers: identifiers.rcompareIdentifiers
    };
  }
});

// src/diagnosis/causes/action.ts
var ACTION_CAUSES = {
  "input-invalid": {
    title: "An input is not valid",
    about: "An input has a value that the action does not accept, or two inputs contradict each other.",
    fix: "Correct the inputs named, in the step's `with:` block.",
    retryable: false
  },
  "platform-unsupported": {
    title: "This runner cannot run a kind cluster",
    about: "A cluster needs Linux on amd64 or arm64. On macOS and Windows the action can only install the tools.",
    fix: "Use a Linux runner such as `ubuntu-latest`, or set `install_only: true`.",
    retryable: false
  },
  "download-failed": {
    title: "A download failed",
    about: "A tool, its checksum or the notes of a release could not be fetched, even after retries.",
    fix: "Check that the version exists and that the runner can reach the URL. `kind_download_url` and `kubectl_download_url` can point to a mirror.",
    retryable: false
  },
  "checksum-mismatch": {
    title: "A download has the wrong checksum",
    about: "The file is not the one that was published, so it was neither cached nor run.",
    fix: "Check `kind_sha256` and `kubectl_sha256` against the version and CPU, and that no mirror or proxy answers with another file.",
    retryable: false
  },
  "engine-unresponsive": {
    title: "The container engine stopped answering",
    about: "A Docker or Podman command did not finish within its deadline.",
    fix: "Look at the engine's own log (`journalctl -u docker`) and at the load on the runner, and restart the engine.",
    retryable: true
  },
  "api-unreachable": {
    title: "The job cannot reach the API server",
    about: "The cluster runs, but its address leads nowhere from the job. That happens when the job and the engine do not share a network.",
    fix: "Run the job on the same machine as the engine, or set `networking.apiServerAddress` to an address of that machine which the job can reach.",
    retryable: false
  },
  "registry-failed": {
    title: "The local registry did not start",
    about: "The registry container could not be started, or not be joined to the cluster.",
    fix: "Check `registry_image`, and that `registry_name` and `registry_port` are free.",
    retryable: false
  },
  "image-load-failed": {
    title: "An image could not be loaded",
    about: "An entry of `load_images` could not be found, pulled or imported into a node.",
    fix: "Build or pull the image before this step, for the nodes' architecture, and check its name or path in `load_images`.",
    retryable: false
  },
  "cloud-provider-failed": {
    title: "cloud-provider-kind did not start",
    about: "The process that serves LoadBalancer services exited.",
    fix: "Read its log in the artifact, or turn `cloud_provider` off.",
    retryable: false
  },
  cancelled: {
    title: "The step was cancelled",
    about: "The run was cancelled, or a `timeout-minutes` ran out, before the cluster was ready.",
    fix: "If nobody cancelled the run, raise `timeout-minutes` on the step or the job.",
    retryable: false,
    signals: [
      {
        phrases: ["kind-setup: attempt ended: cancelled"],
        likely: true,
        says: "the step was stopped before the cluster was ready"
      }
    ]
  }
};

// src/diagnosis/lines/line.ts
var CONTROL_PLANE = ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"];
var NETWORK_PODS = ["kube-proxy", "cni"];
var COMPONENTS = ["containerd", "kubelet", ...CONTROL_PLANE, ...NETWORK_PODS, "component"];
var components = new Set(COMPONENTS);
function isComponent(source) {
  return components.has(source);
}

// src/diagnosis/causes/kubernetes-settings.ts
var asError = (_, line) => !line.level && !line.message.includes("WARNING");
var notWarning = (_, line) => line.level !== "W" && line.level !== "I";
var GATES = [
  {
    phrases: ["unrecognized feature gate", "unrecognized key: "],
    subject: /unrecognized (?:feature gate|key): ([\w-]{1,100})/,
    with: /feature.gate/i,
    during: notWarning,
    hopelessAfter: 1,
    says: "this Kubernetes version has no feature gate {}",
    fix: "Remove the gate from the config, or correct its spelling. A gate is dropped a few releases after its feature became stable."
  },
  {
    phrases: ["cannot set feature gate"],
    during: notWarning,
    subject: /feature gate ([\w-]{1,100})/,
    hopelessAfter: 1,
    fix: "Remove the gate from the config: this Kubernetes version does not let it be changed."
  },
  {
    phrases: ["depends on features that are disabled"],
    subject: /(\w{1,100}) is enabled/,
    hopelessAfter: 1,
    fix: "Enable the gates that it depends on as well, or turn it off."
  },
  {
    phrases: ["is not a valid feature name"],
    subject: /(\w{1,100}) is not a valid feature/,
    during: asError,
    fix: "Move the gate to the config's top-level `featureGates`: those in a ClusterConfiguration are kubeadm's own."
  }
];
var FLAGS = [
  {
    phrases: ["labels specified with --node-labels"],
    // Until 1.16 this was a warning.
    during: notWarning,
    subject: /--node-labels: \[([^\] ]{1,320})/,
    hopelessAfter: 1,
    says: "it may not give its own node the label {}",
    fix: "Remove the label from the config, and set it once the cluster is up with `kubectl label node`."
  },
  {
    phrases: ["unknown flag: ", "unknown shorthand flag", "flag provided but not defined"],
    dying: true,
    unless: /--cgroupns/,
    // The usage text tells that the flag was given to a tool, and not to a component.
    clearedBy: ["kind create cluster [flags]", "kubeadm init [flags]", "kubeadm join [api-server-endpoint]"],
    subject: /(?:unknown flag|not defined): -{1,2}([\w.-]{1,100})/,
    hopelessAfter: 1,
    says: "it has no flag --{} in this version",
    fix: "Remove the flag from `extraArgs` or `kubeletExtraArgs`, or correct its spelling. It is written without leading dashes there."
  },
  {
    phrases: [
      "invalid argument",
      "invalid value",
      "invalid boolean value",
      "bad flag syntax",
      "flag needs an argument"
    ],
    dying: true,
    with: /" for (?:"(?:-\w, )?--|flag -|-)|bad flag syntax|needs an argument/,
    subject: /(?:" for (?:"(?:-\w, )?--|flag -|-)|(?:syntax|argument): -{1,4})([\w.-]{1,100})/,
    hopelessAfter: 1,
    fix: "Correct the flag's value in `extraArgs` or `kubeletExtraArgs`."
  },
  {
    phrases: ["admission-plugins plugin", "unknown admission plugin"],
    dying: true,
    subject: /((?:en|dis)able-admission-plugins)/,
    hopelessAfter: 1,
    fix: "Remove the admission plugin from the list: this Kubernetes version does not have it."
  },
  {
    phrases: [
      "is not a valid mode",
      "unknown api groups",
      "not in the list of known controllers",
      "runtime-config invalid",
      "invalid runtime-config",
      "that has not been registered",
      "failed to verify flags",
      "error verifying flags"
    ],
    dying: true,
    subject: /(authorization-mode|runtime-config|controllers)|unknown api groups ([\w.-]{1,100})|--([a-z][\w-]{1,100})/,
    hopelessAfter: 1
  },
  {
    phrases: [
      "be specified together",
      "mutually exclusive",
      "unknown tls version",
      "Cipher suite ",
      "is too large; for",
      "must be of the same IP family"
    ],
    from: CONTROL_PLANE,
    dying: true,
    subject: /--([a-z][\w-]{1,100})|\b(oidc-[a-z-]{1,40})/,
    hopelessAfter: 1
  }
];
var FILES = [
  {
    phrases: ["no such file or directory", "is a directory"],
    from: [...CONTROL_PLANE, "kubelet"],
    dying: true,
    // What the system, kubeadm or the runtime provides may just be late.
    with: /(?:open|stat|read) (?!\/(?:sys|proc|dev|run|var\/run|var\/lib\/(?:etcd|containerd|docker|containers))\/)\/[^ :]{1,300}: (?:no such file|is a directory)/,
    during: (_, line) => line.source !== "kind",
    subject: /(?:open|stat|read) (\/[^ :]{1,300}): /,
    hopelessAfter: 1,
    says: "it cannot read the file {}, which its settings name",
    fix: "Mount the file into the node with `extraMounts` and, for a control plane component, on into its pod with `extraVolumes`. A `hostPath` that is missing becomes an empty folder."
  },
  {
    phrases: [
      "loading audit policy file",
      "admission control configuration",
      "failed to read plugin config",
      "encryption provider config",
      "authentication configuration",
      "invalid authentication config",
      "authorization configuration",
      "strict decoding error",
      "is registered for version"
    ],
    from: [...CONTROL_PLANE, "kube-proxy"],
    dying: true,
    unless: /timeout|deadline|refused|forbidden|unauthorized|EOF/i,
    hopelessAfter: 1
  }
];
var SETTINGS = [
  {
    phrases: [
      "failed to validate kubelet",
      "failed to load kubelet config file",
      "invalid configuration: ",
      "failed validate: ",
      "invalid Node Allocatable configuration",
      "invalid eviction",
      "unsupported eviction signal",
      "unknown policy: "
    ],
    dying: true,
    unless: /cgroup-root|invalid configuration: cgroup|cgroup v1|no configuration has been|unable to read|no server found|context was not found|no such file|input\/output|too many open/,
    subject: /invalid configuration: (\w{1,100}) \(|KubeletConfiguration\.([\w.]{1,100})|Configuration\.(\w{1,100})[\w.]{0,100}: Invalid/,
    hopelessAfter: 1
  },
  {
    // A component that checks its options names the flag in the complaint.
    phrases: ["command failed", "Error: [--", "is a required flag", "must be specified", "must be set"],
    from: CONTROL_PLANE,
    dying: true,
    with: /(?:^|[ "[])--[a-z][\w-]{1,100}[^"]{0,120}(?:must|should|required|invalid|can ?not|only|mutually)/,
    unless: /timeout|deadline|refused|no such file/,
    subject: /--([a-z][\w-]{1,100})/,
    hopelessAfter: 1
  },
  {
    phrases: ["mask size of cluster CIDR", "subnet size too big"],
    from: ["kube-controller-manager"],
    dying: true,
    hopelessAfter: 1,
    fix: "Widen `networking.podSubnet`, or change the controller manager's `node-cidr-mask-size` to fit it."
  }
];
var KUBEADM = [
  {
    phrases: [
      "failed to parse patches",
      "to apply the patch",
      "failed to apply patch",
      "failed to apply JSON 6902 patch",
      "failed to parse JSON 6902 patches",
      "failed to parse type meta"
    ],
    from: ["kind"]
  },
  {
    phrases: [
      ": Invalid value: ",
      ": Required value",
      ": Unsupported value: ",
      "cannot unmarshal",
      "error unmarshaling JSON",
      "error converting YAML to JSON",
      "error found in #"
    ],
    from: ["kind"],
    // The API server words its refusal of an object alike, and so do Helm and kubectl in a job's later steps.
    unless: /is invalid: |(?:INSTALLATION|UPGRADE) FAILED|error parsing |Error from server|nodeRegistration\.name.{0,300}no more than 63|yaml: unmarshal errors|line \d{1,6}: cannot/,
    during: (run, line) => (run.stage === "init" || run.stage === "join") && asError(run, line),
    subject: /struct field [\w.]{0,200}\.(\w{1,100}) |(\w{1,100})(?:\[\d{1,3}\])?: (?:Invalid|Required|Unsupported) value/
  },
  // kubeadm keeps this status for a config that fails validation.
  {
    phrases: ["exit status 3"],
    from: ["kind"],
    with: /node with kubeadm.{0,60}exit status 3$/,
    likely: true,
    says: "the patched kubeadm config failed its validation"
  }
];
var CONTAINERD_FIX = "Correct `containerdConfigPatches` for the containerd version in this node image.";
var CONTAINERD = [
  {
    phrases: ["cannot be set when"],
    from: ["containerd"],
    with: /config_path/,
    subject: /`([\w.]{1,40})` cannot be set/,
    hopelessAfter: 1,
    says: "the registry setting `{}` cannot be used together with `config_path`, so it runs no pods",
    fix: "Remove the `registry.mirrors` or `registry.configs` patch and use `hosts.toml` files under `/etc/containerd/certs.d`, or the `registry` and `docker_hub_mirror` inputs."
  },
  {
    phrases: [
      "invalid plugin config",
      "invalid cri image config",
      "failed to load TOML",
      "failed to unmarshal TOML",
      "no corresponding runtime configured",
      "invalid disabled plugin URI",
      "invalid plugin key URI"
    ],
    from: ["containerd"],
    hopelessAfter: 1,
    fix: CONTAINERD_FIX
  },
  { phrases: ["failed to patch containerd config"], from: ["kind"], fix: CONTAINERD_FIX }
];
var REFUSED_SETTINGS = [...GATES, ...FLAGS, ...FILES, ...CONTAINERD, ...SETTINGS, ...KUBEADM];

// src/diagnosis/causes/config.ts
var CONFIG_CAUSES = {
  "config-invalid": {
    title: "The kind config is not valid",
    about: "The config cannot be read, has a field or value that kind does not know, or describes no possible cluster.",
    fix: "Correct the config at the place named. It starts with `kind: Cluster` and `apiVersion: kind.x-k8s.io/v1alpha4`; a newer field needs a newer kind.",
    retryable: false,
    signals: [
      {
        phrases: ["not found in type v1alpha"],
        from: ["kind"],
        subject: /field ([^ ]{1,100}) not found/,
        says: "this kind release knows no field {} at that place in the config"
      },
      {
        phrases: ["cannot unmarshal !!", "already set in type v1alpha", "already defined at line"],
        from: ["kind"],
        during: (run) => (run.stage ?? "start") === "start"
      },
      {
        phrases: [
          "unable to decode config",
          "unknown apiVersion",
          "unknown kind ",
          "could not determine kind / apiVersion",
          "error loading config",
          "is not a valid cluster name",
          "invalid configuration for node",
          "must have at least one control-plane node",
          "invalid pod subnet",
          "invalid service subnet",
          "invalid ipFamily",
          "invalid kubeProxyMode",
          "invalid apiServerPort",
          "is not a valid node role",
          "unknown port mapping protocol",
          "port mapping with same listen address"
        ],
        from: ["kind"],
        during: (run, line) => !line.level && run.beforeBoot,
        subject: /unknown apiVersion: ([^ ]{1,100})|invalid (ipFamily|kubeProxyMode|apiServerPort)|"([^"]{1,60})" is not a valid node role|cidr value:"([^"]{1,60})"/
      },
      {
        phrases: ["error reading file"],
        from: ["kind"],
        with: /error reading file: (?:open|read) /,
        during: (run) => run.beforeBoot
      }
    ]
  },
  "kubeadm-config-invalid": {
    title: "A Kubernetes setting in the config is not valid",
    about: "kind passes feature gates, labels and patches on unchecked. kubeadm, the kubelet, containerd or a control plane component then refuses them, while kind waits for minutes.",
    fix: "Correct or remove that setting in the config, checking it against this Kubernetes version.",
    retryable: false,
    signals: REFUSED_SETTINGS
  }
};

// src/diagnosis/causes/engine.ts
function isRandomPort(port, { facts, run }) {
  if (!port) return false;
  const config = facts.plan?.config;
  if (config) {
    const mapped = config.nodes.flatMap((node) => node.extraPortMappings ?? []).map(({ hostPort }) => hostPort);
    return ![...mapped, config.networking?.apiServerPort].includes(Number(port));
  }
  const command = run.error?.text ?? "";
  return Number(port) >= 32768 && (command.includes(`:${port}:6443`) || !command.includes(`:${port}:`));
}
var ENGINE_CAUSES = {
  "runtime-unavailable": {
    title: "No container engine answers",
    about: "Docker or Podman is not installed, not running, broken, or closed to the user of the job.",
    fix: "Use a Linux runner with Docker or Podman running, and let the job's user reach its socket (the `docker` group, or `DOCKER_HOST`). `docker info` must work.",
    retryable: false,
    signals: [
      {
        phrases: [
          "Cannot connect to the Docker daemon",
          "failed to connect to the docker API",
          "Cannot connect to Podman",
          "unable to connect to Podman",
          "error during connect",
          "Docker Desktop is manually paused",
          "Docker Desktop is unable to start",
          "could not be found in this WSL",
          "cannot access containerd socket",
          "rootless containerd not running"
        ],
        from: ["kind"],
        // Inside a node, kubeadm and the kubelet look for a Docker that is not meant to be there.
        during: (run, line) => !line.level && !line.message.includes("[WARNING") && run.stage !== "ready"
      },
      {
        // Docker Desktop's socket answers in this way while the engine in its VM is down.
        phrases: ["for API route and version", "docker.raw.sock"],
        from: ["kind"],
        with: /Internal Server Error|Bad Gateway|Service Unavailable|connect: /,
        likely: true
      },
      {
        phrases: ["permission denied while trying to connect"],
        from: ["kind"],
        fix: "Add the job's user to the group that owns the engine's socket, usually `docker`, and restart the runner."
      },
      {
        phrases: ["executable file not found"],
        from: ["kind"],
        with: /exec: "(?:docker|podman|nerdctl|finch)"/,
        unless: /WARNING|CgroupDriver/,
        during: (_, line) => !line.level
      },
      {
        phrases: ["docker-proxy"],
        from: ["kind"],
        with: /fork\/exec|executable file not found/,
        fix: "Install Docker again: its `docker-proxy` program is missing or is for another CPU."
      },
      {
        phrases: ["no matching manifest for windows", 'operating system "linux" cannot be used'],
        from: ["kind"],
        says: "the engine runs Windows containers, and nodes are Linux containers"
      },
      {
        phrases: ["failed to get docker info", "failed to get podman info", "failed to get nerdctl info"],
        from: ["kind"],
        likely: true
      }
    ]
  },
  "engine-too-old": {
    title: "The container engine is too old",
    about: "kind 0.20 and later need Docker 20.10 or Podman 3.0 at least.",
    fix: "Upgrade Docker or Podman on the runner, the client as well as the daemon.",
    retryable: false,
    signals: [
      { phrases: ["unknown flag: --cgroupns"], from: ["kind"] },
      { phrases: ["is too old"], with: /podman version|client version/, from: ["kind"] }
    ]
  },
  "port-in-use": {
    title: "A host port is already in use",
    about: "Something else listens on a port that a node publishes. When it is the API server's random port, the action tries again.",
    fix: "Stop what listens on the port (`sudo ss -ltnp` names it), or change `hostPort` or `apiServerPort` in the config.",
    retryable: false,
    signals: [
      {
        phrases: ["address already in use", "port is already allocated", "Only one usage of each socket address"],
        from: ["kind"],
        with: /bind|listen|port/i,
        during: (run) => run.startingNodes,
        subject: /:(\d{1,5})(?:: bind| failed|:[\d.]{7,15}:\d{1,5}\/|(?:\/[a-z]{3,4})?: address)|port (\d{1,5})(?![\d.])/,
        says: "port {} on the host is taken, so the node cannot publish it",
        retryable: isRandomPort
      },
      {
        phrases: ["proxy already running"],
        from: ["kind"],
        during: (run) => run.startingNodes,
        likely: true,
        says: "Podman's VM forwards one of the node's ports already"
      }
    ]
  },
  "mount-invalid": {
    title: "An extra mount cannot be made",
    about: "A `hostPath` is missing, not shared or of the wrong type, or a `containerPath` is one that kind mounts itself: `/run`, `/tmp` or `/var`.",
    fix: "Correct the entry in `extraMounts`: the `hostPath` must exist on the engine's machine, and the `containerPath` must be free.",
    retryable: false,
    signals: [
      {
        phrases: ["Duplicate mount point", "duplicate mount destination"],
        from: ["kind"],
        subject: /point: (\/[^ ]{0,300}?)\.?$|(\/[^ :]{0,300}): duplicate/,
        says: "the node would have two mounts at {}"
      },
      {
        phrases: [
          "unable to resolve absolute path for hostPath",
          "Mounts denied",
          "is not shared from",
          "not a shared mount",
          "not a shared or slave mount",
          "bind source path does not exist",
          "error while creating mount source path",
          "invalid volume specification",
          "invalid mount config",
          "trying to mount a directory onto a file"
        ],
        from: ["kind"],
        unless: /no space left/,
        subject: /(?:hostPath: "|path '?|exist: |mounting ")(\/[^ "':]{1,300})/
      },
      {
        phrases: ["Error: statfs "],
        from: ["kind"],
        with: /no such file or directory/,
        subject: /statfs ([^:]{1,300}):/,
        says: "the host has no {}"
      }
    ]
  },
  "name-too-long": {
    title: "The cluster name is too long",
    about: "A node's name is the cluster's with `-control-plane` and perhaps a number added, and may have 63 characters.",
    fix: "Shorten `cluster_name` to 49 characters or fewer; with several control planes, to 40.",
    retryable: false,
    signals: [
      { phrases: ["sethostname: invalid argument"], says: "the kernel refused the node's name as a host name" },
      {
        phrases: ["404 Not Found", '" not found', "must be no more than 63"],
        from: ["kind", "kubelet"],
        with: /[Nn]odes?(?:\/| ")[a-z0-9.-]{64}/,
        subject: /[Nn]odes?(?:\/| ")([a-z0-9.-]{64,253})/,
        says: "the node {} cannot register, as its name has more than 63 characters"
      },
      {
        phrases: ["must be no more than 63"],
        from: ["kind", "kubelet"],
        with: /Invalid value: "[a-z0-9.-]{30,240}-(?:control-plane|worker)\d{0,3}"/,
        subject: /Invalid value: "([a-z0-9.-]{64,253})"/,
        says: "the node name {} has more than 63 characters"
      },
      {
        phrases: ["is probably too long"],
        holds: ({ run }) => run.failed && run.stage !== "pull" && run.stage !== "network",
        likely: true
      }
    ]
  },
  "kubeconfig-unwritable": {
    title: "The kubeconfig cannot be written",
    about: "The cluster came up, but kind could not lock or write the file for its credentials.",
    fix: "Point `kubeconfig` to a file in a folder that the job may write to.",
    retryable: false,
    signals: [
      {
        phrases: ["failed to lock config file"],
        with: /file exists/i,
        unless: /delete cluster|update kubeconfig/,
        subject: /open (.{1,300}?\.lock)/,
        says: "another process holds {}, or left it behind",
        fix: "Delete the lock file if nothing uses it, or give each job its own `kubeconfig`.",
        retryable: true
      },
      {
        phrases: [
          "failed to lock config file",
          "failed to write KUBECONFIG",
          "failed to create directory for KUBECONFIG",
          "failed to get kubeconfig to merge"
        ],
        unless: /delete cluster|update kubeconfig/,
        subject: /(?:open|mkdir) ([^:]{1,300}):/
      }
    ]
  },
  "cluster-exists": {
    title: "A cluster of this name exists already",
    about: "The engine has nodes with this cluster's name, from an earlier step or another job.",
    fix: "Choose another `cluster_name`, or remove the old cluster first with `kind delete cluster --name <name>`.",
    retryable: false,
    signals: [
      {
        phrases: [
          "already exist for a cluster with the name",
          "a cluster with the name",
          "is already in use by",
          "is already used by ID"
        ],
        from: ["kind"],
        // A job starts other containers too, such as a registry.
        with: /already exist|-(?:control-plane|worker|external-load-balancer)\d{0,3}"/,
        // A second try only trips over the nodes that the first one left.
        during: (run) => run.failedCreations < 2,
        subject: /name "\/?([^"]{1,253})"/,
        says: "the name {} is taken by containers that exist already"
      }
    ]
  }
};

// src/diagnosis/causes/host.ts
var NO_POD_CGROUP = ["top level QOS containers", "has some missing paths", "has some missing controllers"];
var LOW_PORT_FIX = "Use a `hostPort` of 1024 or more, or lower `net.ipv4.ip_unprivileged_port_start` on the host.";
var neverRegistered = ({ nodes }, line) => !nodes.hasRegistered(line.node);
var HOST_CAUSES = {
  "cgroup-v1-unsupported": {
    title: "This Kubernetes version needs cgroup v2",
    about: "From Kubernetes 1.35, the kubelet refuses to start on a host with cgroup v1.",
    fix: "Use a runner with cgroup v2, or set `kubernetes_version` to 1.34 or lower.",
    retryable: false,
    signals: [
      {
        phrases: ["configured to not run on a host using cgroup v1"],
        hopelessAfter: 1,
        says: "the host uses cgroup v1, on which it refuses to run"
      },
      { phrases: ["cgroups v1 support is deprecated"], from: ["kind"], with: /\[ERROR / }
    ]
  },
  "rootless-misconfigured": {
    title: "The rootless engine is not set up for kind",
    about: "Without root, kind needs cgroup v2, the cpu, memory and pids controllers delegated to the user, and host ports of 1024 or more.",
    fix: "Put `Delegate=yes` in a drop-in for `user@.service` and check that cpu, memory and pids are all delegated (https://kind.sigs.k8s.io/docs/user/rootless/), or run the engine as root.",
    retryable: false,
    signals: [
      { phrases: ["rootless provider requires", "controller needs to be delegated"], hopelessAfter: 1 },
      {
        phrases: ["cannot expose privileged port"],
        subject: /privileged port (\d{1,5})/,
        says: "a rootless engine may not publish port {}",
        fix: LOW_PORT_FIX
      },
      {
        phrases: ["Failed to bind port", "Couldn't listen on requested"],
        from: ["kind"],
        with: /Permission denied/,
        during: (run) => run.startingNodes,
        subject: /port (\d{1,5})/,
        says: "a rootless engine may not publish port {}",
        fix: LOW_PORT_FIX
      },
      {
        phrases: ["insufficient UIDs or GIDs available", "no subuid ranges found"],
        from: ["kind"],
        during: (run) => run.startingNodes,
        fix: "Give the user 65536 ids in `/etc/subuid` and `/etc/subgid`, then run `podman system migrate`."
      },
      {
        phrases: ["mount: /sys: permission denied"],
        from: ["serial"],
        clearedBy: ["UserNS: ignoring mount fail", "making mounts shared"]
      },
      {
        phrases: ["KubeletInUserNamespace"],
        from: ["kubelet"],
        dying: true,
        with: /Hint|running in UserNS/,
        likely: true
      }
    ]
  },
  "cgroup-misconfigured": {
    title: "The host's cgroups do not suit the node",
    about: "systemd and the kubelet in a node need cgroups of their own. Hosts without systemd, such as Alpine and the VMs built on it, and old kernels often cannot give them.",
    fix: "Run on a host that boots with systemd and cgroup v2, or update the VM that runs the engine. Use a current kind release with one of its own images.",
    retryable: false,
    signals: [
      {
        phrases: [
          'error mounting "cgroup"',
          'mounting \\"cgroup\\"',
          "does not support cgroup namespaces",
          "cgroup namespaces aren't enabled",
          "cgroup mountpoint does not exist",
          "unable to apply cgroup configuration",
          "the requested cgroup controller"
        ],
        from: ["kind"],
        unless: /no space left|rpc error/
      },
      {
        phrases: ["invalid configuration: cgroup"],
        from: ["kubelet"],
        with: /doesn't exist|does not exist|missing/,
        hopelessAfter: 4
      },
      {
        phrases: ["Cgroup subsystem not mounted", "failed to get cgroup subsystems", "failed to find cgroup mounts"],
        dying: true,
        hopelessAfter: 1
      },
      // A healthy kubelet may die of these once or twice, while systemd is still making its slices.
      { phrases: NO_POD_CGROUP, dying: true, unless: /no space left/, times: 4, hopelessAfter: 4 },
      { phrases: NO_POD_CGROUP, dying: true, unless: /no space left/, likely: true },
      {
        phrases: [
          "Failed to mount cgroup at",
          "Failed to create /init.scope control group",
          "Cannot determine cgroup we are running in",
          "Failed to create root cgroup hierarchy",
          "Detected cgroup v1 hierarchy at"
        ],
        from: ["serial"],
        unless: /Too many open|No space left/
      },
      {
        // The entrypoint stops at the first command that fails.
        phrases: ["mount: /sys/fs/cgroup", "cannot create directory '/sys/fs/cgroup"],
        from: ["serial"],
        unless: /umount|No space left/,
        clearedBy: [
          "starting init",
          "setting iptables to detected mode",
          "running in system mode",
          "Multi-User System"
        ],
        holds: neverRegistered,
        likely: true
      },
      {
        phrases: ["compat systemd cgroup"],
        with: /No such file or directory/,
        from: ["system", "serial"],
        holds: neverRegistered,
        likely: true
      },
      {
        phrases: ["Failed to migrate controller cgroups"],
        from: ["system", "serial"],
        unless: /busy/,
        holds: neverRegistered,
        likely: true
      },
      {
        phrases: ["cgroup.procs to be empty", "cgroup.subtree_control"],
        from: ["serial"],
        with: /ERROR|not supported|busy|[Rr]ead-only/,
        likely: true
      },
      {
        phrases: ["unable to apply cgroup configuration", "error setting cgroup config"],
        from: ["kubelet", "containerd"],
        unless: /no space left|busy|timeout|Timeout/,
        times: 2,
        holds: neverRegistered,
        likely: true
      }
    ]
  },
  "filesystem-unsupported": {
    title: "The node cannot use the engine's filesystem",
    about: "On btrfs, ZFS, an encrypted volume or another overlay, the kubelet may not find its device, or containerd cannot mount images.",
    fix: "Move the engine's data folder to ext4 or XFS. Otherwise mount the device that the log names with `extraMounts`, or, for an overlay error, set `KIND_EXPERIMENTAL_CONTAINERD_SNAPSHOTTER` to `native` or `fuse-overlayfs`.",
    retryable: false,
    signals: [
      {
        phrases: ["failed to get rootfs info"],
        from: ["kubelet"],
        with: /could not find device|failed to get device|cannot find filesystem info/,
        hopelessAfter: 2
      },
      {
        phrases: ["failed to mount rootfs component", "failed to mount /var/lib/containerd/tmpmounts"],
        with: /invalid argument|no such device/,
        unless: /no space left/,
        alarming: true
      },
      { phrases: ["does not support d_type", "not supported as upperdir"], unless: /skip/, likely: true }
    ]
  },
  "host-device-missing": {
    title: "A device that the node needs is missing",
    about: "The kubelet reads the kernel log from `/dev/kmsg`, which is absent when the engine itself runs in a container, such as LXC. Rootless nodes need `/dev/fuse` as well.",
    fix: "Give the container that runs the engine a `/dev/kmsg`, or run the job in a VM.",
    retryable: false,
    signals: [
      {
        phrases: ["open /dev/kmsg: no such"],
        dying: true,
        hopelessAfter: 1,
        subject: /(\/dev\/kmsg)/,
        says: "it cannot open {}, which does not exist"
      },
      {
        phrases: ['adding custom device "/dev/fuse"', "stat /dev/fuse"],
        from: ["kind"],
        with: /no such file/,
        subject: /(\/dev\/fuse)/,
        says: "the host has no {}, which kind passes to the nodes",
        fix: "Run `sudo modprobe fuse` on the host, or pass `/dev/fuse` into the container that runs the engine."
      }
    ]
  },
  "swap-enabled": {
    title: "The kubelet refuses a host with swap",
    about: "kind lets the kubelet run with swap on, unless a patch sets `failSwapOn` again.",
    fix: "Remove `failSwapOn` from the kubeadm patches, or run `sudo swapoff -a` before this step.",
    retryable: false,
    signals: [{ phrases: ["running with swap on is not supported"], dying: true, hopelessAfter: 1 }]
  },
  "kernel-module-missing": {
    title: "A kernel module is missing on the host",
    about: "Nodes use the host's kernel, and need its veth, bridge and netfilter modules.",
    fix: "Load the module on the host with `sudo modprobe` (usually `veth`, `ip_tables`, `iptable_nat` or `nf_tables`). If the kernel was upgraded, reboot first.",
    retryable: false,
    signals: [
      {
        phrases: [
          "pair interfaces: operation not supported",
          "create veth pair: Netlink error: Not supported",
          "create veth pair: Netlink error: Operation not supported"
        ],
        says: "the kernel cannot create a veth pair, so the veth module is not loaded"
      },
      {
        phrases: ["can't initialize iptables table"],
        from: ["kind"],
        with: /Error response from daemon/,
        during: (run) => run.stage === "nodes" && run.startingNodes
      },
      // Healthy nodes log these too, about the iptables backend or IP family that they do not use.
      {
        phrases: [
          "can't initialize iptables table",
          "iptables is not available on this host",
          "can't use the IPVS proxier",
          "No iptables support for"
        ],
        dying: true,
        during: (run) => run.stage !== "network",
        hopelessAfter: 2
      },
      {
        phrases: [
          "could not insert 'ip_tables'",
          "can't initialize iptables table",
          "Could not fetch rule set generation id"
        ],
        from: ["serial"],
        during: (run) => run.stage !== "network",
        clearedBy: ["INFO: starting init", "running in system mode"],
        likely: true
      },
      {
        phrases: ["can't initialize iptables table"],
        from: NETWORK_PODS,
        during: (_, line) => line.source !== "kind",
        likely: true
      },
      {
        phrases: ["failed to setup network for sandbox"],
        with: /can't initialize iptables table|veth.{0,40}not supported/,
        likely: true
      }
    ]
  },
  "security-policy-denied": {
    title: "A security policy forbids the node container",
    about: "Nodes are privileged containers. User namespace remapping, an authorization plugin, SELinux or AppArmor can refuse them.",
    fix: "Allow privileged containers on this engine, or adjust the SELinux or AppArmor policy that refused. If you cannot, use a VM runner.",
    retryable: false,
    signals: [
      {
        phrases: [
          "privileged mode is incompatible with user namespaces",
          "authorization denied by plugin",
          "/dev/dma_heap: permission denied",
          "apparmor failed to apply profile",
          "privileged containers are not allowed",
          "write /proc/self/attr/keycreate",
          "the docker-default profile could not be loaded"
        ],
        from: ["kind"]
      }
    ]
  }
};

// src/diagnosis/causes/image.ts
var POD_IMAGE = /ImagePull|rpc error|Failed to pull image|PullImage/;
var REGISTRY = /\/v2\/|registry-1\.docker\.io|auth\.docker\.io|cloudflare\.docker\.com/;
var startingNodes = (run) => run.startingNodes;
var askingRegistry = (run, line) => run.pulling || run.startingNodes && REGISTRY.test(line.message);
var IMAGE_CAUSES = {
  "arch-mismatch": {
    title: "The node image is for another CPU architecture",
    about: "A node cannot run under emulation. This happens with the digest of one platform, an old amd64-only image, or `DOCKER_DEFAULT_PLATFORM`.",
    fix: "Unset `DOCKER_DEFAULT_PLATFORM`, remove the local copy of the image, and leave `node_image` empty or take the digest in kind's release notes, which covers amd64 and arm64.",
    retryable: false,
    signals: [
      {
        phrases: [
          "qemu: uncaught target signal",
          "rosetta error",
          "could not detect clock speed",
          "Cannot initialize: iptables who?"
        ],
        hopelessAfter: 1
      },
      {
        phrases: ["exec format error"],
        from: ["serial"],
        with: /entrypoint|exec user process|\/sbin\/init|exec container process/,
        hopelessAfter: 1
      },
      {
        // These programs come with the image, unlike those of the host and of a user's pods.
        phrases: ["exec format error"],
        from: CONTROL_PLANE,
        with: /^exec \/usr\/local\/bin\/(?:kube-(?:apiserver|scheduler|controller-manager)|etcd): /
      },
      { phrases: ["exec format error"], from: ["kind"], with: /^OCI runtime exec failed/, during: (run) => run.failed },
      {
        phrases: [
          "no matching manifest for",
          "no match for platform in manifest",
          "no image found in manifest list for",
          "no image found in image index for",
          "does not match the specified platform",
          "does not provide the specified platform"
        ],
        from: ["kind"],
        unless: /for windows|ImagePull|rpc error/
      },
      { phrases: ["requested image's platform", "does not match the expected platform"], from: ["kind"], likely: true },
      // What runc says when it meets an emulator's seccomp.
      { phrases: ["seccomp is not supported"], from: ["kubelet", "containerd"], with: /sandbox/i, likely: true }
    ]
  },
  "image-incompatible": {
    title: "This kind release cannot boot this node image",
    about: "kind writes a kubeadm config and starts the node in a way that suits the images of its own time.",
    fix: "Set `kubernetes_version` and leave `version` and `node_image` empty, or take an image from the notes of your kind release.",
    retryable: false,
    signals: [
      {
        phrases: ["uses an old API spec"],
        subject: /API spec: "([^"]{1,80})"/,
        says: "the kubeadm in this image no longer reads {}, which this kind release writes"
      },
      {
        phrases: ["is registered for version"],
        from: ["kind"],
        with: /no kind "(?:Cluster|Init|Join)Configuration" is registered for version "kubeadm\.k8s\.io\/v1(?:alpha|beta)\d"/,
        during: (_, line) => !line.level
      },
      {
        phrases: [
          "only supports deploying clusters with the control plane version",
          "is not compatible with rootless provider"
        ]
      },
      {
        phrases: ["/kind/version: No such file"],
        from: ["kind"],
        says: "the image has no /kind/version, so it is not a node image"
      }
    ]
  },
  "image-pull-rate-limit": {
    title: "The registry's pull limit is reached",
    about: "Docker Hub limits anonymous pulls by address, and self-hosted runners often share one. The limit lasts for hours.",
    fix: "Log in to the registry before this step, or set `docker_hub_mirror`.",
    retryable: false,
    signals: [
      { phrases: ["toomanyrequests", "pull rate limit"], from: ["kind"], unless: POD_IMAGE, during: startingNodes },
      { phrases: ["429 Too Many Requests"], from: ["kind"], unless: POD_IMAGE, during: askingRegistry }
    ]
  },
  "image-not-found": {
    title: "The node image does not exist",
    about: "The registry has no such tag or digest, or hides it from this user. `kindest/node` has only full versions, and not all of them.",
    fix: "Set `kubernetes_version` instead of `node_image` to get a published image. For an image of your own, check its name and log in to its registry.",
    retryable: false,
    signals: [
      {
        phrases: [
          "manifest unknown",
          "pull access denied",
          "requested access to the resource is denied",
          "repository does not exist",
          "name unknown",
          "invalid reference format"
        ],
        from: ["kind"],
        unless: POD_IMAGE,
        during: startingNodes,
        subject: /manifest for ([^ ]{1,300}) not found|access denied for ([^ ,]{1,300})/,
        says: "the registry has no image {} that this runner may pull"
      },
      {
        phrases: ["manifest for ", "failed to resolve reference"],
        from: ["kind"],
        with: /not found/,
        unless: POD_IMAGE,
        during: startingNodes,
        subject: /(?:manifest for |reference ")([^ "]{1,300})/,
        says: "the registry has no image {}"
      },
      {
        // Harbor's and Artifactory's words.
        phrases: ["unknown: artifact ", "unknown: repository ", "The named manifest is not known"],
        from: ["kind"],
        with: /not (?:found|known)/,
        during: (run) => run.pulling
      },
      {
        phrases: ["unauthorized: ", "401 Unauthorized", "no basic auth credentials"],
        from: ["kind"],
        during: (run) => run.pulling,
        likely: true
      }
    ]
  },
  "image-pull-network": {
    title: "The registry could not be reached",
    about: "The pull of the node image broke off on the network, or the registry answered with a server error.",
    fix: "Check DNS and the firewall on the runner, and the engine's proxy settings. `docker_hub_mirror` can point to a nearer registry.",
    retryable: true,
    signals: [
      {
        phrases: ["x509: certificate", "server gave HTTP response to HTTPS client"],
        from: ["kind"],
        during: askingRegistry,
        retryable: false,
        fix: "Make the engine trust the certificate of the registry or of the proxy before it, and check the runner's clock."
      },
      {
        phrases: [
          "TLS handshake timeout",
          "i/o timeout",
          "connection reset by peer",
          "no such host",
          "unexpected EOF",
          "connection refused",
          "connection timed out",
          "network is unreachable",
          "no route to host",
          "server misbehaving",
          "failure in name resolution",
          "Client.Timeout exceeded",
          "context deadline exceeded",
          "request canceled",
          "unexpected HTTP status: 5",
          "500 Internal Server Error",
          "502 Bad Gateway",
          "503 Service Unavailable",
          "504 Gateway Time",
          "stream error: stream ID"
        ],
        from: ["kind"],
        // The same words about the engine's own socket are not about a registry.
        unless: /\.sock|for API route|error during connect|ImagePull|rpc error/,
        during: askingRegistry
      },
      {
        phrases: ["Error response from daemon", "error pulling image configuration", "pinging container registry"],
        from: ["kind"],
        with: /: EOF\.?$/,
        during: askingRegistry
      }
    ]
  }
};

// src/diagnosis/causes/network.ts
var ANSWERED = [
  " 200 OK in ",
  'status="200 OK"',
  "201 Created",
  "404 Not Found",
  "500 Internal Server Error",
  "components are healthy",
  "kube-apiserver is healthy",
  "signature and contents are valid",
  "This node has joined the cluster"
];
var controlPlaneLives = ({ health, nodes }) => !health.hasDied("kube-apiserver", "etcd") && !nodes.any("stopped");
var NETWORK_CAUSES = {
  "proxy-misconfigured": {
    title: "A proxy is in the way",
    about: "kind hands the host's proxy variables to the nodes. There `localhost` is the node itself, and requests to other nodes must not go through the proxy.",
    fix: "Give `HTTP_PROXY` and `HTTPS_PROXY` an address that containers can reach, and add the nodes' names and subnets to `NO_PROXY`. For a pull, check the proxy settings of the engine itself.",
    retryable: false,
    signals: [
      {
        phrases: ["proxyconnect tcp", "Proxy Authentication Required"],
        from: ["kind", "kubelet"],
        unless: /ImagePull|PullImage|pull(?:ing)? and unpack|dl\.k8s\.io|kubernetes-release|version from the internet/,
        clearedBy: ANSWERED
      },
      {
        // Go reports a refused CONNECT as the bare status text, straight after the URL.
        phrases: [": Forbidden", ": Service Unavailable", ": Bad Gateway", ": Gateway Timeout"],
        from: ["kind", "kubelet"],
        with: /(?:(?:Get|Post) "?https:\/\/[^ /]{1,260}:6443[^ ]{0,400}|Unable to connect to the server): (?:Forbidden|Service Unavailable|Bad Gateway|Gateway Timeout)(?:"|$)/,
        clearedBy: ANSWERED,
        likely: true
      },
      { phrases: ["proxyconnect tcp"], from: ["kubelet", "containerd"], with: /sandbox image/, likely: true }
    ]
  },
  "ipv6-unavailable": {
    title: "The nodes get no IPv6 address",
    about: "The config asks for IPv6 or dual stack, but the host has IPv6 off, or a `kind` network without it exists already.",
    fix: "Enable IPv6 on the host and run `docker network rm kind`, so that kind makes it anew; or set `networking.ipFamily` to `ipv4`.",
    retryable: false,
    signals: [
      {
        phrases: [
          "failed to get IPv6 address for node",
          "Cannot read IPv6 setup for bridge",
          "IPv6 is disabled and cannot be configured"
        ],
        from: ["kind"]
      }
    ]
  },
  "network-setup-failed": {
    title: "The nodes' network does not work",
    about: "The engine could not create the `kind` network, or a firewall keeps the nodes on it apart.",
    fix: "Run `docker network prune`, check the engine's `default-address-pools` and the host's firewall, and use a current kind release.",
    retryable: false,
    signals: [
      {
        phrases: ["networks have overlapping", "is ambiguous (", "network with name kind already exists"],
        from: ["kind"],
        with: /network/,
        retryable: true,
        fix: "Two jobs may have created the `kind` network at once. If it happens again, remove the networks that clash (`docker network ls`)."
      },
      {
        phrases: [
          "non-overlapping IPv4 address pool",
          "non-overlapping IPv6 address pool",
          "have been fully subnetted",
          "Pool overlaps",
          "find a non-overlapping subnet",
          "is already used on the host or by another config",
          "could not find free subnet",
          "no available IPv4 addresses"
        ],
        from: ["kind"]
      },
      {
        phrases: [
          "Failed to Setup IP tables",
          "Failed to program FILTER chain",
          "Failed to program NAT chain",
          "No chain/target/match by that name",
          "Unable to enable DNAT rule"
        ],
        from: ["kind"],
        during: (run, line) => !line.level && run.startingNodes,
        fix: "Restart the engine, so that it makes its firewall chains again. If the error is about ip6tables, use kind 0.31 or later, or create an IPv4 network first: `docker network create kind`."
      },
      {
        phrases: ["no route to host"],
        from: ["kind"],
        with: /:6443/,
        times: 2,
        clearedBy: ANSWERED,
        holds: ({ nodes }) => !nodes.any("stopped"),
        likely: true,
        says: "a node keeps finding no route to the API server, as when a firewall on the host drops traffic between containers"
      },
      {
        // kubeadm gives its last error only after minutes of retries.
        phrases: ["no route to host"],
        from: ["kind"],
        with: /error execution phase preflight: .{0,600}:6443/,
        holds: ({ nodes }) => !nodes.any("stopped"),
        likely: true
      },
      {
        phrases: ['network "kind" not found', "network kind not found", "unable to find network with name or ID kind"],
        from: ["kind"],
        during: (run) => run.stage === "nodes" && run.startingNodes,
        likely: true
      },
      {
        phrases: ["Error response from daemon", "Error: netavark", "could not create network"],
        from: ["kind"],
        during: (run) => run.stage === "network",
        likely: true
      }
    ]
  },
  "node-dns-race": {
    title: "The control plane's name did not lead to it in time",
    about: "Inside a node, the control plane is reached by name, through the engine's DNS. On some hosts that answers late or wrongly for a few seconds.",
    fix: "Run the job again. If it keeps happening, check that containers on the `kind` network can look each other up by name.",
    retryable: true,
    signals: [
      {
        phrases: ["6443 was refused", "6443: connect: connection refused"],
        from: ["kind"],
        during: (run) => /failed to remove (?:control plane|master) /.test(run.error?.message ?? ""),
        holds: controlPlaneLives,
        likely: true,
        says: "the control plane was set up, but kind's next call to the API server was refused, and no log shows that server dying"
      },
      {
        phrases: ["no such host", "server misbehaving", "failure in name resolution"],
        from: ["kind"],
        with: /lookup [\w.-]{0,253}-(?:control-plane|external-load-balancer)/,
        clearedBy: [...ANSWERED, "6443: connect: connection refused"],
        holds: ({ nodes }) => !nodes.any("stopped"),
        likely: true,
        subject: /lookup ([\w.-]{1,253})/,
        says: "the engine's DNS did not resolve {}"
      }
    ]
  },
  "cni-not-ready": {
    title: "The pod network did not come up",
    about: "A node is Ready only once a network plugin runs on it. Either none is installed, or it or kube-proxy keeps failing.",
    fix: "Read the log of the network pod that fails, and use a current kind release.",
    retryable: true,
    signals: [
      {
        phrases: ["nf_conntrack_max: permission denied", "hashsize: permission denied"],
        from: NETWORK_PODS,
        hopelessAfter: 1,
        retryable: false,
        fix: "Use kind 0.11.1 or later, and set no `conntrack` limits in a KubeProxyConfiguration patch: a node may not change them."
      },
      {
        phrases: ["Timed out waiting for Ready", "(NotReady)"],
        from: ["kind"],
        holds: ({ facts, run }) => facts.plan?.config.networking?.disableDefaultCNI ?? run.skippedCni,
        likely: true,
        retryable: false,
        says: "the default network plugin is turned off, so no node can become Ready",
        fix: "Install your network plugin first and wait for the nodes afterwards, or remove `disableDefaultCNI`."
      },
      {
        phrases: ["command failed", "maximum retries", "level=fatal", "unable to create proxier"],
        from: NETWORK_PODS,
        dying: true,
        during: (_, line) => line.source === "kube-proxy" || line.source === "cni",
        holds: controlPlaneLives,
        likely: true
      }
    ]
  }
};

// src/diagnosis/causes/resources.ts
var NOT_A_DISK = /inotify|fsnotify|watch|cgroup|control group|manager object|cpuset|keyring|session key|\bbpf|namespace:|unshare|\/dev\/(?:full|pts)/i;
var RESOURCE_CAUSES = {
  "inotify-exhausted": {
    title: "The host has run out of inotify instances or watches",
    about: "All nodes draw on the inotify limits of the one kernel that they share. The error reads like a limit on open files or a full disk, and often hits only the last worker.",
    fix: "On the machine that runs the containers: `sudo sysctl -w fs.inotify.max_user_instances=1024 fs.inotify.max_user_watches=524288`, or higher if it has those already.",
    retryable: false,
    signals: [
      {
        phrases: ["too many open files"],
        with: /inotify|fsnotify|failed complete|manager object|watcher|directory watch|change event source|conf monitor|cAdvisor/i,
        hopelessAfter: 1,
        says: 'no inotify instance is left (fs.inotify.max_user_instances), which shows as "too many open files"'
      },
      // fsnotify passes the bare errno on, whereas a real shortage of descriptors names its call.
      { phrases: ["too many open files"], dying: true, unless: /open \/|accept|socket|dial|pipe|fork/, likely: true },
      {
        phrases: ["no space left on device", "inotify watch limit reached"],
        with: /inotify|fsnotify|failed complete|directory watch|to watch |add(?:ing)? (?:a )?watch/i,
        hopelessAfter: 1,
        says: "no inotify watch is left (fs.inotify.max_user_watches); the disk is not at fault"
      }
    ]
  },
  "keyring-exhausted": {
    title: "The kernel's keyring quota is used up",
    about: "Every container takes a session key, and a user other than root may hold only 200 by default.",
    fix: "On the host: `sudo sysctl -w kernel.keys.maxkeys=20000 kernel.keys.maxbytes=500000`.",
    retryable: false,
    signals: [{ phrases: ["disk quota exceeded"], with: /session key|keyring/i }]
  },
  "disk-full": {
    title: "The disk is full",
    about: "The node image takes about 1 GB, and each node more again, under the container engine's data folder.",
    fix: "Free space on the disk that holds the engine's data (`docker system prune --all`, or remove the runner's unused toolchains), or use a runner with a larger one.",
    retryable: false,
    signals: [
      {
        phrases: ["no space left on device"],
        with: /writ|copy|layer|mkdir|open |creat|extract|alloc|sav|sync|renam|link|unpack|snapshot|\bWAL\b|(?:cp|tar|touch|sed): /i,
        unless: NOT_A_DISK,
        alarming: true,
        hopelessAfter: 1
      },
      {
        phrases: ["must evict pod(s) to reclaim"],
        with: /ephemeral-storage|nodefs|imagefs/,
        from: ["kubelet"],
        alarming: true,
        says: "so little disk is left that pods are being evicted"
      },
      { phrases: ["no space left on device"], unless: NOT_A_DISK, during: (_, line) => !line.fatal, likely: true }
    ]
  },
  "out-of-memory": {
    title: "The nodes ran out of memory",
    about: "The kernel killed a process in a node, or refused it memory. A control plane needs about 1 GB.",
    fix: "Give the runner, its VM or its container more memory, or ask for fewer nodes.",
    retryable: false,
    signals: [
      {
        phrases: ['"OOMKilled": true'],
        from: ["inspect"],
        says: "the kernel killed one of its processes for lack of memory"
      },
      {
        phrases: [
          "container init was OOM-killed",
          "runtime: out of memory",
          "killed by the OOM killer",
          "result 'oom-kill'"
        ]
      },
      {
        phrases: ["cannot allocate memory"],
        // The kernel also says so when a table of cgroups, BPF programs or netfilter rules is full.
        unless: /cgroup|bpf|seccomp|tables|netlink|sysctl/i,
        likely: true
      },
      {
        phrases: [
          "out of memory: Killed process",
          "out of memory: Kill process",
          "oom-kill:constraint",
          "System OOM encountered"
        ],
        // The kernel's log is the whole host's, so the victim may be a stranger.
        with: /(?:\(|task=|victim process: )(?:kube|etcd|containerd|systemd|runc)/,
        likely: true
      },
      { phrases: ["TaskOOM event"], from: ["containerd"], likely: true }
    ]
  },
  "etcd-slow": {
    title: "etcd is too slow",
    about: "etcd waits for the disk on every write. On a slow or busy one, requests time out and leaders are lost.",
    fix: "Leave `tune_cluster` on, run fewer control planes or fewer jobs at once, or use a runner with a faster disk.",
    retryable: true,
    signals: [
      {
        phrases: ["etcdserver: request timed out", "etcdserver: leader changed"],
        from: ["kind"],
        // kubeadm retries these while a member joins, and then moves on.
        clearedBy: ["Announced new etcd member", "was promoted as a voting member", "This node has joined the cluster"],
        holds: ({ nodes }) => !nodes.any("stopped"),
        likely: true
      },
      {
        phrases: ["slow fdatasync", "wal: sync duration of"],
        from: ["etcd"],
        times: 3,
        holds: ({ nodes }) => !nodes.any("stopped"),
        likely: true,
        says: "writes to the disk keep taking more than a second"
      }
    ]
  }
};

// src/diagnosis/causes/index.ts
var UNEXPLAINED = {
  unknown: {
    title: "The cluster did not come up",
    about: "The logs show a failure but no known cause. The report names the stage, the component that is down and its last error. The action tries once more.",
    fix: "Read the exported logs, first `serial.log` and `kubelet.log` of the node that failed.",
    retryable: true
  }
};
var TABLE = {
  ...RESOURCE_CAUSES,
  ...HOST_CAUSES,
  ...CONFIG_CAUSES,
  ...ENGINE_CAUSES,
  ...NETWORK_CAUSES,
  ...IMAGE_CAUSES,
  ...ACTION_CAUSES,
  ...UNEXPLAINED
};
var CAUSES = TABLE;

// src/diagnosis/failure.ts
var SetupFailure = class extends Error {
  name = "SetupFailure";
  diagnosis;
  constructor(diagnosis) {
    super(diagnosis.detail);
    this.diagnosis = diagnosis;
  }
};
function diagnosisOf(cause, detail, extra = {}) {
  const { title, fix, retryable } = CAUSES[cause];
  return { cause, confidence: "certain", retryable, title, detail, fix, evidence: [], suspects: [], ...extra };
}
function failure(cause, detail, extra) {
  return new SetupFailure(diagnosisOf(cause, detail, extra));
}

// src/plan/versions.ts
var import_semver = __toESM(require_semver2(), 1);
var MAX_VERSION_LENGTH = 100;
function parseVersion(text) {
  if (text.length > MAX_VERSION_LENGTH || !/^v?\d[\w.-]*$/i.test(text)) return void 0;
  const version = import_semver.default.valid(text.replace(/^v/i, ""));
  return version ? `v${version}` : void 0;
}
function parseKubernetesRequest(text) {
  if (text.length > MAX_VERSION_LENGTH) return void 0;
  if (text.toLowerCase() === "latest") return "latest";
  if (/^1\.[2-9]$/.test(text)) return `${text}0`;
  if (/^v?\d+\.\d+$/i.test(text)) return import_semver.default.validRange(minorOf(text)) ? minorOf(text) : void 0;
  return parseVersion(text) ?? (/^[\w .*^~<>=|-]+$/.test(text) && /[\d*x]/i.test(text) && import_semver.default.validRange(text) ? text : void 0);
}
function isExact(request) {
  return parseVersion(request) === request;
}
function satisfies(version, request) {
  return request === "latest" || import_semver.default.satisfies(version, request, { includePrerelease: true });
}
function minorOf(version) {
  return version.replace(/^v/i, "").split(".", 2).join(".");
}
function atLeast(version, minimum) {
  return import_semver.default.gte(version.split("-", 1)[0] ?? version, minimum);
}
function newestFirst(versions) {
  return versions.toSorted((a, b) => import_semver.default.rcompare(a, b));
}

// src/plan/catalogue.json
var catalogue_default = {
  releases: [
    {
      version: "v0.33.0",
      defaultKubernetes: "v1.37.0",
      loadBalancerImage: "docker.io/envoyproxy/envoy:v1.36.2",
      images: {
        "v1.37.0": "sha256:a1ed56cfb0e7b93589bdf97c8cd566405a265939e3620fc4f5de89adff580ae5",
        "v1.36.4": "sha256:099e049362a1526b2db71494e1947aae99bd16290d7c895f2b7ea312e3cbfaed",
        "v1.35.8": "sha256:07b2536e30b803ed61d1677a79df6115f798ce64c80f9e22f6ed45afd09323c0",
        "v1.34.11": "sha256:44e222ee2132dab25ff87301682f89eb82c7880ea3a1bf543bfe9708fd08d67d"
      },
      binaries: {
        "linux-amd64": "aee6151561422756b764a4ae28e7f44cda5af5a9eead3cc9985112b1de8d8e0d",
        "linux-arm64": "20022bee6cfcd5086cb7234d218e3454e6090022f2a8f55d1fa7fcf42c3867a2",
        "darwin-amd64": "5a99f26f57246dc9319dd294803313197a0f34d33c525b3ea8b655db5916ece0",
        "darwin-arm64": "0c8c7dbe5e23594a198b786c4bc13dacc101fa6196b0cb0b23a1ca44e61f4b4f",
        "windows-amd64": "4b22adaa135368c5a465d56bbd8e520cbea87272a06ca00b6078e7b81515c9fc"
      }
    },
    {
      version: "v0.32.0",
      defaultKubernetes: "v1.36.1",
      loadBalancerImage: "docker.io/envoyproxy/envoy:v1.36.2",
      images: {
        "v1.36.1": "sha256:3489c7674813ba5d8b1a9977baea8a6e553784dab7b84759d1014dbd78f7ebd5",
        "v1.35.5": "sha256:ce977ae6d65918d0b58a5f8b5e940429c2ce42fa3a5619ec2bbc60b949c0ac95",
        "v1.34.8": "sha256:02722c2dedddcfc00febf5d27fbeb9b7b2c14294c82109ff4a85d89ac9ba3256",
        "v1.33.12": "sha256:3f5c8443c620245e4d355cfe09e96a91ead32ceaa569d3f1ca9edf0cb2fe2ff4"
      },
      binaries: {
        "linux-amd64": "50030de23cf40a18505f20426f6a8506bedf13c6e509244bd1fa9463721b0f54",
        "linux-arm64": "b92cd615e97585de8ddade28ed5cd7feb4248d717c233eea5b03c37298900f5d",
        "darwin-amd64": "295ac6d0d634c9819c9907df45e3017d1f13166bd13c3404c45e79f7faa47498",
        "darwin-arm64": "dca67911095a110c2b5c36e26df6cac860c602033e456c0db47be498cdef1ebb",
        "windows-amd64": "0bcb2d1cfedc1912d664014db716937e8a0e843e91c6807b4db2025dbc8989fa"
      }
    },
    {
      version: "v0.31.0",
      defaultKubernetes: "v1.35.0",
      loadBalancerImage: "docker.io/kindest/haproxy:v20251211-v0.29.0-alpha-100-g82a92c5d",
      images: {
        "v1.35.0": "sha256:452d707d4862f52530247495d180205e029056831160e22870e37e3f6c1ac31f",
        "v1.34.3": "sha256:08497ee19eace7b4b5348db5c6a1591d7752b164530a36f855cb0f2bdcbadd48",
        "v1.33.7": "sha256:d26ef333bdb2cbe9862a0f7c3803ecc7b4303d8cea8e814b481b09949d353040",
        "v1.32.11": "sha256:5fc52d52a7b9574015299724bd68f183702956aa4a2116ae75a63cb574b35af8",
        "v1.31.14": "sha256:6f86cf509dbb42767b6e79debc3f2c32e4ee01386f0489b3b2be24b0a55aac2b"
      },
      binaries: {
        "linux-amd64": "eb244cbafcc157dff60cf68693c14c9a75c4e6e6fedaf9cd71c58117cb93e3fa",
        "linux-arm64": "8e1014e87c34901cc422a1445866835d1e666f2a61301c27e722bdeab5a1f7e4",
        "darwin-amd64": "a8b3cf77b2ad77aec5bf710d1a2589d9117576132af812885cad41e9dede4d4e",
        "darwin-arm64": "88bf554fe9da6311c9f8c2d082613c002911a476f6b5090e9420b35d84e70c5c",
        "windows-amd64": "2c3a9ff954de16244380778683cf99e271bfc2fac9c6c4e797e4623c45e59d9d"
      }
    },
    {
      version: "v0.30.0",
      defaultKubernetes: "v1.34.0",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.34.0": "sha256:7416a61b42b1662ca6ca89f02028ac133a309a2a30ba309614e8ec94d976dc5a",
        "v1.33.4": "sha256:25a6018e48dfcaee478f4a59af81157a437f15e6e140bf103f85a2e7cd0cbbf2",
        "v1.32.8": "sha256:abd489f042d2b644e2d033f5c2d900bc707798d075e8186cb65e3f1367a9d5a1",
        "v1.31.12": "sha256:0f5cc49c5e73c0c2bb6e2df56e7df189240d83cf94edfa30946482eb08ec57d2"
      },
      binaries: {
        "linux-amd64": "517ab7fc89ddeed5fa65abf71530d90648d9638ef0c4cde22c2c11f8097b8889",
        "linux-arm64": "7ea2de9d2d190022ed4a8a4e3ac0636c8a455e460b9a13ccf19f15d07f4f00eb",
        "darwin-amd64": "4f0b6e3b88bdc66d922c08469f05ef507d4903dd236e6319199bb9c868eed274",
        "darwin-arm64": "ceaf40df1d1551c481fb50e3deb5c3deecad5fd599df5469626b70ddf52a1518",
        "windows-amd64": "a75fed2b6964d877461cc145b37e997ac0f59a63bd02a750134ac25378f78ce7"
      }
    },
    {
      version: "v0.29.0",
      defaultKubernetes: "v1.33.1",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.33.1": "sha256:050072256b9a903bd914c0b2866828150cb229cea0efe5892e2b644d5dd3b34f",
        "v1.32.5": "sha256:e3b2327e3a5ab8c76f5ece68936e4cafaa82edf58486b769727ab0b3b97a5b0d",
        "v1.31.9": "sha256:b94a3a6c06198d17f59cca8c6f486236fa05e2fb359cbd75dabbfc348a10b211",
        "v1.30.13": "sha256:397209b3d947d154f6641f2d0ce8d473732bd91c87d9575ade99049aa33cd648"
      },
      binaries: {
        "linux-amd64": "c72eda46430f065fb45c5f70e7c957cc9209402ef309294821978677c8fb3284",
        "linux-arm64": "03d45095dbd9cc1689f179a3e5e5da24b77c2d1b257d7645abf1b4174bebcf2a",
        "darwin-amd64": "3eb0d4de25b854f34ea8ce8a3cbe15054fc03bc962b03e96fd10664b829fb6ed",
        "darwin-arm64": "314d8f1428842fd1ba2110fd0052a0f0b3ab5773ab1bdcdad1ff036e913310c9",
        "windows-amd64": "7ea3e9af902ddc4ed773704ab932175bfec8eafffff27c4cad6c2f397cd6e4ee"
      }
    },
    {
      version: "v0.28.0",
      defaultKubernetes: "v1.33.1",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.33.1": "sha256:8d866994839cd096b3590681c55a6fa4a071fdaf33be7b9660e5697d2ed13002",
        "v1.32.5": "sha256:36187f6c542fa9b78d2d499de4c857249c5a0ac8cc2241bef2ccd92729a7a259",
        "v1.31.9": "sha256:156da58ab617d0cb4f56bbdb4b493f4dc89725505347a4babde9e9544888bb92",
        "v1.30.13": "sha256:8673291894dc400e0fb4f57243f5fdc6e355ceaa765505e0e73941aa1b6e0b80"
      },
      binaries: {
        "linux-amd64": "d7413a42ca28b4afc14c7125a18f386e4e7f007241f776434a93b65c95807b65",
        "linux-arm64": "9fc6fbcdddbfdd1d1648a8da0d1f9e09dbd772f01ba815403a2641920db2620f",
        "darwin-amd64": "f8cdb6938b66d7149518d9edb04b9ac6cb80f50f60ab717d406c396c857e7d8a",
        "darwin-arm64": "e32f3b56e80ba0da0d3eec56ac9865ca64326c28e2fdbb5424e263baff8bced9",
        "windows-amd64": "7117dccf83ae979a273464b101c52a8931a338543967e65483db5f7819746cdf"
      }
    },
    {
      version: "v0.27.0",
      defaultKubernetes: "v1.32.2",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.33.0": "sha256:02f73d6ae3f11ad5d543f16736a2cb2a63a300ad60e81dac22099b0b04784a4e",
        "v1.32.2": "sha256:f226345927d7e348497136874b6d207e0b32cc52154ad8323129352923a3142f",
        "v1.31.6": "sha256:28b7cbb993dfe093c76641a0c95807637213c9109b761f1d422c2400e22b8e87",
        "v1.30.10": "sha256:4de75d0e82481ea846c0ed1de86328d821c1e6a6a91ac37bf804e5313670e507",
        "v1.29.14": "sha256:8703bd94ee24e51b778d5556ae310c6c0fa67d761fae6379c8e0bb480e6fea29"
      },
      binaries: {
        "linux-amd64": "a6875aaea358acf0ac07786b1a6755d08fd640f4c79b7a2e46681cc13f49a04b",
        "linux-arm64": "5e4507a41c69679562610b1be82ba4f80693a7826f4e9c6e39236169a3e4f9d0",
        "darwin-amd64": "3435134325b6b9406ccfec417b13bb46a808fc74e9a2ebb0ca31b379c8293863",
        "darwin-arm64": "5240ca1acb587e1d0386532dd8c3373d81f5173b5af322919fc56f0cdd646596",
        "windows-amd64": "445ee4263d5de090d60d049453d9691a2587a17cb349aa5ab8f402a47e3c2490"
      }
    },
    {
      version: "v0.26.0",
      defaultKubernetes: "v1.32.0",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.32.0": "sha256:c48c62eac5da28cdadcf560d1d8616cfa6783b58f0d94cf63ad1bf49600cb027",
        "v1.31.4": "sha256:2cb39f7295fe7eafee0842b1052a599a4fb0f8bcf3f83d96c7f4864c357c6c30",
        "v1.30.8": "sha256:17cd608b3971338d9180b00776cb766c50d0a0b6b904ab4ff52fd3fc5c6369bf",
        "v1.29.12": "sha256:62c0672ba99a4afd7396512848d6fc382906b8f33349ae68fb1dbfe549f70dec"
      },
      binaries: {
        "linux-amd64": "d445b44c28297bc23fd67e51cc24bb294ae7b977712be2d4d312883d0835829b",
        "linux-arm64": "53fffdc37bd7149ccea440b1bdde2464f517d2c462dc8913ad37e7939e7f422d",
        "darwin-amd64": "a2c30525db86a7807ad4bba0094437406518f41d8a2882e6ea659d94099adcc4",
        "darwin-arm64": "e5bf92d8d46017e23482bfe266929d4d82e6f8c754e216c105cb7fbea937bea2",
        "windows-amd64": "73fd914b9cd39dfb127feb34333130b77837095719362122922d97a76e14daf6"
      }
    },
    {
      version: "v0.25.0",
      defaultKubernetes: "v1.31.2",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.32.0": "sha256:2458b423d635d7b01637cac2d6de7e1c1dca1148a2ba2e90975e214ca849e7cb",
        "v1.31.2": "sha256:18fbefc20a7113353c7b75b5c869d7145a6abd6269154825872dc59c1329912e",
        "v1.30.6": "sha256:b6d08db72079ba5ae1f4a88a09025c0a904af3b52387643c285442afb05ab994",
        "v1.29.10": "sha256:3b2d8c31753e6c8069d4fc4517264cd20e86fd36220671fb7d0a5855103aa84b",
        "v1.28.15": "sha256:a7c05c7ae043a0b8c818f5a06188bc2c4098f6cb59ca7d1856df00375d839251",
        "v1.27.16": "sha256:2d21a61643eafc439905e18705b8186f3296384750a835ad7a005dceb9546d20",
        "v1.26.15": "sha256:c79602a44b4056d7e48dc20f7504350f1e87530fe953428b792def00bc1076dd"
      },
      binaries: {
        "linux-amd64": "b22ff7e5c02b8011e82cc3223d069d178b9e1543f1deb21e936d11764780a3d8",
        "linux-arm64": "06e544e3f12ea54de5962ceaecd97513a25dbab4168a44f03f01833349afdda3",
        "darwin-amd64": "180404ae1c0de8d333583d2958cdfac5338ec3e32cd765a158cfd6d09eb8cd7d",
        "darwin-arm64": "222701bb72ff596928c57b3c64ca3e0b969d593ef24ccc790f9c17904e7b63ea",
        "windows-amd64": "5fe4acad495dacc21efb5e2362b3b567e19b7d845acbc07f96c9a5170aaf2d7f"
      }
    },
    {
      version: "v0.24.0",
      defaultKubernetes: "v1.31.0",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.31.0": "sha256:53df588e04085fd41ae12de0c3fe4c72f7013bba32a20e7325357a1ac94ba865",
        "v1.30.4": "sha256:976ea815844d5fa93be213437e3ff5754cd599b040946b5cca43ca45c2047114",
        "v1.30.3": "sha256:bf91e1ef2f7d92bb7734b2b896b3dddea98f0496b34d96e37dd5d7df331b7e56",
        "v1.29.8": "sha256:d46b7aa29567e93b27f7531d258c372e829d7224b25e3fc6ffdefed12476d3aa",
        "v1.29.7": "sha256:f70ab5d833fca132a100c1f95490be25d76188b053f49a3c0047ff8812360baf",
        "v1.28.13": "sha256:45d319897776e11167e4698f6b14938eb4d52eb381d9e3d7a9086c16c69a8110",
        "v1.28.12": "sha256:fa0e48b1e83bb8688a5724aa7eebffbd6337abd7909ad089a2700bf08c30c6ea",
        "v1.27.16": "sha256:3fd82731af34efe19cd54ea5c25e882985bafa2c9baefe14f8deab1737d9fabe",
        "v1.26.15": "sha256:1cc15d7b1edd2126ef051e359bf864f37bbcf1568e61be4d2ed1df7a3e87b354",
        "v1.25.16": "sha256:6110314339b3b44d10da7d27881849a87e092124afab5956f2e10ecdb463b025"
      },
      binaries: {
        "linux-amd64": "b89aada5a39d620da3fcd16435b7f28d858927dd53f92cbac77686b0588b600d",
        "linux-arm64": "2968808d916e12d0a25c56d07c9a1c987163f972513fa8a94a2125a69f9c50eb",
        "darwin-amd64": "6cf7ba50b37d3446153bbfb8990f03fb8102778898c84502cdb841710b499ed5",
        "darwin-arm64": "8e34f2edc7efc5c7c160487251848a954cd60ccd52b56a3fc360eaab33543fc0",
        "windows-amd64": "6f724188289cc79395f45afae0f2b85e0d220c2b84c6ed2f5047d9d0c9a67028"
      }
    },
    {
      version: "v0.23.0",
      defaultKubernetes: "v1.30.0",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.30.0": "sha256:047357ac0cfea04663786a612ba1eaba9702bef25227a794b52890dd8bcd692e",
        "v1.29.4": "sha256:3abb816a5b1061fb15c6e9e60856ec40d56b7b52bcea5f5f1350bc6e2320b6f8",
        "v1.28.9": "sha256:dca54bc6a6079dd34699d53d7d4ffa2e853e46a20cd12d619a09207e35300bd0",
        "v1.27.13": "sha256:17439fa5b32290e3ead39ead1250dca1d822d94a10d26f1981756cd51b24b9d8",
        "v1.26.15": "sha256:84333e26cae1d70361bb7339efb568df1871419f2019c80f9a12b7e2d485fe19",
        "v1.25.16": "sha256:5da57dfc290ac3599e775e63b8b6c49c0c85d3fec771cd7d55b45fae14b38d3b"
      },
      binaries: {
        "linux-amd64": "1d86e3069ffbe3da9f1a918618aecbc778e00c75f838882d0dfa2d363bc4a68c",
        "linux-arm64": "a416d6c311882337f0e56910e4a2e1f8c106ec70c22cbf0ac1dd8f33c1e284fe",
        "darwin-amd64": "81c77f104b4b668812f7930659dc01ad88fa4d1cfc56900863eacdfb2731c457",
        "darwin-arm64": "68ec87c1e1ea2a708df883f4b94091150d19552d7b344e80ca59f449b301c2a0",
        "windows-amd64": "d1a8c78ca55227720c49dadc4635c8f9908d1dee9dabe42f703537f32efe9aea"
      }
    },
    {
      version: "v0.22.0",
      defaultKubernetes: "v1.29.2",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.29.2": "sha256:51a1434a5397193442f0be2a297b488b6c919ce8a3931be0ce822606ea5ca245",
        "v1.29.1": "sha256:0c06baa545c3bb3fbd4828eb49b8b805f6788e18ce67bff34706ffa91866558b",
        "v1.28.7": "sha256:9bc6c451a289cf96ad0bbaf33d416901de6fd632415b076ab05f5fa7e4f65c58",
        "v1.28.6": "sha256:e9e59d321795595d0eed0de48ef9fbda50388dc8bd4a9b23fb9bd869f370ec7e",
        "v1.27.11": "sha256:681253009e68069b8e01aad36a1e0fa8cf18bb0ab3e5c4069b2e65cafdd70843",
        "v1.27.10": "sha256:e6b2f72f22a4de7b957cd5541e519a8bef3bae7261dd30c6df34cd9bdd3f8476",
        "v1.26.14": "sha256:5d548739ddef37b9318c70cb977f57bf3e5015e4552be4e27e57280a8cbb8e4f",
        "v1.26.13": "sha256:8cb4239d64ff897e0c21ad19fe1d68c3422d4f3c1c1a734b7ab9ccc76c549605",
        "v1.25.16": "sha256:e8b50f8e06b44bb65a93678a65a26248fae585b3d3c2a669e5ca6c90c69dc519",
        "v1.24.17": "sha256:bad10f9b98d54586cba05a7eaa1b61c6b90bfc4ee174fdc43a7b75ca75c95e51",
        "v1.23.17": "sha256:14d0a9a892b943866d7e6be119a06871291c517d279aedb816a4b4bc0ec0a5b3"
      },
      binaries: {
        "linux-amd64": "e4264d7ee07ca642fe52818d7c0ed188b193c214889dd055c929dbcb968d1f62",
        "linux-arm64": "4431805115da3b54290e3e976fe2db9a7e703f116177aace6735dfa1d8a4f3fe",
        "darwin-amd64": "28a9f7ad7fd77922c639e21c034d0f989b33402693f4f842099cd9185b144d20",
        "darwin-arm64": "c8dd3b287965150ae4db668294edc48229116e95d94620c306d8fae932ee633f",
        "windows-amd64": "0f5f119b65968c814ed737002eb6067c67d8bed405e671ae566076138152a241"
      }
    },
    {
      version: "v0.21.0",
      defaultKubernetes: "v1.29.1",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.29.1": "sha256:a0cc28af37cf39b019e2b448c54d1a3f789de32536cb5a5db61a49623e527144",
        "v1.28.6": "sha256:b7e1cf6b2b729f604133c667a6be8aab6f4dde5bb042c1891ae248d9154f665b",
        "v1.27.10": "sha256:3700c811144e24a6c6181065265f69b9bf0b437c45741017182d7c82b908918f",
        "v1.26.13": "sha256:15ae92d507b7d4aec6e8920d358fc63d3b980493db191d7327541fbaaed1f789",
        "v1.25.16": "sha256:9d0a62b55d4fe1e262953be8d406689b947668626a357b5f9d0cfbddbebbc727",
        "v1.24.17": "sha256:ea292d57ec5dd0e2f3f5a2d77efa246ac883c051ff80e887109fabefbd3125c7",
        "v1.23.17": "sha256:fbb92ac580fce498473762419df27fa8664dbaa1c5a361b5957e123b4035bdcf"
      },
      binaries: {
        "linux-amd64": "7bf22d258142eaa0e53899ded3ad06bae1b3e8ae5425a5e4dc5c8f9f263094a7",
        "linux-arm64": "d56d98fe8a22b5a9a12e35d5ff7be254ae419b0cfe93b6241d0d14ece8f5adc8",
        "darwin-amd64": "09bc4cc9db750f874d12d333032e6e087f3ad06bff48131230865c5caee627af",
        "darwin-arm64": "d9c7c5d0cf6b9953be73207a0ad798ec6f015305b1aa6ee9f61468b222acbf99",
        "windows-amd64": "204554f5f5c4a865063e7afa05a04dc2596fd724e3904dd2b7b97f687795166f"
      }
    },
    {
      version: "v0.20.0",
      defaultKubernetes: "v1.27.3",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230606-42a2262b",
      images: {
        "v1.29.0": "sha256:eaa1450915475849a73a9227b8f201df25e55e268e5d619312131292e324d570",
        "v1.28.0": "sha256:b7a4cad12c197af3ba43202d3efe03246b3f0793f162afb40a33c923952d5b31",
        "v1.27.3": "sha256:3966ac761ae0136263ffdb6cfd4db23ef8a83cba8a463690e98317add2c9ba72",
        "v1.26.6": "sha256:6e2d8b28a5b601defe327b98bd1c2d1930b49e5d8c512e1895099e4504007adb",
        "v1.25.11": "sha256:227fa11ce74ea76a0474eeefb84cb75d8dad1b08638371ecf0e86259b35be0c8",
        "v1.24.15": "sha256:7db4f8bea3e14b82d12e044e25e34bd53754b7f2b0e9d56df21774e6f66a70ab",
        "v1.23.17": "sha256:59c989ff8a517a93127d4a536e7014d28e235fb3529d9fba91b3951d461edfdb",
        "v1.22.17": "sha256:f5b2e5698c6c9d6d0adc419c0deae21a425c07d81bbf3b6a6834042f25d4fba2",
        "v1.21.14": "sha256:8a4e9bb3f415d2bb81629ce33ef9c76ba514c14d707f9797a01e3216376ba093"
      },
      binaries: {
        "linux-amd64": "513a7213d6d3332dd9ef27c24dab35e5ef10a04fa27274fe1c14d8a246493ded",
        "linux-arm64": "639f7808443559aa30c3642d9913b1615d611a071e34f122340afeda97b8f422",
        "darwin-amd64": "bffd8fb2006dc89fa0d1dde5ba6bf48caacb707e4df8551528f49145ebfeb7ad",
        "darwin-arm64": "8df041a5cae55471f3b039c3c9942226eb909821af63b5677fc80904caffaabf",
        "windows-amd64": "aa49e245e201583884fa079b64d8b648b2ef93edadea9d6dcca127114d87e5ca"
      }
    },
    {
      version: "v0.19.0",
      defaultKubernetes: "v1.27.1",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230510-486859a6",
      images: {
        "v1.28.0": "sha256:dad5a6238c5e41d7cac405fae3b5eda2ad1de6f1190fa8bfc64ff5bb86173213",
        "v1.27.1": "sha256:b7d12ed662b873bd8510879c1846e87c7e676a79fefc93e17b2a52989d3ff42b",
        "v1.26.4": "sha256:f4c0d87be03d6bea69f5e5dc0adb678bb498a190ee5c38422bf751541cebe92e",
        "v1.25.9": "sha256:c08d6c52820aa42e533b70bce0c2901183326d86dcdcbedecc9343681db45161",
        "v1.24.13": "sha256:cea86276e698af043af20143f4bf0509e730ec34ed3b7fa790cc0bea091bc5dd",
        "v1.23.17": "sha256:f77f8cf0b30430ca4128cc7cfafece0c274a118cd0cdb251049664ace0dee4ff",
        "v1.22.17": "sha256:9af784f45a584f6b28bce2af84c494d947a05bd709151466489008f80a9ce9d5",
        "v1.21.14": "sha256:220cfafdf6e3915fbce50e13d1655425558cb98872c53f802605aa2fb2d569cf"
      },
      binaries: {
        "linux-amd64": "b543dca8440de4273be19ad818dcdfcf12ad1f767c962242fcccdb383dff893b",
        "linux-arm64": "1326f87d766e6108c4e140238b55a588721ea612c3ab2c242ed291da3d9f7608",
        "darwin-amd64": "32bd46859a98bffdfc2e594850c4147d297b3f93007f8376b6d4a28e82dee29a",
        "darwin-arm64": "2628c53ddf4a2de19950df0452176e400e33b8c83834afab93651c2b6f9546bd",
        "windows-amd64": "d1d538f1687691c152b4cb21184cbd18f0354d0b9b2cf8362d5b98eb342d6e4c"
      }
    },
    {
      version: "v0.18.0",
      defaultKubernetes: "v1.26.3",
      loadBalancerImage: "docker.io/kindest/haproxy:v20230227-d46f45b6",
      images: {
        "v1.27.1": "sha256:9915f5629ef4d29f35b478e819249e89cfaffcbfeebda4324e5c01d53d937b09",
        "v1.27.0": "sha256:c6b22e613523b1af67d4bc8a0c38a4c3ea3a2b8fbc5b367ae36345c9cb844518",
        "v1.26.3": "sha256:61b92f38dff6ccc29969e7aa154d34e38b89443af1a2c14e6cfbd2df6419c66f",
        "v1.25.8": "sha256:00d3f5314cc35327706776e95b2f8e504198ce59ac545d0200a89e69fce10b7f",
        "v1.24.12": "sha256:1e12918b8bc3d4253bc08f640a231bb0d3b2c5a9b28aa3f2ca1aee93e1e8db16",
        "v1.23.17": "sha256:e5fd1d9cd7a9a50939f9c005684df5a6d145e8d695e78463637b79464292e66c",
        "v1.22.17": "sha256:c8a828709a53c25cbdc0790c8afe12f25538617c7be879083248981945c38693",
        "v1.21.14": "sha256:27ef72ea623ee879a25fe6f9982690a3e370c68286f4356bf643467c552a3888"
      },
      binaries: {
        "linux-amd64": "705c722b0a87c9068e183f6d8baecd155a97a9683949ca837c2a500c9aa95c63",
        "linux-arm64": "9c0320ac39b1f82f1011ae4e4ceb9c9865b528f59839b4d4eff7ab2804fac5f2",
        "darwin-amd64": "9c91e3a6f380ee4cab79094d3fade94eb10a4416d8d3a6d3e1bb9c616f392de4",
        "darwin-arm64": "96e0765d385c4e5457dc95dc49f66d385727885dfe1ad77520af0a32b7f8ccb2",
        "windows-amd64": "f0c16bfe5d2c9fdb34e05fff1ecec1a23bb55f2a5ee4a729bc75572c9397d11a"
      }
    },
    {
      version: "v0.17.0",
      defaultKubernetes: "v1.25.3",
      loadBalancerImage: "kindest/haproxy:v20220607-9a4d8d2a",
      images: {
        "v1.26.0": "sha256:691e24bd2417609db7e589e1a479b902d2e209892a10ce375fab60a8407c7352",
        "v1.25.3": "sha256:f52781bc0d7a19fb6c405c2af83abfeb311f130707a0e219175677e366cc45d1",
        "v1.24.7": "sha256:577c630ce8e509131eab1aea12c022190978dd2f745aac5eb1fe65c0807eb315",
        "v1.23.13": "sha256:ef453bb7c79f0e3caba88d2067d4196f427794086a7d0df8df4f019d5e336b61",
        "v1.22.15": "sha256:7d9708c4b0873f0fe2e171e2b1b7f45ae89482617778c1c875f1053d4cef2e41",
        "v1.21.14": "sha256:9d9eb5fb26b4fbc0c6d95fa8c790414f9750dd583f5d7cee45d92e8c26670aa1",
        "v1.20.15": "sha256:a32bf55309294120616886b5338f95dd98a2f7231519c7dedcec32ba29699394",
        "v1.19.16": "sha256:476cb3269232888437b61deca013832fee41f9f074f9bed79f57e4280f7c48b7"
      },
      binaries: {
        "linux-amd64": "a8c045856db33f839908b6acb90dc8ec397253ffdaef7baf058f5a542e009b9c",
        "linux-arm64": "24ae8c7ef46c3c1ec7167a8c210979233b42dacd2426f1e86fc89021632333e6",
        "darwin-amd64": "a4e9f4cf18ec762934f4acd68752fe085bcded3a736258de0367085525180342",
        "darwin-arm64": "b9afee2707e711fb5d39049a361972f8c44ee7ce6145cafd0f7e4b47ceec1409",
        "windows-amd64": "f650eb37e82c16021d0da807a44addcc05f5d7ef8a538f7a81e898ceead3f542"
      }
    },
    {
      version: "v0.16.0",
      defaultKubernetes: "v1.25.2",
      loadBalancerImage: "kindest/haproxy:v20220607-9a4d8d2a",
      images: {
        "v1.25.2": "sha256:9be91e9e9cdf116809841fc77ebdb8845443c4c72fe5218f3ae9eb57fdb4bace",
        "v1.24.6": "sha256:97e8d00bc37a7598a0b32d1fabd155a96355c49fa0d4d4790aab0f161bf31be1",
        "v1.23.12": "sha256:9402cf1330bbd3a0d097d2033fa489b2abe40d479cc5ef47d0b6a6960613148a",
        "v1.22.15": "sha256:bfd5eaae36849bfb3c1e3b9442f3da17d730718248939d9d547e86bbac5da586",
        "v1.21.14": "sha256:ad5b7446dd8332439f22a1efdac73670f0da158c00f0a70b45716e7ef3fae20b",
        "v1.20.15": "sha256:45d0194a8069c46483a0e509088ab9249302af561ebee76a1281a1f08ecb4ed3",
        "v1.19.16": "sha256:a146f9819fece706b337d34125bbd5cb8ae4d25558427bf2fa3ee8ad231236f2"
      },
      binaries: {
        "linux-amd64": "a9438c56776bde1637ec763f3e450078258b791aaa631b8211b7ed3e4f50d089",
        "linux-arm64": "d40e33e9bc4b14796029aaa1e5773511dfb48b728d34f8676c52e0e8c2ceaf88",
        "darwin-amd64": "9936eafdcc4e34dfa3c9ad0e57162e19575c6581ab28f6780dc434bcb9245ecd",
        "darwin-arm64": "3e8ac912f24066f8de8fbaed471b76307484afa8165193ee797b622beba54d0a",
        "windows-amd64": "9b1add999324193bf44cb2e92755712801264ca36b67114704e2fc10e0b3ae9b"
      }
    },
    {
      version: "v0.15.0",
      defaultKubernetes: "v1.25.0",
      loadBalancerImage: "kindest/haproxy:v20220607-9a4d8d2a",
      images: {
        "v1.25.0": "sha256:428aaa17ec82ccde0131cb2d1ca6547d13cf5fdabcc0bbecf749baa935387cbf",
        "v1.24.4": "sha256:adfaebada924a26c2c9308edd53c6e33b3d4e453782c0063dc0028bdebaddf98",
        "v1.23.10": "sha256:f047448af6a656fae7bc909e2fab360c18c487ef3edc93f06d78cdfd864b2d12",
        "v1.22.13": "sha256:4904eda4d6e64b402169797805b8ec01f50133960ad6c19af45173a27eadf959",
        "v1.21.14": "sha256:f9b4d3d1112f24a7254d2ee296f177f628f9b4c1b32f0006567af11b91c1f301",
        "v1.20.15": "sha256:d67de8f84143adebe80a07672f370365ec7d23f93dc86866f0e29fa29ce026fe",
        "v1.19.16": "sha256:707469aac7e6805e52c3bde2a8a8050ce2b15decff60db6c5077ba9975d28b98",
        "v1.18.20": "sha256:61c9e1698c1cb19c3b1d8151a9135b379657aee23c59bde4a8d87923fcb43a91"
      },
      binaries: {
        "linux-amd64": "278a19e4a17cdb7ecc115085d058212e012f11ff93a3465cff34ec0cf9f5d89b",
        "linux-arm64": "ef5d60cc030f113b926d7caf323a43d804e62b3f20e546b59cf615e2571c4868",
        "darwin-amd64": "104442150b0ec00d874e860c7a3e743e0d278fd6a24352467af3b86329a00a27",
        "darwin-arm64": "303b78486b62c41fdf18d5f91422d68d29adbb784fd3e40e75ce3582ce06e36e",
        "windows-amd64": "21ba87478d12752f6dacda4ce02315bc44c14d57d1a65c0760b27ba7d6c338bb"
      }
    },
    {
      version: "v0.14.0",
      defaultKubernetes: "v1.24.0",
      loadBalancerImage: "kindest/haproxy:v20220510-a42b3ea0",
      images: {
        "v1.24.0": "sha256:0866296e693efe1fed79d5e6c7af8df71fc73ae45e3679af05342239cdc5bc8e",
        "v1.23.6": "sha256:b1fa224cc6c7ff32455e0b1fd9cbfd3d3bc87ecaa8fcb06961ed1afb3db0f9ae",
        "v1.22.9": "sha256:8135260b959dfe320206eb36b3aeda9cffcb262f4b44cda6b33f7bb73f453105",
        "v1.21.12": "sha256:f316b33dd88f8196379f38feb80545ef3ed44d9197dca1bfd48bcb1583210207",
        "v1.20.15": "sha256:6f2d011dffe182bad80b85f6c00e8ca9d86b5b8922cdf433d53575c4c5212248",
        "v1.19.16": "sha256:d9c819e8668de8d5030708e484a9fdff44d95ec4675d136ef0a0a584e587f65c",
        "v1.18.20": "sha256:738cdc23ed4be6cc0b7ea277a2ebcc454c8373d7d8fb991a7fcdbd126188e6d7"
      },
      binaries: {
        "linux-amd64": "af5e8331f2165feab52ec2ae07c427c7b66f4ad044d09f253004a20252524c8b",
        "linux-arm64": "95c9601f21fdb2c286442339d5e370149b4fe2fc7c49f615647e4e27bdfb17e2",
        "darwin-amd64": "fdf7209e5f92651ee5d55b78eb4ee5efded0d28c3f3ab8a4a163b6ffd92becfd",
        "darwin-arm64": "bdbb6e94bc8c846b0a6a1df9f962fe58950d92b26852fd6ebdc48fabb229932c",
        "windows-amd64": "2b63646ba54aedb09b035fc12abb0ffc976cc68feede31d493d100c341b90c0a"
      }
    },
    {
      version: "v0.13.0",
      defaultKubernetes: "v1.24.0",
      loadBalancerImage: "kindest/haproxy:v20220207-ca68f7d4",
      images: {
        "v1.24.0": "sha256:406fd86d48eaf4c04c7280cd1d2ca1d61e7d0d61ddef0125cb097bc7b82ed6a1",
        "v1.23.6": "sha256:1af0f1bee4c3c0fe9b07de5e5d3fafeb2eec7b4e1b268ae89fcab96ec67e8355",
        "v1.22.9": "sha256:6e57a6b0c493c7d7183a1151acff0bfa44bf37eb668826bf00da5637c55b6d5e",
        "v1.21.12": "sha256:ae05d44cc636ee961068399ea5123ae421790f472c309900c151a44ee35c3e3e",
        "v1.20.15": "sha256:a6ce604504db064c5e25921c6c0fffea64507109a1f2a512b1b562ac37d652f3",
        "v1.19.16": "sha256:dec41184d10deca01a08ea548197b77dc99eeacb56ff3e371af3193c86ca99f4",
        "v1.18.20": "sha256:38a8726ece5d7867fb0ede63d718d27ce2d41af519ce68be5ae7fcca563537ed"
      },
      binaries: {
        "linux-amd64": "c80c6d1013337cbbe226c2eda0a3dc2d75af16e5fa8af4ce3fc9fedcf1f9d2dc",
        "linux-arm64": "b66c2b74470c9d5a41a99a9a37fee522073236178064284b6401bdf79a6e90dc",
        "darwin-amd64": "9a62e0d0a2e3183f47667f59b7f18646742dfbbabde49eea98df2e088e4a0c3a",
        "darwin-arm64": "282d81e3e3465f40fc3f253d8c5b5df6c2ca4834961c88f041196983f5a74caa",
        "windows-amd64": "1102246c6739f09a5c13d6f05c53ee2a0f7c46ac12f110e36bc1d1dcc874f018"
      }
    },
    {
      version: "v0.12.0",
      defaultKubernetes: "v1.23.4",
      loadBalancerImage: "kindest/haproxy:v20220207-ca68f7d4",
      images: {
        "v1.23.4": "sha256:0e34f0d0fd448aa2f2819cfd74e99fe5793a6e4938b328f657c8e3f81ee0dfb9",
        "v1.22.7": "sha256:1dfd72d193bf7da64765fd2f2898f78663b9ba366c2aa74be1fd7498a1873166",
        "v1.21.10": "sha256:84709f09756ba4f863769bdcabe5edafc2ada72d3c8c44d6515fc581b66b029c",
        "v1.20.15": "sha256:393bb9096c6c4d723bb17bceb0896407d7db581532d11ea2839c80b28e5d8deb",
        "v1.19.16": "sha256:81f552397c1e6c1f293f967ecb1344d8857613fb978f963c30e907c32f598467",
        "v1.18.20": "sha256:e3dca5e16116d11363e31639640042a9b1bd2c90f85717a7fc66be34089a8169",
        "v1.17.17": "sha256:e477ee64df5731aa4ef4deabbafc34e8d9a686b49178f726563598344a3898d5",
        "v1.16.15": "sha256:64bac16b83b6adfd04ea3fbcf6c9b5b893277120f2b2cbf9f5fa3e5d4c2260cc",
        "v1.15.12": "sha256:9dfc13db6d3fd5e5b275f8c4657ee6a62ef9cb405546664f2de2eabcfd6db778",
        "v1.14.10": "sha256:b693339da2a927949025869425e20daf80111ccabf020d4021a23c00bae29d82"
      },
      binaries: {
        "linux-amd64": "b80624c14c807490c0944d21fdc9c3455d6cc904fad486fe236f2187ecaa5789",
        "linux-arm64": "26c16a8ec90e2a3a42f2f8e1c7139b69769ce1011e7a314cb4ae86345e6363bd",
        "darwin-amd64": "969d607a4eb5df20e1ea3841813b7869614235f6b1644c9a27700bff9de5bdfc",
        "darwin-arm64": "98d0f29fbde2154c64653aff81e6d0b9faea5001c5e29ce80ecfb9f67810197b",
        "windows-amd64": "5a2afcd22ffa4efa58b26ba84a2cebcc4ccdb3a3607cd94211f8fab4eef83797"
      }
    },
    {
      version: "v0.11.1",
      defaultKubernetes: "v1.21.1",
      loadBalancerImage: "kindest/haproxy:v20200708-548e36db",
      images: {
        "v1.23.0": "sha256:49824ab1727c04e56a21a5d8372a402fcd32ea51ac96a2706a12af38934f81ac",
        "v1.22.0": "sha256:b8bda84bb3a190e6e028b1760d277454a72267a5454b57db34437c34a588d047",
        "v1.21.1": "sha256:69860bda5563ac81e3c0057d654b5253219618a22ec3a346306239bba8cfa1a6",
        "v1.20.7": "sha256:cbeaf907fc78ac97ce7b625e4bf0de16e3ea725daf6b04f930bd14c67c671ff9",
        "v1.19.11": "sha256:07db187ae84b4b7de440a73886f008cf903fcf5764ba8106a9fd5243d6f32729",
        "v1.18.19": "sha256:7af1492e19b3192a79f606e43c35fb741e520d195f96399284515f077b3b622c",
        "v1.17.17": "sha256:66f1d0d91a88b8a001811e2f1054af60eef3b669a9a74f9b6db871f2f1eeed00",
        "v1.16.15": "sha256:83067ed51bf2a3395b24687094e283a7c7c865ccc12a8b1d7aa673ba0c5e8861",
        "v1.15.12": "sha256:b920920e1eda689d9936dfcf7332701e80be12566999152626b2c9d730397a95",
        "v1.14.10": "sha256:f8a66ef82822ab4f7569e91a5bccaf27bceee135c1457c512e54de8c6f7219f8"
      },
      binaries: {
        "linux-amd64": "949f81b3c30ca03a3d4effdecda04f100fa3edc07a28b19400f72ede7c5f0491",
        "linux-arm64": "320c992ada56292ec5e12b0b85f5dfc60045a6ffcdfaf6ad3f5a554e40ef0235",
        "darwin-amd64": "432bef555a70e9360b44661c759658265b9eaaf7f75f1beec4c4d1e6bbf97ce3",
        "darwin-arm64": "4f019c578600c087908ac59dd0c4ce1791574f153a70608adb372d5abc58cd47",
        "windows-amd64": "d309d8056cec8bcabb24e185200ef8f9702e0c01a9ec8a7f7185fe956783ed97"
      }
    },
    {
      version: "v0.11.0",
      defaultKubernetes: "v1.21.1",
      loadBalancerImage: "kindest/haproxy:v20200708-548e36db",
      images: {
        "v1.21.1": "sha256:fae9a58f17f18f06aeac9772ca8b5ac680ebbed985e266f711d936e91d113bad",
        "v1.20.7": "sha256:e645428988191fc824529fd0bb5c94244c12401cf5f5ea3bd875eb0a787f0fe9",
        "v1.19.11": "sha256:7664f21f9cb6ba2264437de0eb3fe99f201db7a3ac72329547ec4373ba5f5911",
        "v1.18.19": "sha256:530378628c7c518503ade70b1df698b5de5585dcdba4f349328d986b8849b1ee",
        "v1.17.17": "sha256:c581fbf67f720f70aaabc74b44c2332cc753df262b6c0bca5d26338492470c17",
        "v1.16.15": "sha256:430c03034cd856c1f1415d3e37faf35a3ea9c5aaa2812117b79e6903d1fc9651",
        "v1.15.12": "sha256:8d575f056493c7778935dd855ded0e95c48cb2fab90825792e8fc9af61536bf9",
        "v1.14.10": "sha256:6033e04bcfca7c5f2a9c4ce77551e1abf385bcd2709932ec2f6a9c8c0aff6d4f"
      },
      binaries: {
        "linux-amd64": "e778b00f75c2c902c41ea5dceb23bbb9a5ad7274cfc1b3f7e0e2da881f4f7fd6",
        "darwin-amd64": "930bd1d7c7e6ec9e0130f58930b9265c41e362073b7f8746c518c346cdbdac2e",
        "windows-amd64": "a74e7338378458d8a09ab2944ddfbdf7541f775486de977038817cc29376118a"
      }
    }
  ],
  kubectl: {
    "v1.37.0": {
      "linux-amd64": "6129359f4e1f3848a5572ccb0b26cf28b8ca08cef38c95a765b2f64a2c961a2f",
      "linux-arm64": "922df28df248cc00a9e025f947704f1d1482de64ece54cfe57e61f19eaf1eef3"
    },
    "v1.36.1": {
      "linux-amd64": "629d3f410e09bf49b64ae7079f7f0bda1191efed311f7d37fdbab0ad5b0ec2b7",
      "linux-arm64": "59f7ee8e477fae658447607dc3c8790ac17a1b016c01c622c12070e969e2d4e7"
    },
    "v1.35.0": {
      "linux-amd64": "a2e984a18a0c063279d692533031c1eff93a262afcc0afdc517375432d060989",
      "linux-arm64": "58f82f9fe796c375c5c4b8439850b0f3f4d401a52434052f2df46035a8789e25"
    },
    "v1.34.0": {
      "linux-amd64": "cfda68cba5848bc3b6c6135ae2f20ba2c78de20059f68789c090166d6abc3e2c",
      "linux-arm64": "00b182d103a8a73da7a4d11e7526d0543dcf352f06cc63a1fde25ce9243f49a0"
    }
  },
  cloudProvider: {
    version: "v0.12.0",
    archives: {
      "linux-amd64": "5716aca8f01a85172c12f3b6329c70f151bec02c91b6f600c9f230845ee138e6",
      "linux-arm64": "8c13bb92ec621d23a77397fe894ac36c10e9d22b92c04fe54d8c9256355d3263"
    }
  },
  registryImage: "registry:2@sha256:a3d8aaa63ed8681a604f1dea0aa03f100d5895b6a58ace528858a7b332415373"
};

// src/plan/catalogue.ts
var catalogue = catalogue_default;
var newestRelease = catalogue.releases[0];
var oldestRelease = catalogue.releases.at(-1);
function cataloguedRelease(version) {
  return catalogue.releases.find((release) => release.version === version);
}

// src/plan/releases/compatibility.ts
var OLDEST_KIND = [
  { kubernetes: "v1.37.0", kind: "v0.32.0", why: "older releases write the kubeadm API v1beta3, which 1.37 dropped" },
  { kubernetes: "v1.24.0", kind: "v0.13.0", why: "older releases do not set up the systemd cgroup driver" }
];
var CONTAINERD_2 = { kind: "v0.27.0", kubernetes: "v1.32.1" };
var CONTAINERD_CONFIG_4 = { kind: "v0.32.0", kubernetes: "v1.36.1" };
function whyCannotBoot(kindVersion, kubernetesVersion) {
  const rule = OLDEST_KIND.find(
    ({ kubernetes, kind }) => atLeast(kubernetesVersion, kubernetes) && !atLeast(kindVersion, kind)
  );
  if (rule) return `Kubernetes ${minorOf(kubernetesVersion)} needs kind ${rule.kind} or later, as ${rule.why}`;
  if (!atLeast(kubernetesVersion, "v1.16.0") && atLeast(kindVersion, "v0.16.0")) {
    return "kind dropped Kubernetes 1.15 and older in v0.16.0";
  }
  return void 0;
}
function kindNeededToLoad(kindVersion, image) {
  return [CONTAINERD_CONFIG_4, CONTAINERD_2].find(
    (change) => isFrom(change, image) && !atLeast(kindVersion, change.kind)
  )?.kind;
}
function hasContainerd2(image) {
  return isFrom(CONTAINERD_2, image);
}
function kubeadmApi(kindVersion, kubernetesVersion) {
  const from = (kubernetes, kind) => atLeast(kubernetesVersion, kubernetes) && atLeast(kindVersion, kind);
  if (from("v1.36.0", "v0.32.0")) return "kubeadm.k8s.io/v1beta4";
  if (from("v1.23.0", "v0.12.0")) return "kubeadm.k8s.io/v1beta3";
  return atLeast(kubernetesVersion, "v1.15.0") ? "kubeadm.k8s.io/v1beta2" : "kubeadm.k8s.io/v1beta1";
}
function isFrom(change, { publishedBy, kubernetesVersion }) {
  if (publishedBy) return atLeast(publishedBy, change.kind);
  return kubernetesVersion !== void 0 && atLeast(kubernetesVersion, change.kubernetes);
}

export {
  ACTION_CAUSES,
  CONTROL_PLANE,
  COMPONENTS,
  isComponent,
  CAUSES,
  SetupFailure,
  diagnosisOf,
  failure,
  require_semver2 as require_semver,
  parseVersion,
  parseKubernetesRequest,
  isExact,
  satisfies,
  minorOf,
  atLeast,
  newestFirst,
  whyCannotBoot,
  kindNeededToLoad,
  hasContainerd2,
  kubeadmApi,
  catalogue,
  newestRelease,
  oldestRelease,
  cataloguedRelease
};
