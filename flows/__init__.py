"""Prefect flows: order and retries. No benchmark logic."""
