import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  down
} from "./chunks/chunk-PRE7QS4W.js";
import {
  exit,
  savedState,
  useInJob
} from "./chunks/chunk-OQDDUOYQ.js";
import "./chunks/chunk-RTTLVF4S.js";
import "./chunks/chunk-2RCK2BLK.js";
import "./chunks/chunk-QOMB3ZY6.js";
import "./chunks/chunk-RYVSYIIW.js";
import "./chunks/chunk-NF225N66.js";
import "./chunks/chunk-UTDWYMB2.js";
import "./chunks/chunk-2JS5EGWE.js";
import "./chunks/chunk-ZSNZNRBP.js";
import "./chunks/chunk-HUNRFIHW.js";
import "./chunks/chunk-OSGAREUY.js";
import "./chunks/chunk-MJXNJERO.js";
import "./chunks/chunk-5JD4QR2H.js";
import "./chunks/chunk-WSOBORQL.js";
import "./chunks/chunk-CFOSNC2D.js";
import "./chunks/chunk-5FTYDUIL.js";
import "./chunks/chunk-USXHN5B2.js";
import "./chunks/chunk-SDW6WWWF.js";
import "./chunks/chunk-EZZLWEHP.js";
import "./chunks/chunk-DZEALG4R.js";
import "./chunks/chunk-H5W7NZY6.js";
import "./chunks/chunk-YFVLG4S2.js";
import "./chunks/chunk-ZLU5HLUL.js";
import "./chunks/chunk-ZFP2TXWC.js";
import {
  getInput
} from "./chunks/chunk-HBDVZMT5.js";
import "./chunks/chunk-OJQFSTUR.js";
import "./chunks/chunk-7F2YPWKA.js";
import "./chunks/chunk-H4A52Z6A.js";
import "./chunks/chunk-HDH3NAKS.js";
import "./chunks/chunk-M3SM2ZRI.js";
import "./chunks/chunk-GHYOV6JR.js";
import "./chunks/chunk-BW7ZZ2HW.js";
import "./chunks/chunk-4K53S6VY.js";
import "./chunks/chunk-5XWL5JNG.js";

// src/action/post.ts
var state = savedState();
await exit(!state || await down(useInJob(state), getInput("job_status")));
