import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  down
} from "./chunks/chunk-TGVZPQBG.js";
import {
  exit,
  savedState,
  useInJob
} from "./chunks/chunk-RP7WMXO7.js";
import "./chunks/chunk-EARM5FVC.js";
import "./chunks/chunk-RAJME3GM.js";
import "./chunks/chunk-YBHMBUJH.js";
import "./chunks/chunk-L3GGNQ3K.js";
import "./chunks/chunk-IEYYDFN3.js";
import "./chunks/chunk-L7AFH6P3.js";
import "./chunks/chunk-ETM4QNUR.js";
import "./chunks/chunk-6NTOALOY.js";
import "./chunks/chunk-MUANBFNL.js";
import "./chunks/chunk-GVHIBJHI.js";
import "./chunks/chunk-555TFDO4.js";
import "./chunks/chunk-CHQMRRTL.js";
import "./chunks/chunk-SFBVFASP.js";
import "./chunks/chunk-U2KGVD3C.js";
import "./chunks/chunk-6DIKOCAV.js";
import "./chunks/chunk-P3LFAEK2.js";
import "./chunks/chunk-5FTYDUIL.js";
import "./chunks/chunk-KZZYX5ME.js";
import "./chunks/chunk-ZLU5HLUL.js";
import "./chunks/chunk-NBVAR5HY.js";
import "./chunks/chunk-5JD4QR2H.js";
import "./chunks/chunk-OHUVZUW2.js";
import "./chunks/chunk-MN6KP6NH.js";
import "./chunks/chunk-SDW6WWWF.js";
import "./chunks/chunk-FZRFTGJR.js";
import "./chunks/chunk-DZEALG4R.js";
import "./chunks/chunk-ZWVN466T.js";
import "./chunks/chunk-GWCCYONO.js";
import "./chunks/chunk-U2ZDUXNO.js";
import "./chunks/chunk-AY36B72P.js";
import "./chunks/chunk-VXXXOBQE.js";
import "./chunks/chunk-UTDWYMB2.js";
import "./chunks/chunk-KF4TA52Q.js";
import "./chunks/chunk-LJVALREA.js";
import "./chunks/chunk-EYIFVPTU.js";
import "./chunks/chunk-YFVLG4S2.js";
import "./chunks/chunk-HYKLN7K2.js";
import "./chunks/chunk-ZKQ2WW2Z.js";
import "./chunks/chunk-34HLJP2A.js";
import "./chunks/chunk-2MWCS3IY.js";
import "./chunks/chunk-3WOILFHC.js";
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
