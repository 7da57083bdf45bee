"""Tables with named columns: from files, pasted text and frames.

Text is split into `cells`, its `header` is found, and it becomes a `table` of columns. Then
`coordinates` says which of those are clustered, and refuses if there are `doubts`.
"""
