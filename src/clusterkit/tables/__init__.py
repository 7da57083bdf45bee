"""Tables with named columns: from files, pasted text and frames."""
