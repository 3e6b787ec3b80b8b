"""The rule sets. Each has its rules, which give facts, and its wording, which makes sentences of them."""
