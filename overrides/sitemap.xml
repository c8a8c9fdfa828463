<?xml version="1.0" encoding="UTF-8"?>
{#- An embed and the book only repeat what the other pages hold. #}
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for page in pages | map(attribute="page") if page.canonical_url %}
  {%- if not (page.meta.embed or page.built.page.document.blocks("book")) %}
  <url><loc>{{ page.canonical_url | e }}</loc><lastmod>{{ page.update_date }}</lastmod></url>
  {%- endif %}
{%- endfor %}
</urlset>
