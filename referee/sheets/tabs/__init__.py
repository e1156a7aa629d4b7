"""Chooses the tabs of a workbook that hold results."""
