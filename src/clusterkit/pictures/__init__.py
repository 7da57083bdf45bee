"""The scatter and the dendrogram as SVG. Each is first laid out, in pixels, and then drawn."""
