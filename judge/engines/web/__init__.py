"""The browser engine: Chromium in a sandbox, with the tick loop inside the page."""
