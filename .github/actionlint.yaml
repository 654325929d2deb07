# actionlint 1.7.12 does not know background steps. workflows.test.ts makes the check that the second line drops.
paths:
  .github/workflows/hosted.yml:
    ignore:
      - ^unexpected key "background" for step
      - ^step must run script with "run" section or run action with "uses" section$
