# Turns an imported copy into an owner's site: a blank firm's content, and this project as its one
# dependency. See docs/getting-started.md.
name: Start from a blank firm

on:
  workflow_dispatch:
    inputs:
      languages:
        description: The site's languages (da is Danish, en is English). The first is the main one.
        type: choice
        options: [da en, en da, da, en]
      address:
        description: The address that you imported this copy from. Updates will come from there.
        required: true

permissions:
  contents: write

jobs:
  starter:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version-file: .node-version
          cache: npm
      - run: npm ci
      - run: npm run starter -- "$LANGUAGES" --from "$ADDRESS"
        env:
          LANGUAGES: ${{ inputs.languages }}
          ADDRESS: ${{ inputs.address }}
      - name: Commit
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git add --all
          git commit --message 'Start from a blank firm'
          git push
