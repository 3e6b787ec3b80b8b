"""The terminal, the options that commands share, and the commands about games themselves."""
