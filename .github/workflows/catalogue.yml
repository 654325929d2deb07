name: Update the catalogue

on:
  schedule:
    - cron: '41 5 * * *'
  workflow_dispatch:

permissions: {}

concurrency: catalogue

defaults:
  run:
    shell: bash

jobs:
  update:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write # push the branch
      pull-requests: write
      actions: write # start CI on the branch
    env:
      BRANCH: update-catalogue
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci --ignore-scripts
      - name: Add what kind has published
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: npm run --silent catalogue | tee "$RUNNER_TEMP/report.md" "$GITHUB_STEP_SUMMARY"
      - run: npm run bundle
      - run: npm run docs
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if git diff --quiet src/model/catalogue.json; then exit 0; fi
          open=$(gh pr list --head "$BRANCH" --json url,isCrossRepository --jq '.[] | select(.isCrossRepository | not).url')
          if [[ $open ]]; then
            echo "Leaving $open as it is: it may hold a maintainer's commits."
            exit 0
          fi

          title='Update the catalogue of kind releases'
          git add src/model/catalogue.json dist docs
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message "$title" --message "$(cat "$RUNNER_TEMP/report.md")"
          gh auth setup-git
          git push --force origin "HEAD:refs/heads/$BRANCH"

          runs="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/workflows/ci.yml?query=branch%3A$BRANCH"
          printf '\n[CI for this branch](%s). Before merging, see "Updating the catalogue" in docs/versions.md.\n' \
            "$runs" >>"$RUNNER_TEMP/report.md"
          gh pr create --head "$BRANCH" --title "$title" --body-file "$RUNNER_TEMP/report.md"
          # A pull request made with GITHUB_TOKEN starts no workflow, but a dispatch does.
          gh workflow run ci.yml --ref "$BRANCH"
