"""Many bots' games become figures and a report."""
