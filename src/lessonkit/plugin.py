"""The MkDocs plugin: the one module that imports MkDocs."""

from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from markdown import Extension
from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from lessonkit.build import Build, is_lab

log = get_plugin_logger("lessonkit")


class Options(Config):
    time_limit = config_options.Type((int, float), default=60)  # seconds, for a snippet or a lab
    require_runtime = config_options.Type(bool, default=False)


class LabFile(File):
    def is_documentation_page(self) -> bool:
        return True


class LessonKit(BasePlugin[Options]):
    serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        self.root = Path(config.config_file_path).parent

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        for file in [file for file in files if is_lab(file.src_uri)]:
            files.remove(file)
            files.append(
                LabFile(file.src_uri, file.src_dir, file.dest_dir, file.use_directory_urls)
            )
        urls = {file.src_uri: file.url.removeprefix("./") for file in files.documentation_pages()}
        self.build = Build(self.root, Path(config.docs_dir), config.site_url or "", urls)
        if not self.build.runtime and self.config.require_runtime:
            raise PluginError("The Python runtime is missing. Install npm, and run `make runtime`.")
        self.build.run_everything(self.config.time_limit)
        return files

    def on_pre_page(self, page: Page, /, *, config: MkDocsConfig, files: Files) -> None:
        path, render = page.file.src_uri, page.render

        def convert(markdown: str, extension: Extension) -> str:
            page.markdown = markdown
            extensions: list[Any] = config.markdown_extensions
            extensions.append(extension)
            try:
                render(config, files)
            finally:
                extensions.pop()
            return page.content or ""

        def render_lesson(config: MkDocsConfig, files: Files) -> None:
            page.content = self.build.render(path, page.markdown or "", convert)

        page.render = render_lesson  # type: ignore[method-assign]

    def on_page_read_source(self, /, *, page: Page, config: MkDocsConfig) -> str:
        return self.build.sources[page.file.src_uri]

    def on_env(self, env: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        if self.build.problems and not self.serving:
            raise PluginError("\n".join(self.build.problems))
        for problem in self.build.problems:  # carry on, so that saving the mended file recovers
            log.error(problem)
        for path, content in self.build.generated_files().items():
            files.append(File.generated(config, path, content=content))

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        package = find_spec("boundaries")
        assert package and package.origin
        for folder in (
            self.root / "snippets",
            self.root / "overrides",
            Path(package.origin).parent,
        ):
            if folder.is_dir():
                server.watch(str(folder))
