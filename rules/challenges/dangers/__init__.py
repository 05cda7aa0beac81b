"""Sudden dangers, each under the book's heading."""
