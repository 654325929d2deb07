// `node --import ./scripts/register.js` runs the source unbundled: TypeScript, and .sh files imported as text.
import { register } from 'node:module'
import 'tsx'

register('./load-shell.js', import.meta.url)
