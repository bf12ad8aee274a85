# Run by hand, it updates the site. Each week it only looks, and opens an issue if an update exists.
# See docs/owners/updating.md.
name: Update the site

on:
  workflow_dispatch:
  schedule:
    - cron: '43 5 * * 1'

permissions:
  contents: write
  issues: write

defaults:
  run:
    # Named, it makes a command fail also when its output is piped.
    shell: bash

jobs:
  update:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      TITLE: An update of the site is available
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version-file: .node-version
          cache: npm
      - run: npm ci

      - if: github.event_name == 'schedule'
        run: npm run --silent update -- --check > "$RUNNER_TEMP/news"
      - if: github.event_name == 'schedule'
        name: Tell the owner
        run: |
          if [ -s "$RUNNER_TEMP/news" ] && [ -z "$(gh issue list --search "$TITLE in:title")" ]; then
            gh issue create --title "$TITLE" --body-file "$RUNNER_TEMP/news"
          fi
        env:
          GH_TOKEN: ${{ github.token }}

      - if: github.event_name != 'schedule'
        run: npm run --silent update 2>&1 | tee "$GITHUB_STEP_SUMMARY"
      - if: github.event_name != 'schedule'
        name: Commit
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git diff --quiet || git commit --all --message 'Update the site'
          git pull --rebase
          git push
          gh issue list --search "$TITLE in:title" --json number --jq '.[].number' | xargs -r -n 1 gh issue close
        env:
          GH_TOKEN: ${{ github.token }}
