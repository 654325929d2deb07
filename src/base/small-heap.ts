// For main, post and the command line. Left to grow, the young generation adds up to 110 MB on Node 24.
import { setFlagsFromString } from 'node:v8'

setFlagsFromString('--semi-space-growth-factor=1')
