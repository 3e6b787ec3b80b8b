"""The commands that make paper and images, one module each."""
