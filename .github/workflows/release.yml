name: Attach the scripts to a release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm run build
      # The core needs the parts of its own build, so they travel together.
      - run: zip -r ../n-queens.core.zip n-queens.core.js parts THIRD-PARTY-NOTICES.txt
        working-directory: dist
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber dist/n-queens.js dist/THIRD-PARTY-NOTICES.txt n-queens.core.zip
        env:
          GH_TOKEN: ${{ github.token }}
