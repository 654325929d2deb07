// An object names or selects something that is not there.
import { type BrokenReference, sentenceFor, wordsFor } from '../broken-references.ts'
import { findingAbout, type Rule } from '../finding.ts'
import { isBuiltIn } from '../kinds.ts'
import { brokenReferenceIn, lastingComplaints, unexplainedObjects } from '../objects.ts'

/** Tests do not usually depend on what these select or name. */
const SELDOM_NEEDED = /^(?:NetworkPolicy|PodDisruptionBudget|ServiceAccount|\w+Monitor)$/

export const missingReferences: Rule<BrokenReference> = {
  find: (context) =>
    unexplainedObjects(context).flatMap((object) => {
      const broken = brokenReferenceIn(object, context.cluster)
      if (!broken) return []
      // A custom resource's own complaint is surer than our reading of its fields.
      const complains = lastingComplaints(object, context.cluster).some(({ level }) => level !== 'waiting')
      if (complains && !isBuiltIn(object)) return []
      const isGuess = !isBuiltIn(object) && /Names?$/.test(broken.reference.field)
      const isOptional = object.kind === 'Ingress' && broken.kind !== 'Service'
      return findingAbout(object, {
        problem: 'missing-reference',
        variant: broken.reference.field,
        facts: broken,
        field: broken.field,
        sameAs: broken.target,
        minor: isGuess || isOptional || SELDOM_NEEDED.test(object.kind),
      })
    }),

  word: ({ facts }) => ({ message: sentenceFor('It', facts), fix: wordsFor(facts).fix }),
}
