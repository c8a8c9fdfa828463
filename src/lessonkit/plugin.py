"""Hands MkDocs each page's HTML, contents and files. No other module imports MkDocs."""

import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import FileSystemBytecodeCache
from markdown.extensions.toc import nest_toc_tokens
from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from lessonkit.browser import bundle
from lessonkit.browser.trimming import trimmed
from lessonkit.build import Builder
from lessonkit.built import Built
from lessonkit.cache import digest
from lessonkit.course import PDF, Site
from lessonkit.document import Problem, suggest
from lessonkit.overview import lessons, offline, previews
from lessonkit.watch import Watcher
from lessonkit.write.html import Written

log = get_plugin_logger("lessonkit")
API_STYLES = "assets/_mkdocstrings.css"
FRAMES = ("main.html", "404.html")  # the templates round every page
IN_BASE = "md-container md-dialog md-overlay md-skip md-toggle "  # left of Material's base.html
MISTAKES = '<h1>This page has a mistake</h1><div class="admonition failure">{}</div>'
# The Markdown extensions whose syntax the course's own reader has too.
SET = {"admonition", "attr_list", "fenced_code", "footnotes", "md_in_html", "sane_lists", "smarty"}
SET |= {"tables", "toc", "pymdownx.blocks.admonition", "pymdownx.blocks.details"}
SET |= {f"pymdownx.{name}" for name in ("details", "emoji", "highlight", "magiclink")}
SET |= {"pymdownx.superfences", "pymdownx.tabbed", "pymdownx.tasklist"}


class Options(Config):
    time_limit = config_options.Type((int, float), default=60)  # seconds, for a snippet or a lab
    require_runtime = config_options.Type(bool, default=False)
    search = config_options.Type(bool, default=False)
    solutions = config_options.Type(bool, default=True)
    pdf = config_options.Type(bool, default=False)
    reuse = config_options.Type(bool, default=False)  # earlier results. It is for the tests.


class Listed(NamedTuple):
    part: str  # the heading above it in the navigation
    title: str | None  # that the navigation gives it


class LabFile(File):
    def is_documentation_page(self) -> bool:
        return True


class FinishedPage(Page):
    def __init__(self, title: str | None, file: File, config: MkDocsConfig, built: Built) -> None:
        super().__init__(title or built.page.document.meta.title or None, file, config)
        self.built = built

    def read_source(self, config: MkDocsConfig) -> None:
        document = self.built.page.document
        self.markdown, self.meta = (
            document.markdown or "",
            {k: v for k, v in vars(document.meta).items() if v},
        )
        if self.built.description:
            self.meta["description"] = escape(self.built.description)  # the theme does not

    def render(self, config: MkDocsConfig, files: Files) -> None:
        if self.markdown and not self.built.written:  # only MkDocs can run mkdocstrings
            super().render(config, files)
            contents = list(_flattened(self.toc))
            self.built.written = Written(
                self.content or "", contents, ids=set(self.present_anchor_ids or ())
            )
        elif self.markdown and "mkdocstrings" in config.plugins:  # which then writes its styles
            config.plugins["mkdocstrings"].get_handler("python")  # type: ignore[attr-defined]
        written = self.built.written or Written()
        depth = config.mdx_configs.get("toc", {}).get("toc_depth", 6)
        shown: Any = [dict(entry) for entry in written.contents if entry["level"] <= depth]
        nested: Any = nest_toc_tokens(shown)
        self.content, self.toc = written.html, get_toc(nested)
        self.present_anchor_ids, self.links_to_anchors = written.ids, {}  # `on_env` checks these
        self.title = vars(self).get("title") or written.title or self.title


class LessonKit(BasePlugin[Options]):
    def __init__(self) -> None:
        self.serving = False
        self.builder: Builder | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving, self.builder = command == "serve", None

    @event_priority(-100)
    def on_config(self, config: MkDocsConfig) -> None:
        if API_STYLES in config.extra_css:  # only a page that documents code needs them
            config.extra_css.remove(API_STYLES)
        for name in (name for name in config.markdown_extensions if isinstance(name, str)):
            if name.removeprefix("markdown.extensions.") not in SET:
                raise PluginError(
                    f"mkdocs.yml: the Markdown extension '{name}' would be ignored, because the "
                    "course reads its own pages. Remove it. The guide lists what a page can hold."
                )

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        root = Path(config.config_file_path).parent.resolve()
        if not (self.serving and self.builder):
            self.builder = Builder(root, self.serving, reuse=self.serving or self.config.reuse)
        builder = self.builder
        if not builder.runtime and self.config.require_runtime:
            raise PluginError("The Python runtime is missing. Install npm, and run `make runtime`.")
        listed = dict(_listed(config.nav or []))
        for file in [file for file in files if _is_lab(file, listed)]:
            files.remove(file)
            place = file.src_uri, file.src_dir, file.dest_dir, file.use_directory_urls
            files.append(LabFile(*place, inclusion=file.inclusion))
        shown = InclusionLevel.is_in_serve if self.serving else InclusionLevel.is_included
        pages = {f.src_uri: f for f in files.documentation_pages(inclusion=shown) if f.abs_src_path}
        listed = listed or dict.fromkeys(pages, Listed("", None))
        site = Site(
            root=root,
            docs=Path(config.docs_dir),
            name=config.site_name,
            url=config.site_url or "",
            repository=config.repo_url or "",
            urls={f.src_uri: f.url.removeprefix("./") for f in files if shown(f.inclusion)},
            nav={path: entry.part for path, entry in listed.items() if path in pages},
            solutions=self.config.solutions,
            pdf=self.config.pdf,
            search=self.config.search,
            has_runtime=bool(builder.runtime),
            has_theme=config.theme.name == "material",
        )
        made = builder.build(site, list(pages), self.config.time_limit)

        for path, built in builder.pages.items():
            if path not in pages:  # the build's own
                hidden = InclusionLevel.NOT_IN_NAV
                pages[path] = File.generated(config, path, content="", inclusion=hidden)
                files.append(pages[path])
            FinishedPage(listed[path].title if path in listed else None, pages[path], config, built)
        replaced = builder.withheld | made.keys()
        for file in [file for file in files if file.src_uri in replaced]:
            files.remove(file)
        for path, content in made.items():
            files.append(File.generated(config, path, content=content))
        for note in lessons.out_of_order([built.page for built in builder.pages.values()]):
            log.info(note)
        return files

    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        """Report every mistake. Only now are the anchors known of a page that MkDocs renders."""
        assert self.builder
        if self.serving:  # compiling the theme is a third of a rebuild
            env.bytecode_cache = FileSystemBytecodeCache(str(self.builder.cache.made()))
        pages = {f.src_uri: f.page for f in files if isinstance(f.page, FinishedPage)}
        report = [str(problem) for problem in self.builder.assets.problems]
        for page in pages.values():
            problems = {*page.built.problems, *page.built.untrue}
            for place, (path, anchor) in page.built.links:
                written = pages[path].built.written if path in pages else None
                if anchor and written and anchor not in written.ids:
                    message = f"{path} has no anchor #{anchor}. {suggest(anchor, written.ids)}"
                    problems.add(Problem(place, message))
            if lines := [str(problem) for problem in sorted(problems)]:
                page.content = MISTAKES.format("".join(f"<p>{escape(x)}</p>" for x in lines))
                report += lines
        if report and not self.serving:
            raise PluginError("\n".join(report))
        for line in report:  # carry on, so that saving the mended file recovers
            log.error(line)
        env.globals |= {"assets": self.builder.assets, "preview": previews.path}
        env.globals["material"] = self._material(files, config, list(pages.values()))
        self.books = [
            page.url for page in pages.values() if page.built.page.document.blocks("book")
        ]

    def _material(self, files: Files, config: MkDocsConfig, pages: list[FinishedPage]) -> str:
        """The address of Material's styles: only those that are used, unless it is being served.
        They are in a layer, so that they give way to any of the course's own."""
        assert self.builder
        theirs = [file for file in files if file.src_uri.startswith("assets/stylesheets/")]
        styles = "".join(f.content_string for f in theirs if re.search(r"main\..*css$", f.src_uri))
        if not self.serving:
            frames = [Path(folder, name) for folder in config.theme.dirs for name in FRAMES]
            code = [*bundle.sources(self.builder.root).values(), *filter(Path.exists, frames)]
            code += [
                Path(config.docs_dir, str(n)) for n in config.extra_css + config.extra_javascript
            ]
            words = "".join(path.read_text("utf-8") for path in code if path.is_file())
            styles = trimmed(styles, (page.content or "" for page in pages), IN_BASE + words)
        for file in theirs:
            files.remove(file)
        path = f"{bundle.FOLDER}-{digest(styles)[:8]}.css"
        if styles:
            files.append(File.generated(config, path, content=f"@layer material{{{styles}}}"))
        return path

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        assert self.builder
        site = Path(config.site_dir)
        if (site / offline.WORKER).exists() and not self.serving:
            (site / offline.PATH).write_bytes(offline.listed(site, self.builder.assets.key))
        if self.config.pdf and self.books:
            from lessonkit.write.pdf import print_book  # only this needs a browser

            try:
                printed = print_book(site, config.site_url or "", self.books[0])
            except FileNotFoundError as error:
                raise PluginError(str(error)) from None
            (site / PDF).parent.mkdir(exist_ok=True)
            (site / PDF).write_bytes(printed)

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        Watcher(server, Path(config.config_file_path).resolve())
        builder()  # for any edit during the first build, which nothing watched

    def on_shutdown(self) -> None:
        if self.builder:
            self.builder.runner.close()


def _listed(nav: Any, part: str = "") -> Iterator[tuple[str, Listed]]:
    """Each page in the navigation."""
    for entry in nav:
        for title, inside in entry.items() if isinstance(entry, dict) else [(None, entry)]:
            if isinstance(inside, str):
                yield inside, Listed(part, title)
            else:
                yield from _listed(inside, title or part)


def _flattened(contents: Any) -> Iterator[dict[str, Any]]:
    for entry in contents:
        yield {"level": entry.level, "id": entry.id, "name": entry.title}
        yield from _flattened(entry.children)


def _is_lab(file: File, listed: dict[str, Listed]) -> bool:
    """Whether it is a notebook in labs/. A script with no cells is only something that one uses."""
    name = file.src_uri
    if not (name.startswith("labs/") and name.endswith((".py", ".ipynb"))):
        return False
    has_cells = name.endswith(".ipynb") or re.search(rb"(?m)^\W*# *%%", file.content_bytes)
    return name in listed or bool(has_cells)
