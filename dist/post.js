import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  down
} from "./chunks/chunk-YBQOWHIC.js";
import {
  exit,
  savedState,
  useInJob
} from "./chunks/chunk-G7KPN3CT.js";
import "./chunks/chunk-DRHVP2MX.js";
import "./chunks/chunk-3X23UUP3.js";
import "./chunks/chunk-2O4C5BCH.js";
import "./chunks/chunk-UVFN2SA5.js";
import "./chunks/chunk-BPHIFLXF.js";
import "./chunks/chunk-LNP6PPDC.js";
import "./chunks/chunk-XUYQARG7.js";
import "./chunks/chunk-AEF47DMU.js";
import "./chunks/chunk-EIGGCGEB.js";
import "./chunks/chunk-XF7YD33C.js";
import "./chunks/chunk-555TFDO4.js";
import "./chunks/chunk-CHQMRRTL.js";
import "./chunks/chunk-XE4FOP6H.js";
import "./chunks/chunk-PZ6T5XEQ.js";
import "./chunks/chunk-4ERG24PA.js";
import "./chunks/chunk-P3LFAEK2.js";
import "./chunks/chunk-5FTYDUIL.js";
import "./chunks/chunk-KZZYX5ME.js";
import "./chunks/chunk-ZLU5HLUL.js";
import "./chunks/chunk-FZ5JB7J7.js";
import "./chunks/chunk-5JD4QR2H.js";
import "./chunks/chunk-OHUVZUW2.js";
import "./chunks/chunk-MN6KP6NH.js";
import "./chunks/chunk-SDW6WWWF.js";
import "./chunks/chunk-FZRFTGJR.js";
import "./chunks/chunk-DZEALG4R.js";
import "./chunks/chunk-6BUXT4LZ.js";
import "./chunks/chunk-6XBKEGRX.js";
import "./chunks/chunk-B2LRQEH3.js";
import "./chunks/chunk-FXDURG2C.js";
import "./chunks/chunk-WRL5ZIGN.js";
import "./chunks/chunk-UTDWYMB2.js";
import "./chunks/chunk-KF4TA52Q.js";
import "./chunks/chunk-LJVALREA.js";
import "./chunks/chunk-EYIFVPTU.js";
import "./chunks/chunk-YFVLG4S2.js";
import "./chunks/chunk-HYKLN7K2.js";
import "./chunks/chunk-EQPWTWMD.js";
import "./chunks/chunk-4M46JSA5.js";
import "./chunks/chunk-SBJHORSA.js";
import "./chunks/chunk-FB6YYYR6.js";
import "./chunks/chunk-ZFP2TXWC.js";
import {
  getInput
} from "./chunks/chunk-JVE77FCD.js";
import "./chunks/chunk-LSC3G4SX.js";
import "./chunks/chunk-TUQEYREJ.js";
import "./chunks/chunk-CCB3RCKR.js";
import "./chunks/chunk-HDH3NAKS.js";
import "./chunks/chunk-M3SM2ZRI.js";
import "./chunks/chunk-GHYOV6JR.js";
import "./chunks/chunk-7JGWV4Y7.js";
import "./chunks/chunk-2N5O72FK.js";
import "./chunks/chunk-2UWZTRDL.js";
import "./chunks/chunk-4K53S6VY.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/action/post.ts
var state = savedState();
await exit(!state || await down(useInJob(state), getInput("job_status")));
