# Deploys the site when an entry's date has come, a role has closed or security.txt runs out.
# It needs the repository secret DEPLOY_HOOK_URL: see docs/owners/publishing.md.
name: Scheduled deploy

on:
  schedule:
    # In UTC: early morning in Denmark. GitHub is busiest on the hour.
    - cron: '17 4 * * *'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  deploy-if-due:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    env:
      HAS_HOOK: ${{ secrets.DEPLOY_HOOK_URL != '' }}
    steps:
      - if: env.HAS_HOOK != 'true'
        run: echo '::notice::The secret DEPLOY_HOOK_URL is not set, so nothing was done.'
      - if: env.HAS_HOOK == 'true'
        uses: actions/checkout@v5
        with:
          persist-credentials: false
      - if: env.HAS_HOOK == 'true'
        uses: actions/setup-node@v5
        with:
          node-version-file: .node-version
          cache: npm
      - if: env.HAS_HOOK == 'true'
        run: npm ci
      - if: env.HAS_HOOK == 'true'
        run: npm run deploy:due
        env:
          DEPLOY_HOOK_URL: ${{ secrets.DEPLOY_HOOK_URL }}
