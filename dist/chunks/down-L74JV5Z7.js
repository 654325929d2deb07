import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  downCommand,
  takeDown
} from "./chunk-JAUFCDVQ.js";
import "./chunk-SJN6OSI2.js";
import "./chunk-DZF65EGM.js";
import "./chunk-UOBVBMZ3.js";
import "./chunk-MJ5JSV56.js";
import "./chunk-IV657JJO.js";
import "./chunk-76LDIO5M.js";
import "./chunk-FMMYEPSQ.js";
import "./chunk-KWFTJFEH.js";
import "./chunk-TGGYLUOF.js";
import "./chunk-TCBBA66N.js";
import "./chunk-IJMJMX5S.js";
import "./chunk-LU6OWLYF.js";
import "./chunk-PDFGXTUC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-QHQT56RG.js";
import "./chunk-U4NYZSZO.js";
import "./chunk-H33OS5KW.js";
import "./chunk-P3LFAEK2.js";
import "./chunk-5FTYDUIL.js";
import "./chunk-KZZYX5ME.js";
import "./chunk-ZLU5HLUL.js";
import "./chunk-ZAMLZS33.js";
import "./chunk-5JD4QR2H.js";
import "./chunk-OHUVZUW2.js";
import "./chunk-MN6KP6NH.js";
import "./chunk-SDW6WWWF.js";
import "./chunk-FZRFTGJR.js";
import "./chunk-DZEALG4R.js";
import "./chunk-3VMFNVBV.js";
import "./chunk-ZLBNYALI.js";
import "./chunk-7FXH26RZ.js";
import "./chunk-LF5OP5LB.js";
import "./chunk-AZ4FXNZE.js";
import "./chunk-UTDWYMB2.js";
import "./chunk-KF4TA52Q.js";
import "./chunk-LJVALREA.js";
import "./chunk-EYIFVPTU.js";
import "./chunk-YFVLG4S2.js";
import "./chunk-HYKLN7K2.js";
import "./chunk-TQDFWSLW.js";
import "./chunk-3VC5GVN7.js";
import "./chunk-46OQZG46.js";
import "./chunk-DNMGOZCY.js";
import "./chunk-ZFP2TXWC.js";
import "./chunk-LSC3G4SX.js";
import "./chunk-TUQEYREJ.js";
import "./chunk-CCB3RCKR.js";
import "./chunk-HDH3NAKS.js";
import "./chunk-M3SM2ZRI.js";
import "./chunk-GHYOV6JR.js";
import "./chunk-7JGWV4Y7.js";
import "./chunk-2N5O72FK.js";
import "./chunk-2UWZTRDL.js";
import "./chunk-4K53S6VY.js";
import "./chunk-5XWL5JNG.js";
export {
  downCommand,
  takeDown
};
