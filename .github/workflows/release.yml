name: Release
run-name: Release ${{ inputs.tag }}

on:
  workflow_dispatch:
    inputs:
      tag:
        description: The tag that its major tag should follow, such as v1.2.0. An older one rolls back, if RELEASE_TOKEN is set.
        required: true

permissions: {}

concurrency: release

defaults:
  run:
    shell: bash

env:
  TAG: ${{ inputs.tag }}

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
    outputs:
      commit: ${{ steps.tag.outputs.commit }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: refs/tags/${{ inputs.tag }}
          fetch-depth: 0
          persist-credentials: false
      - id: tag
        name: The tag is a full version, the package's own, and on main
        run: |
          set -x
          [[ $TAG =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ ]]
          [[ $TAG == "v$(jq -r .version package.json)" ]]
          git merge-base --is-ancestor HEAD origin/main
          echo "commit=$(git rev-parse HEAD)" >>"$GITHUB_OUTPUT"
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci
      - run: npm run check:dist

  # Apart from the check, so that no package's code runs beside a token that can write.
  move:
    needs: check
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - name: Move the major tag
        env:
          # The job's own token may not move a tag to a commit whose workflows differ from the default branch's.
          GH_TOKEN: ${{ secrets.RELEASE_TOKEN || github.token }}
          COMMIT: ${{ needs.check.outputs.commit }}
        run: |
          major=${TAG%%.*}
          api=repos/$GITHUB_REPOSITORY/git
          if gh api --silent "$api/ref/tags/$major"; then
            gh api --silent --method PATCH "$api/refs/tags/$major" -f sha="$COMMIT" -F force=true
          else
            gh api --silent "$api/refs" -f ref="refs/tags/$major" -f sha="$COMMIT"
          fi
          echo "$major is now $TAG ($COMMIT)." >>"$GITHUB_STEP_SUMMARY"
      - name: Say how to move it by hand
        if: failure()
        env:
          COMMIT: ${{ needs.check.outputs.commit }}
        run: |
          echo "::error::$TAG passed the checks, but its major tag was not moved. Set RELEASE_TOKEN" \
            "(docs/releasing.md), or run: git push --force origin $COMMIT:refs/tags/${TAG%%.*}"
