"""Cases, traces, checks, engines, sandboxes and tracks. Imports neither Prefect nor DVC."""
