"""Compares two benchmark runs. docs/reports.md gives the method."""
