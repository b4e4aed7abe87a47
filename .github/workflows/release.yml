name: Release

on:
  release:
    types: [released]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm install-ci-test
      - run: npm run check:generated

  # A job of its own, so that no dependency runs with a token that can write.
  move-tag:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: Move the major tag, such as v1, to this release
        run: git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
