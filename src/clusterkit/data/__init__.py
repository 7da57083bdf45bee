"""What users give: points, matrices, clusters, seeds, tables and ARFF files."""
