name: Course

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A branch's runs go one at a time from start to finish, so an older one cannot deploy last.
concurrency:
  group: course-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    runs-on: ubuntu-24.04 # which has Chrome and Firefox
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    env:
      PUBLISH: ${{ github.event_name != 'pull_request' && github.ref == 'refs/heads/main' }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends webkit2gtk-driver xvfb
      - run: make lint
      - run: CHROMIUM="$(command -v google-chrome)" make test

      - name: Find the site's address
        if: env.PUBLISH == 'true'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if ! url="$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)"; then
            echo "::error::In Settings, open Pages and set the source to GitHub Actions."
            exit 1
          fi
          echo "SITE_URL=$url" >> "$GITHUB_ENV"
      - run: CHROMIUM="$(command -v google-chrome)" make pdf
        env:
          REPO_URL: ${{ github.server_url }}/${{ github.repository }}
          EDIT_URI: edit/main/docs/
          REQUIRE_RUNTIME: true
          SOLUTIONS: ${{ vars.SOLUTIONS || 'true' }}

      - uses: actions/upload-artifact@v7
        if: env.PUBLISH != 'true'
        with:
          name: site
          path: site
      - uses: actions/upload-artifact@v7
        if: env.PUBLISH == 'true'
        with:
          name: notebooks
          path: site/**/*.ipynb
      - uses: actions/upload-pages-artifact@v5
        if: env.PUBLISH == 'true'
        with:
          path: site

  versions:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
          cache: pip
      - run: make versions

  deploy:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - name: Find the newest commit, so that re-running an old run publishes nothing
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          newest="$(gh api "repos/$GITHUB_REPOSITORY/commits/main" --jq .sha)"
          echo "NEWEST=$newest" >> "$GITHUB_ENV"
      - id: deploy
        if: env.NEWEST == github.sha
        uses: actions/deploy-pages@v5

  # Colab opens a notebook from a repository, and not from Pages. Only this job can write to it.
  notebooks:
    needs: deploy
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: notebooks
      - name: Replace the branch with one commit, so that it keeps no earlier solution
        env:
          REMOTE: https://x-access-token:${{ github.token }}@github.com/${{ github.repository }}
        run: |
          newest="$(git ls-remote "$REMOTE" refs/heads/main | cut -f1)"
          [ "$newest" = "$GITHUB_SHA" ] || exit 0
          git init --quiet --initial-branch notebooks
          git add '*.ipynb'
          git -c user.name="The workflow" -c user.email= commit --quiet --message "Notebooks of $GITHUB_SHA"
          git push --force "$REMOTE" notebooks
