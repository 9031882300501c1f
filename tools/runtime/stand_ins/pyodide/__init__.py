"""Stands in for Pyodide's own, which starts an asyncio event loop."""
