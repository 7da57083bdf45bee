"""Drawing the scatter and the dendrogram as SVG."""
