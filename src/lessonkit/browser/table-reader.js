// Papa Parse, as a module that the page can import. `pyodide.py` bundles it.

export { parse } from "papaparse";
