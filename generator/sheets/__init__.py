"""Cards become sheets. Only `drawing` and `margins` touch a PDF; the rest is geometry, in points, with y upwards."""
