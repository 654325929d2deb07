import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  downCommand,
  takeDown
} from "./chunk-N6LDPKOB.js";
import "./chunk-PC7OXXQL.js";
import "./chunk-UC23NXGQ.js";
import "./chunk-YBQOWHIC.js";
import "./chunk-DRHVP2MX.js";
import "./chunk-3X23UUP3.js";
import "./chunk-2O4C5BCH.js";
import "./chunk-UVFN2SA5.js";
import "./chunk-BPHIFLXF.js";
import "./chunk-LNP6PPDC.js";
import "./chunk-XUYQARG7.js";
import "./chunk-AEF47DMU.js";
import "./chunk-EIGGCGEB.js";
import "./chunk-XF7YD33C.js";
import "./chunk-555TFDO4.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-XE4FOP6H.js";
import "./chunk-PZ6T5XEQ.js";
import "./chunk-4ERG24PA.js";
import "./chunk-P3LFAEK2.js";
import "./chunk-5FTYDUIL.js";
import "./chunk-KZZYX5ME.js";
import "./chunk-ZLU5HLUL.js";
import "./chunk-FZ5JB7J7.js";
import "./chunk-5JD4QR2H.js";
import "./chunk-OHUVZUW2.js";
import "./chunk-MN6KP6NH.js";
import "./chunk-SDW6WWWF.js";
import "./chunk-FZRFTGJR.js";
import "./chunk-DZEALG4R.js";
import "./chunk-6BUXT4LZ.js";
import "./chunk-6XBKEGRX.js";
import "./chunk-B2LRQEH3.js";
import "./chunk-FXDURG2C.js";
import "./chunk-WRL5ZIGN.js";
import "./chunk-UTDWYMB2.js";
import "./chunk-KF4TA52Q.js";
import "./chunk-LJVALREA.js";
import "./chunk-EYIFVPTU.js";
import "./chunk-YFVLG4S2.js";
import "./chunk-HYKLN7K2.js";
import "./chunk-EQPWTWMD.js";
import "./chunk-4M46JSA5.js";
import "./chunk-SBJHORSA.js";
import "./chunk-FB6YYYR6.js";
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
