// Imported first by the entries. Node 24 lets its young generation grow by over 100 MB, which the cluster needs more.
import { setFlagsFromString } from 'node:v8'

setFlagsFromString('--semi-space-growth-factor=1')
