import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  down
} from "./chunks/chunk-UOBVBMZ3.js";
import {
  exit,
  savedState,
  useInJob
} from "./chunks/chunk-7BIVW7N4.js";
import "./chunks/chunk-MJ5JSV56.js";
import "./chunks/chunk-IV657JJO.js";
import "./chunks/chunk-76LDIO5M.js";
import "./chunks/chunk-FMMYEPSQ.js";
import "./chunks/chunk-KWFTJFEH.js";
import "./chunks/chunk-TGGYLUOF.js";
import "./chunks/chunk-TCBBA66N.js";
import "./chunks/chunk-IJMJMX5S.js";
import "./chunks/chunk-LU6OWLYF.js";
import "./chunks/chunk-PDFGXTUC.js";
import "./chunks/chunk-CHQMRRTL.js";
import "./chunks/chunk-HZKDOOIL.js";
import "./chunks/chunk-QHQT56RG.js";
import "./chunks/chunk-U4NYZSZO.js";
import "./chunks/chunk-H33OS5KW.js";
import "./chunks/chunk-P3LFAEK2.js";
import "./chunks/chunk-5FTYDUIL.js";
import "./chunks/chunk-KZZYX5ME.js";
import "./chunks/chunk-ZLU5HLUL.js";
import "./chunks/chunk-ZAMLZS33.js";
import "./chunks/chunk-5JD4QR2H.js";
import "./chunks/chunk-OHUVZUW2.js";
import "./chunks/chunk-MN6KP6NH.js";
import "./chunks/chunk-SDW6WWWF.js";
import "./chunks/chunk-FZRFTGJR.js";
import "./chunks/chunk-DZEALG4R.js";
import "./chunks/chunk-3VMFNVBV.js";
import "./chunks/chunk-ZLBNYALI.js";
import "./chunks/chunk-7FXH26RZ.js";
import "./chunks/chunk-LF5OP5LB.js";
import "./chunks/chunk-AZ4FXNZE.js";
import "./chunks/chunk-UTDWYMB2.js";
import "./chunks/chunk-KF4TA52Q.js";
import "./chunks/chunk-LJVALREA.js";
import "./chunks/chunk-EYIFVPTU.js";
import "./chunks/chunk-YFVLG4S2.js";
import "./chunks/chunk-HYKLN7K2.js";
import "./chunks/chunk-TQDFWSLW.js";
import "./chunks/chunk-3VC5GVN7.js";
import "./chunks/chunk-46OQZG46.js";
import "./chunks/chunk-DNMGOZCY.js";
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
