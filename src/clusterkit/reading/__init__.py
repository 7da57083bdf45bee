"""Reading what users give: lists, pasted text, tables, matrices, files and seeds."""
