"""Typed and pasted text.

Text loses its `dressing`, and one `grammar` turns it into a tree. Each other file reads one thing
from that tree. Every token is used, or is quoted in a refusal.
"""
