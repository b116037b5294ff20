"""The application inside a browser: Pyodide in web workers, with its tables in IndexedDB."""
