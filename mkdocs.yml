site_name: Decision Boundaries
site_description: A short course on the decision boundary of logistic regression, in which every figure and number was computed.
# The workflow supplies both addresses, so a fork works unedited.
site_url: !ENV [SITE_URL, null]
repo_url: !ENV [REPO_URL, null]
edit_uri: !ENV [EDIT_URI, null]
copyright: Text and code under the MIT licence.

theme:
  name: material
  custom_dir: overrides
  font: false # no request to Google Fonts
  logo: assets/logo.svg
  favicon: assets/logo.svg

# The theme's own scripts are not used.
exclude_docs: |
  /assets/javascripts/

# The foot of each page leads to the last two, and questions/index.md to the answers.
not_in_nav: |
  /questions/
  /contributing.md
  /reference/performance.md
extra:
  footer:
    Contribute: contributing/
    Performance: reference/performance/

plugins:
  - lessonkit:
      require_runtime: !ENV [REQUIRE_RUNTIME, false]
      search: true
      solutions: !ENV [SOLUTIONS, true]
      pdf: !ENV [PDF, false]
  - mkdocstrings:
      enable_inventory: false
      handlers:
        python:
          options:
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            heading_level: 3
            members_order: source
            merge_init_into_class: true
            docstring_section_style: list
            filters: ["!^_"]

# Only the API page is rendered by these. The course reads every other page itself.
markdown_extensions:
  - smarty
  - toc: {permalink: true, toc_depth: 3}
  - pymdownx.highlight
  - pymdownx.superfences

validation:
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

nav:
  - Home: index.md
  - "Part I: the boundary":
      - lessons/classification.md
      - lessons/sigmoid.md
      - lessons/decision-rule.md
      - lessons/straight-boundaries.md
      - lessons/curved-boundaries.md
      - lessons/prediction-regions.md
  - "Part II: choosing the boundary":
      - lessons/fitting.md
      - lessons/thresholds.md
      - lessons/separation.md
      - lessons/overfitting.md
      - lessons/beyond-two.md
      - lessons/categories.md
  - "Part III: trusting the boundary":
      - lessons/likelihood.md
      - lessons/best-boundary.md
      - lessons/rare-classes.md
      - lessons/uncertainty.md
      - lessons/other-boundaries.md
  - Practice:
      - questions/index.md
      - playground.md
      - labs/six-points.py
      - labs/from-scratch.py
      - labs/penguins.py
      - labs/heart.py
      - labs/scikit-learn.py
      - plot-clinic.md
  - Revise:
      - review.md
      - summary.md
      - refresher.md
      - progress.md
  - For teachers:
      - teaching.md
      - book.md
  - Reference:
      - reference/notation.md
      - reference/glossary.md
      - reference/api.md
      - reference/credits.md
