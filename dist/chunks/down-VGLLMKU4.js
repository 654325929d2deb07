import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  downCommand,
  takeDown
} from "./chunk-23FQYRRW.js";
import "./chunk-OOG6BZK4.js";
import "./chunk-VBZ2WWGD.js";
import "./chunk-TGVZPQBG.js";
import "./chunk-EARM5FVC.js";
import "./chunk-RAJME3GM.js";
import "./chunk-YBHMBUJH.js";
import "./chunk-L3GGNQ3K.js";
import "./chunk-IEYYDFN3.js";
import "./chunk-L7AFH6P3.js";
import "./chunk-ETM4QNUR.js";
import "./chunk-6NTOALOY.js";
import "./chunk-MUANBFNL.js";
import "./chunk-GVHIBJHI.js";
import "./chunk-555TFDO4.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-SFBVFASP.js";
import "./chunk-U2KGVD3C.js";
import "./chunk-6DIKOCAV.js";
import "./chunk-P3LFAEK2.js";
import "./chunk-5FTYDUIL.js";
import "./chunk-KZZYX5ME.js";
import "./chunk-ZLU5HLUL.js";
import "./chunk-NBVAR5HY.js";
import "./chunk-5JD4QR2H.js";
import "./chunk-OHUVZUW2.js";
import "./chunk-MN6KP6NH.js";
import "./chunk-SDW6WWWF.js";
import "./chunk-FZRFTGJR.js";
import "./chunk-DZEALG4R.js";
import "./chunk-ZWVN466T.js";
import "./chunk-GWCCYONO.js";
import "./chunk-U2ZDUXNO.js";
import "./chunk-AY36B72P.js";
import "./chunk-VXXXOBQE.js";
import "./chunk-UTDWYMB2.js";
import "./chunk-KF4TA52Q.js";
import "./chunk-LJVALREA.js";
import "./chunk-EYIFVPTU.js";
import "./chunk-YFVLG4S2.js";
import "./chunk-HYKLN7K2.js";
import "./chunk-ZKQ2WW2Z.js";
import "./chunk-34HLJP2A.js";
import "./chunk-2MWCS3IY.js";
import "./chunk-3WOILFHC.js";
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
